//! Learning how much of each seed's vector goes into the sentiment-sensitive vector.

use super::examples::Examples;
use crate::{
    collections::Lanes,
    gloss::{LinkedVectors, Scored},
    lexicon::Lexicon,
    model::solver::solve,
    wordnet::{Pos, WordNet},
};

const PENALTY: f32 = 4.0;
const SOLVER_STEPS: usize = 9;
/// Common words that no list mentions are probably neutral, and count this much of a seed.
const UNLISTED_COST: f32 = 0.1;
/// With fewer polar seeds than this, the surest guesses about other words are trained on too.
const PLENTY: f32 = 3000.0;
/// What a guess counts for beside ten seeds, and how fast that falls as real seeds come.
const GUESS_COST: f32 = 0.27;
const GUESS_DECLINE: f32 = 0.3;
const GUESSED_SHARE: f32 = 0.25;

/// The solution for several sets of seeds, one set to a lane.
pub(super) struct Fit<const N: usize> {
    pub(super) examples: Examples<N>,
    pub(super) amounts: Vec<Lanes<N>>,
    /// Dot products with the weights.
    pub(super) scored: Scored<N>,
    /// The dot product that counts as zero, and the factor that makes the rest comparable
    /// between few seeds and many.
    pub(super) centre: Lanes<N>,
    pub(super) scale: Lanes<N>,
}

/// The words among which opinions are to be found: no phrases, and no rare nouns.
pub(super) fn everyday_words(wordnet: &WordNet) -> Vec<usize> {
    let everyday = wordnet.words().filter(|word| {
        word.senses().any(|sense| sense.pos != Pos::Noun || sense.count > 0)
            && !word.key().contains(' ')
            && word.is_english()
    });
    everyday.map(|word| word.index()).collect()
}

impl<const N: usize> Fit<N> {
    pub(super) fn new(
        wordnet: &WordNet,
        vectors: &LinkedVectors,
        everyday: &[usize],
        seed_sets: &[&Lexicon],
    ) -> Self {
        let mut examples = Examples::<N>::of_seeds(wordnet, seed_sets);
        let polar = Lanes::<N>::from_fn(|lane| {
            examples.goals.iter().filter(|goal| goal.target[lane] != 0.0).count() as f32
        });
        let scarcity =
            polar.map(|polar| if polar == 0.0 { 0.0 } else { (1.0 - polar / PLENTY).max(0.0) });
        let guess_cost =
            scarcity * polar.map(|polar| GUESS_COST * (polar / 10.0).max(1.0).powf(-GUESS_DECLINE));
        let guesses = (scarcity != Lanes::ZERO)
            .then(|| vectors.spread(&balanced_labels(&examples, wordnet.word_count())));
        let common: Vec<usize> =
            everyday.iter().copied().filter(|&word| wordnet.word_at(word).count() > 0).collect();
        for lane in 0..seed_sets.len() {
            if let Some(guesses) = guesses.as_ref().filter(|_| scarcity[lane] > 0.0) {
                let ranked = ranked(everyday, guesses, lane);
                let count = (GUESSED_SHARE * ranked.len() as f32) as usize;
                for (&(low, _), &(high, _)) in ranked.iter().zip(ranked.iter().rev()).take(count) {
                    examples.guess(lane, low, -1.0, guess_cost[lane]);
                    examples.guess(lane, high, 1.0, guess_cost[lane]);
                }
            }
            common.iter().for_each(|&word| {
                examples.guess(lane, word, 0.0, UNLISTED_COST * (1.0 - scarcity[lane]))
            });
        }
        let score =
            |amounts: &[Lanes<N>]| vectors.dot(&vectors.sum(&examples.scatter(vectors, amounts)));
        let amounts = solve(&examples.goals, PENALTY, SOLVER_STEPS, |amounts| {
            examples.gather(vectors, &score(amounts))
        });
        let scored = score(&amounts);
        let (centre, scale) = centre_and_scale(everyday, &scored.words, scarcity);
        Self { examples, amounts, scored, centre, scale }
    }

    /// By word, one in each lane where it is a seed as a whole.
    pub(super) fn seeded(&self, words: usize) -> Vec<Lanes<N>> {
        let mut seeded = vec![Lanes::ZERO; words];
        for (&(word, _), goal) in self
            .examples
            .items
            .iter()
            .zip(&self.examples.goals)
            .filter(|(item, _)| item.1.is_none())
        {
            seeded[word] = goal.cost.map(|cost| f32::from(cost >= 1.0));
        }
        seeded
    }
}

/// Each seed's side, weighted so that the two sides have the same total.
fn balanced_labels<const N: usize>(seeds: &Examples<N>, words: usize) -> Vec<Lanes<N>> {
    let mut labels = vec![Lanes::ZERO; words];
    for (lane, side) in (0..N).flat_map(|lane| [(lane, 1.0), (lane, -1.0)]) {
        let of_side =
            seeds.items.iter().zip(&seeds.goals).filter(|(_, goal)| goal.target[lane] * side > 0.0);
        let share = side / of_side.clone().count() as f32;
        of_side.for_each(|(&(word, _), _)| labels[word][lane] += share);
    }
    labels
}

fn ranked<const N: usize>(words: &[usize], scores: &[Lanes<N>], lane: usize) -> Vec<(usize, f32)> {
    let mut ranked: Vec<_> = words.iter().map(|&word| (word, scores[word][lane])).collect();
    ranked.sort_unstable_by(|a, b| a.1.total_cmp(&b.1).then(a.0.cmp(&b.0)));
    ranked
}

/// A few seeds rank words well but misplace zero, which is then moved towards the median word.
fn centre_and_scale<const N: usize>(
    everyday: &[usize],
    scores: &[Lanes<N>],
    scarcity: Lanes<N>,
) -> (Lanes<N>, Lanes<N>) {
    let centre = Lanes::from_fn(|lane| match scarcity[lane] > 0.0 {
        true => ranked(everyday, scores, lane)
            .get(everyday.len() / 2)
            .map_or(0.0, |median| median.1 * scarcity[lane]),
        false => 0.0,
    });
    let deviations: Vec<_> = everyday.iter().map(|&word| scores[word] - centre).collect();
    let variance = Lanes::dot(&deviations, &deviations) * (everyday.len() as f32).recip();
    (centre, variance.map(|variance| if variance > 0.0 { variance.sqrt().recip() } else { 1.0 }))
}
