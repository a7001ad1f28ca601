//! One row of a table, and the reading of its cells as people type them.

use crate::{collections::Strings, error::quoted};

/// The cells of a row. Reading into the same row again reuses its memory.
#[derive(Clone, Debug, Default)]
pub(crate) struct Row {
    line: usize,
    cells: Strings,
    /// The cells that are not text, in order: each column, and whether it has a value at all.
    others: Vec<(usize, bool)>,
    /// Whether it is a JSON object, which lacks any key that only later rows bring.
    pub(super) is_object: bool,
}

/// A cell as JSON would have it.
pub(crate) enum Value<'a> {
    Text(&'a str),
    Json(&'a str),
    Absent,
}

impl Row {
    pub(super) fn reset(&mut self, line: usize) {
        self.line = line;
        self.cells.clear();
        self.others.clear();
    }

    pub(super) fn push(&mut self, cell: &str) {
        self.cells.push(cell);
    }

    /// Adds a number, or any other JSON value that is not a string. `null` reads as an empty cell.
    pub(super) fn push_literal(&mut self, json: &str) {
        self.others.push((self.cells.len(), true));
        self.push(if json == "null" { "" } else { json });
    }

    /// Adds the place of a key that this JSON object lacks.
    pub(super) fn push_absent(&mut self) {
        self.others.push((self.cells.len(), false));
        self.push("");
    }

    pub(super) fn on_line(self, line: usize) -> Self {
        Self { line, ..self }
    }

    /// The line on which the row starts.
    pub(crate) fn line(&self) -> usize {
        self.line
    }

    /// The number of cells up to the last that holds anything.
    pub(crate) fn width(&self) -> usize {
        (0..self.cells.len())
            .rfind(|&column| !self.cell(column).trim().is_empty())
            .map_or(0, |last| last + 1)
    }

    /// A cell exactly as it was written; empty past the end of the row.
    pub(crate) fn cell(&self, column: usize) -> &str {
        if column < self.cells.len() { &self.cells[column] } else { "" }
    }

    pub(crate) fn cells(&self) -> impl ExactSizeIterator<Item = &str> {
        (0..self.cells.len()).map(|column| &self.cells[column])
    }

    pub(crate) fn typed(&self, column: usize) -> Value<'_> {
        match (
            self.others
                .binary_search_by_key(&column, |other| other.0)
                .map(|found| self.others[found].1),
            self.cell(column),
        ) {
            (Ok(true), "") => Value::Json("null"),
            (Ok(true), json) => Value::Json(json),
            (Ok(false), _) => Value::Absent,
            (Err(_), _) if self.is_object && column >= self.cells.len() => Value::Absent,
            (Err(_), text) => Value::Text(text),
        }
    }

    /// About how many bytes the row took in its file.
    pub(crate) fn size(&self) -> usize {
        self.cells().map(|cell| cell.len() + 1).sum()
    }

    /// The first few cells, for a message.
    pub(crate) fn describe(&self) -> String {
        let cells: Vec<String> = self.values().take(12).map(quoted).collect();
        cells.join(", ") + if self.width() > cells.len() { ", …" } else { "" }
    }

    /// A cell without the spaces and quotes around it.
    pub(crate) fn value(&self, column: usize) -> &str {
        let cell = self.cell(column).trim();
        cell.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).map_or(cell, str::trim)
    }

    pub(crate) fn values(&self) -> impl Iterator<Item = &str> {
        (0..self.width()).map(|column| self.value(column))
    }

    /// The column of the first of `names` that this header has, whatever its case and spacing.
    pub(crate) fn column(&self, names: &[&str]) -> Option<usize> {
        let plain = |name: &str| name.to_lowercase().replace([' ', '_', '-', '\u{a0}'], "");
        names.iter().find_map(|&name| {
            let exact = self.values().position(|value| value == name);
            exact.or_else(|| self.values().position(|value| plain(value) == plain(name)))
        })
    }
}
