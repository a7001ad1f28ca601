//! The accuracy table, the errors and the learning curve.

use std::io;

use crate::{
    Pos,
    cli::output::{Cell, Format, Grid, Output, print, printable},
    corpus::TextSummary,
    evaluate::{Evaluation, Group, Kind, Summary},
};

#[rustfmt::skip]
pub(super) const COLUMNS: [&str; 13] = [
    "method", "pos", "n", "accuracy_positive", "accuracy_negative", "accuracy",
    "balanced_accuracy", "auc", "coverage", "correlation", "n_positive", "n_negative", "kind",
];

pub(super) fn cells(row: &Summary, pos: &'static str) -> [Cell<'static>; 13] {
    [
        Cell::Name(row.method),
        Cell::Name(pos),
        Cell::Count(row.n()),
        Cell::Percent(row.accuracy_positive),
        Cell::Percent(row.accuracy_negative),
        Cell::Percent(row.accuracy),
        Cell::Percent(row.balanced_accuracy()),
        Cell::Percent(row.auc),
        Cell::Percent(row.coverage),
        Cell::Score(row.correlation.map(|r| r as f32)),
        Cell::Count(row.n_positive),
        Cell::Count(row.n_negative),
        Cell::Name(row.kind.name()),
    ]
}

pub(super) fn print_summaries(
    format: Format,
    description: &str,
    rows: &[Summary],
) -> io::Result<()> {
    if format == Format::Table {
        return print(&format!("{}\n\n{}", printable(description), for_people(rows)));
    }
    let mut output = Output::new(format, &COLUMNS);
    rows.iter().try_for_each(|row| output.row(cells(row, row.group.name())))?;
    output.finish()
}

/// The table in 80 columns, with the methods side by side under each part of speech.
fn for_people(rows: &[Summary]) -> String {
    let mut table = String::from("pos\tmethod\tn\tpos.\tneg.\tall\tbal.\tAUC\tknown\n");
    let mut previous = None;
    for row in rows.iter().filter(|row| row.n() > 0) {
        let pos =
            if previous.replace(row.group) == Some(row.group) { "" } else { row.group.name() };
        let mark = if row.kind == Kind::Measured {
            String::new()
        } else {
            format!(" ({})", row.kind.name())
        };
        table += &format!("{pos}\t{}{mark}\t{}", row.method, row.n());
        for figure in [
            row.accuracy_positive,
            row.accuracy_negative,
            row.accuracy,
            row.balanced_accuracy(),
            row.auc,
            row.coverage,
        ] {
            table += &figure.map_or("\t".into(), |figure| format!("\t{figure:.1}"));
        }
        table.push('\n');
    }
    let mut text = Grid::default().render(&table);
    text += "\npos., neg.: on positive and on negative words. bal.: the mean of those two.\n";
    text += "known: coverage. any: every entry once, whether or not WordNet has it.\n";
    for row in rows.iter().filter(|row| row.group == Group::Any) {
        text.extend(
            row.correlation
                .map(|r| format!("Correlation of {} with the list's scores: {r:.3}\n", row.method)),
        );
    }
    text
}

pub(super) fn print_errors(format: Format, evaluation: &Evaluation) -> io::Result<()> {
    let mut output =
        Output::new(format, &["method", "word", "pos", "expected", "label", "score", "source"]);
    for error in evaluation.errors() {
        let [label, score, _, source] = Cell::of_verdict(error.verdict);
        let names =
            [evaluation.method.name(), Pos::name_or_any(error.pos), error.expected_label().name()];
        let [method, pos, expected] = names.map(Cell::Name);
        output.row([method, Cell::Text(&error.word), pos, expected, label, score, source])?;
    }
    output.finish()
}

pub(super) fn print_curve(format: Format, curve: &[(usize, Evaluation)]) -> io::Result<()> {
    let mut output =
        Output::new(format, &["method", "seeds", "n", "accuracy", "balanced_accuracy", "auc"]);
    for (seeds, evaluation) in curve {
        let row = evaluation.summary(Group::Micro);
        let figures = [row.accuracy, row.balanced_accuracy(), row.auc].map(Cell::Percent);
        output.row(
            [Cell::Name(row.method), Cell::Count(*seeds), Cell::Count(row.n())]
                .into_iter()
                .chain(figures),
        )?;
    }
    output.finish()
}

pub(in crate::cli) fn print_text_summaries(
    format: Format,
    rows: &[(&'static str, TextSummary)],
) -> io::Result<()> {
    let columns = [
        "method",
        "n",
        "accuracy",
        "f1",
        "correlation",
        "coverage",
        "accuracy_positive",
        "accuracy_negative",
    ];
    let mut output = Output::new(format, &columns[..if format == Format::Table { 6 } else { 8 }]);
    for (method, row) in rows {
        let first = [
            Cell::Name(method),
            Cell::Count(row.n),
            Cell::Percent(row.accuracy),
            Cell::Percent(row.f1),
            Cell::Score(row.correlation.map(|r| r as f32)),
        ];
        output.row(first.into_iter().chain(
            [row.coverage, row.accuracy_positive, row.accuracy_negative].map(Cell::Percent),
        ))?;
    }
    output.finish()
}
