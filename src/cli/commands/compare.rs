use std::{
    path::{Path, PathBuf},
    sync::LazyLock,
};

use anyhow::Result;

use crate::{
    Model, WordNet,
    cli::{
        notice,
        options::ReadArgs,
        output::{Cell, FormatArgs, Output},
    },
    compare::Comparison,
};

/// Show where lexicons and models overlap and disagree
#[derive(clap::Args)]
#[command(after_help = "Example:\n  glosspol compare builtin mine.model --words")]
pub(in crate::cli) struct Args {
    /// Word lists, saved models, or builtin for the built-in model
    #[arg(value_name = "LEXICON", num_args = 2.., required = true)]
    sources: Vec<PathBuf>,

    /// List the words whose labels differ, opposites first
    #[arg(long)]
    words: bool,

    #[command(flatten)]
    output: FormatArgs,

    #[command(flatten)]
    reading: ReadArgs,
}

impl Args {
    pub(in crate::cli) fn run(self) -> Result<()> {
        let wordnet = LazyLock::new(WordNet::embedded);
        let open = |source: &Path| -> Result<Model> {
            if source.as_os_str() == "builtin" {
                return Ok(Model::builtin());
            } else if Model::is_model_file(source) {
                return Ok(Model::load(source)?);
            }
            let lexicon = self.reading.lexicon(source)?;
            lexicon.notices().into_iter().for_each(notice);
            Ok(Model::from_lexicon(&wordnet, &lexicon.expanded(&wordnet)))
        };
        let models =
            self.sources.iter().map(|source| Ok((source.to_string_lossy(), open(source)?)));
        let models: Vec<_> = models.collect::<Result<_>>()?;

        let columns: &[&str] = match self.words {
            true => &["a", "b", "word", "label_a", "label_b", "score_a", "score_b"],
            false => &[
                "a",
                "b",
                "size_a",
                "size_b",
                "overlap",
                "disagreements",
                "disagreement_rate",
                "differences",
            ],
        };
        let mut output = Output::new(self.output.format(), columns);
        for (place, (one_name, one)) in models.iter().enumerate() {
            for (other_name, other) in &models[place + 1..] {
                let (names, comparison) =
                    ([Cell::Text(one_name), Cell::Text(other_name)], Comparison::new(one, other));
                if !self.words {
                    let counts = [
                        comparison.sizes[0],
                        comparison.sizes[1],
                        comparison.overlap,
                        comparison.disagreements(),
                    ];
                    let rest = [
                        Cell::Percent(comparison.disagreement_rate()),
                        Cell::Count(comparison.differences.len()),
                    ];
                    output.row(names.into_iter().chain(counts.map(Cell::Count)).chain(rest))?;
                    continue;
                }
                for difference in &comparison.differences {
                    let labels =
                        difference.verdicts.map(|verdict| Cell::Name(verdict.label.name()));
                    let scores = difference.verdicts.map(|verdict| Cell::Score(verdict.score));
                    output.row(
                        names
                            .into_iter()
                            .chain([Cell::Text(difference.word)])
                            .chain(labels)
                            .chain(scores),
                    )?;
                }
            }
        }
        Ok(output.finish()?)
    }
}
