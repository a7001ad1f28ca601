use std::path::PathBuf;

use anyhow::Result;

use crate::{
    cli::{notice, options::ModelArgs},
    model::Scope,
};

/// Train on seeds and save the model
#[derive(clap::Args)]
#[command(after_help = "Example:\n  glosspol build --add more.tsv -o mine.model")]
pub(in crate::cli) struct Args {
    /// Where to write the model
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,

    #[command(flatten)]
    model: ModelArgs,
}

impl Args {
    pub(in crate::cli) fn run(self) -> Result<()> {
        self.model.protect_inputs(&self.output, &[])?;
        let model = self.model.resolve()?.trained(Scope::Everything)?;
        model.save(&self.output)?;
        notice(format_args!(
            "wrote a {} model of {} words to {}",
            model.method(),
            model.word_count(),
            self.output.display()
        ));
        Ok(())
    }
}
