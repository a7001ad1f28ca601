//! Rows on standard output, in any `--format`.

mod cell;
mod grid;

use std::io::{self, IsTerminal, Write};

pub(super) use self::{
    cell::Cell,
    grid::{BOLD, DIM, Grid, paint, printable, style_of},
};

/// Output is written in blocks of about this many bytes.
const BLOCK: usize = 64 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(super) enum Format {
    Table,
    Tsv,
    Csv,
    Json,
    Jsonl,
}

impl Format {
    pub(super) fn is_json(self) -> bool {
        matches!(self, Self::Json | Self::Jsonl)
    }
}

#[derive(Clone, Copy, clap::Args)]
#[command(next_help_heading = None)]
pub(super) struct FormatArgs {
    /// The form of the output [default: table on a terminal, tsv in a pipe]
    #[arg(long, ignore_case = true)]
    format: Option<Format>,
}

impl FormatArgs {
    pub(super) fn format(self) -> Format {
        self.format.unwrap_or(if io::stdout().is_terminal() { Format::Table } else { Format::Tsv })
    }
}

/// Turns rows into bytes. Threads share it, each with a buffer of its own.
#[derive(Clone)]
pub(super) struct Encoder {
    format: Format,
    /// Each column's name as JSON writes it before a value.
    keys: Vec<String>,
}

impl Encoder {
    pub(super) fn new<S: AsRef<str>>(format: Format, columns: &[S]) -> Self {
        let key = |name: &S| format!("{}:", serde_json::Value::from(name.as_ref()));
        Self { format, keys: columns.iter().map(key).collect() }
    }

    /// Appends a row. Cells past the last column are ignored.
    #[inline]
    pub(super) fn encode<'a>(&self, cells: impl IntoIterator<Item = Cell<'a>>, out: &mut Vec<u8>) {
        let is_json = self.format.is_json();
        let separator = if is_json || self.format == Format::Csv { b',' } else { b'\t' };
        if is_json {
            out.extend_from_slice(if self.format == Format::Json { b",\n{" } else { b"{" });
        }
        let mut keys = self.keys.iter();
        cells.into_iter().for_each(|cell| {
            if let Some(key) = keys.next().filter(|_| !(is_json && matches!(cell, Cell::Absent))) {
                if is_json {
                    out.extend_from_slice(key.as_bytes());
                }
                cell.write(self.format, out);
                out.push(separator);
            }
        });
        out.pop();
        match self.format {
            Format::Json => out.push(b'}'),
            Format::Jsonl => out.extend_from_slice(b"}\n"),
            _ => out.push(b'\n'),
        }
    }
}

/// Writes encoded rows, with whatever header and brackets their format needs.
pub(super) struct Output {
    encoder: Encoder,
    pending: Vec<u8>,
    /// Absent if a terminal's rows are already laid out.
    grid: Option<Grid>,
    has_started: bool,
}

impl Output {
    pub(super) fn new<S: AsRef<str>>(format: Format, columns: &[S]) -> Self {
        let (encoder, mut pending) = (Encoder::new(format, columns), Vec::new());
        if !format.is_json() {
            encoder.encode(columns.iter().map(|name| Cell::Text(name.as_ref())), &mut pending);
        }
        Self { encoder, pending, grid: Some(Grid::default()), has_started: false }
    }

    /// Drops the header and the alignment, if the rows are prose for people.
    pub(super) fn unaligned(self, is_prose: bool) -> Self {
        if is_prose { Self { pending: Vec::new(), grid: None, ..self } } else { self }
    }

    pub(super) fn encoder(&self) -> Encoder {
        self.encoder.clone()
    }

    pub(super) fn row<'a>(&mut self, cells: impl IntoIterator<Item = Cell<'a>>) -> io::Result<()> {
        self.encoder.encode(cells, &mut self.pending);
        if self.pending.len() > BLOCK && self.encoder.format != Format::Table {
            self.flush()
        } else {
            Ok(())
        }
    }

    /// Writes rows from [`Encoder::encode`] at once.
    pub(super) fn write(&mut self, rows: &[u8]) -> io::Result<()> {
        if self.pending.is_empty() {
            return self.emit(rows);
        }
        self.pending.extend_from_slice(rows);
        self.flush()
    }

    fn flush(&mut self) -> io::Result<()> {
        let pending = std::mem::take(&mut self.pending);
        self.emit(&pending)
    }

    fn emit(&mut self, rows: &[u8]) -> io::Result<()> {
        if rows.is_empty() {
            return Ok(());
        }
        let is_first = !std::mem::replace(&mut self.has_started, true);
        let mut stdout = io::stdout().lock();
        match self.encoder.format {
            Format::Table => {
                let rows = String::from_utf8_lossy(rows);
                print(
                    &self.grid.as_mut().map_or_else(|| rows.to_string(), |grid| grid.render(&rows)),
                )?;
            }
            // Every row follows a comma, which before the first becomes the bracket.
            Format::Json if is_first => stdout.write_all(&[b"[", &rows[1..]].concat())?,
            _ => stdout.write_all(rows)?,
        }
        stdout.flush()
    }

    pub(super) fn finish(mut self) -> io::Result<()> {
        self.flush()?;
        match (self.encoder.format, self.has_started) {
            (Format::Json, true) => print("\n]\n"),
            (Format::Json, false) => print("[]\n"),
            _ => Ok(()),
        }
    }
}

/// Prints text for people, dropping its colours unless they go to a terminal.
pub(super) fn print(text: &str) -> io::Result<()> {
    let mut stdout = anstream::stdout().lock();
    stdout.write_all(text.as_bytes())?;
    stdout.flush()
}

/// Prints one nested value, for commands whose answer is not a list of rows.
pub(super) fn print_json(format: Format, value: &impl serde::Serialize) -> io::Result<()> {
    let json = if format == Format::Json {
        serde_json::to_string_pretty(value)
    } else {
        serde_json::to_string(value)
    };
    writeln!(io::stdout(), "{}", json?)
}
