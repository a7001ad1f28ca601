//! Variations on a [`Trial`]: with added seeds, with fewer seeds, and with both sides of each score.

use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::{Change, Evaluation, Outcome, Trial, relatives::is_related_to, trial::Round};
use crate::{
    error::Result,
    lexicon::{Entry, Label, Lexicon},
    model::Trainer,
    wordnet::WordNet,
};

/// The numbers of seeds on a learning curve, before all of them.
const CURVE: [usize; 7] = [10, 30, 100, 300, 1000, 3000, 10_000];

fn run_both(trainer: &Trainer, before: Vec<Round>, after: Vec<Round>) -> Change {
    let [before, after] =
        Round::run_all(trainer, &[before, after]).try_into().expect("one evaluation for each list");
    Change { before, after }
}

fn joined(seeds: &Lexicon, added: &Lexicon) -> Lexicon {
    let mut seeds = seeds.clone();
    seeds.add(added.clone());
    seeds
}

impl Trial {
    /// The same trial with more seeds. No form of an added word is tested.
    pub fn extended(&self, wordnet: &WordNet, added: &Lexicon) -> Self {
        let added = added.expanded(wordnet);
        let is_added = is_related_to(wordnet, added.entries(), self.split);
        let extend = |round: &Round| {
            let tests = round.tests.iter().filter(|test| !is_added(test)).cloned().collect();
            Round { seeds: joined(&round.seeds, &added), tests }
        };
        Self {
            seeds: joined(&self.seeds, &added),
            rounds: self.rounds.iter().map(extend).collect(),
            ..*self
        }
    }

    /// Runs the [extended](Self::extended) trial's tests before and after adding the seeds.
    pub fn run_adding(&self, trainer: &Trainer, added: &Lexicon) -> Result<Change> {
        trainer.check(&self.seeds)?;
        let after = self.extended(trainer.wordnet(), added).rounds;
        let before = self
            .rounds
            .iter()
            .zip(&after)
            .map(|(old, new)| Round { seeds: old.seeds.clone(), tests: new.tests.clone() });
        Ok(run_both(trainer, before.collect(), after))
    }

    /// Tests the added words themselves: on the seeds alone, and then with the other added words.
    pub fn run_among_added(
        &self,
        trainer: &Trainer,
        added: &Lexicon,
        folds: usize,
    ) -> Result<Change> {
        let among = Self::cross_validation(trainer.wordnet(), added, folds, self.split)?;
        let pair = |Round { seeds: others, tests }: Round| {
            let is_tested = is_related_to(trainer.wordnet(), &tests, self.split);
            let seeds = self.seeds.filtered(|seed| !is_tested(seed));
            let after = Round { seeds: joined(&seeds, &others), tests: tests.clone() };
            (Round { seeds, tests }, after)
        };
        let (before, after) = among.rounds.into_iter().map(pair).unzip();
        Ok(run_both(trainer, before, after))
    }

    /// Runs the trial on growing samples of each round's seeds. Returns each mean size with its result.
    pub fn run_curve(&self, trainer: &Trainer) -> Result<Vec<(usize, Evaluation)>> {
        trainer.check(&self.seeds)?;
        let all = self.rounds.iter().map(|round| round.seeds.entries().len()).sum::<usize>()
            / self.rounds.len();
        let sizes: Vec<usize> = CURVE.into_iter().filter(|&size| size < all).chain([all]).collect();
        let sampled = |&size: &usize| {
            let sample = |(number, round): (u64, &Round)| {
                let seeds = if size == all {
                    round.seeds.clone()
                } else {
                    sample(&round.seeds, size, number)
                };
                Round { seeds, tests: round.tests.clone() }
            };
            (0..).zip(&self.rounds).map(sample).collect()
        };
        let evaluations = Round::run_all(trainer, &sizes.iter().map(sampled).collect::<Vec<_>>());
        Ok(sizes.into_iter().zip(evaluations).collect())
    }

    /// The positive and the negative side of each outcome of [`Trial::run`] that has a part of speech.
    pub(crate) fn sides<'a>(
        &self,
        trainer: &Trainer,
        evaluation: &'a Evaluation,
    ) -> Vec<(&'a Outcome, [f32; 2])> {
        let wordnet = trainer.wordnet();
        let rounds =
            self.rounds.iter().enumerate().flat_map(|(number, round)| {
                round.tests.iter().map(move |test| (&test.word, number))
            });
        let rounds: hashbrown::HashMap<&String, usize> = rounds.collect();
        let query = |outcome: &'a Outcome| {
            Some((
                outcome,
                (*rounds.get(&outcome.word)?, wordnet.word(&outcome.word)?, outcome.pos?),
            ))
        };
        let (outcomes, queries): (Vec<_>, Vec<_>) =
            evaluation.outcomes.iter().filter_map(query).unzip();
        let seed_sets: Vec<&Lexicon> = self.rounds.iter().map(|round| &round.seeds).collect();
        outcomes.into_iter().zip(trainer.sides(&seed_sets, &queries)).collect()
    }
}

/// A sample with the list's own mix of labels. It holds every smaller sample of the same `draw`.
fn sample(seeds: &Lexicon, size: usize, draw: u64) -> Lexicon {
    let mut placed: Vec<(f64, &Entry)> = Vec::new();
    for label in [Label::Positive, Label::Negative, Label::Neutral] {
        let mut of_label: Vec<&Entry> =
            seeds.entries().iter().filter(|seed| seed.label() == label).collect();
        of_label.sort_by_cached_key(|seed| xxh3_64_with_seed(seed.key().as_bytes(), draw + 1));
        let step = 1.0 / of_label.len() as f64;
        placed.extend(
            of_label.into_iter().zip(0..).map(|(seed, place)| (f64::from(place) * step, seed)),
        );
    }
    placed.sort_by(|a, b| a.0.total_cmp(&b.0));
    Lexicon::from_checked(placed.into_iter().take(size).map(|(_, seed)| seed.clone()).collect())
}
