//! Routes to words that the dictionary lacks: derivations, compounds and misspellings.

use super::{
    Chain, Guessing, Model, Source,
    lookup::{Part, Route},
};
use crate::{
    lexicon::Label,
    text::{
        Effect, Role, cue, is_ideograph, is_stop_word, segments, stem, without_prefix,
        without_suffix,
    },
    wordnet::Pos,
};

/// How many affixes may be peeled off one word.
const MOST_AFFIXES: usize = 3;
/// Longer strings are not words, and trying every edit of them would be slow.
const LONGEST_DERIVED: usize = 40;
const SHORTEST_UNLIKE_A_NAME: usize = 8;
const SHORTEST_ROOT: usize = 6;
const SIBLING_ENDINGS: [&str; 12] =
    ["", "e", "y", "ous", "ious", "ation", "ion", "ent", "ant", "ic", "er", "ive"];
const KEPT: f32 = 0.9;
/// Denying a virtue is blame, but denying a fault is only faint praise.
const REVERSED_PRAISE: f32 = 0.8;
const REVERSED_BLAME: f32 = 0.5;
/// What a reversing or spoiling affix says by itself.
const REVERSAL: f32 = 0.08;
const SPOILING: f32 = 0.25;
/// In a compound, blame outweighs praise: "badly-polished" is not half good.
const PRAISE_BESIDE_BLAME: f32 = 0.3;

/// Words that reverse the rest of a compound that they start, or that they end.
const DENYING_FIRST: [&str; 9] = ["no", "not", "non", "never", "anti", "un", "less", "low", "zero"];
const DENYING_LAST: [&str; 5] = ["free", "less", "proof", "resistant", "relieving"];
const SPOILING_FIRST: [&str; 7] = ["over", "under", "sub", "too", "overly", "half", "pseudo"];

impl Model {
    pub(super) fn derived_route(
        &self,
        key: &str,
        pos: Option<Pos>,
        guessing: Guessing,
    ) -> Option<Route> {
        if key.contains(is_ideograph) && self.table.find(key).is_none() {
            return self.unspaced_compound(key);
        }
        // A word that the table has in other parts of speech is not a new word.
        if key.len() > LONGEST_DERIVED && !key.contains(' ')
            || pos.is_some() && self.table.find(key).is_some()
        {
            return None;
        }
        if key.contains(' ') {
            return self.compound(key, guessing);
        }
        if guessing == Guessing::Wary
            && key.len() < SHORTEST_UNLIKE_A_NAME
            && without_prefix(key).next().is_none()
        {
            return None;
        }
        let respelled = || self.respelled(key, guessing);
        let opened = || {
            (3..key.len().saturating_sub(1)).find_map(|at| {
                let (first, second) = key.split_at_checked(at)?;
                let may_be_phrase =
                    self.table.phrases.test(Chain::of(first).then(Chain::of(second)))[0];
                may_be_phrase
                    .then(|| self.listed_route(&[first, second].join(" "), None))?
                    .map(|route| route.through(Source::Compound))
            })
        };
        self.derivation(key, 1)
            .or_else(opened)
            .or_else(|| self.derivation(key, MOST_AFFIXES))
            .or_else(respelled)
            .or_else(|| self.sibling(key))
    }

    fn derivation(&self, key: &str, affixes: usize) -> Option<Route> {
        let base_route = |base: &str| match self.listed_route(base, None) {
            // Anything can be read as a name with an ending, so a name is no base.
            Some(route) => route.parts.iter().all(|part| self.is_base(part)).then_some(route),
            None if affixes > 1 => self.derivation(base, affixes - 1),
            None => None,
        };
        let by_suffix = || {
            without_suffix(key).find_map(|(base, effect)| {
                base_route(&base)
                    .filter(|route| self.takes_ending(route, key))
                    .map(|route| (route, effect))
            })
        };
        let by_prefix =
            || without_prefix(key).find_map(|(base, effect)| Some((base_route(base)?, effect)));
        let (base, effect) = by_suffix().or_else(by_prefix)?;
        Some(self.affected(base, effect).through(Source::Derivation))
    }

    /// A word of the same root, where the root itself is no word: *denunciate*, *denunciation*.
    fn sibling(&self, key: &str) -> Option<Route> {
        let root = stem(key);
        if root.len() < SHORTEST_ROOT || root.len() == key.len() {
            return None;
        }
        let mut siblings = SIBLING_ENDINGS
            .iter()
            .filter_map(|ending| self.listed_route(&[&root, *ending].concat(), None));
        let sibling = siblings.find(|route| route.parts.iter().all(|part| self.is_base(part)))?;
        Some(self.affected(sibling, Effect::Keeps).through(Source::Derivation))
    }

