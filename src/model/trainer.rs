//! The one way from seeds to a model.

use std::sync::OnceLock;

use rayon::prelude::*;

use super::{
    Method, Model,
    calibration::{Calibration, TRIAL_RUNS, run_holding_out},
    file::Info,
    linked::Linked,
    paper::Paper,
    record::slot,
    scores::Scores,
    tabulate::Layout,
    usage::Usage,
};
use crate::{
    error::{Error, Result},
    gloss::{Level, Vectors},
    lexicon::Lexicon,
    wordnet::{Pos, Word, WordNet},
};

/// The words that a model will be asked about.
#[derive(Clone, Copy)]
pub(crate) enum Scope<'a> {
    Everything,
    /// Only these, which lets the paper's methods skip the rest of the dictionary.
    Only(&'a [&'a str]),
}

/// Trains models on one wordnet by one method. Reuse it: the first training reads the glosses.
pub struct Trainer<'a> {
    pub(super) wordnet: &'a WordNet,
    pub(super) method: Method,
    pub(super) vectors: Option<&'a Vectors>,
    linked: OnceLock<Linked<'a>>,
}

impl<'a> Trainer<'a> {
    /// A trainer that reads its glosses from `wordnet`.
    pub fn new(wordnet: &'a WordNet, method: Method) -> Self {
        Self { wordnet, method, vectors: None, linked: OnceLock::new() }
    }

    /// Joins word vectors to the gloss vectors. Only the linked method can use them.
    pub fn with_vectors(self, vectors: &'a Vectors) -> Result<Self> {
        if self.method != Method::Linked {
            return Err(Error::invalid(format!(
                "word vectors need the linked method, not {}",
                self.method
            )));
        }
        Ok(Self { vectors: Some(vectors), ..self })
    }

    /// The method that it trains by.
    pub fn method(&self) -> Method {
        self.method
    }

