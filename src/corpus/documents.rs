//! A corpus as sequences of numbered words, read as the scorer reads them.

use std::ops::Range;

use super::Corpus;
use crate::{
    collections::{Interner, Jagged, in_shares},
    model::{Model, NEGATED},
    score::{Rules, Scorer, TextScore},
};

/// Stands between sentences, and for a word that is not learned from. No pair spans it.
pub(super) const GAP: u32 = u32::MAX;

#[derive(Default)]
pub(super) struct Documents {
    /// A word in a negator's scope is a word of its own.
    pub(super) words: Interner,
    /// Empty for a text that is rated in the middle.
    pub(super) texts: Jagged<u32>,
    /// What the lexicon and the rules make of each text.
    pub(super) scores: Vec<TextScore>,
}

impl Documents {
    pub(super) fn new(corpus: &Corpus, model: &Model) -> Self {
        let shares = in_shares(corpus.len(), |texts| Self::of_share(corpus, model, texts));
        shares.into_iter().reduce(Self::joined).unwrap_or_default()
    }

    fn of_share(corpus: &Corpus, model: &Model, texts: Range<usize>) -> Self {
        let (mut documents, mut scorer) = (Self::default(), Scorer::new(model, Rules::Full));
        for index in texts {
            let text = if corpus.label(index).is_polar() { corpus.text(index) } else { "" };
            let score = scorer.read(text, |vocabulary, sentence| {
                for token in sentence {
                    let word =
                        vocabulary.learnable_key(token.id).map(|key| match token.is_negated() {
                            true => documents.words.intern(&[NEGATED, key].concat()),
                            false => documents.words.intern(key),
                        });
                    documents.texts.push(word.unwrap_or(GAP));
                }
                documents.texts.push(GAP);
            });
            documents.texts.end_row();
            documents.scores.push(score);
        }
        documents
    }

    /// Shares are joined in order, so the numbering is the same for any number of threads.
    fn joined(mut self, mut later: Self) -> Self {
        let ids: Vec<u32> = later.words.iter().map(|word| self.words.intern(word)).collect();
        later
            .texts
            .items_mut()
            .iter_mut()
            .filter(|word| **word != GAP)
            .for_each(|word| *word = ids[*word as usize]);
        self.texts.append(&later.texts);
        self.scores.append(&mut later.scores);
        self
    }
}
