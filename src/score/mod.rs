//! Scoring text with a model's lexicon.

mod context;
mod learned;
mod lexeme;
mod reader;
mod result;
mod rules;
mod subjectivity;
mod vocabulary;

use std::{borrow::Borrow, str::FromStr};

use rayon::prelude::*;

pub(crate) use self::reader::Token;
use self::{reader::Buffers, result::Totals, vocabulary::Vocabulary};
pub use self::{
    result::{Rule, TextScore, Trigger},
    subjectivity::{Extract, Extractor},
};
pub use crate::text::sentences;
use crate::{
    error::{Error, quoted},
    model::Model,
};

/// How the words of a text are combined.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Rules {
    /// Negation, degree, contrast and emphasis.
    #[default]
    #[cfg_attr(feature = "cli", value(aliases = ["all", "default"]))]
    Full,
    /// The plain weighted sum.
    None,
    /// The count of positive words against negative ones.
    Count,
}

impl FromStr for Rules {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let found = [Self::Full, Self::None, Self::Count]
            .into_iter()
            .find(|rules| format!("{rules:?}").eq_ignore_ascii_case(name));
        found.ok_or_else(|| Error::invalid(format!("{} is not full, none or count", quoted(name))))
    }
}

/// Scores texts. It remembers the words that it has met, so keep one for each thread.
///
/// ```
/// use glosspol::{Label, Model, score::{Rules, Scorer}};
///
/// let mut scorer = Scorer::new(Model::builtin(), Rules::Full);
/// assert_eq!(scorer.score("The soup wasn't tasty").label, Label::Negative);
/// ```
pub struct Scorer<M> {
    model: M,
    vocabulary: Vocabulary,
    buffers: Buffers,
    /// One for each thread of [`Scorer::score_many`].
    helpers: Vec<Self>,
}

impl<M: Borrow<Model>> Scorer<M> {
    /// A scorer that owns, borrows or shares `model`.
    pub fn new(model: M, rules: Rules) -> Self {
        Self {
            vocabulary: Vocabulary::new(model.borrow(), rules),
            model,
            buffers: Buffers::default(),
            helpers: Vec::new(),
        }
    }

    /// Scores a text.
    pub fn score(&mut self, text: &str) -> TextScore {
        if self.is_learned() { self.explain(text).0 } else { self.read(text, |_, _| {}) }
    }

    /// Scores many texts on all of rayon's threads.
    pub fn score_many<T: AsRef<str> + Sync>(&mut self, texts: &[T]) -> Vec<TextScore>
    where
        M: Clone + Send,
    {
        let threads = rayon::current_num_threads();
        self.helpers.resize_with(threads, || Self::new(self.model.clone(), self.vocabulary.rules));
        let shares = texts.par_chunks(texts.len().div_ceil(threads).max(1)).zip(&mut self.helpers);
        let scores: Vec<Vec<_>> = shares
            .map(|(texts, helper)| texts.iter().map(|text| helper.score(text.as_ref())).collect())
            .collect();
        scores.concat()
    }

    /// Scores a text, and lists the words that made the score.
    pub fn explain(&mut self, text: &str) -> (TextScore, Vec<Trigger>) {
        if self.is_learned() {
            return self.explain_learned(text);
        }
        let scale =
            if self.vocabulary.rules == Rules::Count { 1.0 } else { self.model.borrow().scale() };
        let mut triggers = Vec::new();
        let score = self.read(text, |_, sentence| {
            triggers.extend(
                sentence
                    .iter()
                    .filter(|token| token.weight != 0.0)
                    .map(|token| Trigger::new(token, scale)),
            );
        });
        (score, triggers)
    }

    fn is_learned(&self) -> bool {
        self.model.borrow().learned().is_some() && self.vocabulary.rules == Rules::Full
    }

    /// Scores a text by the lexicon and the rules alone, showing each sentence's tokens to `visit`.
    pub(crate) fn read(
        &mut self,
        text: &str,
        mut visit: impl FnMut(&Vocabulary, &[Token]),
    ) -> TextScore {
        let (model, mut totals) = (self.model.borrow(), Totals::default());
        reader::read(
            model,
            &mut self.vocabulary,
            &mut self.buffers,
            text,
            &mut |vocabulary, sentence| {
                totals.add(sentence);
                visit(vocabulary, sentence);
            },
        );
        totals.finish(model, self.vocabulary.rules)
    }
}