    pub(crate) fn wordnet(&self) -> &'a WordNet {
        self.wordnet
    }

    pub(super) fn linked(&self) -> &Linked<'a> {
        // Built outside the lock, because a thread that waits inside rayon may be handed this job again.
        if self.linked.get().is_none() {
            let _ = self.linked.set(Linked::new(self.wordnet));
        }
        self.linked.wait()
    }

    /// The paper's level, unless the method is another.
    pub(super) fn level(&self) -> Option<Level> {
        match self.method {
            Method::Level1 => Some(Level::One),
            Method::Level2 => Some(Level::Two),
            Method::Linked | Method::Lexicon => None,
        }
    }

    /// Scores every word of the wordnet.
    pub fn train(&self, seeds: &Lexicon) -> Result<Model> {
        self.train_in(Scope::Everything, seeds)
    }

    pub(crate) fn train_in(&self, scope: Scope, seeds: &Lexicon) -> Result<Model> {
        if self.method == Method::Lexicon {
            return Ok(Model::from_lexicon(self.wordnet, seeds));
        }
        let seeds = &*seeds.expanded(self.wordnet);
        self.check(seeds)?;
        let model = match self.level() {
            Some(_) => self.train_each(scope, &[seeds], |_, model| model).remove(0),
            None => self.train_calibrated(scope, seeds),
        };
        Ok(Model { seeds: seeds.to_stored().into(), ..model })
    }

    /// Trains beside a few runs that each hold out some seeds, to learn how far scores can be trusted.
    fn train_calibrated(&self, scope: Scope, seeds: &Lexicon) -> Model {
        let runs: Vec<Option<usize>> = seeds.entries().par_iter().map(run_holding_out).collect();
        let without = |run| {
            let mut runs = runs.iter();
            seeds.filtered(|_| runs.next() != Some(&Some(run)))
        };
        let trials: Vec<Lexicon> = (0..TRIAL_RUNS).map(without).collect();
        let seed_sets: Vec<&Lexicon> = [seeds].into_iter().chain(&trials).collect();
        let words = self.words_in(Scope::Everything);
        let (layout, mut scores) = rayon::join(
            || Layout::new(self.wordnet, self.method, &words),
            || self.linked().score_each(&seed_sets, |_, scores| scores),
        );
        let usage =
            self.vectors.map(|vectors| Usage::new(self.wordnet, vectors, scope, &seed_sets));
        usage.iter().for_each(|usage| {
            scores.iter_mut().enumerate().for_each(|(set, scores)| usage.join(set, scores))
        });
        let held_out =
            seeds.entries().iter().zip(&runs).filter(|(seed, _)| seed.label().is_polar());
        let margins = held_out.filter_map(|(seed, run)| {
            let score =
                scores[1 + (*run)?].words[seed.word_in(self.wordnet)?.index()][slot(seed.pos)];
            (!score.is_nan()).then(|| score * seed.label().sign())
        });
        let mut model = self.model(&layout, &scores[0], seeds);
        usage.iter().for_each(|usage| usage.extend(0, &mut model));
        model.info.calibration = Some(Calibration::fit(seeds, &margins.collect::<Vec<_>>()));
        model
    }

    /// Trains a model on each set of seeds, sharing whatever work they have in common.
    ///
    /// Each goes to `measure` with its set's number. It has no confidence, and records no seeds.
    pub(crate) fn train_each<T: Send>(
        &self,
        scope: Scope,
        seed_sets: &[&Lexicon],
        measure: impl Fn(usize, Model) -> T + Sync,
    ) -> Vec<T> {
        let sets = seed_sets.par_iter().enumerate();
        if self.method == Method::Lexicon {
            return sets
                .map(|(set, seeds)| measure(set, Model::from_lexicon(self.wordnet, seeds)))
                .collect();
        }
        let words = self.words_in(scope);
        let layout = || Layout::new(self.wordnet, self.method, &words);
        let Some(level) = self.level() else {
            let (layout, linked) = rayon::join(layout, || self.linked());
            let usage =
                self.vectors.map(|vectors| Usage::new(self.wordnet, vectors, scope, seed_sets));
            return linked.score_each(seed_sets, |set, mut scores| {
                usage.iter().for_each(|usage| usage.join(set, &mut scores));
                let mut model = self.model(&layout, &scores, seed_sets[set]);
                usage.iter().for_each(|usage| usage.extend(set, &mut model));
                measure(set, model)
            });
        };
        let (layout, paper) =
            rayon::join(layout, || Paper::new(self.wordnet, level, &words, seed_sets));
        sets.map(|(set, seeds)| {
            measure(set, self.model(&layout, &paper.score(&words, seeds), seeds))
        })
        .collect()
    }

    fn model(&self, layout: &Layout, scores: &Scores, seeds: &Lexicon) -> Model {
        let info =
            Info { has_vectors: self.vectors.is_some(), ..Info::new(self.method, self.wordnet) };
        Model {
            info,
            seeds: Default::default(),
            learned: Default::default(),
            table: layout.tabulate(scores, seeds),
        }
    }

    pub(super) fn words_in(&self, scope: Scope) -> Vec<Word<'a>> {
        let (Scope::Only(forms), Some(_)) = (scope, self.level()) else {
            return self.wordnet.words().collect();
        };
        let lemmas = |form: &&str| {
            Pos::ALL.map(|pos| self.wordnet.lemmas_of(form, pos)).into_iter().flatten()
        };
        let mut words: Vec<Word> = forms.par_iter().flat_map_iter(lemmas).collect();
        words.sort_unstable_by_key(|word| word.index());
        words.dedup_by_key(|word| word.index());
        words
    }

    /// For each set's number, word and part of speech: the positive and negative side of its score.
    pub(crate) fn sides(
        &self,
        seed_sets: &[&Lexicon],
        queries: &[(usize, Word<'a>, Pos)],
    ) -> Vec<[f32; 2]> {
        match (self.method, self.level()) {
            (Method::Linked, _) => self.linked().sides(seed_sets, queries),
            (_, Some(level)) => {
                let words: Vec<Word> = queries.iter().map(|query| query.1).collect();
                Paper::new(self.wordnet, level, &words, seed_sets).sides(seed_sets, queries)
            }
            _ => Vec::new(),
        }
    }

    /// The words among which opinions are to be found.
    pub(crate) fn everyday_words(&self) -> impl Iterator<Item = Word<'a>> {
        self.linked().everyday.iter().map(|&word| self.wordnet.word_at(word))
    }

    /// Up to `count` of the words numbered in `candidates`, most instructive first.
    pub(crate) fn most_instructive(
        &self,
        seeds: &Lexicon,
        candidates: &[usize],
        count: usize,
    ) -> Vec<usize> {
        self.linked().most_instructive(&seeds.expanded(self.wordnet), candidates, count)
    }
}

impl std::fmt::Debug for Trainer<'_> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "Trainer({}, {:?})", self.method, self.wordnet)
    }
}
