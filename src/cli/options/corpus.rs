//! Options that say how to read rated texts.

use std::path::{Path, PathBuf};

use super::ReadArgs;
use crate::{
    Error, Model, Result,
    cli::notice,
    corpus::{Corpus, CorpusOptions, Cutoffs},
};

#[derive(Clone, clap::Args)]
#[command(next_help_heading = "Rated texts")]
pub(in crate::cli) struct CorpusArgs {
    /// The column of texts [default: text]
    #[arg(long, value_name = "NAME", alias = "text-column")]
    column: Option<String>,

    /// The highest rating that counts as negative
    #[arg(long, value_name = "RATING", allow_negative_numbers = true)]
    negative_max: Option<f32>,

    /// The lowest rating that counts as positive
    #[arg(long, value_name = "RATING", allow_negative_numbers = true)]
    positive_min: Option<f32>,

    /// Keep only the sentences that this model, from learn, calls subjective
    #[arg(long, value_name = "MODEL")]
    pub(in crate::cli) subjective: Option<PathBuf>,
}

impl CorpusArgs {
    /// Reads the texts, and says how their ratings were understood.
    pub(in crate::cli) fn read(&self, path: &Path, reading: &ReadArgs) -> Result<Corpus> {
        let cutoffs = Cutoffs { negative_max: self.negative_max, positive_min: self.positive_min };
        let corpus = Corpus::open(
            path,
            &CorpusOptions {
                text_column: self.column.clone(),
                reading: reading.options(path),
                cutoffs,
            },
        )?;
        notice(corpus.description());
        let Some(subjective) = &self.subjective else { return Ok(corpus) };
        let (extracts, kept) = corpus.extracted(&load_subjectivity(subjective)?);
        notice(format_args!("the subjective sentences hold {:.1}% of the words", 100.0 * kept));
        Ok(extracts)
    }
}

pub(in crate::cli) fn load_subjectivity(path: &Path) -> Result<Model> {
    let cause =
        "--subjective needs a model that learn made from subjective and objective sentences";
    Some(Model::load(path)?)
        .filter(|model| model.learned().is_some())
        .ok_or_else(|| Error::in_file(path.display(), cause))
}
