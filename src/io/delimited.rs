//! Splitting lines into cells.
//!
//! The `csv` crate lets a stray quote swallow the rows after it without a word. Here a quote
//! only counts if it closes properly, and one that spans lines and does not is an error.

use memchr::memchr;

use super::{Lines, Row};
use crate::error::{Error, Result};

/// The most that one quoted cell may span, which bounds the cost of an unclosed quote.
const LONGEST_QUOTED_CELL: usize = 16 << 20;

/// What separates cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Delimiter(u8);

impl Delimiter {
    pub(super) const TAB: Self = Self(b'\t');
    /// No line holds this byte, so each row is one cell, which may be quoted.
    pub(super) const NONE: Self = Self(b'\n');
    /// The semicolon comes before the comma, because its files have decimal commas.
    pub(super) const CANDIDATES: [Self; 4] = [Self::TAB, Self(b';'), Self(b','), Self(b'|')];

    /// Splits one line on its own, to see what it would give.
    pub(super) fn try_on(self, line: &str) -> Row {
        let mut row = Row::default();
        self.split(line, &mut row);
        row
    }

    /// Reads the next row, which may span lines. Returns false at the end of the input.
    pub(super) fn read(self, lines: &mut Lines, row: &mut Row) -> Result<bool> {
        row.reset(lines.number() + 1);
        let Some(line) = lines.next_line()? else { return Ok(false) };
        let mut unclosed = self.split(line, row).map(str::to_owned);
        while let Some(mut cell) = unclosed.take() {
            let unclosed_error = |lines: &Lines| {
                Error::at_line(lines.name(), row.line(), "a quote opens here and does not close")
            };
            let close = loop {
                let searched = cell.len();
                match lines.next_line()? {
                    Some(line) if searched < LONGEST_QUOTED_CELL => cell.extend(["\n", line]),
                    _ => return Err(unclosed_error(lines)),
                }
                if let Some(close) = closing_quote(&cell[searched..]) {
                    break searched + close;
                }
            };
            let rest = self.after_cell(&cell[close + 1..]).ok_or_else(|| unclosed_error(lines))?;
            row.push(&cell[..close].replace("\"\"", "\""));
            unclosed = rest.and_then(|rest| self.split(rest, row)).map(str::to_owned);
        }
        Ok(true)
    }

    /// Adds the cells of `line` to `row`. Returns the start of a quoted cell that runs on.
    fn split<'a>(self, mut line: &'a str, row: &mut Row) -> Option<&'a str> {
        loop {
            // Tab-separated text is full of quotes that mean nothing, so there they stay.
            let quoted =
                line.trim_start_matches(' ').strip_prefix('"').filter(|_| self != Self::TAB);
            if let Some(quoted) = quoted {
                let Some(close) = closing_quote(quoted) else { return Some(quoted) };
                if let Some(rest) = self.after_cell(&quoted[close + 1..]) {
                    row.push(&quoted[..close].replace("\"\"", "\""));
                    line = rest?;
                    continue;
                }
            }
            let end = memchr(self.0, line.as_bytes());
            row.push(&line[..end.unwrap_or(line.len())]);
            line = &line[end? + 1..];
        }
    }

    /// If a cell may end where `rest` starts: the cells that follow it, if any do.
    fn after_cell(self, rest: &str) -> Option<Option<&str>> {
        match rest.trim_start_matches(' ') {
            "" => Some(None),
            rest => rest.strip_prefix(char::from(self.0)).map(Some),
        }
    }
}

/// The position of the first quote that is not doubled.
fn closing_quote(text: &str) -> Option<usize> {
    let mut from = 0;
    loop {
        let quote = from + memchr(b'"', &text.as_bytes()[from..])?;
        if text.as_bytes().get(quote + 1) != Some(&b'"') {
            return Some(quote);
        }
        from = quote + 2;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(delimiter: u8, text: &'static str) -> Result<Vec<Vec<String>>> {
        let mut lines = Lines::new("input", text.as_bytes(), None);
        let (mut rows, mut row) = (Vec::new(), Row::default());
        while Delimiter(delimiter).read(&mut lines, &mut row)? {
            rows.push(row.cells().map(str::to_owned).collect());
        }
        Ok(rows)
    }

    #[test]
    fn quoted_cells_hold_delimiters_quotes_and_lines() {
        let rows = read(b',', "\"a,\"\"b\"\"\",\"c\n\nd\",\"e\nf\"\n\"g\" h,,\n").unwrap();
        assert_eq!(rows, [["a,\"b\"", "c\n\nd", "e\nf"], ["\"g\" h", "", ""]]);
    }

    #[test]
    fn a_stray_quote_never_swallows_rows() {
        assert_eq!(read(b'\t', "1\t\"a\n2\tb\"\n").unwrap(), [["1", "\"a"], ["2", "b\""]]);
        for text in ["0,x\n1,\"a\n2,b\n", "0,x\n1,\"a\n2,\"b\n"] {
            let message = read(b',', text).unwrap_err().to_string();
            assert_eq!(message, "input, line 2: a quote opens here and does not close");
        }
    }
}
