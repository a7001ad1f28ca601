//! Self-contained HTML pages and SVG charts. Templates escape everything that they are given.

mod chart;
mod evaluation;
mod profile;
mod texts;

use minijinja::{AutoEscape, Environment, value::Serde};

pub(crate) use self::{evaluation::EvaluationReport, profile::profile_svg, texts::TextReport};

const TEMPLATES: &[(&str, &str)] = &[
    ("page", include_str!("templates/page.html")),
    ("chart", include_str!("templates/chart.svg")),
    ("texts", include_str!("templates/texts.html")),
    ("evaluation", include_str!("templates/evaluation.html")),
];

fn render(template: &str, context: impl serde::Serialize) -> String {
    let mut environment = Environment::new();
    environment.set_auto_escape_callback(|_| AutoEscape::Html);
    let rendered = TEMPLATES
        .iter()
        .try_for_each(|(name, source)| environment.add_template(name, source))
        .and_then(|()| environment.get_template(template)?.render(Serde(context)));
    rendered.unwrap_or_else(|error| panic!("a built-in template is malformed: {error:#}"))
}

/// A figure to one decimal, or nothing.
fn figure(value: Option<f64>) -> String {
    value.map(|value| format!("{value:.1}")).unwrap_or_default()
}
