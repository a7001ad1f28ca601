//! The one table reader: finds the format, the separator and the header, then yields rows.

use std::{collections::VecDeque, path::Path};

use super::{Encoding, Lines, Row, delimited::Delimiter, json, workbook};
use crate::error::{Error, Result};

/// How far down a header may stand, under titles and comments.
const ROWS_SEARCHED: usize = 100;

/// Where the rows after the header come from.
enum Rows {
    Delimited(Lines, Delimiter),
    JsonLines(Lines),
    Listed(VecDeque<Row>),
}

/// A CSV, TSV, JSON, JSON Lines or xlsx table that is read row by row.
pub(crate) struct Table {
    name: String,
    rows: Rows,
    titles: Vec<Row>,
    header: Option<Row>,
}

/// A file name's ending in lower case, looking past `.gz`.
fn extension(name: &str) -> String {
    let name = name.to_lowercase();
    name.trim_end_matches(".gz").rsplit_once('.').map_or("", |(_, ending)| ending).to_owned()
}

impl Table {
    /// Whether a file is a workbook, which cannot be read as lines.
    pub(crate) fn is_workbook(path: &Path) -> bool {
        matches!(extension(&path.to_string_lossy()).as_str(), "xlsx" | "xlsm")
    }

    /// Opens a file as [`Table::new`] does lines. A table of lines may be of any size.
    pub(crate) fn open(
        path: &Path,
        encoding: Option<Encoding>,
        is_header: impl Fn(&Row) -> bool,
    ) -> Result<Self> {
        if !Self::is_workbook(path) {
            return Self::new(Lines::open(path, encoding)?.streamed(), is_header);
        }
        let has_header = |rows: &[Row]| rows.iter().take(ROWS_SEARCHED).any(&is_header);
        Ok(Self::listed(path.display().to_string(), workbook::read(path, has_header)?, is_header))
    }

    /// Opens a table whose header is the first row that passes `is_header`, if one does.
    pub(crate) fn new(mut lines: Lines, is_header: impl Fn(&Row) -> bool) -> Result<Self> {
        let name = lines.name().to_owned();
        let start =
            lines.peek(ROWS_SEARCHED, |line| !line.trim().is_empty())?.pop().unwrap_or_default();
        let extension = extension(&name);
        if let Some(header) =
            json::keys_of_line(&start).filter(|keys| is_header(keys) || extension == "jsonl")
        {
            return Ok(Self {
                name,
                rows: Rows::JsonLines(lines),
                titles: Vec::new(),
                header: Some(header),
            });
        }
        if extension.starts_with("json") || json::starts_document(&start) {
            return Ok(Self::listed(name, json::read_document(lines, &is_header)?, is_header));
        }
        Self::delimited(
            lines,
            if extension == "tsv" { Delimiter::TAB } else { Delimiter::NONE },
            is_header,
        )
    }

    fn listed(name: String, rows: Vec<Row>, is_header: impl Fn(&Row) -> bool) -> Self {
        let mut rows = VecDeque::from(rows);
        let above = rows.iter().take(ROWS_SEARCHED).position(is_header);
        let titles = rows.drain(..above.unwrap_or(0)).filter(|title| title.width() > 0).collect();
        Self {
            name,
            header: above.and_then(|_| rows.pop_front()),
            rows: Rows::Listed(rows),
            titles,
        }
    }

    fn delimited(
        mut lines: Lines,
        lone_column: Delimiter,
        is_header: impl Fn(&Row) -> bool,
    ) -> Result<Self> {
        let header_delimiter = |line: &str| {
            let splits = |delimiter: &Delimiter| {
                let row = delimiter.try_on(line);
                (row.cells().len() > 1 || *delimiter == lone_column) && is_header(&row)
            };
            Delimiter::CANDIDATES.into_iter().chain([lone_column]).find(splits)
        };
        let head = lines.peek(ROWS_SEARCHED, |line| header_delimiter(line).is_some())?;
        let found = head.last().and_then(|line| header_delimiter(line));
        let delimiter = found.unwrap_or_else(|| commonest_delimiter(&head));
        let mut titles = Vec::new();
        for line in head.iter().filter(|_| found.is_some()) {
            lines.next_line()?;
            titles.push(delimiter.try_on(line).on_line(lines.number()));
        }
        let header = titles.pop();
        titles.retain(|title| title.width() > 0);
        Ok(Self {
            name: lines.name().into(),
            rows: Rows::Delimited(lines, delimiter),
            titles,
            header,
        })
    }

    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    /// In JSON Lines, the header grows when a row brings a new key.
    pub(crate) fn header(&self) -> Option<&Row> {
        self.header.as_ref()
    }

    /// The rows above the header.
    pub(crate) fn titles(&self) -> &[Row] {
        &self.titles
    }

    /// Reads the next row into `row`. Returns false at the end of the table.
    pub(crate) fn read(&mut self, row: &mut Row) -> Result<bool> {
        let has_read = match &mut self.rows {
            Rows::Delimited(lines, delimiter) => delimiter.read(lines, row)?,
            Rows::JsonLines(lines) => {
                json::read_line(lines, self.header.get_or_insert_default(), row)?
            }
            Rows::Listed(rows) => rows.pop_front().map(|next| *row = next).is_some(),
        };
        match self.header.as_ref().map(|header| header.cells().len()) {
            Some(columns) if has_read && row.cells().len() > columns && row.width() > columns => {
                let hint = "quote any cell that holds the separator";
                Err(self.error(
                    row,
                    format!("{} cells, but the header has {columns}; {hint}", row.width()),
                ))
            }
            _ => Ok(has_read),
        }
    }

    /// Whether the next row can be had without waiting for input.
    pub(crate) fn has_rows_at_hand(&self) -> bool {
        match &self.rows {
            Rows::Delimited(lines, _) | Rows::JsonLines(lines) => lines.has_line_at_hand(),
            Rows::Listed(_) => true,
        }
    }

    pub(crate) fn is_json_lines(&self) -> bool {
        matches!(self.rows, Rows::JsonLines(_))
    }

    /// Reads a second copy of the table as far as it can be read, and takes the header that results.
    pub(crate) fn adopt_keys_of(&mut self, mut copy: Self) {
        let mut row = Row::default();
        while copy.read(&mut row).unwrap_or(false) {}
        self.header = copy.header;
    }

    /// Fails if a line has fewer cells than the header names, as when a row is broken in two.
    pub(crate) fn check_complete(&self, row: &Row) -> Result<()> {
        let (cells, columns) = (row.cells().len(), self.header.as_ref().map_or(0, Row::width));
        if matches!(self.rows, Rows::Delimited(..)) && cells < columns && row.width() > 0 {
            return Err(self.error(row, format!("{cells} cells, but the header has {columns}")));
        }
        Ok(())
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
