//! What the linked method trains on: seeds, and unlabelled words with guessed labels.

use hashbrown::HashMap;

use crate::{
    collections::Lanes,
    gloss::{LinkedVectors, Scored},
    lexicon::{Entry, Lexicon},
    model::solver::Goal,
    wordnet::{Pos, Word, WordNet},
};

/// The strength of a bare label: about that of the average rated word.
pub(in crate::model) const LABEL_STRENGTH: f32 = 0.33;
/// How far the smaller side is weighted up towards the larger.
const BALANCE_POWER: f32 = 0.5;
const TARGET_POWER: f32 = 0.7;
/// Brings a synset's vector to the length of a word's.
pub(super) const SENSE_SCALE: f32 = 0.6;

/// The dictionary word that a seed teaches about: itself, or else the lemma that it inflects.
pub(in crate::model) fn taught<'a>(wordnet: &'a WordNet, seed: &Entry) -> Option<Word<'a>> {
    let exact = seed
        .word_in(wordnet)
        .or_else(|| wordnet.word(&seed.word))
        .filter(|word| seed.pos.is_none_or(|pos| word.is(pos)));
    let mut candidates =
        Pos::ALL.into_iter().filter(|&pos| seed.pos.is_none_or(|meant| meant == pos));
    exact
        .or_else(|| candidates.find_map(|pos| wordnet.lemmas_of(&seed.word, pos).pop()))
        .filter(|word| seed.is_own || word.is_english())
}

/// Training examples for several sets of seeds, one set to a lane.
#[derive(Clone)]
pub(super) struct Examples<const N: usize> {
    /// Each example's word, and its part of speech if only that is meant.
    pub(super) items: Vec<(usize, Option<Pos>)>,
    pub(super) goals: Vec<Goal<N>>,
    /// How many of the examples are seeds in some lane. They come first.
    pub(super) seed_count: usize,
    places: HashMap<(usize, Option<Pos>), usize>,
}

impl<const N: usize> Examples<N> {
    pub(super) fn of_seeds(wordnet: &WordNet, seed_sets: &[&Lexicon]) -> Self {
        let mut examples =
            Self { items: Vec::new(), goals: Vec::new(), seed_count: 0, places: HashMap::new() };
        let mut taught_by = HashMap::new();
        for (lane, seeds) in seed_sets.iter().enumerate() {
            for seed in seeds.entries() {
                let look_up =
                    || taught(wordnet, seed).map(|word| (word.index(), word.key() == seed.key()));
                let Some((word, is_exact)) =
                    *taught_by.entry((&seed.word, seed.pos)).or_insert_with(look_up)
                else {
                    continue;
                };
                let goal = examples.goal(word, seed.pos);
                if is_exact || goal.cost[lane] == 0.0 {
                    goal.target[lane] = target(if seed.is_graded {
                        seed.score
                    } else {
                        seed.score * LABEL_STRENGTH
                    });
                    goal.cost[lane] = 1.0;
                }
            }
            examples.balance(lane);
        }
        Self { seed_count: examples.items.len(), ..examples }
    }

    fn balance(&mut self, lane: usize) {
        let count = |side: f32| {
            self.goals.iter().filter(|goal| goal.target[lane] * side > 0.0).count().max(1) as f32
        };
        let (positive, negative) = (count(1.0), count(-1.0));
        for goal in self.goals.iter_mut().filter(|goal| goal.target[lane] != 0.0) {
            let own_side = if goal.target[lane] > 0.0 { positive } else { negative };
            goal.cost[lane] = (positive.max(negative) / own_side).powf(BALANCE_POWER);
        }
    }

    fn goal(&mut self, word: usize, pos: Option<Pos>) -> &mut Goal<N> {
        let place = *self.places.entry((word, pos)).or_insert_with(|| {
            self.items.push((word, pos));
            self.goals.push(Goal::NONE);
            self.items.len() - 1
        });
        &mut self.goals[place]
    }

    /// Guesses a word's side in one lane, unless it is an example there already.
    pub(super) fn guess(&mut self, lane: usize, word: usize, side: f32, cost: f32) {
        let goal = self.goal(word, None);
        if goal.cost[lane] == 0.0 {
            (goal.target[lane], goal.cost[lane]) = (target(side * LABEL_STRENGTH), cost);
        }
    }

    /// Each example's amount, as amounts of words' and synsets' vectors.
    pub(super) fn scatter(&self, vectors: &LinkedVectors, amounts: &[Lanes<N>]) -> Scored<N> {
        let mut scattered = vectors.nothing();
        for (&(word, pos), &amount) in self.items.iter().zip(amounts) {
            match pos {
                None => scattered.words[word] = amount,
                Some(pos) => vectors.senses_as(word, pos).for_each(|(synset, share)| {
                    scattered.synsets[synset] += amount * (share * SENSE_SCALE);
                }),
            }
        }
        scattered
    }

    /// Each example's score.
    pub(super) fn gather(&self, vectors: &LinkedVectors, scored: &Scored<N>) -> Vec<Lanes<N>> {
        let score = |&(word, pos): &(usize, Option<Pos>)| match pos {
            None => scored.words[word],
            Some(pos) => own_senses(vectors, scored, word, pos),
        };
        self.items.iter().map(score).collect()
    }
}

/// The score of a word's senses in one part of speech.
pub(super) fn own_senses<const N: usize>(
    vectors: &LinkedVectors,
    scored: &Scored<N>,
    word: usize,
    pos: Pos,
) -> Lanes<N> {
    let shares = vectors.senses_as(word, pos).map(|(synset, share)| scored.synsets[synset] * share);
    shares.fold(Lanes::ZERO, |sum, share| sum + share) * SENSE_SCALE
}

/// Weak seeds are asked for a little more than their score, so that their side is learned too.
fn target(score: f32) -> f32 {
    score.abs().powf(TARGET_POWER).copysign(score)
}
