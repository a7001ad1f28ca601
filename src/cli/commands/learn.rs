use std::path::PathBuf;

use anyhow::Result;

use super::evaluate::print_text_summaries;
use crate::{
    cli::{
        options::{CorpusArgs, ModelArgs},
        output::FormatArgs,
    },
    model::Scope,
};

/// Learn word and phrase weights from rated texts, and report held-out accuracy
#[derive(clap::Args)]
#[command(after_help = "Example:\n  glosspol learn reviews.csv -o reviews.model")]
pub(in crate::cli) struct Args {
    /// A table of texts with labels or ratings, or a folder with one folder for each class
    file: PathBuf,

    /// Where to write the model
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,

    #[command(flatten)]
    format: FormatArgs,

    #[command(flatten)]
    corpus: CorpusArgs,

    #[command(flatten)]
    model: ModelArgs,
}

impl Args {
    pub(in crate::cli) fn run(self) -> Result<()> {
        self.model.protect_inputs(
            &self.output,
            &[&[&*self.file], self.corpus.subjective.as_deref().as_slice()].concat(),
        )?;
        let corpus = self.corpus.read(&self.file, &self.model.reading)?;
        let learning = corpus.learn(&self.model.resolve()?.model(Scope::Everything)?)?;
        learning.model.save(&self.output)?;
        Ok(print_text_summaries(
            self.format.format(),
            &[("learned", learning.held_out), ("lexicon", learning.lexicon)],
        )?)
    }
}
