//! The scored words, laid out as plain bytes that are used in place.

use zerocopy::{FromBytes, Immutable, IntoBytes, KnownLayout, Unaligned, little_endian::F32};

use crate::{
    collections::{Bytes, FrozenIndex},
    wordnet::{Morphology, Pos},
};

/// A word has a score for each part of speech, and a fifth as a whole.
pub(super) const SLOTS: usize = 5;

pub(super) fn slot(pos: Option<Pos>) -> usize {
    pos.map_or(SLOTS - 1, |pos| pos as usize)
}

/// What the table knows about one word.
#[derive(Clone, Copy, Debug, FromBytes, Immutable, IntoBytes, KnownLayout, Unaligned)]
#[repr(C)]
pub(super) struct Record {
    /// By slot; NaN where there is no evidence.
    scores: [F32; SLOTS],
    /// By slot, a bit for each part of speech in which the word is a lemma.
    lemma_bits: u8,
    /// By slot, a bit for each score that a seed gave.
    seed_bits: u8,
}

impl Record {
    pub(super) fn new(
        scores: [f32; SLOTS],
        parts_of_speech: impl IntoIterator<Item = Pos>,
    ) -> Self {
        let lemma_bits = parts_of_speech.into_iter().fold(0, |bits, pos| bits | 1 << pos as u8);
        Self { scores: scores.map(F32::new), lemma_bits, seed_bits: 0 }
    }

    #[inline]
    pub(super) fn score(&self, pos: Option<Pos>) -> Option<f32> {
        Some(self.scores[slot(pos)].get()).filter(|score| !score.is_nan())
    }

    pub(super) fn set_score(&mut self, pos: Option<Pos>, score: f32, is_seed: bool) {
        self.scores[slot(pos)].set(score);
        self.seed_bits = self.seed_bits & !(1 << slot(pos)) | u8::from(is_seed) << slot(pos);
    }

    pub(super) fn is_seed(&self, pos: Option<Pos>) -> bool {
        self.seed_bits & 1 << slot(pos) != 0
    }

    pub(super) fn is_lemma(&self, pos: Pos) -> bool {
        self.lemma_bits & 1 << pos as u8 != 0
    }

    /// Whether the dictionary has the word, rather than the seeds alone.
    pub(super) fn is_in_dictionary(&self) -> bool {
        self.lemma_bits != 0
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Table {
    /// Each word's key, with its spelling as the note where the two differ.
    pub(super) words: FrozenIndex,
    /// A [`Record`] for each word.
    pub(super) records: Bytes,
    /// For each part of speech, irregular forms with their bases as the note.
    pub(super) irregular: [FrozenIndex; 4],
}

impl Table {
    #[inline]
    pub(super) fn record(&self, row: usize) -> Option<&Record> {
        let bytes = self.records.get(row * size_of::<Record>()..)?;
        Record::ref_from_prefix(bytes).ok().map(|(record, _)| record)
    }

    #[inline]
    pub(super) fn find(&self, key: &str) -> Option<(usize, &Record)> {
        let row = self.words.find(key)?;
        Some((row, self.record(row)?))
    }

    pub(super) fn spelling(&self, row: usize) -> &str {
        match self.words.note(row) {
            "" => self.words.key(row),
            spelling => spelling,
        }
    }
}

impl Morphology for Table {
    fn is_lemma(&self, key: &str, pos: Pos) -> bool {
        // A seed that the dictionary lacks inflects as whatever it has a score for.
        self.find(key).is_some_and(|(_, record)| {
            record.is_lemma(pos) || record.is_seed(Some(pos)) && key.len() > 3
        })
    }

    fn irregular(&self, key: &str, pos: Pos) -> Option<&str> {
        let forms = &self.irregular[pos as usize];
        forms.find(key).map(|row| forms.note(row))
    }
}
