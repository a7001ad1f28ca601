//! From a method's scores and the seeds to a [`Table`].

use zerocopy::{IntoBytes, little_endian::F32};

use super::{
    Method, PhraseFilter,
    groups::{self, Naming, Namings},
    linked::LABEL_STRENGTH,
    record::Record,
    scores::Scores,
    table::Table,
};
use crate::{
    collections::{FrozenIndex, Interner, Strings, by_row},
    lexicon::{Entry, Lexicon},
    wordnet::{Morphology, Pos, Word, WordNet},
};

/// How much of a seed's strength comes from its glosses, when it has only a label, and when a
/// built-in list rates it.
const GLOSS_SHARE_OF_LABEL: f32 = 0.65;
const GLOSS_SHARE_OF_RATING: f32 = 0.3;
/// The mildest score that a slur can have.
const SLUR: f32 = -0.6;

/// The part of a table that does not depend on the seeds.
pub(super) struct Layout<'a> {
    wordnet: &'a WordNet,
    method: Method,
    words: &'a [Word<'a>],
    index: FrozenIndex,
    phrases: PhraseFilter,
    blanks: Vec<Record>,
    displaced: Vec<usize>,
    /// Empty unless the method leaves groups of people neutral.
    namings: Namings,
    irregular: [FrozenIndex; 4],
}

/// A table being filled: the dictionary's words, and then any that only the seeds have.
struct Draft<'a> {
    index: &'a FrozenIndex,
    records: Vec<Record>,
    extra_keys: Interner,
    extra_spellings: Strings,
}

impl Draft<'_> {
    fn row(&mut self, key: &str, spelling: &str) -> usize {
        let row = self
            .index
            .find(key)
            .unwrap_or_else(|| self.index.len() + self.extra_keys.intern(key) as usize);
        if row == self.records.len() {
            self.records.push(Record::outside_dictionary());
            self.extra_spellings.push(spelling);
        }
        row
    }
}

/// Whether a dictionary's word takes this English word's place. Its row stays, but is empty.
fn is_displaced(wordnet: &WordNet, word: Word) -> bool {
    wordnet.has_dictionary()
        && wordnet.word_by_key(word.key()).is_some_and(|found| found.index() != word.index())
}

fn noted<'a>(key: &'a str, spelling: &'a str) -> (&'a str, &'a str) {
    (key, if spelling == key { "" } else { spelling })
}

