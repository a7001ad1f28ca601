//! Who is trained on what, and tested on what.

use hashbrown::HashSet;
use rayon::prelude::*;
use xxhash_rust::xxh3::xxh3_64;

use super::{
    Evaluation, Outcome, Split,
    relatives::{groups, is_related_to},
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
pub(super) struct Round {
    pub(super) seeds: Lexicon,
    pub(super) tests: Vec<Entry>,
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
    pub(super) seeds: Lexicon,
    pub(super) rounds: Vec<Round>,
    pub(super) split: Split,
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
        let seeds = &*seeds.expanded(wordnet);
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
        Ok(Self { seeds: seeds.clone(), rounds, split })
    }

    /// Trains on all the seeds, and tests on those words of another list that are new to them.
    pub fn held_out(
        wordnet: &WordNet,
        seeds: &Lexicon,
        test: &Lexicon,
        split: Split,
    ) -> Result<Self> {
        let seeds = &*seeds.expanded(wordnet);
        let is_seen = is_related_to(wordnet, seeds.entries(), split);
        let tests: Vec<Entry> = test
            .expanded(wordnet)
            .entries()
            .iter()
            .filter(|test| !is_seen(test))
            .cloned()
            .collect();
        if tests.is_empty() {
            return Err(Error::invalid(
                "every test word is among the seeds, so none is left to test on",
            ));
        }
        Ok(Self {
            seeds: seeds.clone(),
            rounds: vec![Round { seeds: seeds.clone(), tests }],
            split,
        })
    }

    /// Tests a list that is used as it stands on all of another.
    pub(crate) fn as_listed(wordnet: &WordNet, list: &Lexicon, test: &Lexicon) -> Self {
        let round = Round { seeds: list.clone(), tests: test.expanded(wordnet).entries().to_vec() };
        Self { seeds: list.clone(), rounds: vec![round], split: Split::Word }
    }

    /// The number of entries that are tested.
    pub fn test_count(&self) -> usize {
        self.rounds.iter().map(|round| round.tests.len()).sum()
    }

    /// Trains and tests every round.
    pub fn run(&self, trainer: &Trainer) -> Result<Evaluation> {
        trainer.check(&self.seeds)?;
        Ok(Round::run_all(trainer, std::slice::from_ref(&self.rounds)).remove(0))
    }
}

impl Round {
    /// Evaluates each list of rounds. Training many sets of seeds at once is much the cheapest.
    pub(super) fn run_all(trainer: &Trainer, lists: &[Vec<Self>]) -> Vec<Evaluation> {
        let rounds: Vec<&Self> = lists.iter().flatten().collect();
        let words: Vec<&str> =
            rounds.iter().flat_map(|round| &round.tests).map(|test| test.word.as_str()).collect();
        let seed_sets: Vec<&Lexicon> = rounds.iter().map(|round| &round.seeds).collect();
        let test = |round: usize, model: Model| rounds[round].test(trainer.wordnet(), &model);
        let mut outcomes = trainer.train_each(Scope::Only(&words), &seed_sets, test).into_iter();
        let evaluate = |list: &Vec<Self>| Evaluation {
            method: trainer.method(),
            outcomes: outcomes.by_ref().take(list.len()).flatten().collect(),
        };
        lists.iter().map(evaluate).collect()
    }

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
                listed_pos: test.pos,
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
