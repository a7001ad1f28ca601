//! A linear classifier over words and pairs of words, which starts from the lexicon's score.

use hashbrown::HashMap;
use rayon::prelude::*;
use xxhash_rust::xxh3::xxh3_64;

use super::{
    Corpus, TextSummary,
    documents::{Documents, GAP},
};
use crate::{
    collections::{Jagged, Lanes, Strings, by_row},
    error::Result,
    lexicon::Label,
    model::{
        Blend, Learned, Model,
        solver::{Goal, solve},
    },
    statistics::mean,
};

/// Each fold trains in a lane of its own, and the last lane trains on everything.
const FOLDS: usize = 5;
const LANES: usize = FOLDS + 1;
type Each = Lanes<LANES>;

/// The penalty for texts of 20 tokens. Longer ones say more each, and need less.
const LEARNING_PENALTY: f32 = 0.38;
const LEARNING_STEPS: usize = 28;
/// The lexicon's score is one more feature. Its weight starts here, and moves this freely.
const LEXICON_START: f32 = 0.6;
const LEXICON_FREEDOM: f32 = 0.15;
const BIAS_FREEDOM: f32 = 0.03;
/// A feature's weight moves the more freely the more its use differs between the sides, as in
/// Wang and Manning's NBSVM. Counts are smoothed, and every feature has some freedom.
const SMOOTHING: f32 = 0.7;
const BASE_FREEDOM: f32 = 0.04;
/// The learned weights are then pulled this far towards naive Bayes, which is steadier on rare words.
const BAYES_SHARE: f32 = 0.9;
/// It needs texts to count in: with this many it has half that share.
const BAYES_TEXTS: f32 = 800.0;
const PAIR_FREEDOM: f32 = 0.5;

/// A learned model, and how it and its starting lexicon fare on texts that were held out.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Learning {
    /// The model, trained on all the texts.
    pub model: Model,
    /// The same training, measured in five folds.
    pub held_out: TextSummary,
    /// The starting lexicon on the same texts.
    pub lexicon: TextSummary,
}

/// The distinct features of each text: words by their ids, and then pairs that recur.
struct Features {
    texts: Jagged<u32>,
    word_count: usize,
    pairs: Vec<[u32; 2]>,
}

impl Features {
    fn new(documents: &Documents) -> Self {
        let word_count = documents.words.len();
        let (mut texts, mut ids, mut pairs) = (Jagged::default(), HashMap::new(), Vec::new());
        // For each feature: the last text that had it, and whether an earlier one did too.
        let mut uses = vec![(u32::MAX, true); word_count];
        for text in 0..documents.scores.len() {
            let mut previous = GAP;
            for &word in &documents.texts[text] {
                let pair = (previous != GAP && word != GAP).then(|| {
                    *ids.entry(u64::from(previous) << 32 | u64::from(word)).or_insert_with(|| {
                        pairs.push([previous, word]);
                        uses.push((u32::MAX, false));
                        uses.len() as u32 - 1
                    })
                });
                for feature in pair.into_iter().chain((word != GAP).then_some(word)) {
                    let (last, recurs) = uses[feature as usize];
                    if last != text as u32 {
                        uses[feature as usize] = (text as u32, recurs || last != u32::MAX);
                        texts.push(feature);
                    }
                }
                previous = word;
            }
            texts.end_row();
        }
        drop(ids);
        let mut kept = 0..;
        let new_ids: Vec<Option<u32>> =
            uses.iter().map(|&(_, recurs)| if recurs { kept.next() } else { None }).collect();
        texts.filter_map(|feature| new_ids[feature as usize]);
        let pairs = pairs
            .into_iter()
            .zip(&new_ids[word_count..])
            .filter_map(|(pair, id)| id.map(|_| pair))
            .collect();
        Self { texts, word_count, pairs }
    }

