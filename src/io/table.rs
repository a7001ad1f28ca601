//! The one table reader: finds the separator and the header, then yields rows.

use super::{Lines, Row, delimited::Delimiter};
use crate::error::{Error, Result};

/// How far down a header may stand, under titles and comments.
const LINES_SEARCHED: usize = 100;

/// A table that is read row by row.
pub(crate) struct Table {
    lines: Lines,
    delimiter: Delimiter,
    titles: Vec<Row>,
    header: Option<Row>,
}

impl Table {
    /// Opens a table whose header is the first row that passes `is_header`, if one does.
    pub(crate) fn new(mut lines: Lines, is_header: impl Fn(&Row) -> bool) -> Result<Self> {
        let is_tsv = lines.name().to_lowercase().contains(".tsv");
        let lone_column = if is_tsv { Delimiter::TAB } else { Delimiter::NONE };
        let header_delimiter = |line: &str| {
            let splits = |delimiter: &Delimiter| {
                let row = delimiter.try_on(line);
                (row.cells().len() > 1 || *delimiter == lone_column) && is_header(&row)
            };
            Delimiter::CANDIDATES.into_iter().chain([lone_column]).find(splits)
        };
        let head = lines.peek(LINES_SEARCHED, |line| header_delimiter(line).is_some())?;
        let Some(delimiter) = head.last().and_then(|line| header_delimiter(line)) else {
            let delimiter = commonest_delimiter(&head);
            return Ok(Self { lines, delimiter, titles: Vec::new(), header: None });
        };
        let mut rows = Vec::new();
        for line in &head {
            lines.next_line()?;
            rows.push(delimiter.try_on(line).on_line(lines.number()));
        }
        let header = rows.pop();
        rows.retain(|title| title.width() > 0);
        Ok(Self { lines, delimiter, titles: rows, header })
    }

    pub(crate) fn name(&self) -> &str {
        self.lines.name()
    }

    pub(crate) fn header(&self) -> Option<&Row> {
        self.header.as_ref()
    }

    /// The rows above the header.
    pub(crate) fn titles(&self) -> &[Row] {
        &self.titles
    }

    /// Reads the next row into `row`. Returns false at the end of the table.
    pub(crate) fn read(&mut self, row: &mut Row) -> Result<bool> {
        if !self.delimiter.read(&mut self.lines, row)? {
            return Ok(false);
        }
        match self.header.as_ref().map(|header| header.cells().len()) {
            Some(columns) if row.cells().len() > columns && row.width() > columns => {
                let cause = format!("{} cells, but the header has {columns}", row.width());
                Err(self.error(row, cause))
            }
            _ => Ok(true),
        }
    }

    /// Calls `read` on each row that holds anything, and puts the place before any complaint.
    pub(crate) fn for_each(
        &mut self,
        mut read: impl FnMut(&Row) -> Result<(), String>,
    ) -> Result<()> {
        let mut row = Row::default();
        while self.read(&mut row)? {
            if row.width() > 0 {
                read(&row).map_err(|cause| self.error(&row, cause))?;
            }
        }
        Ok(())
    }

    pub(crate) fn error(&self, row: &Row, cause: impl std::fmt::Display) -> Error {
        Error::at_line(self.name(), row.line(), cause)
    }
}

/// The delimiter that splits the most lines; the first candidate on a tie.
fn commonest_delimiter(lines: &[String]) -> Delimiter {
    let lines_split = |delimiter: &Delimiter| {
        let rows =
            lines.iter().filter(|line| !line.starts_with("# ")).map(|line| delimiter.try_on(line));
        rows.filter(|row| row.cells().len() > 1).count()
    };
    Delimiter::CANDIDATES.into_iter().rev().max_by_key(lines_split).unwrap_or(Delimiter::TAB)
}
