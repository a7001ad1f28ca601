//! The options that choose the seeds and the model.

use std::{
    path::{Path, PathBuf},
    sync::OnceLock,
};

use anyhow::{Result, bail};

use super::{
    ReadArgs,
    additions::{Addition, Additions},
};
use crate::{
    Lexicon, Method, Model, Trainer, Vectors, WordNet, cli::notice, io::is_same_file, model::Scope,
};

#[derive(Clone, clap::Args)]
#[command(next_help_heading = "Model")]
pub(in crate::cli) struct ModelArgs {
    /// Train on these seeds alone: a file, a folder, or liu, vader, afinn or turney-littman
    #[arg(long, value_name = "LEXICON")]
    pub(in crate::cli) seeds: Vec<PathBuf>,

    #[command(flatten)]
    additions: Additions,

    /// linked, or the paper's level1 or level2 [default: linked]
    #[arg(long)]
    pub(in crate::cli) method: Option<Method>,

    /// A model saved by build or learn
    #[arg(long, value_name = "FILE", conflicts_with_all = ["seeds", "method"])]
    pub(in crate::cli) model: Option<PathBuf>,

    /// Use a word list as it stands, with no training
    #[arg(long, value_name = "LEXICON", conflicts_with_all = ["seeds", "method", "model"])]
    lexicon: Option<PathBuf>,

    /// A folder of WordNet database files or a WN-LMF file, in place of the built-in WordNet 3.0
    #[arg(long, value_name = "PATH")]
    wordnet: Option<PathBuf>,

    /// Words with English glosses: CC-CEDICT, an Open Multilingual Wordnet file, or a table
    #[arg(long, value_name = "FILE")]
    dictionary: Option<PathBuf>,

    /// Word vectors in the word2vec, GloVe or fastText text format
    #[arg(long, value_name = "FILE", conflicts_with = "lexicon")]
    vectors: Option<PathBuf>,

    #[command(flatten)]
    pub(in crate::cli) reading: ReadArgs,
}

impl ModelArgs {
    pub(in crate::cli) fn resolve(&self) -> Result<Choice<'_>> {
        let saved = self.model.as_ref().map(Model::load).transpose()?;
        let vectors = self.vectors.as_ref().map(Vectors::open).transpose()?;
        Ok(Choice { args: self, saved, vectors, wordnet: OnceLock::new() })
    }

    pub(in crate::cli) fn has_additions(&self) -> bool {
        !self.additions.0.is_empty()
    }

    /// Whether the options leave only one method to measure.
    pub(in crate::cli) fn fixes_method(&self) -> bool {
        self.method.is_some() || self.model.is_some() || self.lexicon.is_some()
    }

    /// Fails if writing `output` would replace a file that the command reads.
    pub(in crate::cli) fn protect_inputs(&self, output: &Path, others: &[&Path]) -> Result<()> {
        let added = self.additions.0.iter().filter_map(Addition::path);
        let own = self
            .seeds
            .iter()
            .chain(&self.model)
            .chain(&self.lexicon)
            .chain(&self.wordnet)
            .chain(&self.dictionary)
            .chain(&self.vectors)
            .map(PathBuf::as_path);
        protect(output, own.chain(added).chain(others.iter().copied()))
    }
}

/// Fails if writing `output` would replace one of `inputs`, or a list in one that is a folder.
pub(in crate::cli) fn protect<'a>(
    output: &Path,
    inputs: impl Iterator<Item = &'a Path>,
) -> Result<()> {
    for input in inputs {
        let files = input.read_dir().into_iter().flatten().flatten().map(|file| file.path());
        let mut files = files.filter(|file| !Model::is_model_file(file)).chain([input.to_owned()]);
        if files.any(|file| is_same_file(&file, output)) {
            bail!("{} is an input of this command; write to another file", output.display());
        }
    }
    Ok(())
}

/// What the options chose. The wordnet is read once, and only if it is needed.
pub(in crate::cli) struct Choice<'a> {
    args: &'a ModelArgs,
    saved: Option<Model>,
    vectors: Option<Vectors>,
    wordnet: OnceLock<WordNet>,
}

