//! Weights that were learned from rated texts, on top of a model's lexicon.

use serde::{Deserialize, Serialize};
use zerocopy::{FromBytes, IntoBytes, little_endian::F32};

use super::{Listed, Model, Source, Verdict};
use crate::{
    collections::{Bytes, FrozenIndex},
    lexicon::Label,
    wordnet::Pos,
};

/// What comes before a feature that lies in a negator's scope. No key has capitals.
pub(crate) const NEGATED: &str = "NOT ";
/// A learned word's score this near zero is neutral.
const NEUTRAL_LEARNED: f32 = 0.1;

/// How the lexicon and the learned weights combine.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Blend {
    /// In a text: the weight of the lexicon's score, and the constant.
    pub(crate) lexicon: f32,
    pub(crate) bias: f32,
    /// For a word alone: the factors of its lexicon score and of its learned weight.
    pub(crate) word_factors: [f32; 2],
}

/// A weight for each word, negated word and pair of words.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Learned {
    pub(super) features: FrozenIndex,
    pub(super) weights: Bytes,
}

impl Learned {
    /// The factor of every learned weight in a text of this many tokens.
    pub(crate) fn length_factor(tokens: usize) -> f32 {
        (tokens as f32 + 8.0).sqrt().recip()
    }

    /// A feature's number and weight.
    pub(crate) fn find(&self, feature: &str) -> Option<(usize, f32)> {
        let row = self.features.find(feature)?;
        Some((row, <[F32]>::ref_from_bytes(&self.weights).ok()?.get(row)?.get()))
            .filter(|found| found.1.is_finite())
    }
}

impl Model {
    /// This model's lexicon, with these learned weights in place of any that it had.
    pub(crate) fn with_learned<'a>(
        &self,
        blend: Blend,
        weights: impl Iterator<Item = (&'a str, f32)>,
    ) -> Self {
        let (features, weights): (Vec<_>, Vec<_>) =
            weights.map(|(feature, weight)| ((feature, ""), F32::new(weight))).unzip();
        let learned = Learned {
            features: FrozenIndex::new(features.into_iter()),
            weights: weights.as_bytes().to_vec().into(),
        };
        let mut model = Self { learned, ..self.clone() };
        model.info.blend = Some(blend);
        model
    }

    #[inline]
    pub(crate) fn learned(&self) -> Option<(&Learned, Blend)> {
        self.info.blend.map(|blend| (&self.learned, blend))
    }

    /// What the rated texts make of the lexicon's verdict on a word, if they had the word.
    #[inline]
    pub(crate) fn learned_verdict(&self, key: &str, from_lexicon: Verdict) -> Option<Verdict> {
        let (learned, Blend { word_factors: [lexicon, own], .. }) = self.learned()?;
        let (_, weight) = learned.find(key)?;
        let (prior, learned) = (lexicon * from_lexicon.score.unwrap_or(0.0), own * weight);
        // Clear evidence that a field uses a word the other way makes the dictionary's sense moot.
        let kept = if prior * learned < 0.0 { (1.0 - 2.0 * learned.abs()).max(0.0) } else { 1.0 };
        let score = (kept * prior + learned).clamp(-1.0, 1.0);
        let label = Label::of_score(if score.abs() > NEUTRAL_LEARNED { score } else { 0.0 });
        Some(Verdict { label, score: Some(score), confidence: None, source: Source::Learned })
    }

    /// The polar words and phrases that only the rated texts have. They have no part of speech.
    pub(super) fn learned_only(&self, pos: Option<Pos>) -> impl Iterator<Item = Listed<'_>> {
        let features = (0..self.learned.features.len())
            .filter(move |_| pos.is_none())
            .map(|row| self.learned.features.key(row));
        let is_wordlike = |key: &str| {
            key.split(' ').all(|word| word.starts_with(char::is_alphanumeric))
                && !key.contains(NEGATED)
        };
        let new =
            features.filter(move |key| is_wordlike(key) && self.table.words.find(key).is_none());
        new.map(|word| Listed { word, pos: None, verdict: self.classify(word, None) })
            .filter(|listed| listed.verdict.label.is_polar())
    }
}
