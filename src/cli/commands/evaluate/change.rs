//! Before and after `--add`.

use std::io;

use super::tables::{COLUMNS, cells};
use crate::{
    cli::output::{self, Cell, Format, Grid, Output, printable},
    evaluate::{Change, ChangeSummary, Group},
};

const WORDS_SHOWN: usize = 30;

pub(super) fn print(
    format: Format,
    description: &str,
    on_tests: &Change,
    among_added: &Change,
) -> io::Result<()> {
    let mut rows: Vec<_> =
        Group::ALL.iter().map(|&group| (group.name(), on_tests.summary(group))).collect();
    rows.push(("added", among_added.summary(Group::Any)));
    if format == Format::Table {
        return output::print(&format!("{}\n\n{}", printable(description), for_people(&rows)));
    }
    let extra = ["accuracy_before", "difference", "ci_low", "ci_high", "mended", "broken"];
    let mut output = Output::new(format, &[&COLUMNS[..], &extra].concat());
    for (pos, row) in &rows {
        let (low, high) = row.interval.unzip();
        let figures = [row.before.accuracy, row.difference, low, high].map(Cell::Percent);
        let words = [&row.mended, &row.broken].map(|words| words.join(", "));
        output.row(
            cells(&row.after, pos)
                .into_iter()
                .chain(figures)
                .chain(words.iter().map(|words| Cell::Text(words))),
        )?;
    }
    output.finish()
}

fn for_people(rows: &[(&str, ChangeSummary)]) -> String {
    let mut table =
        String::from("method\tpos\tn\tbefore\tafter\tchange\t95% interval\tmended\tbroken\n");
    for (pos, row) in rows {
        if let (Some(before), Some(after), Some((low, high))) =
            (row.before.accuracy, row.after.accuracy, row.interval)
        {
            table += &format!(
                "{}\t{pos}\t{}\t{before:.2}\t{after:.2}\t{:+.2}\t",
                row.after.method,
                row.after.n(),
                after - before
            );
            table +=
                &format!("{low:+.2} to {high:+.2}\t{}\t{}\n", row.mended.len(), row.broken.len());
        }
    }
    let mut text = Grid::default().render(&table);
    text += "\nadded: each added word, held out, without and with the other added words.\n";
    for (pos, row) in rows.iter().filter(|(pos, _)| ["any", "added"].contains(pos)) {
        for (fate, words) in [("Mended", &row.mended), ("Broken", &row.broken)]
            .into_iter()
            .filter(|(_, words)| !words.is_empty())
        {
            let more = if words.len() > WORDS_SHOWN { ", …" } else { "" };
            text += &format!(
                "{fate} ({pos}): {}{more}\n",
                printable(&words[..words.len().min(WORDS_SHOWN)].join(", "))
            );
        }
    }
    text
}
