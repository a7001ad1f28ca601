//! The scored words, laid out as plain bytes that are used in place.

use zerocopy::{FromBytes, IntoBytes, little_endian::F32};

use super::{PhraseFilter, record::Record, respell::NearSeeds};
use crate::{
    collections::{Bytes, FrozenIndex},
    wordnet::{Morphology, Pos},
};

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Table {
    /// Each word's key, with its spelling as the note where the two differ.
    pub(super) words: FrozenIndex,
    /// A [`Record`] for each word.
    pub(super) records: Bytes,
    /// For each part of speech, irregular forms with their bases as the note.
    pub(super) irregular: [FrozenIndex; 4],
    pub(super) phrases: PhraseFilter,
    pub(super) near_seeds: NearSeeds,
    /// A score for each synset, in methods that score senses.
    pub(super) synsets: Bytes,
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

    /// Adds words that are new to the table.
    pub(super) fn extend(&mut self, rows: &[(&str, Record)]) {
        self.words = self.words.extended(rows.iter().map(|&(key, _)| (key, "")).collect());
        for (key, record) in rows {
            self.records.to_mut().extend_from_slice(record.as_bytes());
            self.phrases.insert(key);
        }
    }

    pub(super) fn synset_score(&self, synset: usize) -> Option<f32> {
        <[F32]>::ref_from_bytes(&self.synsets).ok()?.get(synset).map(|score| score.get())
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
            record.is_lemma(pos) || record.score(Some(pos)).is_some() && key.len() > 3
        })
    }

    fn irregular(&self, key: &str, pos: Pos) -> Option<&str> {
        let forms = &self.irregular[pos as usize];
        forms.find(key).map(|row| forms.note(row))
    }
}
