//! VADER's and AFINN's lists: a word, a tab and a rating, with no quoting and no comments.

use super::draft::{Draft, Value};
use crate::{
    error::{Result, quoted},
    io::{Lines, parse_number},
    lexicon::Lexicon,
};

/// VADER follows the mean with the deviation and the raters' own ratings.
pub(super) fn is_entry(line: &str) -> bool {
    line.split('\t')
        .nth(3)
        .is_some_and(|ratings| ratings.trim_start().starts_with('[') && ratings.ends_with(']'))
}

pub(super) fn is_afinn_entry(line: &str) -> bool {
    line.split_once('\t').is_some_and(|(_, rating)| rating.trim().parse::<i8>().is_ok())
}

pub(super) fn read(mut lines: Lines, range: (f32, f32)) -> Result<Lexicon> {
    let (mut draft, mut number) = (Draft::new(lines.name()), 0);
    lines.for_each(|line| {
        number += 1;
        let mut cells = line.split('\t').map(str::trim);
        let (word, rating) = (cells.next().unwrap_or_default(), cells.next().unwrap_or_default());
        match parse_number(rating) {
            Some(rating) => {
                draft.push(number, word, None, Value::Number { number: rating, is_signed: true })
            }
            None if line.trim().is_empty() => Ok(()),
            None => Err(format!("expected a word, a tab and a rating, but found {}", quoted(line))),
        }
    })?;
    draft.finish(Some(range)).map(Lexicon::unordered)
}
