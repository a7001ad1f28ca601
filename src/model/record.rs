//! What the table knows about one word.

use zerocopy::{FromBytes, Immutable, IntoBytes, KnownLayout, Unaligned, little_endian::F32};

use super::Method;
use crate::wordnet::{Pos, Word};

/// A word has a score for each part of speech, and a fifth as a whole.
pub(super) const SLOTS: usize = 5;

pub(super) fn slot(pos: Option<Pos>) -> usize {
    pos.map_or(SLOTS - 1, |pos| pos as usize)
}

fn bit(pos: Option<Pos>) -> u8 {
    1 << slot(pos)
}

fn bits(has: impl Fn(Pos) -> bool) -> u8 {
    Pos::ALL.into_iter().filter(|&pos| has(pos)).map(|pos| bit(Some(pos))).sum()
}

/// Names a group of people.
const GROUP: u8 = 1;
/// Is a proper name in every sense.
const NAME: u8 = 2;
/// Has as its whole score the mean of its parts of speech, because only they are seeds.
const POOLED: u8 = 4;
/// Has its score from word vectors, and is not in the dictionary.
const USAGE: u8 = 8;

#[derive(Clone, Copy, Debug, FromBytes, Immutable, IntoBytes, KnownLayout, Unaligned)]
#[repr(C)]
pub(super) struct Record {
    /// By slot; NaN where there is no evidence.
    scores: [F32; SLOTS],
    /// A bit for each part of speech in which the word is a lemma; above them, one for each usual one.
    pos_bits: u8,
    /// By slot, a bit for each score that a seed gave.
    seed_bits: u8,
    flags: u8,
    /// How often WordNet's sample of text has the word, up to 255.
    pub(super) count: u8,
}

impl Record {
    pub(super) fn outside_dictionary() -> Self {
        Self { scores: [F32::new(f32::NAN); SLOTS], pos_bits: 0, seed_bits: 0, flags: 0, count: 0 }
    }

    pub(super) fn of_usage(score: f32) -> Self {
        Self { flags: USAGE, ..Self::outside_dictionary().with_scores([score; SLOTS]) }
    }

    pub(super) fn is_from_usage(&self) -> bool {
        self.flags & USAGE != 0
    }

    pub(super) fn of_word(word: Word) -> Self {
        let is_name = word.senses().all(|sense| word.is_capitalized_in(sense.synset));
        Self {
            pos_bits: bits(|pos| word.is(pos)) | bits(|pos| word.is_usually(pos)) << 4,
            flags: if is_name { NAME } else { 0 },
            count: word.count().min(u8::MAX.into()) as u8,
            ..Self::outside_dictionary()
        }
    }

    pub(super) fn with_scores(self, scores: [f32; SLOTS]) -> Self {
        // NaN has many bit patterns, and a model's bytes must not depend on which arose.
        Self {
            scores: scores.map(|score| F32::new(if score.is_nan() { f32::NAN } else { score })),
            ..self
        }
    }

    #[inline]
    pub(super) fn score(&self, pos: Option<Pos>) -> Option<f32> {
        Some(self.scores[slot(pos)].get()).filter(|score| score.is_finite())
    }

    pub(super) fn set_seed(&mut self, pos: Option<Pos>, score: f32) {
        self.scores[slot(pos)].set(score);
        self.seed_bits |= bit(pos);
    }

    /// The parts of speech whose mean is the word as a whole, when only some are seeds.
    pub(super) fn pooled(&self, method: Method) -> impl Iterator<Item = Pos> {
        let counts = move |&pos: &Pos| {
            method != Method::Linked || self.is_usually(pos) || self.is_seed(Some(pos))
        };
        Pos::ALL.into_iter().filter(counts).filter(|&pos| self.score(Some(pos)).is_some())
    }

    /// Scores the word as a whole from its parts of speech, unless it is a seed as a whole.
    pub(super) fn pool(&mut self, method: Method) {
        if self.is_seed(None) && !self.is_pooled() {
            return;
        }
        let total: f32 = self.pooled(method).filter_map(|pos| self.score(Some(pos))).sum();
        self.scores[slot(None)] = F32::new(total / self.pooled(method).count() as f32);
        if self.pooled(method).all(|pos| self.is_seed(Some(pos))) {
            self.seed_bits |= bit(None);
        }
        self.flags |= POOLED;
    }

    /// Makes the word neutral as a whole, and as a noun or an adjective.
    pub(super) fn make_group(&mut self) {
        self.flags |= GROUP;
        for pos in [None, Some(Pos::Noun), Some(Pos::Adj)] {
            if self.score(pos).is_some() || !self.is_in_dictionary() {
                self.scores[slot(pos)].set(0.0);
            }
        }
    }

    pub(super) fn cap_scores(&mut self, highest: f32) {
        self.scores
            .iter_mut()
            .filter(|score| score.get() > highest)
            .for_each(|score| score.set(highest));
    }

    pub(super) fn is_seed(&self, pos: Option<Pos>) -> bool {
        self.seed_bits & bit(pos) != 0
    }

    pub(super) fn is_group(&self, pos: Option<Pos>) -> bool {
        self.flags & GROUP != 0 && self.score(pos) == Some(0.0)
    }

    pub(super) fn is_name(&self) -> bool {
        self.flags & NAME != 0
    }

    pub(super) fn is_pooled(&self) -> bool {
        self.flags & POOLED != 0
    }

    pub(super) fn is_lemma(&self, pos: Pos) -> bool {
        self.pos_bits & bit(Some(pos)) != 0
    }

    pub(super) fn is_usually(&self, pos: Pos) -> bool {
        self.pos_bits >> 4 & bit(Some(pos)) != 0
    }

    /// Whether the dictionary has the word, rather than the seeds alone.
    pub(super) fn is_in_dictionary(&self) -> bool {
        self.pos_bits != 0
    }
}
