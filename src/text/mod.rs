//! English text: tokens, stems, affixes and word classes.

mod affixes;
mod chars;
mod classes;
mod cues;
mod entities;
mod segment;
mod sentence;
mod stem;
mod token;

pub(crate) use affixes::{Effect, without_prefix, without_suffix};
pub(crate) use chars::{is_emoji, is_ideograph};
pub(crate) use classes::{is_gloss_negator, is_stop_word};
pub(crate) use cues::{Role, Sign, cue, cue_phrases, cues_of};
pub(crate) use entities::Decoded;
pub(crate) use segment::segments;
pub use sentence::sentences;
pub(crate) use stem::stem;
pub(crate) use token::{Piece, Sink, negated_auxiliary, tokenize};

/// The words of a data file: separated by white space, with `#` starting a comment line.
pub(crate) fn words_in(file: &str) -> impl Iterator<Item = &str> {
    file.lines().filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace)
}
