//! The lists under `seeds/`, embedded.

use super::{Label, Lexicon, ReadOptions, formats};
use crate::{error::Result, io::Lines};

pub(super) const NAMES: [&str; 4] = ["liu", "vader", "afinn", "turney-littman"];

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
    Some(match name.to_lowercase().as_str() {
        "liu" => adopt(formats::read_sides(vec![
            (Label::Positive, seed_file!("liu/positive-words.txt")),
            (Label::Negative, seed_file!("liu/negative-words.txt")),
        ])),
        "vader" => table(seed_file!("vader/vader.tsv"), 4.0),
        "afinn" => table(seed_file!("afinn/AFINN-en-165.txt"), 5.0),
        "turney-littman" => table(seed_file!("turney-littman.tsv"), 1.0),
        _ => return None,
    })
}

pub(super) fn default_seeds() -> Lexicon {
    let mut seeds = Lexicon::pooled(["liu", "vader", "afinn"].into_iter().filter_map(named));
    for own in [
        seed_file!("neutral.tsv"),
        seed_file!("idioms.tsv"),
        seed_file!("emoji.tsv"),
        seed_file!("corrections.tsv"),
    ] {
        seeds.add(table(own, 1.0));
    }
    seeds
}

fn table(lines: Lines, scale: f32) -> Lexicon {
    adopt(formats::read_lines(
        lines,
        &ReadOptions { range: Some((-scale, scale)), ..ReadOptions::default() },
    ))
}

/// Marks a list as built in, so that users are not told of its quirks.
fn adopt(read: Result<Lexicon>) -> Lexicon {
    let mut lexicon = read.unwrap_or_else(|error| panic!("a built-in list is malformed: {error}"));
    lexicon.notices.clear();
    lexicon.disputed.clear();
    lexicon.entries.iter_mut().for_each(|entry| entry.is_own = false);
    lexicon
}
