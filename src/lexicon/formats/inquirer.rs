//! The General Inquirer: a row for each word or sense (`FINE#2`), and a column for each category.

use super::categories::{Filing, sides};
use crate::{
    error::{Error, Result},
    io::{Row, Table},
    lexicon::{Lexicon, ReadOptions},
};

pub(super) fn is_header(row: &Row) -> bool {
    row.width() > 2
        && ["entry", "positiv", "negativ"].iter().all(|name| row.column(&[name]).is_some())
}

pub(super) fn read(mut table: Table, options: &ReadOptions) -> Result<Lexicon> {
    let missing =
        || Error::in_file(table.name(), "no header has the columns Entry, Positiv and Negativ");
    let header = table.header().ok_or_else(missing)?;
    let entry = header.column(&["entry"]).ok_or_else(missing)?;
    let sides = sides(table.name(), &header.values().collect::<Vec<_>>(), options)?;
    let sides: Vec<_> =
        sides.into_iter().enumerate().filter_map(|(column, side)| Some((column, side?))).collect();
    let mut filing = Filing::new(table.name());
    table.for_each(|row| {
        let word = row.value(entry);
        let word = word.split_once('#').map_or(word, |(word, _sense)| word).to_lowercase();
        let marked = sides.iter().filter(|&&(column, _)| !matches!(row.value(column), "" | "0"));
        filing.file(row.line(), &word, marked.map(|&(_, side)| side))
    })?;
    filing.finish()
}
