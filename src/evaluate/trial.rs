//! Who is trained on what, and tested on what.

use hashbrown::HashSet;
use rayon::prelude::*;
use xxhash_rust::xxh3::xxh3_64;

use super::{
    Evaluation, Outcome, Split,
    relatives::{groups, names},
};
use crate::{
    error::{Error, Result},
    lexicon::{Entry, Lexicon},
    model::{Model, Scope, Trainer},
    wordnet::{Pos, WordNet},
};

/// More folds than this change no figure, and only cost time.
const MOST_FOLDS: usize = 100;

#[derive(Clone, Debug)]
struct Round {
    seeds: Lexicon,
    tests: Vec<Entry>,
}

/// Rounds of training and testing, which any method can be put through.
///
/// ```
/// use glosspol::{Lexicon, Method, Trainer, WordNet, evaluate::{Group, Split, Trial}};
///
/// let wordnet = WordNet::embedded();
/// let liu = Lexicon::builtin("liu").unwrap();
/// let trial = Trial::cross_validation(&wordnet, &liu, 10, Split::Word)?;
/// let evaluation = trial.run(&Trainer::new(&wordnet, Method::Level1))?;
/// assert!(evaluation.summary(Group::Micro).accuracy.unwrap() > 70.0);
/// # Ok::<(), glosspol::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Trial {
    /// Every seed of any round.
    seeds: Lexicon,
    rounds: Vec<Round>,
}

impl Trial {
    /// Tests each of `folds` parts of the seeds on the others. The parts depend on the words alone.
    pub fn cross_validation(
        wordnet: &WordNet,
        seeds: &Lexicon,
        folds: usize,
        split: Split,
    ) -> Result<Self> {
        if !(2..=MOST_FOLDS).contains(&folds) {
            return Err(Error::invalid(format!(
                "the number of folds must be from 2 to {MOST_FOLDS}"
            )));
        }
        let fold_of = deal(seeds.entries(), &groups(wordnet, seeds.entries(), split), folds);
        let round = |fold: usize| {
            let mut folds = fold_of.iter();
            let tests = seeds.entries().iter().zip(&fold_of).filter(|(_, other)| **other == fold);
            Round {
                seeds: seeds.filtered(|_| folds.next() != Some(&fold)),
                tests: tests.map(|(entry, _)| entry.clone()).collect(),
            }
        };
        let rounds =
            (0..folds).into_par_iter().map(round).filter(|round| !round.tests.is_empty()).collect();
        Ok(Self { seeds: seeds.clone(), rounds })
    }

    /// Trains on all the seeds, and tests on those words of another list that are new to them.
    pub fn held_out(
        wordnet: &WordNet,
        seeds: &Lexicon,
        test: &Lexicon,
        split: Split,
    ) -> Result<Self> {
        let seen: HashSet<String> =
            seeds.entries().iter().flat_map(|seed| names(wordnet, seed, split)).collect();
        let is_new =
            |entry: &&Entry| !names(wordnet, entry, split).iter().any(|name| seen.contains(name));
        let tests: Vec<Entry> = test.entries().iter().filter(is_new).cloned().collect();
        if tests.is_empty() {
            return Err(Error::invalid(
                "every test word is among the seeds, so none is left to test on",
            ));
        }
        Ok(Self { seeds: seeds.clone(), rounds: vec![Round { seeds: seeds.clone(), tests }] })
    }

    /// The number of entries that are tested.
    pub fn test_count(&self) -> usize {
        self.rounds.iter().map(|round| round.tests.len()).sum()
    }

    /// Trains and tests every round.
    pub fn run(&self, trainer: &Trainer) -> Result<Evaluation> {
        trainer.check(&self.seeds)?;
        let words: Vec<&str> = self
            .rounds
            .iter()
            .flat_map(|round| &round.tests)
            .map(|test| test.word.as_str())
            .collect();
        let seed_sets: Vec<&Lexicon> = self.rounds.iter().map(|round| &round.seeds).collect();
        let models = trainer.train_each(Scope::Only(&words), &seed_sets);
        let tested = self.rounds.par_iter().zip(&models);
        let outcomes =
            tested.flat_map_iter(|(round, model)| round.test(trainer.wordnet(), model)).collect();
        Ok(Evaluation { method: trainer.method(), outcomes })
    }
}

impl Round {
    /// Tests each entry as it is listed, and under each part of speech that has the exact word.
    fn test(&self, wordnet: &WordNet, model: &Model) -> Vec<Outcome> {
        let named: HashSet<_> =
            self.tests.iter().filter_map(|test| Some((test.key(), test.pos?))).collect();
        let mut outcomes = Vec::new();
        for test in &self.tests {
            let key = test.key();
            let is_meant = |&pos: &Pos| {
                test.pos.map_or(!named.contains(&(key.clone(), pos)), |meant| meant == pos)
            };
            let listed =
                wordnet.word_by_key(&key).into_iter().flat_map(|word| word.parts_of_speech());
            outcomes.extend(listed.filter(is_meant).map(Some).chain([None]).map(|pos| Outcome {
                word: test.word.clone(),
                pos,
                expected: test.score,
                verdict: model.classify(&test.word, pos.or(test.pos)),
            }));
        }
        outcomes
    }
}

/// Deals whole groups to the folds in turn, label by label, in an order fixed by their words.
fn deal(entries: &[Entry], groups: &[usize], folds: usize) -> Vec<usize> {
    let mut lots = vec![None; entries.len()];
    for (entry, &group) in entries.iter().zip(groups) {
        let lot = (xxh3_64(entry.key().as_bytes()), entry.label() as u8);
        lots[group] = Some(lots[group].map_or(lot, |other| lot.min(other)));
    }
    let drawn = lots
        .iter()
        .enumerate()
        .filter_map(|(group, lot)| lot.map(|(hash, label)| (label, hash, group)));
    let mut order: Vec<_> = drawn.collect();
    order.sort_unstable();
    let mut fold_of = vec![0; entries.len()];
    order.iter().enumerate().for_each(|(turn, &(_, _, group))| fold_of[group] = turn % folds);
    groups.iter().map(|&group| fold_of[group]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lexicon::Label;

    fn folds_of(words: &[&str], split: Split) -> usize {
        let entries = words.iter().map(|word| Entry::labelled(*word, Label::Positive));
        let seeds = Lexicon::new(entries).unwrap();
        Trial::cross_validation(&crate::wordnet::SHARED, &seeds, 10, split).unwrap().rounds.len()
    }

    #[test]
    fn forms_of_a_word_share_a_fold() {
        assert_eq!(folds_of(&["amaze", "amazes", "Amazed", "amazing"], Split::Word), 1);
        assert_eq!(folds_of(&["naive", "naïve"], Split::Word), 1);
        assert_eq!(folds_of(&["well-being", "wellbeing"], Split::Word), 1);
    }

    #[test]
    fn only_a_family_split_joins_derivations() {
        let family = ["happy", "happily", "happiness", "unhappy"];
        assert_eq!(folds_of(&family, Split::Word), 4);
        assert_eq!(folds_of(&family, Split::Family), 1);
    }
}
