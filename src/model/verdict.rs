use serde::Serialize;

use crate::lexicon::Label;

/// Where an answer came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Source {
    /// The word is a seed, and keeps its given label.
    Seed,
    /// The word's glosses.
    Gloss,
    /// The lemma of which the word is a form.
    Inflection,
    /// The word that it is made from by a prefix or suffix.
    Derivation,
    /// The words that it is made of.
    Compound,
    /// The word of which it is a near misspelling.
    Spelling,
    /// The word names a group of people, a person or a place, which is no opinion.
    Group,
    /// Its word vector, with any route to the dictionary, which lacks the word itself.
    Vectors,
    /// Rated texts, together with whatever else the model knew.
    Learned,
    /// Nowhere: the word is unknown.
    None,
}

impl Source {
    /// The name in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Seed => "seed",
            Self::Gloss => "gloss",
            Self::Inflection => "inflection",
            Self::Derivation => "derivation",
            Self::Compound => "compound",
            Self::Spelling => "spelling",
            Self::Group => "group",
            Self::Vectors => "vectors",
            Self::Learned => "learned",
            Self::None => "none",
        }
    }
}

/// A model's answer about one word.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Verdict {
    /// The polarity.
    pub label: Label,
    /// From -1 to 1. Its sign is the forced two-way answer, even for a neutral word.
    pub score: Option<f32>,
    /// The chance that the sign is right, if the word is polar. Not every method has one.
    pub confidence: Option<f32>,
    /// Where the answer came from.
    pub source: Source,
}

impl Verdict {
    /// The answer when there is no evidence.
    pub const UNKNOWN: Self =
        Self { label: Label::Unknown, score: None, confidence: None, source: Source::None };
}
