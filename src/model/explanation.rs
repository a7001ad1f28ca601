//! Why a word got its score.

use serde::Serialize;

use super::Verdict;
use crate::wordnet::{Pos, Synset};

/// A verdict with its reasons.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Explanation {
    /// The word, as given.
    pub word: String,
    /// The part of speech that was asked for.
    #[serde(serialize_with = "name_or_any")]
    pub pos: Option<Pos>,
    /// What [`Model::classify`](super::Model::classify) answers.
    #[serde(flatten)]
    pub verdict: Verdict,
    /// The dictionary entries behind the answer. Their contributions add up to the score.
    pub readings: Vec<Reading>,
}

impl Explanation {
    /// Cuts each list of shares to its first `top`, and sums the rest into one last share.
    pub fn shorten(&mut self, top: usize) {
        for shares in
            self.readings.iter_mut().flat_map(|reading| [&mut reading.terms, &mut reading.seeds])
        {
            if shares.len().saturating_sub(top) > 1 {
                let name = "(the rest)".into();
                let contribution = shares.drain(top..).map(|share| share.contribution).sum();
                shares.push(Share { name, weight: None, contribution });
            }
        }
    }
}

/// One dictionary entry's part in an [`Explanation`].
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Reading {
    /// The entry: the word itself, or one that it was traced to.
    pub word: String,
    /// The entry's part of speech.
    #[serde(serialize_with = "name_or_any")]
    pub pos: Option<Pos>,
    /// What this entry adds to the score.
    pub contribution: f32,
    /// The score that a seed or a rule gives the entry, which overrides its glosses.
    pub given: Option<f32>,
    /// Whether that is the rule that leaves groups of people neutral.
    pub is_group: bool,
    /// The cosines with the two sentiment-sensitive vectors, in the paper's methods.
    pub cosines: Option<Cosines>,
    /// The entry's senses.
    pub senses: Vec<SenseShare>,
    /// The gloss vector's terms, the most decisive first.
    pub terms: Vec<Share>,
    /// The seeds that weighed most, in the linked method.
    pub seeds: Vec<Share>,
}

/// How near a gloss vector lies to each side.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Cosines {
    /// The cosine with the sum of the positive seeds' vectors.
    pub positive: f32,
    /// The same for the negative seeds.
    pub negative: f32,
}

/// A sense of an explained word.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct SenseShare {
    /// The synset's WordNet id.
    pub id: String,
    /// The synset's definition.
    pub definition: String,
    /// What the sense adds to the score, in methods that score senses.
    pub contribution: Option<f32>,
}

impl SenseShare {
    pub(super) fn rest(description: &str, contribution: f32) -> Self {
        Self { id: String::new(), definition: description.into(), contribution: Some(contribution) }
    }

    pub(super) fn new(synset: Synset, contribution: Option<f32>) -> Self {
        Self { id: synset.to_string(), definition: synset.definition().into(), contribution }
    }
}

/// One term's or seed's part in a score.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Share {
    /// The stem, or the seed.
    pub name: String,
    /// A term's weight in the gloss vector.
    pub weight: Option<f32>,
    /// What it adds to the score.
    pub contribution: f32,
}

impl Share {
    /// Puts the most decisive first.
    pub(super) fn ranked(shares: impl IntoIterator<Item = Self>) -> Vec<Self> {
        let mut shares: Vec<Self> = shares.into_iter().collect();
        shares.sort_by(|a, b| b.contribution.abs().total_cmp(&a.contribution.abs()));
        shares
    }
}

fn name_or_any<S: serde::Serializer>(pos: &Option<Pos>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(Pos::name_or_any(*pos))
}
