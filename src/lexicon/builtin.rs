//! The lists under `seeds/`, embedded.

use super::{Entry, Label, Lexicon, ReadOptions, formats};
use crate::io::Lines;

pub(super) const NAMES: [&str; 2] = ["liu", "turney-littman"];

macro_rules! seed_file {
    ($name:literal) => {
        Lines::new(
            concat!("seeds/", $name),
            &include_bytes!(concat!("../../seeds/", $name))[..],
            None,
        )
    };
}

pub(super) fn named(name: &str) -> Option<Lexicon> {
    let options = ReadOptions::default();
    let read = match name.to_lowercase().as_str() {
        "liu" => formats::read_sides(vec![
            (Label::Positive, seed_file!("liu/positive-words.txt")),
            (Label::Negative, seed_file!("liu/negative-words.txt")),
        ]),
        "turney-littman" => formats::read_lines(seed_file!("turney-littman.tsv"), &options),
        _ => return None,
    };
    let mut lexicon = read.unwrap_or_else(|error| panic!("a built-in list is malformed: {error}"));
    lexicon.notices.clear();
    let disown = |entry: &mut Entry| entry.is_own = false;
    lexicon.entries.iter_mut().chain(&mut lexicon.disputed).for_each(disown);
    Some(lexicon)
}