    /// Whether a base can take the ending of `key`. Many names end in *-y*, and are no derivations.
    fn takes_ending(&self, base: &Route, key: &str) -> bool {
        let Some(record) =
            self.table.record(base.parts[0].row).filter(|_| base.source == Source::Gloss)
        else {
            return key.len() >= SHORTEST_UNLIKE_A_NAME;
        };
        match key.as_bytes() {
            _ if key.len() >= SHORTEST_UNLIKE_A_NAME || !key.ends_with('y') => true,
            [.., b'l', b'y'] => record.is_lemma(Pos::Adj) || !record.is_in_dictionary(),
            _ => record.is_seed(None) && !record.is_usually(Pos::Adj),
        }
    }

    fn is_base(&self, part: &Part) -> bool {
        self.table.record(part.row).is_some_and(|record| !record.is_name())
    }

    fn affected(&self, mut route: Route, effect: Effect) -> Route {
        let is_praise = self.score_of(&route) > 0.0;
        let is_group = route
            .parts
            .iter()
            .all(|part| self.verdict_of_row(part.row, part.pos).source == Source::Group);
        let (factor, offset) = match effect {
            _ if is_group => (1.0, 0.0),
            Effect::Keeps => (KEPT, 0.0),
            Effect::Reverses => {
                (if is_praise { -REVERSED_PRAISE } else { -REVERSED_BLAME }, -REVERSAL)
            }
            Effect::Frees => (-KEPT, 0.0),
            Effect::Spoils => (if is_praise { -0.5 } else { 0.5 }, -SPOILING),
        };
        route.scale(factor);
        route.offset += offset;
        route
    }

    fn compound(&self, key: &str, guessing: Guessing) -> Option<Route> {
        let closed = key.replace(' ', "");
        if let Some(route) = self.listed_route(&closed, None) {
            return Some(route.through(Source::Compound));
        }
        let words: Vec<&str> = key.split(' ').collect();
        let (words, effect) = match words.as_slice() {
            [first, rest @ ..] if DENYING_FIRST.contains(first) => (rest, Effect::Reverses),
            [rest @ .., last] if DENYING_LAST.contains(last) => (rest, Effect::Frees),
            [first, rest @ ..] if SPOILING_FIRST.contains(first) => (rest, Effect::Spoils),
            all => (all, Effect::Keeps),
        };
        let word_route = |word: &str| {
            self.listed_route(word, None).or_else(|| self.derived_route(word, None, guessing))
        };
        let mut parts = Vec::new();
        for word in words.iter().filter(|word| word.contains(char::is_alphabetic)) {
            match word_route(word) {
                Some(route)
                    if !is_stop_word(word)
                        || self.verdict_of_route(&route).source == Source::Seed =>
                {
                    parts.push(route)
                }
                // One unknown word makes the whole a name, or nonsense.
                None if !is_stop_word(word) => return None,
                _ => {}
            }
        }
        self.combined(parts).map(|whole| self.affected(whole, effect))
    }

    /// A Chinese phrase, from the entries that it contains. A negator reverses those after it.
    fn unspaced_compound(&self, key: &str) -> Option<Route> {
        let (mut parts, mut is_negated) = (Vec::new(), false);
        for segment in segments(key, |part| self.table.find(part).is_some() || cue(part).is_some())
        {
            match cue(segment).map(|cue| cue.role) {
                Some(Role::Negator | Role::NearNegator) => is_negated = !is_negated,
                Some(_) => {}
                None => parts.extend(
                    self.listed_route(segment, None).filter(|_| !segment.is_ascii()).map(|route| {
                        if is_negated { self.affected(route, Effect::Reverses) } else { route }
                    }),
                ),
            }
        }
        self.combined(parts)
    }

    fn combined(&self, parts: Vec<Route>) -> Option<Route> {
        let has_blame =
            parts.iter().any(|part| self.verdict_of_route(part).label == Label::Negative);
        let mut whole = Route { source: Source::Compound, parts: Vec::new(), offset: 0.0 };
        for mut part in parts {
            if has_blame && self.score_of(&part) > 0.0 {
                part.scale(PRAISE_BESIDE_BLAME);
            }
            whole.parts.append(&mut part.parts);
            whole.offset += part.offset;
        }
        whole.scale(self.score_of(&whole).abs().max(1.0).recip());
        (!whole.parts.is_empty()).then_some(whole)
    }
}