    /// For each feature, the sum of `amount` over the texts that have it.
    fn totals(&self, amount: impl Fn(usize) -> Each + Sync) -> Vec<Each> {
        let total = |texts: std::ops::Range<usize>| {
            let mut totals = vec![Each::ZERO; self.word_count + self.pairs.len()];
            for (text, amount) in texts.map(|text| (text, amount(text))) {
                self.texts[text].iter().for_each(|&feature| totals[feature as usize] += amount);
            }
            totals
        };
        // Always two halves, so that the order of addition does not depend on the threads.
        let half = self.texts.len() / 2;
        let (mut totals, later) = rayon::join(|| total(0..half), || total(half..self.texts.len()));
        totals.par_iter_mut().zip(later).for_each(|(total, later)| *total += later);
        totals
    }

    /// For each feature, the log of how much likelier it is in a positive text than in a negative.
    fn log_ratios(&self, goals: &[Goal<LANES>]) -> Vec<Each> {
        let [positive, negative] = [1.0, -1.0].map(|side| {
            let counts = self.totals(|text| {
                (goals[text].target * goals[text].cost).map(|target| f32::from(target * side > 0.0))
            });
            let total = counts
                .iter()
                .fold(Each::ZERO, |total, count| total + count.map(|count| count + SMOOTHING));
            (counts, total)
        });
        by_row(positive.0.len(), |feature| {
            Each::from_fn(|lane| {
                let is_unseen = positive.0[feature][lane] + negative.0[feature][lane] == 0.0;
                let [positive, negative] = [&positive, &negative]
                    .map(|(counts, total)| (counts[feature][lane] + SMOOTHING) / total[lane]);
                if is_unseen { 0.0 } else { (positive / negative).ln() }
            })
        })
    }

    fn kind_weight(&self, feature: usize) -> f32 {
        if feature < self.word_count { 1.0 } else { PAIR_FREEDOM }
    }
}

/// The features' weights, the lexicon's beyond its start, and the constant.
struct Weights(Vec<Each>, Each, Each);

impl Corpus {
    /// Learns which words and phrases tell these texts' two sides apart, starting from `start`.
    pub fn learn(&self, start: &Model) -> Result<Learning> {
        self.check_sides()?;
        let mut documents = Documents::new(self, start);
        let features = Features::new(&documents);
        documents.texts = Jagged::default();
        let lexicon: Vec<f32> =
            documents.scores.iter().map(|score| score.score.unwrap_or(0.0)).collect();
        let lengths: Vec<f32> =
            documents.scores.iter().map(|score| Learned::length_factor(score.tokens)).collect();
        let folds = self.folds();
        let goals = by_row(self.len(), |text| Goal {
            target: Lanes([self.label(text).sign(); LANES]),
            cost: Each::from_fn(|lane| {
                f32::from(self.label(text).is_polar() && lane != folds[text])
            }),
            start: Lanes([LEXICON_START * lexicon[text]; LANES]),
        });
        let ratios = features.log_ratios(&goals);
        let freedoms = by_row(ratios.len(), |feature| {
            ratios[feature].map(|ratio| BASE_FREEDOM + ratio.abs()) * features.kind_weight(feature)
        });
        let weigh = |amounts: &[Each]| {
            let mut weights = features.totals(|text| amounts[text] * lengths[text]);
            weights
                .par_iter_mut()
                .zip(&freedoms)
                .for_each(|(weight, &freedom)| *weight = *weight * freedom);
            let sum = |factor: &dyn Fn(usize) -> f32| {
                (0..amounts.len()).fold(Each::ZERO, |sum, text| sum + amounts[text] * factor(text))
            };
            Weights(weights, sum(&|text| LEXICON_FREEDOM * lexicon[text]), sum(&|_| BIAS_FREEDOM))
        };
        let score = |Weights(weights, lexicon_weight, bias): &Weights| {
            by_row(self.len(), |text| {
                let sum = features.texts[text]
                    .iter()
                    .fold(Each::ZERO, |sum, &feature| sum + weights[feature as usize]);
                sum * lengths[text] + *lexicon_weight * lexicon[text] + *bias
            })
        };
        let tokens = documents
            .scores
            .iter()
            .filter(|score| score.tokens > 0)
            .map(|score| score.tokens as f64);
        let penalty = LEARNING_PENALTY * (20.0 / mean(tokens).unwrap_or(20.0) as f32).cbrt();
        let mut weights =
            weigh(&solve(&goals, penalty, LEARNING_STEPS, |amounts| score(&weigh(amounts))));

        let size = |values: &[Each]| {
            values.iter().fold(Each::ZERO, |size, value| size + value.map(f32::abs))
        };
        let share = BAYES_SHARE * self.len() as f32 / (self.len() as f32 + BAYES_TEXTS);
        let pull = size(&weights.0) * size(&ratios).map(|size| share / size.max(f32::EPSILON));
        weights.0.iter_mut().zip(ratios).for_each(|(weight, ratio)| *weight += pull * ratio);

        let held_out = score(&weights)
            .into_iter()
            .enumerate()
            .map(|(text, scores)| Some((scores + goals[text].start)[folds[text]]));
        let by_lexicon: Vec<_> = documents.scores.iter().map(|score| score.score).collect();
        Ok(Learning {
            held_out: TextSummary::of_sides(self, &held_out.collect::<Vec<_>>()),
            lexicon: TextSummary::of_sides(self, &by_lexicon),
            model: learned_model(start, &documents, &features, &weights),
        })
    }

