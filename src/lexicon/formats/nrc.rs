//! NRC's rows: a word, a category, and 1 or 0 for whether the word is in it.

use super::categories::{Filing, sides};
use crate::{
    collections::Interner,
    error::{Result, quoted},
    io::{Row, Table, parse_number},
    lexicon::{Label, Lexicon, ReadOptions},
    wordnet::Pos,
};

pub(super) fn is_entry(line: &str) -> bool {
    let cells: Vec<&str> =
        line.split(['\t', ',', ';']).map(|cell| cell.trim_matches([' ', '"'])).collect();
    let [_, category, flag @ ("0" | "1")] = cells[..] else { return false };
    // `good, positive, 1` and `good, adj, 1` are rows of an ordinary table.
    match Label::parse(category) {
        Some(label) => label.is_polar() && flag == "0",
        None => category.starts_with(char::is_alphabetic) && Pos::parse_or_any(category).is_err(),
    }
}

/// A negative number shows that the third column holds scores, not flags.
pub(super) fn is_scored_table(line: &str) -> bool {
    line.rsplit(['\t', ',', ';']).next().and_then(parse_number).is_some_and(|number| number < 0.0)
}

pub(super) fn is_header(row: &Row) -> bool {
    row.width() == 3 && row.column(&["association", "association flag", "flag"]) == Some(2)
}

pub(super) fn read(mut table: Table, options: &ReadOptions) -> Result<Lexicon> {
    let (mut words, mut categories, mut rows) =
        (Interner::default(), Interner::default(), Vec::new());
    let (mut filing, mut preamble) = (Filing::new(table.name()), 0);
    table.for_each(|row| {
        match row.value(2) {
            flag @ ("0" | "1") if row.width() == 3 => {
                rows.push((
                    row.line(),
                    words.intern(row.value(0)),
                    categories.intern(row.value(1)),
                    flag == "1",
                ));
            }
            // Some editions start with their terms of use.
            _ if rows.is_empty() => preamble += 1,
            _ => {
                return Err(format!(
                    "expected a word, a category and 0 or 1, but found {}",
                    quoted(&row.values().collect::<Vec<_>>().join(" "))
                ));
            }
        }
        Ok(())
    })?;
    if preamble > 0 {
        filing.draft.notice(format_args!("skipped {preamble} lines above the first entry"));
    }
    let sides = sides(table.name(), &categories.iter().collect::<Vec<_>>(), options)?;
    for (line, word, category, is_member) in rows {
        let filed = filing.file(line, &words[word], sides[category as usize].filter(|_| is_member));
        filed.map_err(|cause| crate::Error::at_line(table.name(), line, cause))?;
    }
    filing.finish()
}
