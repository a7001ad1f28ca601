mod change;
mod tables;

use std::path::{Path, PathBuf};

use anyhow::Result;

pub(super) use self::tables::print_text_summaries;
use crate::{
    Lexicon, Method, Trainer,
    cli::{
        notice,
        options::{Choice, CorpusArgs, ModelArgs},
        output::{Format, FormatArgs},
        usage_error,
    },
    corpus::TextSummary,
    evaluate::{Evaluation, Group, Split, Summary, Trial},
    io::write_atomically,
    model::Scope,
    report::EvaluationReport,
    score::Rules,
};

/// Measure accuracy per part of speech, by cross-validation or on another list
#[derive(clap::Args)]
#[command(after_help = "Example:\n  glosspol evaluate --add more.tsv")]
pub(in crate::cli) struct Args {
    /// Train on all the seeds, and test on this list's unseen words
    #[arg(long, value_name = "LEXICON")]
    test: Option<PathBuf>,

    /// The number of cross-validation folds
    #[arg(long, default_value_t = 10, value_parser = clap::value_parser!(u8).range(2..=100))]
    folds: u8,

    /// What is held out together with a test word
    #[arg(long, value_enum, default_value_t)]
    split: Split,

    /// List the misclassified words in place of the table
    #[arg(long, conflicts_with = "curve")]
    errors: bool,

    /// Give accuracy by number of seeds in place of the table
    #[arg(long)]
    curve: bool,

    /// Also write a page with the table, scatter plots, the learning curve and the errors
    #[arg(long, value_name = "FILE.html")]
    report: Option<PathBuf>,

    /// Measure the scoring of these texts against their labels or ratings instead
    #[arg(long, value_name = "FILE", conflicts_with_all = ["test", "errors", "curve", "report"])]
    texts: Option<PathBuf>,

    /// How the words of --texts are combined
    #[arg(long, value_enum, default_value_t, requires = "texts")]
    rules: Rules,

    #[command(flatten)]
    output: FormatArgs,

    #[command(flatten)]
    model: ModelArgs,

    #[command(flatten)]
    corpus: CorpusArgs,
}

impl Args {
    pub(in crate::cli) fn run(self) -> Result<()> {
        if let Some(report) = &self.report {
            self.model.protect_inputs(report, self.test.as_deref().as_slice())?;
        }
        let choice = self.model.resolve()?;
        if let Some(texts) = &self.texts {
            let (corpus, model) =
                (self.corpus.read(texts, &self.model.reading)?, choice.model(Scope::Everything)?);
            let summary = TextSummary::new(&model, self.rules, &corpus);
            return Ok(print_text_summaries(
                self.output.format(),
                &[(model.method().name(), summary)],
            )?);
        }
        if choice.method() == Method::Lexicon && self.test.is_none() {
            return Err(usage_error(
                "a list that is used as it stands knows no unseen word; give --test, or train on it with --seeds",
            ));
        }
        let default =
            || if self.test.is_some() { choice.method().default_seeds() } else { Lexicon::liu() };
        let (wordnet, seeds) = rayon::join(|| choice.wordnet(), || choice.base_seeds(default));
        let (wordnet, seeds, added) = (wordnet?, seeds?, choice.added()?);
        seeds.notices().into_iter().chain(added.notices()).for_each(notice);
        let trial = match &self.test {
            Some(test) => self.held_out(&choice, &seeds, test)?,
            None => Trial::cross_validation(wordnet, &seeds, self.folds.into(), self.split)?,
        };
        let trainer = choice.trainer()?;
        self.measure(&trainer, &trial, &added)?;
        trainer.notices(&seeds).into_iter().chain(trainer.unusable(&added)).for_each(notice);
        Ok(())
    }

