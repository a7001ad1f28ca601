//! The page of `evaluate --report`.

use serde_json::json;

use super::{
    chart::{Axis, BLUE, Chart, GREY, Mark, ORANGE},
    figure, render,
};
use crate::{
    evaluate::{Evaluation, Group, Outcome, Summary},
    lexicon::Label,
    model::Method,
    wordnet::Pos,
};

pub(crate) struct EvaluationReport<'a> {
    /// What was trained and tested on.
    pub(crate) description: &'a str,
    pub(crate) rows: &'a [Summary],
    /// The evaluation that the charts and the errors show.
    pub(crate) evaluation: &'a Evaluation,
    pub(crate) sides: &'a [(&'a Outcome, [f32; 2])],
    pub(crate) curve: &'a [(usize, Evaluation)],
}

impl EvaluationReport<'_> {
    pub(crate) fn to_html(&self) -> String {
        let rows = self.rows.iter().filter(|row| row.n() > 0).map(|row| {
            let figures = [row.accuracy_positive, row.accuracy_negative, row.accuracy, row.balanced_accuracy(), row.auc, row.coverage];
            json!({ "pos": row.group.name(), "method": row.method, "kind": row.kind.name(), "n": row.n(), "figures": figures.map(figure) })
        });
        let errors = self.evaluation.errors().into_iter().map(|error| {
            let score = error.verdict.score.map(|score| format!("{score:+.2}")).unwrap_or_default();
            json!({ "word": error.word, "pos": Pos::name_or_any(error.pos), "expected": error.expected_label(), "score": score })
        });
        render(
            "evaluation",
            json!({
                "description": self.description,
                "method": self.evaluation.method,
                "rows": rows.collect::<Vec<_>>(),
                "panels": Pos::ALL.map(|pos| self.panel(pos)),
                "curve": self.learning_curve(),
                "errors": errors.collect::<Vec<_>>(),
            }),
        )
    }

    fn panel(&self, pos: Pos) -> Chart {
        let points = || self.sides.iter().filter(move |(outcome, _)| outcome.pos == Some(pos));
        let (measure, whom) = if self.evaluation.method == Method::Linked {
            ("pull of", "terms")
        } else {
            ("cosine with", "seeds")
        };
        let axis = |side| {
            Axis::around(
                &format!("{measure} the {side} {whom}"),
                points().flat_map(|point| point.1).map(f64::from),
            )
        };
        let title =
            format!("{pos}: {}% right", figure(self.evaluation.summary(Group::Pos(pos)).accuracy));
        let mut chart =
            Chart::new(&title, [440.0, 380.0], axis(Label::Positive), axis(Label::Negative));
        for (label, colour) in [(Label::Negative, ORANGE), (Label::Positive, BLUE)] {
            let of_label = points().filter(|(outcome, _)| outcome.expected_label() == label);
            chart.add(
                label.name(),
                Mark::Dots,
                colour,
                of_label.map(|(outcome, [x, y])| ((*x).into(), (*y).into(), outcome.word.clone())),
            );
        }
        chart.add(
            "",
            Mark::Guide,
            GREY,
            axis(Label::Positive).ends().map(|end| (end, end, String::new())),
        );
        chart
    }

    fn learning_curve(&self) -> Chart {
        let accuracies = self.curve.iter().filter_map(|(seeds, evaluation)| {
            Some((*seeds, evaluation.summary(Group::Micro).accuracy?))
        });
        let points: Vec<_> = accuracies
            .map(|(seeds, accuracy)| {
                ((seeds as f64).log10(), accuracy, format!("{seeds} seeds: {accuracy:.1}%"))
            })
            .collect();
        let ticks =
            self.curve.iter().map(|&(seeds, _)| ((seeds as f64).log10(), seeds.to_string()));
        let across = Axis::around("seeds", points.iter().map(|point| point.0)).with_ticks(ticks);
        let up = Axis::around("micro accuracy, %", points.iter().map(|point| point.1));
        let mut chart = Chart::new("Accuracy by number of seeds", [896.0, 300.0], across, up);
        chart.add("", Mark::Line, BLUE, points);
        chart
    }
}
