//! How a word's use varies with the rating.

use std::ops::Range;

use super::Corpus;
use crate::{
    collections::{Interner, in_shares},
    error::{Error, Result, quoted},
    text::{Decoded, Piece, Role, Sink, cues_of, negated_auxiliary, tokenize},
    wordnet::key_in,
};

/// More distinct ratings than this are rounded to as many even steps.
const MOST_BINS: usize = 11;

/// The texts with one rating.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Bin {
    /// The rating.
    pub rating: f32,
    /// How often those texts use the word.
    pub count: usize,
    /// How many words they have in all.
    pub total: usize,
    /// Potts's scaled likelihood, P(word | rating) / P(word). It is 1 where use is average.
    pub likelihood: Option<f32>,
}

/// One word's or group's use at each rating.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Profile {
    /// The word or group, as given.
    pub name: String,
    /// From the lowest rating to the highest.
    pub bins: Vec<Bin>,
}

/// Passes on the key of each word of a text, with contractions apart.
struct Words<F>(F, String);

impl<F: FnMut(&str)> Sink for Words<F> {
    fn push(&mut self, piece: Piece, _: Range<usize>) {
        let bytes;
        let key = match piece {
            Piece::Short(packed) => {
                bytes = packed.to_le_bytes();
                Piece::unpack(&bytes)
            }
            Piece::Word(word) | Piece::Emoji(word) => key_in(word, &mut self.1),
            Piece::Mark(_) => return,
        };
        match negated_auxiliary(key) {
            Some(auxiliary) => [auxiliary, "not"].into_iter().for_each(&mut self.0),
            None => self.0(key),
        }
    }

    fn is_listed(&mut self, _: &str) -> bool {
        false
    }

    fn is_common(&mut self, _: &str) -> bool {
        false
    }
}

fn for_each_word(text: &str, visit: impl FnMut(&str)) {
    let decoded = Decoded::new(text);
    tokenize(
        decoded.as_ref().map_or(text, |decoded| &decoded.text),
        &mut Words(visit, String::new()),
    );
}

/// The words and phrases that a name stands for.
fn members(name: &str) -> Vec<&str> {
    let cues = |role, test: fn(f32) -> bool| {
        cues_of(role).filter(|cue| test(cue.1)).map(|cue| cue.0).collect()
    };
    match name.trim_start_matches([':', '@']) {
        "negators" => cues(Role::Negator, |_| true),
        "boosters" => cues(Role::Degree, |factor| factor > 1.0),
        "dampeners" => cues(Role::Degree, |factor| factor < 1.0),
        _ => name.split([',', '|']).collect(),
    }
}

impl Corpus {
    /// Profiles words or phrases. A name may also be several with commas between, or one of
    /// `negators`, `boosters` and `dampeners`.
    pub fn profile(&self, names: &[&str]) -> Result<Vec<Profile>> {
        let (mut words, mut groups) = (Interner::default(), Vec::new());
        for name in names {
            let mut phrases: Vec<Vec<u32>> = Vec::new();
            for member in members(name) {
                let mut phrase = Vec::new();
                for_each_word(member, |word| phrase.push(words.intern(word)));
                phrases.extend((!phrase.is_empty()).then_some(phrase));
            }
            groups.push(
                Some(phrases)
                    .filter(|phrases| !phrases.is_empty())
                    .ok_or_else(|| Error::invalid(format!("{} holds no word", quoted(name))))?,
            );
        }
        let ratings = self.bin_ratings();
        // By bin: each group's count, and last the number of words.
        let count_share = |texts: Range<usize>| {
            let (mut counts, mut ids) =
                (vec![vec![0; groups.len() + 1]; ratings.len()], Vec::new());
            for text in texts {
                let distance = |&bin: &usize| (ratings[bin] - self.rating(text)).abs();
                let counts = &mut counts[(0..ratings.len())
                    .min_by(|a, b| distance(a).total_cmp(&distance(b)))
                    .unwrap_or(0)];
                ids.clear();
                for_each_word(self.text(text), |word| ids.push(words.id(word).unwrap_or(u32::MAX)));
                for start in (0..ids.len()).filter(|&start| ids[start] != u32::MAX) {
                    let starts_here = |phrases: &Vec<Vec<u32>>| {
                        phrases.iter().any(|phrase| ids[start..].starts_with(phrase))
                    };
                    groups
                        .iter()
                        .zip(counts.iter_mut())
                        .for_each(|(phrases, count)| *count += usize::from(starts_here(phrases)));
                }
                counts[groups.len()] += ids.len();
            }
            counts
        };
        let shares = in_shares(self.len(), count_share);
        let count =
            |bin: usize, group: usize| shares.iter().map(|share| share[bin][group]).sum::<usize>();
        let overall =
            |group: usize| (0..ratings.len()).map(|bin| count(bin, group)).sum::<usize>() as f64;
        let profile = |(group, name): (usize, &&str)| {
            let bins = ratings.iter().enumerate().map(|(bin, &rating)| {
                let (count, total) = (count(bin, group), count(bin, groups.len()));
                let likelihood =
                    (count as f64 / total as f64) / (overall(group) / overall(groups.len()));
                Bin {
                    rating,
                    count,
                    total,
                    likelihood: likelihood.is_finite().then_some(likelihood as f32),
                }
            });
            Profile { name: (*name).into(), bins: bins.filter(|bin| bin.total > 0).collect() }
        };
        Ok(names.iter().enumerate().map(profile).collect())
    }

    fn bin_ratings(&self) -> Vec<f32> {
        let mut ratings = self.ratings.clone();
        ratings.sort_unstable_by(f32::total_cmp);
        ratings.dedup();
        match ratings[..] {
            [low, .., high] if ratings.len() > MOST_BINS => (0..MOST_BINS)
                .map(|step| {
                    (f64::from(low) + f64::from(high - low) * step as f64 / (MOST_BINS - 1) as f64)
                        as f32
                })
                .collect(),
            _ => ratings,
        }
    }
}
