//! The options that choose the seeds and the model.

use std::path::PathBuf;

use super::{
    ReadArgs,
    additions::{Addition, Additions},
};
use crate::{Lexicon, Method, Model, Result, Trainer, WordNet, cli::notice, model::Scope};

#[derive(Clone, clap::Args)]
#[command(next_help_heading = "Model")]
pub(in crate::cli) struct SeedArgs {
    /// Train on these seeds alone: a file, a folder, or liu or turney-littman
    #[arg(long, value_name = "LEXICON")]
    pub(in crate::cli) seeds: Vec<PathBuf>,

    #[command(flatten)]
    additions: Additions,

    /// level1 or level2
    #[arg(long)]
    pub(in crate::cli) method: Option<Method>,

    /// A folder of WordNet database files, in place of the built-in WordNet 3.0
    #[arg(long, value_name = "PATH")]
    pub(in crate::cli) wordnet: Option<PathBuf>,

    #[command(flatten)]
    pub(in crate::cli) reading: ReadArgs,
}

impl SeedArgs {
    pub(in crate::cli) fn wordnet(&self) -> Result<WordNet> {
        self.wordnet.as_ref().map_or_else(|| Ok(WordNet::embedded()), WordNet::open)
    }

    /// The lists of `--seeds`, pooled, or else `default`.
    pub(in crate::cli) fn base_seeds(&self, default: impl FnOnce() -> Lexicon) -> Result<Lexicon> {
        let lists: Vec<_> =
            self.seeds.iter().map(|source| self.reading.lexicon(source)).collect::<Result<_>>()?;
        Ok(if lists.is_empty() { default() } else { Lexicon::pooled(lists) })
    }

    /// `seeds` with everything that the command line adds.
    pub(in crate::cli) fn extend(&self, mut seeds: Lexicon) -> Result<Lexicon> {
        for addition in &self.additions.0 {
            seeds.add(match addition {
                Addition::List(source) => self.reading.lexicon(source)?,
                Addition::Typed(entries) => Lexicon::new(entries.iter().cloned())?,
            });
        }
        Ok(seeds)
    }
}

#[derive(Clone, clap::Args)]
pub(in crate::cli) struct ModelArgs {
    #[command(flatten)]
    pub(in crate::cli) training: SeedArgs,
}

impl ModelArgs {
    /// Calls `job` with the trainer and the seeds that the options choose.
    pub(in crate::cli) fn with_trainer<T>(
        &self,
        job: impl FnOnce(&Trainer, &Lexicon) -> Result<T>,
    ) -> Result<T> {
        let method = self.training.method.unwrap_or_default();
        let seeds = self.training.extend(self.training.base_seeds(|| method.default_seeds())?)?;
        seeds.notices().into_iter().for_each(notice);
        let wordnet = self.training.wordnet()?;
        let trainer = Trainer::new(&wordnet, method);
        let done = job(&trainer, &seeds)?;
        trainer.notices(&seeds).into_iter().for_each(notice);
        Ok(done)
    }

    pub(in crate::cli) fn model(&self, scope: Scope) -> Result<Model> {
        self.with_trainer(|trainer, seeds| trainer.train_in(scope, seeds))
    }
}
