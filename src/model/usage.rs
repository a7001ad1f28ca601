//! The evidence of word vectors: how a word is used, beside how it is defined.
//!
//! The same solver learns a direction from the seeds' vectors, and the two scores are then added.

use hashbrown::HashMap;
use rayon::prelude::*;

use super::{
    Guessing, Model, Scope,
    linked::LABEL_STRENGTH,
    record::Record,
    scores::Scores,
    solver::{Goal, solve},
};
use crate::{
    collections::Lanes,
    gloss::Vectors,
    lexicon::Lexicon,
    wordnet::{WordNet, key},
};

/// The weights of the two kinds of evidence, for a word that has both.
pub(super) const GLOSS_PART: f32 = 0.7;
const USAGE_PART: f32 = 0.45;
/// The weight of a vector that is a word's only evidence.
const USAGE_ALONE: f32 = 0.8;
const USAGE_PENALTY: f32 = 2.0;
const USAGE_STEPS: usize = 15;
/// Common words that no list mentions are probably neutral, and count this much of a seed.
const USAGE_UNLISTED_COST: f32 = 0.02;
/// The freedom of the constant term, which lets the boundary lie off the mean of all words.
const USAGE_CONSTANT: f32 = 0.05;
const LANES: usize = 4;

/// What the vectors say, by each of several sets of seeds.
pub(super) struct Usage<'a> {
    vectors: &'a Vectors,
    /// The wordnet's words that have a vector, and then the vectors of words that it lacks.
    inside: Vec<usize>,
    outside: Vec<usize>,
    /// For each batch of sets, a score for each of those in turn.
    scores: Vec<Vec<Lanes<LANES>>>,
}

impl<'a> Usage<'a> {
    pub(super) fn new(
        wordnet: &WordNet,
        vectors: &'a Vectors,
        scope: Scope,
        seed_sets: &[&Lexicon],
    ) -> Self {
        let (inside, mut scored): (Vec<usize>, Vec<usize>) = wordnet
            .words()
            .filter_map(|word| Some((word.index(), vectors.find(word.key())?)))
            .unzip();
        let common: Vec<usize> = inside
            .iter()
            .zip(&scored)
            .filter(|&(&word, _)| wordnet.word_at(word).count() > 0)
            .map(|(_, &vector)| vector)
            .collect();
        let mut outside: Vec<usize> = match scope {
            Scope::Everything => {
                (0..vectors.len()).filter_map(|vector| vectors.find(vectors.key(vector))).collect()
            }
            Scope::Only(words) => {
                words.iter().filter_map(|word| vectors.find(&key(word))).collect()
            }
        };
        outside.retain(|&vector| wordnet.word_by_key(vectors.key(vector)).is_none());
        outside.sort_unstable();
        outside.dedup();
        scored.extend(&outside);
        let scores = seed_sets
            .chunks(LANES)
            .map(|batch| fit_and_score(vectors, &common, batch, &scored))
            .collect();
        Self { vectors, inside, outside, scores }
    }

    fn scores(&self, set: usize) -> impl Iterator<Item = f32> {
        self.scores[set / LANES].iter().map(move |scores| scores[set % LANES])
    }

    /// Adds one set's evidence to the scores that it gave the wordnet's words.
    pub(super) fn join(&self, set: usize, scores: &mut Scores) {
        for (&word, usage) in self.inside.iter().zip(self.scores(set)) {
            scores.words[word] = scores.words[word].map(|gloss| joined(gloss, usage));
        }
    }

    /// Gives the model the words that only the vectors have, unless they are seeds.
    pub(super) fn extend(&self, set: usize, model: &mut Model) {
        let outside: Vec<_> = self
            .outside
            .iter()
            .map(|&vector| self.vectors.key(vector))
            .zip(self.scores(set).skip(self.inside.len()))
            .collect();
        let rows = outside
            .par_iter()
            .filter(|(key, _)| model.table.words.find(key).is_none())
            .filter_map(|&(key, usage)| {
                let score = match model
                    .route(key, None, Guessing::Wary)
                    .map(|route| model.score_of(&route))
                {
                    // A form of a word for people stays as neutral as the word.
                    Some(0.0) => return None,
                    Some(gloss) => joined(gloss, usage),
                    None => (USAGE_ALONE * usage).clamp(-1.0, 1.0),
                };
                Some((key, Record::of_usage(score)))
            });
        let rows: Vec<_> = rows.collect();
        model.table.extend(&rows);
    }
}

fn joined(gloss: f32, usage: f32) -> f32 {
    (GLOSS_PART * gloss + USAGE_PART * usage).clamp(-1.0, 1.0)
}

/// Learns to tell each set's positive seeds from its negative ones, and scores the words `scored`.
fn fit_and_score(
    vectors: &Vectors,
    common: &[usize],
    seed_sets: &[&Lexicon],
    scored: &[usize],
) -> Vec<Lanes<LANES>> {
    let (mut words, mut places) =
        (common.to_vec(), common.iter().copied().zip(0..).collect::<HashMap<_, _>>());
    let mut goals = vec![Goal::NONE; words.len()];
    for (lane, seeds) in seed_sets.iter().enumerate() {
        let cost = USAGE_UNLISTED_COST * (seeds.entries().len() as f32 / 5000.0).min(1.0);
        goals[..common.len()].iter_mut().for_each(|goal| goal.cost[lane] = cost);
        for (seed, word) in
            seeds.entries().iter().filter_map(|seed| Some((seed, vectors.find(&seed.key())?)))
        {
            let place = *places.entry(word).or_insert_with(|| {
                words.push(word);
                goals.push(Goal::NONE);
                words.len() - 1
            });
            goals[place].target[lane] =
                if seed.is_graded { seed.score } else { seed.score * LABEL_STRENGTH };
            goals[place].cost[lane] = 1.0;
        }
    }
    let score = |scored: &[usize], amounts: &[Lanes<LANES>]| {
        let constant =
            amounts.iter().fold(Lanes::ZERO, |sum, &amount| sum + amount * USAGE_CONSTANT);
        vectors
            .dot(scored, &vectors.sum(&words, amounts))
            .into_iter()
            .map(|dot| dot + constant)
            .collect()
    };
    score(scored, &solve(&goals, USAGE_PENALTY, USAGE_STEPS, |amounts| score(&words, amounts)))
}
