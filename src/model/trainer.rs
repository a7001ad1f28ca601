//! The one way from seeds to a model.

use rayon::prelude::*;

use super::{
    Explanation, Method, Model, Reading, Source,
    paper::{Paper, filed_seeds},
    tabulate::Layout,
};
use crate::{
    error::{Error, Result, count_and_name},
    gloss::Level,
    lexicon::{Label, Lexicon},
    wordnet::{Pos, Word, WordNet, key},
};

/// The words that a model will be asked about.
#[derive(Clone, Copy)]
pub(crate) enum Scope<'a> {
    Everything,
    /// Only these, which lets a method skip the rest of the dictionary.
    Only(&'a [&'a str]),
}

/// Trains models on one wordnet by one method.
#[derive(Debug)]
pub struct Trainer<'a> {
    wordnet: &'a WordNet,
    method: Method,
}

impl<'a> Trainer<'a> {
    /// A trainer that reads its glosses from `wordnet`.
    pub fn new(wordnet: &'a WordNet, method: Method) -> Self {
        Self { wordnet, method }
    }

    /// The method that it trains by.
    pub fn method(&self) -> Method {
        self.method
    }

    pub(crate) fn wordnet(&self) -> &'a WordNet {
        self.wordnet
    }

    /// Scores every word of the wordnet.
    pub fn train(&self, seeds: &Lexicon) -> Result<Model> {
        self.train_in(Scope::Everything, seeds)
    }

    pub(crate) fn train_in(&self, scope: Scope, seeds: &Lexicon) -> Result<Model> {
        self.check(seeds)?;
        Ok(self.train_each(scope, &[seeds]).remove(0))
    }

    /// Trains a model on each set of seeds, sharing whatever work they have in common.
    pub(crate) fn train_each(&self, scope: Scope, seed_sets: &[&Lexicon]) -> Vec<Model> {
        let words = self.words_in(scope);
        let (paper, layout) = rayon::join(
            || Paper::new(self.wordnet, self.level(), &words, seed_sets),
            || Layout::new(self.wordnet, &words),
        );
        let train = |seeds: &&Lexicon| Model {
            method: self.method,
            table: layout.tabulate(&paper.score(&words, seeds), seeds),
        };
        seed_sets.par_iter().map(train).collect()
    }

    fn level(&self) -> Level {
        match self.method {
            Method::Level1 => Level::One,
            Method::Level2 => Level::Two,
        }
    }

    fn words_in(&self, scope: Scope) -> Vec<Word<'a>> {
        let Scope::Only(forms) = scope else { return self.wordnet.words().collect() };
        let lemmas =
            |form| Pos::ALL.into_iter().flat_map(move |pos| self.wordnet.lemmas_of(form, pos));
        let mut words: Vec<Word> = forms.par_iter().flat_map_iter(|form| lemmas(form)).collect();
        words.sort_unstable_by_key(|word| word.index());
        words.dedup_by_key(|word| word.index());
        words
    }

    /// Fails unless the wordnet has a seed of each side.
    pub(crate) fn check(&self, seeds: &Lexicon) -> Result<()> {
        for side in [Label::Positive, Label::Negative] {
            let mut of_side =
                seeds.entries().iter().filter(|entry| entry.label() == side).peekable();
            let place =
                if of_side.peek().is_some() { " is in the dictionary" } else { " was given" };
            if !of_side.any(|entry| self.wordnet.word(&entry.word).is_some()) {
                return Err(Error::invalid(format!(
                    "no {side} seed{place}; training needs both sides"
                )));
            }
        }
        Ok(())
    }

    /// What the user should know about their own seeds: which cannot be trained on, and why.
    pub fn notices(&self, seeds: &Lexicon) -> Vec<String> {
        let mut notices = Vec::new();
        let own = || seeds.entries().iter().filter(|entry| entry.is_own);
        let absent = own().filter(|entry| {
            let word = self.wordnet.word_by_key(&entry.key());
            !word.is_some_and(|word| entry.pos.is_none_or(|pos| word.is(pos)))
        });
        let absent: Vec<&str> = absent.map(|entry| entry.word.as_str()).collect();
        if !absent.is_empty() {
            let words = count_and_name(&absent);
            notices.push(format!(
                "seeds that WordNet lacks keep their label but teach nothing: {words}"
            ));
        }
        let filed = filed_seeds(self.wordnet, seeds);
        let has = |pos, side| filed.iter().any(|seed| (seed.1, seed.2) == (pos, side));
        let one_sided = Pos::ALL
            .into_iter()
            .filter(|&pos| !has(pos, Label::Positive) || !has(pos, Label::Negative));
        let one_sided: Vec<&str> = one_sided.map(Pos::name).collect();
        if !one_sided.is_empty() {
            let names = one_sided.join(", ");
            notices.push(format!(
                "{} needs seeds of both sides to label these parts of speech: {names}",
                self.method
            ));
        }
        notices
    }

    /// Shows how a word gets its score from these seeds.
    pub fn explain(&self, seeds: &Lexicon, word: &str, pos: Option<Pos>) -> Result<Explanation> {
        let model = self.train_in(Scope::Only(&[word]), seeds)?;
        let words = self.words_in(Scope::Only(&[word]));
        let paper = Paper::new(self.wordnet, self.level(), &words, &[seeds]);
        let mut readings = Vec::new();
        for part in model.route(&key(word), pos).into_iter().flat_map(|route| route.parts) {
            let lemma = self.wordnet.word_by_key(model.table.words.key(part.row));
            // The word as a whole is the mean of the parts of speech that have a score.
            let each: Vec<Option<Pos>> = match (part.pos, lemma) {
                (None, Some(lemma)) => lemma.parts_of_speech().map(Some).collect(),
                _ => vec![part.pos],
            };
            let verdicts = each.iter().map(|&pos| (pos, model.verdict_of_row(part.row, pos)));
            let weight = part.weight
                / verdicts.clone().filter(|(_, verdict)| verdict.score.is_some()).count().max(1)
                    as f32;
            for (pos, verdict) in verdicts {
                let mut reading = Reading {
                    word: model.table.spelling(part.row).into(),
                    pos,
                    contribution: weight * verdict.score.unwrap_or(0.0),
                    given: verdict.score.filter(|_| verdict.source == Source::Seed),
                    ..Reading::default()
                };
                if let Some((lemma, pos)) = lemma.zip(pos).filter(|(lemma, pos)| lemma.is(*pos)) {
                    paper.explain(lemma, pos, weight, seeds, &mut reading);
                }
                readings.push(reading);
            }
        }
        Ok(Explanation { word: word.into(), pos, verdict: model.classify(word, pos), readings })
    }
}
