//! Classifying long lists of words.

use hashbrown::HashMap;

use super::{Model, Verdict};
use crate::wordnet::Pos;

/// Past this many words everything is forgotten, which keeps memory bounded.
const MOST_REMEMBERED: usize = 100_000;

/// [`Model::classify`] with a memory of the words that the table lacks, which are slow to trace
/// and in real lists recur. Keep one for each thread.
#[derive(Clone, Debug)]
pub struct Classifier<'a> {
    model: &'a Model,
    pos: Option<Pos>,
    traced: HashMap<Box<str>, Verdict>,
}

impl<'a> Classifier<'a> {
    /// Labels words in one part of speech or, given `None`, as a whole.
    pub fn new(model: &'a Model, pos: Option<Pos>) -> Self {
        Self { model, pos, traced: HashMap::new() }
    }

    /// Labels a word.
    #[inline]
    pub fn classify(&mut self, word: &str) -> Verdict {
        let listed = self
            .model
            .table
            .find(word)
            .and_then(|(_, record)| self.model.verdict_of_record(record, self.pos));
        match listed
            .filter(|_| self.model.learned().is_none())
            .or_else(|| self.traced.get(word).copied())
        {
            Some(verdict) => verdict,
            None => self.trace(word),
        }
    }

    fn trace(&mut self, word: &str) -> Verdict {
        if self.traced.len() >= MOST_REMEMBERED {
            self.traced.clear();
        }
        let verdict = self.model.classify(word, self.pos);
        self.traced.extend((word.len() <= 64).then(|| (word.into(), verdict)));
        verdict
    }
}
