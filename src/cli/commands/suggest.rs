use std::path::PathBuf;

use anyhow::Result;

use crate::{
    Lexicon, Pos,
    cli::{
        notice,
        options::ModelArgs,
        output::{Cell, FormatArgs, Output},
        review::{Question, Review},
    },
    suggest::{self, Suggestion},
};

const DEFAULT_COUNT: usize = 50;

/// Propose the next words to label, or seeds to look at again
#[derive(clap::Args)]
#[command(after_help = "Example:\n  glosspol suggest --review more.tsv")]
pub(in crate::cli) struct Args {
    /// How many words [default: 50; all of them in an audit]
    #[arg(short = 'n', long, value_name = "N", aliases = ["limit", "top"])]
    count: Option<usize>,

    /// Choose among the words in this file, one per line
    #[arg(long, value_name = "FILE", conflicts_with = "audit")]
    among: Option<PathBuf>,

    /// List the seeds that the other seeds contradict (in Liu's lexicon, unless --seeds is given)
    #[arg(long)]
    audit: bool,

    /// Ask for one key per word, and add each answer to this seed file at once
    #[arg(long, value_name = "FILE")]
    review: Option<PathBuf>,

    #[command(flatten)]
    output: FormatArgs,

    #[command(flatten)]
    model: ModelArgs,
}

impl Args {
    pub(in crate::cli) fn run(self) -> Result<()> {
        let choice = self.model.resolve()?;
        let review = self.review.as_deref().map(Review::open).transpose()?;
        let mut seeds = choice.seeds_or(|| {
            if self.audit { Lexicon::liu() } else { choice.method().default_seeds() }
        })?;
        review.iter().for_each(|review| seeds.add(review.answers().clone()));
        let trainer = choice.trainer()?;
        let mut suggestions = if self.audit {
            suggest::audit(&trainer, &seeds)?
        } else {
            let among = self
                .among
                .as_ref()
                .map(|path| self.model.reading.stream(path)?.read_whole())
                .transpose()?;
            let among: Option<Vec<&str>> = among.as_ref().map(|text| text.lines().collect());
            suggest::next_seeds(
                &trainer,
                &seeds,
                among.as_deref(),
                self.count.unwrap_or(DEFAULT_COUNT),
            )?
        };
        suggestions.truncate(self.count.unwrap_or(usize::MAX));
        trainer.notices(&seeds).into_iter().for_each(notice);
        match review {
            Some(review) => review.ask(suggestions.into_iter().map(question)),
            None => Ok(self.print(&suggestions)?),
        }
    }

    /// The score is not called `score`, or `--add` would take the model's doubt for a rating.
    fn print(&self, suggestions: &[Suggestion]) -> std::io::Result<()> {
        let mut output = Output::new(
            self.output.format(),
            &["word", "label", "pos", "model_score", "definition"],
        );
        for Suggestion { word, pos, label, verdict, definition } in suggestions {
            let [label, pos] = [label.name(), Pos::name_or_any(*pos)].map(Cell::Name);
            output.row([
                Cell::Text(word),
                label,
                pos,
                Cell::Score(verdict.score),
                Cell::Text(definition),
            ])?;
        }
        output.finish()
    }
}

fn question(Suggestion { word, pos, label, definition, .. }: Suggestion) -> Question {
    Question { word, pos, proposed: label, hint: definition }
}
