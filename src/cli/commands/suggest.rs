use std::path::PathBuf;

use anyhow::Result;

use crate::{
    Lexicon, Pos,
    cli::{
        notice,
        options::{CorpusArgs, ModelArgs},
        output::{Cell, FormatArgs, Output},
        review::{Question, Review},
    },
    corpus::Candidate,
    model::Scope,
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

    /// Propose the words that tell the good texts in this file from the bad
    #[arg(long, value_name = "FILE", conflicts_with_all = ["audit", "among"])]
    from: Option<PathBuf>,

    /// Ask for one key per word, and add each answer to this seed file at once
    #[arg(long, value_name = "FILE")]
    review: Option<PathBuf>,

    #[command(flatten)]
    output: FormatArgs,

    #[command(flatten)]
    model: ModelArgs,

    #[command(flatten)]
    corpus: CorpusArgs,
}

impl Args {
    pub(in crate::cli) fn run(self) -> Result<()> {
        let choice = self.model.resolve()?;
        let review = self.review.as_deref().map(Review::open).transpose()?;
        if let Some(path) = &self.from {
            let (corpus, model) =
                (self.corpus.read(path, &self.model.reading)?, choice.model(Scope::Everything)?);
            let mut candidates = corpus.distinctive_words(&model)?;
            candidates.retain(|candidate| {
                !review.as_ref().is_some_and(|review| review.has_answered(&candidate.word))
            });
            candidates.truncate(self.count.unwrap_or(DEFAULT_COUNT));
            return match review {
                Some(review) => review.ask(candidates.into_iter().map(question_in_context)),
                None => Ok(self.print_candidates(&candidates)?),
            };
        }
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

    fn print_candidates(&self, candidates: &[Candidate]) -> std::io::Result<()> {
        let columns = [
            "word",
            "label",
            "score",
            "z",
            "in_positive",
            "in_negative",
            "model_label",
            "model_score",
            "against_dictionary",
            "example",
        ];
        let mut output = Output::new(self.output.format(), &columns);
        for candidate in candidates {
            let Candidate { word, score, z, texts, verdict, example } = candidate;
            let proposal = [
                Cell::Text(word),
                Cell::Name(candidate.label().name()),
                Cell::Score(Some(*score)),
                Cell::Score(Some(*z)),
            ];
            let is_against =
                Cell::Json(if candidate.is_against_dictionary() { "true" } else { "false" });
            let context = [
                Cell::Name(verdict.label.name()),
                Cell::Score(verdict.score),
                is_against,
                Cell::Text(example),
            ];
            output.row(proposal.into_iter().chain(texts.map(Cell::Count)).chain(context))?;
        }
        output.finish()
    }
}

fn question_in_context(candidate: Candidate) -> Question {
    let warning = if candidate.is_against_dictionary() {
        format!(" (the dictionary says {})", candidate.verdict.label)
    } else {
        String::new()
    };
    Question {
        proposed: candidate.label(),
        hint: format!("“{}”{warning}", candidate.example),
        word: candidate.word,
        pos: None,
    }
}

fn question(Suggestion { word, pos, label, definition, .. }: Suggestion) -> Question {
    Question { word, pos, proposed: label, hint: definition }
}
