//! Any table of word, English gloss and optional part of speech.

use super::Builder;
use crate::{
    error::{Result, quoted},
    io::{Row, Table},
    wordnet::Pos,
};

const WORD_HEADERS: &[&str] = &["word", "term", "headword", "lemma", "entry"];
const GLOSS_HEADERS: &[&str] =
    &["gloss", "definition", "meaning", "english", "translation", "description"];

pub(super) fn is_header(row: &Row) -> bool {
    row.column(WORD_HEADERS).is_some() && row.column(GLOSS_HEADERS).is_some()
}

pub(super) fn read(mut table: Table, builder: &mut Builder) -> Result<()> {
    let named = |header: &Row| {
        Some((
            header.column(WORD_HEADERS)?,
            header.column(GLOSS_HEADERS)?,
            header.column(&["pos", "part of speech"]),
        ))
    };
    let (word, gloss, pos) = table.header().and_then(named).unwrap_or((0, 1, Some(2)));
    let has_header = table.header().is_some();
    table.for_each(|row| match (row.value(word), row.value(gloss)) {
        _ if row.cell(0).starts_with("# ") || has_header && is_header(row) => Ok(()),
        _ if !has_header && row.width() > 3 => {
            Err("more cells than a word, a gloss and a part of speech; add a header".into())
        }
        (word, "") => Err(format!("{} has no gloss", quoted(word))),
        (word, gloss) => {
            let pos = Pos::parse_or_any(pos.map_or("", |pos| row.value(pos)))
                .map_err(|error| error.to_string())?;
            builder.define(&[word], gloss, pos).map(drop)
        }
    })
}
