//! Near misspellings. Only the slips that people really make are undone, because almost every name
//! and nonsense string lies one free edit away from some word.

use std::sync::OnceLock;

use hashbrown::HashSet;

use super::{Guessing, Model, Source, lookup::Route};

/// Shorter words have too many neighbours for any slip but a doubled letter to be told apart.
const SHORTEST_RESPELLED: usize = 5;
const SHORTEST_LOOSELY_RESPELLED: usize = 7;
const SHORTEST_RESPELLED_TO_ANYTHING: usize = 9;
const LONGEST_RESPELLED: usize = 24;

const VOWELS: &[u8] = b"aeiouy";
/// Letters that can sound alike.
const ALIKE: [&[u8]; 4] = [VOWELS, b"cks", b"sz", b"dt"];

/// Calls `consider` on each word from which `typed` could be one slip. The first letter is trusted.
fn for_each_intended(typed: &[u8], mut consider: impl FnMut(&[u8])) {
    let mut word = [0; LONGEST_RESPELLED + 1];
    let mut edit = |at: usize, removed: usize, added: &[u8]| {
        let letters = typed[..at].iter().chain(added).chain(&typed[at + removed..]);
        let length = letters.fold(0, |length, &letter| {
            word[length] = letter;
            length + 1
        });
        consider(&word[..length]);
    };
    let is_long = typed.len() >= SHORTEST_LOOSELY_RESPELLED;
    for at in 1..typed.len() {
        let (previous, letter, next) = (typed[at - 1], typed[at], typed.get(at + 1));
        // Names often differ from a word in their last letter, and slips seldom do.
        let is_inside = next.is_some();
        if previous == letter && (is_inside || is_long)
            || is_long && is_inside
            || letter == b'e' && is_inside && typed.len() > SHORTEST_RESPELLED
        {
            edit(at, 1, b"");
        }
        if let Some(&next) =
            next.filter(|&&next| next != letter && typed.len() > SHORTEST_RESPELLED)
        {
            edit(at, 2, &[next, letter]);
        }
        if is_long {
            (b'a'..=b'z').for_each(|missing| edit(at, 0, &[missing]));
            let alike = ALIKE
                .iter()
                .filter(|alike| is_inside && alike.contains(&letter))
                .flat_map(|alike| *alike);
            alike.filter(|&&other| other != letter).for_each(|&other| edit(at, 1, &[other]));
        } else if typed.len() > SHORTEST_RESPELLED {
            VOWELS.iter().chain([&previous]).for_each(|&missing| edit(at, 0, &[missing]));
        }
    }
    if is_long {
        edit(typed.len(), 0, &typed[typed.len() - 1..]);
        edit(typed.len(), 0, b"e");
    }
}

/// The [`deletions`] of every seed, gathered when first needed. Being derived, it is always equal.
#[derive(Clone, Debug, Default)]
pub(super) struct NearSeeds(OnceLock<HashSet<u32>>);

impl PartialEq for NearSeeds {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

/// Hashes of a word, whole and less each letter. Two words that are one slip apart share one.
fn deletions(word: &str) -> impl Iterator<Item = u32> {
    (1..=word.len()).map(|skipped| {
        let kept = word.bytes().enumerate().filter(|&(at, _)| at != skipped);
        kept.fold(0_u32, |hash, (_, letter)| (hash ^ u32::from(letter)).wrapping_mul(0x0100_0193))
    })
}

impl Model {
    fn seed_deletions(&self) -> HashSet<u32> {
        let seeds = (0..self.word_count())
            .filter(|&row| self.table.record(row).is_some_and(|record| record.is_seed(None)));
        let mut hashes = HashSet::with_capacity(100_000);
        hashes.extend(
            seeds
                .map(|row| self.table.words.key(row))
                .filter(|key| key.len() <= LONGEST_RESPELLED)
                .flat_map(deletions),
        );
        hashes
    }

    /// The word that was meant, if the likeliest candidates agree on its polarity.
    pub(super) fn respelled(&self, key: &str, guessing: Guessing) -> Option<Route> {
        if !(SHORTEST_RESPELLED..=LONGEST_RESPELLED).contains(&key.len())
            || !key.bytes().all(|byte| byte.is_ascii_lowercase())
        {
            return None;
        }
        // An inflected word is looked for by its stem, which saves tracing every candidate.
        let ending =
            ["ing", "ed", "s"].into_iter().find(|ending| key.ends_with(ending)).unwrap_or_default();
        let is_near_seed = || {
            let near_seeds = self.table.near_seeds.0.get_or_init(|| self.seed_deletions());
            [key, &key[..key.len() - ending.len()]]
                .into_iter()
                .flat_map(deletions)
                .any(|hash| near_seeds.contains(&hash))
        };
        if guessing == Guessing::Wary || guessing == Guessing::Seeds && !is_near_seed() {
            return None;
        }
        let mut candidates = Vec::new();
        for_each_intended(key.as_bytes(), |word| {
            let is_listed = |word: &[u8]| self.table.words.find_bytes(word).is_some();
            let stem = word.strip_suffix(ending.as_bytes()).filter(|_| !ending.is_empty());
            let has_stem = |stem: &[u8]| {
                is_listed(stem)
                    || ending == "ed" && is_listed(&word[..=stem.len()])
                    || ending == "ing" && is_listed(&[stem, b"e"].concat())
            };
            if is_listed(word) || stem.is_some_and(has_stem) {
                candidates
                    .extend(self.listed_route(str::from_utf8(word).unwrap_or_default(), None));
            }
        });
        let familiarity = |route: &Route| {
            let record = self.table.record(route.parts[0].row)?;
            (!record.is_name())
                .then(|| u32::from(record.count) + 2 * u32::from(record.is_seed(None)) + 1)
        };
        let best = candidates.iter().max_by_key(|route| familiarity(route))?;
        let (best_familiarity, label) = (familiarity(best)?, self.verdict_of_route(best).label);
        let is_rival = |other: &Route| {
            3 * familiarity(other).unwrap_or(1) > best_familiarity
                && self.verdict_of_route(other).label != label
        };
        // Among short strings a coincidence is likelier than a slip, unless the word is much used.
        let is_seed = self.table.record(best.parts[0].row)?.is_seed(None);
        let is_plausible = key.len() >= SHORTEST_RESPELLED_TO_ANYTHING
            || label.is_polar() && (is_seed || key.len() >= SHORTEST_LOOSELY_RESPELLED);
        (is_plausible && !candidates.iter().any(is_rival))
            .then(|| best.clone().through(Source::Spelling))
    }
}
