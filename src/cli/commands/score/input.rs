//! The files to be scored, as batches of texts.

use std::{
    collections::VecDeque,
    path::{Path, PathBuf},
};

use anyhow::{Result, bail};

use crate::{
    cli::{notice, options::ReadArgs, output::Format},
    error::quoted,
    io::{Lines, Row, Table},
};

/// A batch of a table's rows holds about this many bytes.
const BATCH_SIZE: usize = 128 << 10;

/// What counts as one text.
pub(super) enum Unit {
    Line,
    File,
    Column(String),
}

pub(super) struct Batch {
    /// The file's name, where it needs a column.
    pub(super) file: Option<String>,
    pub(super) texts: Texts,
}

pub(super) enum Texts {
    Lines { block: String, first_number: usize },
    Whole(String),
    Rows { header: Row, column: usize, rows: Vec<Row> },
}

enum Source {
    Lines(Lines),
    Table(Table, usize),
}

pub(super) struct Input {
    waiting: VecDeque<PathBuf>,
    current: Option<Source>,
    unit: Unit,
    reading: ReadArgs,
    names_files: bool,
    /// The header that every row must fit, unless the output is JSON, whose rows name their own keys.
    header: Row,
    has_fixed_columns: bool,
    /// An error that waits until the rows before it have been handed on.
    failure: Option<anyhow::Error>,
}

impl Input {
    pub(super) fn open(
        files: &[PathBuf],
        unit: Unit,
        reading: ReadArgs,
        format: Format,
    ) -> Result<Self> {
        let mut input = Self {
            names_files: files.len() > 1 || matches!(unit, Unit::File),
            waiting: files.iter().cloned().collect(),
            current: None,
            has_fixed_columns: !format.is_json(),
            header: Row::default(),
            failure: None,
            unit,
            reading,
        };
        input.open_next()?;
        if let Some(Source::Table(table, _)) = &input.current {
            input.header = table.header().cloned().unwrap_or_default();
        }
        Ok(input)
    }

    /// The names of the columns that come before the scores.
    pub(super) fn columns(&self) -> Vec<String> {
        let own: Vec<&str> = match self.unit {
            Unit::Line => vec!["text"],
            Unit::File => Vec::new(),
            Unit::Column(_) => self.header.cells().collect(),
        };
        self.names_files.then_some("file").into_iter().chain(own).map(str::to_owned).collect()
    }

    fn open_next(&mut self) -> Result<()> {
        self.current = match (self.waiting.pop_front(), &self.unit) {
            (None, _) => None,
            (Some(path), Unit::Column(name)) => Some(self.open_table(&path, name)?),
            (Some(path), _) if Table::is_workbook(&path) => {
                bail!("{} is a workbook; name its texts with --column", path.display())
            }
            (Some(path), unit) => {
                if matches!(unit, Unit::Line)
                    && path.extension().is_some_and(|ending| {
                        ["csv", "tsv", "jsonl"].iter().any(|table| ending == *table)
                    })
                {
                    notice(format_args!(
                        "{}: scoring whole lines; to score one column, name it with --column",
                        path.display()
                    ));
                }
                Some(Source::Lines(self.reading.stream(&path)?))
            }
        };
        Ok(())
    }

    fn open_table(&self, path: &Path, name: &str) -> Result<Source> {
        let open = || self.reading.table(path, |row| row.column(&[name]).is_some());
        let mut table = open()?;
        // Any line may bring a new key, even the texts' own, but a header is written only once.
        let lacks_column = table.header().is_none_or(|header| header.column(&[name]).is_none());
        if table.is_json_lines() && (self.has_fixed_columns || lacks_column) && path.is_file() {
            table.adopt_keys_of(open()?);
        }
        let Some(column) = table.header().and_then(|header| header.column(&[name])) else {
            let mut first = Row::default();
            let first = table.read(&mut first).map(|_| table.header().cloned().unwrap_or(first))?;
            bail!(
                "{}: there is no column {}; the first row has {}",
                table.name(),
                quoted(name),
                first.describe()
            );
        };
        table.titles().first().inspect(|title| {
            notice(format_args!(
                "{}: skipped the title above the header, {}",
                table.name(),
                quoted(title.value(0))
            ))
        });
        Ok(Source::Table(table, column))
    }

    pub(super) fn next_batch(&mut self) -> Result<Option<Batch>> {
        loop {
            self.failure.take().map_or(Ok(()), Err)?;
            let Some(source) = self.current.take() else { return Ok(None) };
            let name = match &source {
                Source::Lines(lines) => lines.name(),
                Source::Table(table, _) => table.name(),
            };
            let file = self.names_files.then(|| name.to_owned());
            let texts = self.read(source)?;
            if self.current.is_none() && self.failure.is_none() {
                self.failure = self.open_next().err();
            }
            if let Some(texts) = texts {
                return Ok(Some(Batch { file, texts }));
            }
        }
    }

    /// Reads what `source` has at hand, and makes it current again unless it has ended.
    fn read(&mut self, source: Source) -> Result<Option<Texts>> {
        match source {
            Source::Lines(lines) if matches!(self.unit, Unit::File) => {
                Ok(Some(Texts::Whole(lines.read_whole()?)))
            }
            Source::Lines(mut lines) => {
                let (first_number, block) = (lines.number() + 1, lines.next_block()?);
                self.current = block.is_some().then_some(Source::Lines(lines));
                Ok(block.map(|block| Texts::Lines { block, first_number }))
            }
            Source::Table(mut table, column) => {
                let mut rows = Vec::new();
                let has_more = self.read_rows(&mut table, &mut rows).unwrap_or_else(|failure| {
                    self.failure = Some(failure);
                    false
                });
                let header = table.header().cloned().unwrap_or_default();
                self.current = has_more.then_some(Source::Table(table, column));
                Ok((!rows.is_empty()).then_some(Texts::Rows { header, column, rows }))
            }
        }
    }

    fn read_rows(&self, table: &mut Table, rows: &mut Vec<Row>) -> Result<bool> {
        let (mut row, mut size) = (Row::default(), 0);
        while size < BATCH_SIZE && (rows.is_empty() || table.has_rows_at_hand()) {
            if !table.read(&mut row)? {
                return Ok(false);
            }
            let header = table.header().unwrap_or(&self.header);
            let is_new = rows.is_empty() && !header.cells().eq(self.header.cells())
                || header.cells().len() != self.header.cells().len();
            if self.has_fixed_columns && is_new {
                let cause = format!(
                    "the columns are now {}, unlike the first row's; use --format jsonl",
                    header.describe()
                );
                return Err(table.error(&row, cause).into());
            }
            table.check_complete(&row)?;
            size += row.size() + 64;
            rows.push(row.clone());
        }
        Ok(true)
    }
}
