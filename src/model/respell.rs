//! Near misspellings. Only the slips that people really make are undone, because almost every name
//! and nonsense string lies one free edit away from some word.

use super::{Model, Source, lookup::Route};

/// Shorter words have too many neighbours for any slip but a doubled letter to be told apart.
const SHORTEST_RESPELLED: usize = 5;
const SHORTEST_LOOSELY_RESPELLED: usize = 7;
const SHORTEST_RESPELLED_TO_ANYTHING: usize = 9;

const VOWELS: &[u8] = b"aeiouy";
/// Letters that can sound alike.
const ALIKE: [&[u8]; 4] = [VOWELS, b"cks", b"sz", b"dt"];

/// Calls `consider` on each word from which `typed` could be one slip. The first letter is trusted.
fn for_each_intended(typed: &[u8], mut consider: impl FnMut(&[u8])) {
    let mut word = Vec::with_capacity(typed.len() + 1);
    let mut edit = |at: usize, removed: usize, added: &[u8]| {
        word.clear();
        [&typed[..at], added, &typed[at + removed..]]
            .iter()
            .for_each(|piece| word.extend_from_slice(piece));
        consider(&word);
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

impl Model {
    /// The word that was meant, if the likeliest candidates agree on its polarity.
    pub(super) fn respelled(&self, key: &str) -> Option<Route> {
        if key.len() < SHORTEST_RESPELLED || !key.bytes().all(|byte| byte.is_ascii_lowercase()) {
            return None;
        }
        let may_inflect = ["s", "ed", "ing"].iter().any(|ending| key.ends_with(ending));
        let mut candidates = Vec::new();
        for_each_intended(key.as_bytes(), |word| {
            let word = str::from_utf8(word).unwrap_or_default();
            if may_inflect || self.table.words.find(word).is_some() {
                candidates.extend(self.listed_route(word, None));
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
