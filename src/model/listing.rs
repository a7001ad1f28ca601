//! A model's words as a list, and a list as a model.

use super::{Method, Model, Verdict, file::Info, record::SLOTS, scores::Scores, tabulate::Layout};
use crate::{
    lexicon::Lexicon,
    wordnet::{Pos, Word, WordNet},
};

/// One row of a model's lexicon.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Listed<'a> {
    /// The word or phrase.
    pub word: &'a str,
    /// The part of speech, or `None` for the word as a whole.
    pub pos: Option<Pos>,
    /// What the model says about it.
    pub verdict: Verdict,
}

impl Model {
    /// Uses a word list as it stands. The wordnet only traces inflected forms to their lemmas.
    pub fn from_lexicon(wordnet: &WordNet, lexicon: &Lexicon) -> Self {
        let mut words: Vec<Word> = lexicon
            .entries()
            .iter()
            .filter_map(|entry| wordnet.word_by_key(&entry.key()))
            .collect();
        words.sort_unstable_by_key(|word| word.index());
        words.dedup_by_key(|word| word.index());
        let scores = Scores { words: vec![[f32::NAN; SLOTS]; words.len()], synsets: Vec::new() };
        let info = Info {
            scale: lexicon.scale(),
            has_wildcards: lexicon.has_wildcards(),
            ..Info::new(Method::Lexicon, wordnet)
        };
        let table = Layout::new(wordnet, Method::Lexicon, &words).tabulate(&scores, lexicon);
        Self { info, seeds: lexicon.to_stored().into(), table, learned: Default::default() }
    }

    /// Every word that has a score in `pos` or, given `None`, as a whole.
    pub fn words(&self, pos: Option<Pos>) -> impl Iterator<Item = Listed<'_>> {
        (0..self.word_count())
            .filter_map(move |row| self.listed(row, pos))
            .chain(self.learned_only(pos))
    }

    /// The fewest rows from which every label can be read back: each word as a whole, and any
    /// part of speech that differs from it.
    pub(crate) fn distinct_rows(&self) -> impl Iterator<Item = Listed<'_>> {
        (0..self.word_count())
            .flat_map(move |row| {
                let record = self.table.record(row);
                let is_pooled = record.is_some_and(|record| record.is_pooled());
                let whole = self
                    .listed(row, None)
                    .filter(|_| !(is_pooled && self.method() == Method::Lexicon));
                let is_implied = move |part: &Listed, pos| {
                    whole.is_some_and(|whole| whole.verdict.label == part.verdict.label)
                        && record.is_some_and(|record| {
                            record.is_lemma(pos) || !record.is_in_dictionary()
                        })
                };
                let parts = Pos::ALL.into_iter().filter_map(move |pos| {
                    self.listed(row, Some(pos)).filter(|part| !is_implied(part, pos))
                });
                whole.into_iter().chain(parts)
            })
            .chain(self.learned_only(None))
    }

    fn listed(&self, row: usize, pos: Option<Pos>) -> Option<Listed<'_>> {
        let verdict =
            Some(self.verdict_of_row(row, pos)).filter(|verdict| verdict.score.is_some())?;
        let verdict = self.learned_verdict(self.table.words.key(row), verdict).unwrap_or(verdict);
        Some(Listed { word: self.table.spelling(row), pos, verdict })
    }

    /// The verdict on a word that has an entry of its own.
    pub(crate) fn classify_exactly(&self, word: &str) -> Verdict {
        let key = crate::wordnet::key(word);
        let is_listed =
            self.table.words.find(&key).or_else(|| self.learned.features.find(&key)).is_some();
        if is_listed { self.classify(word, None) } else { Verdict::UNKNOWN }
    }
}
