//! Rated texts, and what can be learned from them.

mod distinctive;
mod documents;
mod learn;
mod profile;
mod read;
mod scale;
mod summary;

use std::path::Path;

pub use self::{
    distinctive::Candidate,
    learn::Learning,
    profile::{Bin, Profile},
    scale::Cutoffs,
    summary::TextSummary,
};
use crate::{
    collections::{Strings, in_shares},
    error::{Error, Result},
    lexicon::{Label, ReadOptions},
    model::Model,
    score::Extractor,
};

/// One for each fold of the held-out test.
const FEWEST_PER_SIDE: usize = 5;

/// How to read rated texts, where the file itself does not say.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct CorpusOptions {
    /// The header of the column of texts.
    pub text_column: Option<String>,
    /// The encoding, the column of labels or ratings, their range, and the names of the two sides.
    pub reading: ReadOptions,
    /// Which ratings count as positive and negative.
    pub cutoffs: Cutoffs,
}

/// Texts, each with a rating.
#[derive(Clone, Debug, Default)]
pub struct Corpus {
    texts: Strings,
    /// As the file gives them; a label is 1, -1 or 0.
    ratings: Vec<f32>,
    /// Ratings up to the first are negative, and those from the second up are positive.
    cutoffs: (f32, f32),
    /// How the ratings were read, in words.
    reading: String,
}

impl Corpus {
    /// Reads a table of texts with labels or ratings, or a folder with one folder for each class.
    pub fn open(path: impl AsRef<Path>, options: &CorpusOptions) -> Result<Self> {
        read::open(path.as_ref(), options)
    }

    /// Gathers texts, each with a label or a rating as a file would write it.
    pub fn new<T: AsRef<str>, R: AsRef<str>>(
        rated: impl IntoIterator<Item = (T, R)>,
        options: &CorpusOptions,
    ) -> Result<Self> {
        read::gather(rated, options)
    }

    /// The number of texts.
    pub fn len(&self) -> usize {
        self.ratings.len()
    }

    /// Whether there are no texts.
    pub fn is_empty(&self) -> bool {
        self.ratings.is_empty()
    }

    /// The same corpus with only the subjective sentences of each text, and the share of words kept.
    pub fn extracted(&self, subjectivity: &Model) -> (Self, f32) {
        let shares = in_shares(self.len(), |texts| {
            let (mut extractor, mut extracts, mut words) =
                (Extractor::new(subjectivity), Strings::default(), [0; 2]);
            for extract in texts.map(|text| extractor.extract(self.text(text))) {
                extracts.push(&extract.text);
                words = [words[0] + extract.words_kept, words[1] + extract.words];
            }
            (extracts, words)
        });
        let mut texts = Strings::default();
        shares.iter().for_each(|share| texts.append(&share.0));
        let [kept, all] = [0, 1].map(|count| {
            shares.iter().map(|share| share.1[count]).sum::<usize>().max(count) as f32
        });
        (
            Self {
                texts,
                ratings: self.ratings.clone(),
                cutoffs: self.cutoffs,
                reading: self.reading.clone(),
            },
            kept / all,
        )
    }

    /// Fails unless each side has enough texts to learn from.
    fn check_sides(&self) -> Result<()> {
        for side in [Label::Positive, Label::Negative] {
            match self.count(side) {
                0 => {
                    return Err(Error::invalid(format!(
                        "no text is {side}, so there is only one class; both are needed"
                    )));
                }
                count @ ..FEWEST_PER_SIDE => {
                    return Err(Error::invalid(format!(
                        "too few rows: {count} texts are {side}, and each side needs {FEWEST_PER_SIDE}"
                    )));
                }
                _ => {}
            }
        }
        Ok(())
    }

    pub(crate) fn text(&self, index: usize) -> &str {
        &self.texts[index]
    }

    pub(crate) fn rating(&self, index: usize) -> f32 {
        self.ratings[index]
    }

    /// A middle rating is neutral.
    pub(crate) fn label(&self, index: usize) -> Label {
        match self.ratings[index] {
            rating if rating <= self.cutoffs.0 => Label::Negative,
            rating if rating >= self.cutoffs.1 => Label::Positive,
            _ => Label::Neutral,
        }
    }

    pub(crate) fn count(&self, label: Label) -> usize {
        (0..self.len()).filter(|&index| self.label(index) == label).count()
    }

    /// How the scale was read, and how many texts fell on each side.
    pub fn description(&self) -> String {
        let [positive, negative, middle] =
            [Label::Positive, Label::Negative, Label::Neutral].map(|label| self.count(label));
        format!(
            "{}: {positive} positive, {negative} negative, {middle} in the middle",
            self.reading
        )
    }
}