    fn held_out(&self, choice: &Choice, seeds: &Lexicon, test: &Path) -> Result<Trial> {
        let test = self.model.reading.lexicon(test)?;
        test.notices().into_iter().for_each(notice);
        if choice.method() == Method::Lexicon {
            return Ok(Trial::as_listed(choice.wordnet()?, seeds, &test));
        }
        let trial = Trial::held_out(choice.wordnet()?, seeds, &test, self.split)?;
        notice(format_args!(
            "testing on the {} entries that are new to the seeds, of {}",
            trial.test_count(),
            test.entries().len()
        ));
        Ok(trial)
    }

    fn measure(&self, trainer: &Trainer, trial: &Trial, added: &Lexicon) -> Result<()> {
        let format = self.output.format();
        let has_added = self.model.has_additions();
        let extended = has_added.then(|| trial.extended(trainer.wordnet(), added));
        let current = extended.as_ref().unwrap_or(trial);
        let shows_table = !self.errors && !self.curve && !has_added;
        let curve = (self.curve || self.report.is_some())
            .then(|| current.run_curve(trainer))
            .transpose()?;
        let evaluation = match &curve {
            Some(curve) => curve.last().map(|(_, evaluation)| evaluation.clone()),
            None => (shows_table || self.errors).then(|| current.run(trainer)).transpose()?,
        };
        let rows = match &evaluation {
            Some(evaluation) if shows_table || self.report.is_some() => {
                self.summaries(trainer, current, evaluation)?
            }
            _ => Vec::new(),
        };
        if let (Some(path), Some(evaluation), Some(curve)) = (&self.report, &evaluation, &curve) {
            let sides = current.sides(trainer, evaluation);
            let report = EvaluationReport {
                description: &self.description(),
                rows: &rows,
                evaluation,
                sides: &sides,
                curve,
            };
            write_atomically(path, report.to_html().as_bytes())?;
        }
        match (evaluation, curve) {
            (Some(evaluation), _) if self.errors => tables::print_errors(format, &evaluation)?,
            (_, Some(curve)) if self.curve => tables::print_curve(format, &curve)?,
            _ if shows_table => tables::print_summaries(format, &self.description(), &rows)?,
            _ => {
                let among_added = trial.run_among_added(trainer, added, self.folds.into())?;
                change::print(
                    format,
                    &self.description(),
                    &trial.run_adding(trainer, added)?,
                    &among_added,
                )?;
            }
        }
        Ok(())
    }

    /// The rows of `evaluation`, beside those of the other methods and the figures to compare with.
    fn summaries(
        &self,
        trainer: &Trainer,
        trial: &Trial,
        evaluation: &Evaluation,
    ) -> Result<Vec<Summary>> {
        let shows_all = !self.model.fixes_method();
        let others =
            Method::ALL.into_iter().filter(|&method| shows_all && method != trainer.method());
        let others: Vec<_> = others
            .map(|method| trial.run(&Trainer::new(trainer.wordnet(), method)))
            .collect::<Result<_, _>>()?;
        let shows_context = shows_all || self.output.format() == Format::Table;
        let mut rows = Vec::new();
        for group in Group::ALL {
            rows.extend(
                [evaluation].into_iter().chain(&others).map(|evaluation| evaluation.summary(group)),
            );
            rows.extend(Summary::published(group).filter(|_| shows_context && self.is_on_liu()));
            rows.extend(shows_context.then(|| evaluation.always_negative(group)));
        }
        Ok(rows)
    }

    fn is_on_liu(&self) -> bool {
        self.test.is_none()
            && self.model.model.is_none()
            && self.model.seeds.iter().all(|source| source.as_os_str() == "liu")
    }

    fn description(&self) -> String {
        let split = if self.split == Split::Word { "word" } else { "family" };
        let seeds = if self.is_on_liu() { "Hu and Liu's lexicon" } else { "the seeds" };
        match &self.test {
            Some(test) => format!("Accuracy in percent on {}.", test.display()),
            None => {
                format!("Accuracy in percent on {seeds}, in {} folds split by {split}.", self.folds)
            }
        }
    }
}
