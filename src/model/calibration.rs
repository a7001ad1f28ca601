//! From a score to the chance that its sign is right.

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::Source;
use crate::{
    lexicon::{Entry, Lexicon},
    text::{stem, without_prefix, without_suffix},
};

/// Three trial runs each hold out one part in this many of the seeds.
const PARTS: u64 = 8;
pub(super) const TRIAL_RUNS: usize = 3;
/// The slope that ten seeds earn, and what each tenfold increase adds. Held-out seeds correct it.
const SLOPE_OF_TEN_SEEDS: f32 = 9.6;
const SLOPE_PER_DECADE: f32 = 1.7;
/// How strongly that first guess is held, as the precision of the slope's logarithm.
const PRIOR_PRECISION: f32 = 30.0;
/// How much of a score's evidence survives a guess at what word was meant.
const DERIVED_EVIDENCE: f32 = 0.8;

/// A logistic curve through the origin.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Calibration {
    slope: f32,
}

fn logistic(value: f32) -> f32 {
    (1.0 + (-value).exp()).recip()
}

/// Lists have slips at every strength, so evidence grows a little more slowly than the score.
fn evidence(score: f32) -> f32 {
    score.abs().powf(0.85).copysign(score)
}

/// The trial run that holds a seed out, if any does. Words of one root go together.
pub(super) fn run_holding_out(seed: &Entry) -> Option<usize> {
    let key = seed.key();
    let base = without_prefix(&key).next().map_or(&*key, |(base, _)| base);
    let base = without_suffix(base)
        .next()
        .filter(|_| base.ends_with("ly"))
        .map_or(base.to_owned(), |(base, _)| base);
    let root: String = stem(&base).chars().take(6).collect();
    Some((xxh3_64(root.as_bytes()) % PARTS) as usize).filter(|&run| run < TRIAL_RUNS)
}

impl Calibration {
    /// Fits the slope to held-out seeds' scores, each negated if the seed is negative.
    pub(super) fn fit(seeds: &Lexicon, margins: &[f32]) -> Self {
        let expected = SLOPE_OF_TEN_SEEDS
            + SLOPE_PER_DECADE * (seeds.entries().len().max(10) as f32 / 10.0).log10();
        let mut slope = expected;
        for _ in 0..20 {
            let (mut gradient, mut curvature) =
                (PRIOR_PRECISION * (expected / slope).ln(), PRIOR_PRECISION);
            for logit in margins.iter().map(|margin| slope * evidence(*margin)) {
                gradient += logit * logistic(-logit);
                curvature += logit * logit * logistic(logit) * logistic(-logit);
            }
            slope *= (gradient / curvature).clamp(-0.5, 0.5).exp();
        }
        Self { slope: (slope * 100.0).round() / 100.0 }
    }

    #[inline]
    pub(super) fn confidence(self, score: f32, source: Source) -> f32 {
        let kept = if matches!(source, Source::Gloss | Source::Inflection) {
            1.0
        } else {
            DERIVED_EVIDENCE
        };
        logistic(self.slope * kept * evidence(score.abs()))
    }
}