impl<'a> Layout<'a> {
    pub(super) fn new(wordnet: &'a WordNet, method: Method, words: &'a [Word<'a>]) -> Self {
        let irregular = Pos::ALL.map(|pos| {
            let mut forms: Vec<_> = wordnet.exceptions(pos).collect();
            forms.sort_unstable();
            FrozenIndex::new(forms.into_iter())
        });
        let keys: Vec<&str> =
            words.iter().map(|word| word.key()).filter(|key| key.contains(' ')).collect();
        let mut phrases = PhraseFilter::with_capacity(keys.len());
        keys.into_iter().for_each(|key| phrases.insert(key));
        Self {
            phrases,
            displaced: (0..words.len()).filter(|&row| is_displaced(wordnet, words[row])).collect(),
            wordnet,
            method,
            words,
            index: FrozenIndex::new(words.iter().map(|&word| {
                if is_displaced(wordnet, word) {
                    ("", "")
                } else {
                    noted(word.key(), word.spelling())
                }
            })),
            blanks: by_row(words.len(), |row| Record::of_word(words[row])),
            namings: if method == Method::Linked {
                groups::classify(wordnet)
            } else {
                Namings::default()
            },
            irregular,
        }
    }

    pub(super) fn tabulate(&self, scores: &Scores, seeds: &Lexicon) -> Table {
        let records = self
            .blanks
            .iter()
            .zip(&scores.words)
            .map(|(blank, &scores)| blank.with_scores(scores))
            .collect();
        let mut draft = Draft {
            index: &self.index,
            records,
            extra_keys: Interner::default(),
            extra_spellings: Strings::default(),
        };
        self.apply_namings(&mut draft);
        self.displaced.iter().for_each(|&row| draft.records[row] = Record::outside_dictionary());
        // An entry for one part of speech overrides one for the whole word, so it goes last.
        let (whole, partial): (Vec<&Entry>, Vec<_>) =
            seeds.entries().iter().partition(|entry| entry.pos.is_none());
        for seed in whole.into_iter().chain(partial) {
            let key = seed.key();
            let is_foreign = || {
                self.wordnet.has_dictionary()
                    && self.wordnet.word_by_key(&key).is_some_and(|word| !word.is_english())
            };
            if seed.is_own || !self.is_listed_group(&key, &draft) && !is_foreign() {
                let row = draft.row(&key, seed.word.trim());
                self.bind(&mut draft.records[row], seed);
            }
        }
        let extra = draft
            .extra_keys
            .iter()
            .enumerate()
            .map(|(row, key)| noted(key, &draft.extra_spellings[row]));
        let synsets =
            scores.synsets.iter().zip(&self.namings.synsets).map(|(&score, naming)| match naming {
                Naming::Ordinary => F32::new(score),
                Naming::Inferred | Naming::Listed => F32::ZERO,
                Naming::Slur => F32::new(score.min(SLUR)),
            });
        let synsets: Vec<F32> = synsets.collect();
        let mut phrases = self.phrases.clone();
        draft.extra_keys.iter().for_each(|key| phrases.insert(key));
        Table {
            near_seeds: Default::default(),
            phrases,
            words: self.index.extended(extra.collect()),
            records: draft.records.as_bytes().to_vec().into(),
            irregular: self.irregular.clone(),
            synsets: synsets.as_bytes().to_vec().into(),
        }
    }

    fn apply_namings(&self, draft: &mut Draft) {
        for (record, naming) in draft.records.iter_mut().zip(&self.namings.words) {
            match naming {
                Naming::Ordinary => {}
                Naming::Inferred | Naming::Listed => record.make_group(),
                Naming::Slur => record.cap_scores(SLUR),
            }
        }
        for key in groups::listed().filter(|_| !self.namings.words.is_empty()) {
            let row = draft.row(&key, &key);
            draft.records[row].make_group();
        }
    }

    /// Whether a word, or the noun of which it is the plural, is on the list of groups.
    fn is_listed_group(&self, key: &str, draft: &Draft) -> bool {
        let is_listed = |key: &str| match self.index.find(key) {
            Some(row) => self.namings.words.get(row) == Some(&Naming::Listed),
            None => draft
                .extra_keys
                .id(key)
                .is_some_and(|id| draft.records[self.words.len() + id as usize].is_group(None)),
        };
        let is_plural = || {
            key.ends_with(['s', 'n'])
                && self.wordnet.bases(key, Pos::Noun).iter().any(|base| is_listed(base))
        };
        !self.namings.words.is_empty()
            && (is_listed(key) || self.index.find(key).is_none() && is_plural())
    }

    /// Gives a seed's score to the parts of speech that it stands for.
    fn bind(&self, record: &mut Record, seed: &Entry) {
        let is_linked = self.method == Method::Linked;
        let score = if is_linked { strength(seed, record.score(seed.pos)) } else { seed.score };
        record.set_seed(seed.pos, score);
        if seed.pos.is_some() {
            return record.pool(self.method);
        }
        for pos in Pos::ALL {
            let is_meant = if is_linked { record.is_usually(pos) } else { record.is_lemma(pos) };
            if is_meant || !record.is_in_dictionary() {
                record.set_seed(Some(pos), score);
            }
        }
    }
}

/// A seed's score: its given side, at a strength that its glosses help to set.
fn strength(seed: &Entry, from_glosses: Option<f32>) -> f32 {
    let (given, gloss_share) = match (seed.is_graded, seed.is_own) {
        (false, _) => (seed.score * LABEL_STRENGTH, GLOSS_SHARE_OF_LABEL),
        (true, false) => (seed.score, GLOSS_SHARE_OF_RATING),
        (true, true) => return seed.score,
    };
    let side = seed.label().sign();
    let agreeing = from_glosses.map_or(given, |score| (score * side).max(0.0) * side);
    given + gloss_share * (agreeing - given)
}
