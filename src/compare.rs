//! Where two lexicons overlap and disagree.

use crate::{
    lexicon::Label,
    model::{Model, Verdict},
    statistics::percent,
};

/// A word that two lexicons both have, with different labels.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Difference<'a> {
    /// The word.
    pub word: &'a str,
    /// What each lexicon says.
    pub verdicts: [Verdict; 2],
}

impl Difference<'_> {
    /// Whether one lexicon calls the word positive and the other negative.
    pub fn is_opposite(&self) -> bool {
        self.verdicts.iter().all(|verdict| verdict.label.is_polar())
    }

    fn distance(&self) -> f32 {
        let [one, other] = self.verdicts.map(|verdict| verdict.score.unwrap_or(0.0));
        (one - other).abs()
    }
}

/// One cell of Christopher Potts's table of lexicons, and the words behind it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Comparison<'a> {
    /// The number of positive and negative words in each lexicon.
    pub sizes: [usize; 2],
    /// The number of words that both call positive or negative.
    pub overlap: usize,
    /// The words whose labels differ: opposites first, and among them the farthest apart.
    pub differences: Vec<Difference<'a>>,
}

impl<'a> Comparison<'a> {
    /// Compares the words of two models, each as a whole.
    pub fn new(one: &'a Model, other: &'a Model) -> Self {
        let size = |model: &Model| {
            model.words(None).filter(|listed| listed.verdict.label.is_polar()).count()
        };
        let mut comparison =
            Self { sizes: [one, other].map(size), overlap: 0, differences: Vec::new() };
        for listed in one.words(None) {
            let shared = Difference {
                word: listed.word,
                verdicts: [listed.verdict, other.classify_exactly(listed.word)],
            };
            let labels = shared.verdicts.map(|verdict| verdict.label);
            comparison.overlap += usize::from(labels.into_iter().all(Label::is_polar));
            if labels[0] != labels[1] && labels[1] != Label::Unknown {
                comparison.differences.push(shared);
            }
        }
        let by_weight = |a: &Difference, b: &Difference| {
            b.is_opposite().cmp(&a.is_opposite()).then(b.distance().total_cmp(&a.distance()))
        };
        comparison.differences.sort_by(by_weight);
        comparison
    }

    /// The number of words that the lexicons put on opposite sides.
    pub fn disagreements(&self) -> usize {
        self.differences.partition_point(Difference::is_opposite)
    }

    /// The disagreements as a percentage of the overlap.
    pub fn disagreement_rate(&self) -> Option<f64> {
        percent(self.disagreements(), self.overlap)
    }
}
