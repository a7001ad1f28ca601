//! Measuring the scoring of texts against their ratings.

use serde::Serialize;

use crate::statistics::{correlation, mean, percent};
use crate::{
    corpus::Corpus,
    lexicon::Label,
    model::Model,
    score::{Rules, Scorer},
};

/// How well a model scores rated texts. Figures are in percent, except the correlation.
///
/// Accuracy is of the score's sign, on texts that are not rated in the middle. A text whose score
/// is zero or unknown counts half towards each answer, as a coin toss would.
#[derive(Clone, Copy, Debug, Serialize)]
#[non_exhaustive]
pub struct TextSummary {
    /// The number of positive and negative texts.
    pub n: usize,
    /// The share of positive texts that were called positive.
    pub accuracy_positive: Option<f64>,
    /// The share of negative texts that were called negative.
    pub accuracy_negative: Option<f64>,
    /// The share of both that were called rightly.
    pub accuracy: Option<f64>,
    /// The mean of the two sides' F1.
    pub f1: Option<f64>,
    /// Pearson's r between scores and ratings, over all texts.
    pub correlation: Option<f64>,
    /// The share of all texts in which something was found.
    pub coverage: Option<f64>,
}

impl TextSummary {
    /// Scores every text, and compares.
    pub fn new(model: &Model, rules: Rules, corpus: &Corpus) -> Self {
        let texts: Vec<&str> = (0..corpus.len()).map(|text| corpus.text(text)).collect();
        let scores = Scorer::new(model, rules).score_many(&texts);
        Self::of_scores(corpus, &scores.iter().map(|score| score.score).collect::<Vec<_>>())
    }

    /// Leaves the texts that are rated in the middle out of every figure.
    pub(super) fn of_sides(corpus: &Corpus, scores: &[Option<f32>]) -> Self {
        let polar = scores.iter().enumerate().filter(|&(text, _)| corpus.label(text).is_polar());
        let (ratings, scores): (Vec<_>, Vec<_>) =
            polar.map(|(text, &score)| (corpus.rating(text), score)).unzip();
        Self::of_scores(&Corpus { ratings, cutoffs: corpus.cutoffs, ..Corpus::default() }, &scores)
    }

    fn of_scores(corpus: &Corpus, scores: &[Option<f32>]) -> Self {
        // For each side: how many texts it has, and twice the number that were called rightly.
        let [(positive, right_positive), (negative, right_negative)] =
            [Label::Positive, Label::Negative].map(|side| {
                let of_side =
                    scores.iter().enumerate().filter(|&(text, _)| corpus.label(text) == side);
                let halves = of_side.map(|(_, score)| {
                    (1.0 + Label::of_score(score.unwrap_or(0.0)).sign() * side.sign()) as usize
                });
                halves.fold((0, 0), |(count, right), halves| (count + 1, right + halves))
            });
        let wrong = 2 * (positive + negative) - right_positive - right_negative;
        let pairs = scores
            .iter()
            .enumerate()
            .map(|(text, score)| (corpus.rating(text).into(), score.unwrap_or(0.0).into()));
        Self {
            n: positive + negative,
            accuracy_positive: percent(right_positive, 2 * positive),
            accuracy_negative: percent(right_negative, 2 * negative),
            accuracy: percent(right_positive + right_negative, 2 * (positive + negative)),
            f1: mean(
                [right_positive, right_negative]
                    .into_iter()
                    .filter_map(|right| percent(2 * right, 2 * right + wrong)),
            ),
            correlation: correlation(&pairs.collect::<Vec<_>>()),
            coverage: percent(scores.iter().flatten().count(), scores.len()),
        }
    }
}
