//! Aligned columns and colours for a terminal.

use std::{borrow::Cow, fmt::Display};

use clap::builder::styling::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

use crate::Label;

pub(in crate::cli) const BOLD: Style = Style::new().bold();
pub(in crate::cli) const DIM: Style = Style::new().dimmed();

/// Longer cells overflow rather than widen their whole column.
const WIDEST_COLUMN: usize = 72;

pub(in crate::cli) fn style_of(label: Label) -> Style {
    match label {
        Label::Positive => AnsiColor::Green.on_default(),
        Label::Negative => AnsiColor::Red.on_default(),
        Label::Neutral => Style::new(),
        Label::Unknown => DIM,
    }
}

pub(in crate::cli) fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// Users' text, with control codes made harmless.
pub(in crate::cli) fn printable(text: &str) -> Cow<'_, str> {
    if text.contains(char::is_control) {
        text.replace(char::is_control, "\u{fffd}").into()
    } else {
        text.into()
    }
}

/// Lays out tab-separated rows. It remembers its widths, so that rows can come in batches.
#[derive(Default)]
pub(in crate::cli) struct Grid {
    widths: Vec<usize>,
    is_numeric: Vec<bool>,
}

impl Grid {
    /// The first row that a grid ever sees is its header.
    pub(in crate::cli) fn render(&mut self, rows: &str) -> String {
        let has_header = self.widths.is_empty();
        let rows: Vec<Vec<Cow<str>>> =
            rows.lines().map(|row| row.split('\t').map(printable).collect()).collect();
        for (index, row) in rows.iter().enumerate() {
            self.widths.resize(self.widths.len().max(row.len()), 0);
            self.is_numeric.resize(self.widths.len(), true);
            for (column, cell) in row.iter().enumerate() {
                self.widths[column] = self.widths[column].max(cell.width().min(WIDEST_COLUMN));
                self.is_numeric[column] &=
                    has_header && index == 0 || cell.is_empty() || cell.parse::<f64>().is_ok();
            }
        }
        let mut text = String::new();
        for (index, row) in rows.iter().enumerate() {
            for (column, cell) in row.iter().enumerate() {
                let label = [Label::Positive, Label::Negative, Label::Unknown]
                    .into_iter()
                    .find(|label| label.name() == cell);
                let style = if has_header && index == 0 {
                    BOLD
                } else {
                    label.map_or(Style::new(), style_of)
                };
                let (cell, padding) = (
                    paint(style, cell),
                    " ".repeat(self.widths[column].saturating_sub(cell.width())),
                );
                text.extend(if self.is_numeric[column] {
                    [&padding, &cell, "  "]
                } else {
                    [&cell, &padding, "  "]
                });
            }
            text.truncate(text.trim_end_matches(' ').len());
            text.push('\n');
        }
        text
    }
}