    /// Deals each side's texts to the folds in turn. Copies of a text stay together.
    fn folds(&self) -> Vec<usize> {
        let mut lots = by_row(self.len(), |text| {
            (self.label(text) == Label::Positive, xxh3_64(self.text(text).as_bytes()), text)
        });
        lots.par_sort_unstable();
        let mut folds = vec![0; self.len()];
        for (turn, copies) in lots.chunk_by(|a, b| a.1 == b.1).enumerate() {
            copies.iter().for_each(|&(_, _, text)| folds[text] = turn % FOLDS);
        }
        folds
    }
}

fn learned_model(
    start: &Model,
    documents: &Documents,
    features: &Features,
    Weights(weights, lexicon, bias): &Weights,
) -> Model {
    let (mut pairs, mut name) = (Strings::default(), String::new());
    for &[first, second] in &features.pairs {
        name.clear();
        name.extend([&documents.words[first], " ", &documents.words[second]]);
        pairs.push(&name);
    }
    let names = documents.words.iter().chain((0..pairs.len()).map(|pair| &pairs[pair]));
    let named = names
        .zip(weights.iter().map(|weight| weight[FOLDS]))
        .filter(|(name, weight)| *weight != 0.0 && name.len() <= 255);

    // A word alone is scored by what it adds to a typical text, in the lexicon's own units, but
    // stretched or shrunk so that the strongest learned words are clear and do not all saturate.
    let read = || documents.scores.iter().filter(|score| score.tokens > 0);
    let length_factor =
        mean(read().map(|score| Learned::length_factor(score.tokens).into())).unwrap_or(1.0) as f32;
    let lexicon_slopes = read()
        .filter(|score| score.sum != 0.0)
        .filter_map(|score| Some((score.score? / score.sum * start.scale()).into()));
    let lexicon = LEXICON_START + lexicon[FOLDS];
    let per_lexicon_unit = lexicon.max(0.0) * mean(lexicon_slopes).unwrap_or(0.0) as f32;
    let strongest = weights.iter().map(|weight| weight[FOLDS].abs()).fold(f32::EPSILON, f32::max)
        * length_factor;
    let unit = per_lexicon_unit.max(0.3 * strongest);
    start.with_learned(
        Blend {
            lexicon,
            bias: bias[FOLDS],
            word_factors: [per_lexicon_unit / unit, length_factor / unit.min(1.4 * strongest)],
        },
        named,
    )
}