impl Choice<'_> {
    pub(in crate::cli) fn method(&self) -> Method {
        let as_it_stands = self.args.lexicon.as_ref().map(|_| Method::Lexicon);
        self.saved
            .as_ref()
            .map(Model::method)
            .or(self.args.method)
            .or(as_it_stands)
            .unwrap_or_default()
    }

    pub(in crate::cli) fn wordnet(&self) -> crate::Result<&WordNet> {
        if let Some(wordnet) = self.wordnet.get() {
            return Ok(wordnet);
        }
        let wordnet =
            self.args.wordnet.as_ref().map_or_else(|| Ok(WordNet::embedded()), WordNet::open)?;
        let wordnet = self.args.dictionary.iter().try_fold(wordnet, WordNet::with_dictionary)?;
        self.saved.iter().try_for_each(|saved| saved.check_wordnet(&wordnet))?;
        Ok(self.wordnet.get_or_init(|| wordnet))
    }

    /// The lists of `--seeds`, pooled; or the seeds of `--model`; or else `default`.
    pub(in crate::cli) fn base_seeds(&self, default: impl FnOnce() -> Lexicon) -> Result<Lexicon> {
        let lists = self
            .args
            .seeds
            .iter()
            .chain(&self.args.lexicon)
            .map(|source| self.args.reading.lexicon(source));
        let lists: Vec<Lexicon> = lists
            .chain(self.saved.iter().map(|saved| saved.seeds_to_retrain(self.vectors.is_some())))
            .collect::<Result<_, _>>()?;
        Ok(if lists.is_empty() { default() } else { Lexicon::pooled(lists) })
    }

    /// What the command line adds, in order.
    fn additions(&self) -> Result<Vec<Lexicon>> {
        let read = |addition: &Addition| match addition {
            Addition::List(source) => self.args.reading.lexicon(source),
            Addition::Typed(entries) => Lexicon::new(entries.iter().cloned()),
        };
        Ok(self.args.additions.0.iter().map(read).collect::<Result<_, _>>()?)
    }

    /// All that the command line adds, as one list.
    pub(in crate::cli) fn added(&self) -> Result<Lexicon> {
        let mut added = Lexicon::default();
        self.additions()?.into_iter().for_each(|addition| added.add(addition));
        Ok(added)
    }

    /// All the seeds.
    pub(in crate::cli) fn seeds(&self) -> Result<Lexicon> {
        self.seeds_or(|| self.method().default_seeds())
    }

    pub(in crate::cli) fn seeds_or(&self, default: impl FnOnce() -> Lexicon) -> Result<Lexicon> {
        let mut seeds = self.base_seeds(default)?;
        self.additions()?.into_iter().for_each(|added| self.method().add_seeds(&mut seeds, added));
        seeds.notices().into_iter().for_each(notice);
        Ok(seeds)
    }

    pub(in crate::cli) fn trainer(&self) -> Result<Trainer<'_>> {
        Ok(self
            .vectors
            .iter()
            .try_fold(Trainer::new(self.wordnet()?, self.method()), Trainer::with_vectors)?)
    }

    /// A saved model or the built-in one, unless the options call for training.
    pub(in crate::cli) fn ready_model(&self) -> Option<Model> {
        let ModelArgs { seeds, wordnet, dictionary, .. } = self.args;
        let is_builtin = seeds.is_empty()
            && wordnet.is_none()
            && dictionary.is_none()
            && self.method() == Method::Linked;
        let ready = || self.saved.clone().or_else(|| is_builtin.then(Model::builtin));
        (!self.args.has_additions() && self.vectors.is_none()).then(ready).flatten()
    }

    pub(in crate::cli) fn model(&self, scope: Scope) -> Result<Model> {
        self.ready_model().map_or_else(|| self.trained(scope), Ok)
    }

    pub(in crate::cli) fn trained(&self, scope: Scope) -> Result<Model> {
        let (seeds, trainer) = rayon::join(|| self.seeds(), || self.trainer());
        let seeds = seeds?;
        train(&trainer?, scope, &seeds)
    }
}

/// Trains, and tells the user about seeds that could not be used.
pub(in crate::cli) fn train(trainer: &Trainer, scope: Scope, seeds: &Lexicon) -> Result<Model> {
    let model = trainer.train_in(scope, seeds)?;
    trainer.notices(seeds).into_iter().for_each(notice);
    Ok(model)
}
