//! Word lists in the forms that people have them, one file per format.

mod categories;
mod draft;
mod inquirer;
mod liu;
mod liwc;
mod mpqa;
mod nrc;
mod pattern;
mod sentiwordnet;
mod table;
mod vader;

use std::path::Path;

pub(super) use self::{liu::read_sides, table::parse_rows};
use super::{Lexicon, LexiconFormat as Format, ReadOptions};
use crate::{
    error::{Error, Result},
    io::{Lines, Table},
};

pub(super) fn read(path: &Path, options: &ReadOptions) -> Result<Lexicon> {
    if path.is_dir() {
        liu::read_folder(path, options)
    } else if Table::is_workbook(path) {
        read_table(|is_header| Table::open(path, None, is_header), options.format, options)
    } else {
        read_lines(liu::open(path, options)?, options)
    }
}

pub(super) fn read_lines(mut lines: Lines, options: &ReadOptions) -> Result<Lexicon> {
    let head = lines.peek(100, |_| false)?;
    let side = liu::side_of_list(lines.name(), &head);
    match options.format.or_else(|| recognize(lines.name(), &head)).or(side.map(|_| Format::Liu)) {
        Some(Format::Liu) => match side {
            Some(side) => read_sides(vec![(side, lines)]),
            None => Err(Error::in_file(
                lines.name(),
                "a list of bare words needs \"positive\" or \"negative\" in its name",
            )),
        },
        Some(Format::Mpqa) => mpqa::read(lines),
        Some(Format::Sentiwordnet) => sentiwordnet::read(lines),
        Some(Format::Vader) => vader::read(lines, options.range.unwrap_or((-4.0, 4.0))),
        Some(Format::Afinn) => vader::read(lines, options.range.unwrap_or((-5.0, 5.0))),
        Some(Format::Pattern) => pattern::read(lines),
        Some(Format::Liwc) => liwc::read(lines, options),
        format => read_table(|is_header| Table::new(lines, is_header), format, options),
    }
}

/// Reads the formats that are tables, and so may have been saved in any table's form.
fn read_table(
    open: impl FnOnce(&dyn Fn(&crate::io::Row) -> bool) -> Result<Table>,
    format: Option<Format>,
    options: &ReadOptions,
) -> Result<Lexicon> {
    let is_guessed = |other| format.is_none_or(|format| format == other);
    let is_inquirer = |row: &_| is_guessed(Format::Inquirer) && inquirer::is_header(row);
    let is_nrc = |row: &_| is_guessed(Format::Nrc) && nrc::is_header(row);
    let table = open(&|row| {
        is_inquirer(row)
            || is_nrc(row)
            || is_guessed(Format::Table) && table::is_header(row, options)
    })?;
    match table.header() {
        header if format == Some(Format::Inquirer) || header.is_some_and(is_inquirer) => {
            inquirer::read(table, options)
        }
        header if format == Some(Format::Nrc) || header.is_some_and(is_nrc) => {
            nrc::read(table, options)
        }
        _ => table::read(table, options),
    }
}

/// Knows a format by its first lines.
fn recognize(name: &str, head: &[String]) -> Option<Format> {
    let lines = || head.iter().map(|line| line.trim()).filter(|line| !line.is_empty());
    let entries = || lines().filter(|line| !line.starts_with('#'));
    let most = |test: fn(&str) -> bool| {
        2 * entries().filter(|line| test(line)).count() > entries().count()
    };
    let first = lines().next()?;
    let is_named_afinn = || {
        Path::new(name)
            .file_name()
            .is_some_and(|name| name.to_string_lossy().to_lowercase().contains("afinn"))
    };
    Some(match () {
        () if first == "%" => Format::Liwc,
        () if first.starts_with('<') && lines().any(|line| line.contains("<sentiment")) => {
            Format::Pattern
        }
        () if most(mpqa::is_entry) => Format::Mpqa,
        () if most(sentiwordnet::is_entry) => Format::Sentiwordnet,
        () if most(vader::is_entry) => Format::Vader,
        () if 3 * entries().filter(|line| nrc::is_entry(line)).count() > entries().count()
            && !lines().any(nrc::is_scored_table) =>
        {
            Format::Nrc
        }
        () if is_named_afinn() && lines().all(vader::is_afinn_entry) => Format::Afinn,
        () => return None,
    })
}
