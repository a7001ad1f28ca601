//! Training, and the table of scored words that every method ends in.

mod calibration;
mod checks;
mod classifier;
mod derive;
mod explain;
mod explanation;
mod file;
mod gist;
mod groups;
mod learned;
mod linked;
mod listing;
mod lookup;
mod method;
mod paper;
mod phrases;
mod record;
mod respell;
mod scores;
pub(crate) mod solver;
mod table;
mod tabulate;
mod trainer;
mod usage;
mod verdict;

pub use self::{
    classifier::Classifier,
    explanation::{Cosines, Explanation, Reading, SenseShare, Share},
    listing::Listed,
    method::Method,
    trainer::Trainer,
    verdict::{Source, Verdict},
};
use self::{file::Info, table::Table};
pub(crate) use self::{
    gist::Gist,
    learned::{Blend, Learned, NEGATED},
    lookup::Guessing,
    phrases::{Chain, PhraseFilter},
    trainer::Scope,
};
use crate::{
    collections::Bytes,
    error::{Error, Result},
    lexicon::Lexicon,
    wordnet::{Pos, Synset, WordNet, key_in},
};

/// A table of scored words.
///
/// ```
/// use glosspol::{Label, Model, Pos};
///
/// let model = Model::builtin();
/// assert_eq!(model.classify("execrably", None).label, Label::Negative);
/// assert_eq!(model.classify("table", Some(Pos::Noun)).label, Label::Neutral);
/// ```
#[derive(Clone, PartialEq)]
pub struct Model {
    info: Info,
    /// As [`Lexicon::to_stored`] writes them.
    seeds: Bytes,
    table: Table,
    learned: Learned,
}

impl Model {
    /// The method that made the model.
    pub fn method(&self) -> Method {
        self.info.method
    }

    /// The number of words and phrases that have an entry of their own.
    pub fn word_count(&self) -> usize {
        self.table.words.len()
    }

    /// Whether verdicts come with a confidence.
    pub(crate) fn has_confidence(&self) -> bool {
        self.info.calibration.is_some()
    }

    /// The seeds that the model was trained on.
    pub fn seeds(&self) -> Result<Lexicon> {
        Lexicon::from_stored(&self.seeds, self.info.scale)
    }

    /// The seeds, unless training on them again would lose part of the model.
    pub fn seeds_to_retrain(&self, has_vectors: bool) -> Result<Lexicon> {
        if self.learned().is_some() {
            return Err(Error::invalid(
                "training again would lose the model's learned weights; give the seeds to learn instead",
            ));
        } else if self.info.has_vectors && !has_vectors {
            return Err(Error::invalid(
                "the model was trained with word vectors; name them again with --vectors",
            ));
        }
        self.seeds()
    }

    /// Labels a word in one part of speech or, given `None`, as a whole.
    #[inline]
    pub fn classify(&self, word: &str, pos: Option<Pos>) -> Verdict {
        let mut buffer = String::new();
        let key = key_in(word, &mut buffer);
        let verdict = self.classify_key(key, pos, || Guessing::for_word(word));
        self.learned_verdict(key, verdict).unwrap_or(verdict)
    }

    /// Labels each sense of a word, or of the lemma that it inflects.
    ///
    /// Fails unless the model scores senses, and was trained on `wordnet`.
    pub fn classify_senses<'a>(
        &self,
        wordnet: &'a WordNet,
        word: &str,
        pos: Option<Pos>,
    ) -> Result<Vec<(Synset<'a>, Verdict)>> {
        self.check_senses(wordnet)?;
        let mut senses = Vec::new();
        for pos in Pos::ALL.into_iter().filter(|&other| pos.is_none_or(|pos| pos == other)) {
            let of_lemma = wordnet
                .lemmas_of(word, pos)
                .into_iter()
                .take(1)
                .flat_map(|lemma| lemma.senses_as(Some(pos)));
            senses.extend(of_lemma.map(|sense| (sense.synset, self.classify_synset(sense.synset))));
        }
        Ok(senses)
    }

    pub(crate) fn classify_synset(&self, synset: Synset) -> Verdict {
        match self.table.synset_score(synset.index()) {
            Some(0.0) => {
                Verdict { confidence: Some(1.0), ..self.verdict_of_score(0.0, Source::Group) }
            }
            score => {
                score.map_or(Verdict::UNKNOWN, |score| self.verdict_of_score(score, Source::Gloss))
            }
        }
    }

    pub(crate) fn check_senses(&self, wordnet: &WordNet) -> Result<()> {
        if self.table.synsets.is_empty() {
            return Err(Error::invalid(format!(
                "only linked models score senses, and this one is {}",
                self.method()
            )));
        }
        self.check_wordnet(wordnet)
    }

    /// Fails unless the model was trained on `wordnet`.
    pub fn check_wordnet(&self, wordnet: &WordNet) -> Result<()> {
        let (trained_on, given) = (&self.info.wordnet, wordnet.edition());
        if trained_on.fingerprint == given.fingerprint {
            return Ok(());
        }
        let cause = format!(
            "the model was trained on {trained_on}, not on {given}; name the same --wordnet and --dictionary"
        );
        Err(Error::Invalid(cause))
    }
}

impl std::fmt::Debug for Model {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "Model({}, {} words)", self.method(), self.word_count())
    }
}
