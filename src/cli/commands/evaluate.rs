use std::path::PathBuf;

use anyhow::Result;

use crate::{
    Lexicon, Method, Trainer,
    cli::{
        notice,
        options::ModelArgs,
        output::{Cell, Format, FormatArgs, Grid, Output, print},
    },
    evaluate::{Evaluation, Group, Kind, Split, Summary, Trial},
};

/// Measure accuracy per part of speech, by cross-validation or on another list
#[derive(clap::Args)]
#[command(after_help = "Example:\n  glosspol evaluate --method level1")]
pub(in crate::cli) struct Args {
    /// Train on all the seeds, and test on this list's unseen words
    #[arg(long, value_name = "LEXICON")]
    test: Option<PathBuf>,

    /// The number of cross-validation folds
    #[arg(long, default_value_t = 10, value_parser = clap::value_parser!(u8).range(2..=100), conflicts_with = "test")]
    folds: u8,

    /// What is held out together with a test word
    #[arg(long, value_enum, default_value_t)]
    split: Split,

    #[command(flatten)]
    output: FormatArgs,

    #[command(flatten)]
    training: ModelArgs,
}

impl Args {
    pub(in crate::cli) fn run(self) -> Result<()> {
        let choice = self.training.resolve()?;
        let mut seeds = choice.base_seeds(|| {
            if self.test.is_some() { choice.method().default_seeds() } else { Lexicon::liu() }
        })?;
        choice.additions()?.into_iter().for_each(|addition| seeds.add(addition));
        let wordnet = choice.wordnet()?;
        seeds.notices().into_iter().for_each(notice);
        let trial = match &self.test {
            Some(test) => {
                let test = self.training.reading.lexicon(test)?;
                test.notices().into_iter().for_each(notice);
                Trial::held_out(wordnet, &seeds, &test, self.split)?
            }
            None => Trial::cross_validation(wordnet, &seeds, self.folds.into(), self.split)?,
        };
        let methods = self.training.method.map_or(Method::ALL.to_vec(), |method| vec![method]);
        let trainers: Vec<Trainer> =
            methods.into_iter().map(|method| Trainer::new(wordnet, method)).collect();
        let evaluations: Vec<Evaluation> =
            trainers.iter().map(|trainer| trial.run(trainer)).collect::<Result<_, _>>()?;
        trainers[0].notices(&seeds).into_iter().for_each(notice);

        let format = self.output.format();
        let shows_others = format == Format::Table || self.training.method.is_none();
        let is_liu = self.training.seeds.iter().all(|source| source.as_os_str() == "liu")
            && self.test.is_none();
        let mut rows = Vec::new();
        for group in Group::ALL {
            rows.extend(evaluations.iter().map(|evaluation| evaluation.summary(group)));
            rows.extend(Summary::published(group).filter(|_| shows_others && is_liu));
            rows.extend(shows_others.then(|| evaluations[0].always_negative(group)));
        }
        Ok(if format == Format::Table {
            print(&for_people(&rows))
        } else {
            print_rows(format, &rows)
        }?)
    }
}

fn for_people(rows: &[Summary]) -> String {
    let mut table = String::from("pos\tmethod\tn\tpositive\tnegative\tall\tAUC\tknown\n");
    let mut previous = None;
    for row in rows.iter().filter(|row| row.n() > 0) {
        let starts_group = previous.replace(row.group) != Some(row.group);
        let mark = if row.kind == Kind::Measured {
            String::new()
        } else {
            format!(" ({})", row.kind.name())
        };
        table += &format!(
            "{}\t{}{mark}\t{}",
            if starts_group { row.group.name() } else { "" },
            row.method,
            row.n()
        );
        for figure in
            [row.accuracy_positive, row.accuracy_negative, row.accuracy, row.auc, row.coverage]
        {
            table += &figure.map_or("\t".into(), |figure| format!("\t{figure:.1}"));
        }
        table.push('\n');
    }
    Grid::default().render(&table)
}

fn print_rows(format: Format, rows: &[Summary]) -> std::io::Result<()> {
    #[rustfmt::skip]
    let mut output = Output::new(format, &[
        "method", "pos", "n", "accuracy_positive", "accuracy_negative", "accuracy",
        "balanced_accuracy", "auc", "coverage", "correlation", "n_positive", "n_negative", "kind",
    ]);
    for row in rows {
        output.row([
            Cell::Name(row.method),
            Cell::Name(row.group.name()),
            Cell::Count(row.n()),
            Cell::Percent(row.accuracy_positive),
            Cell::Percent(row.accuracy_negative),
            Cell::Percent(row.accuracy),
            Cell::Percent(row.balanced_accuracy()),
            Cell::Percent(row.auc),
            Cell::Percent(row.coverage),
            Cell::Score(row.correlation.map(|r| r as f32)),
            Cell::Count(row.n_positive),
            Cell::Count(row.n_negative),
            Cell::Name(row.kind.name()),
        ])?;
    }
    output.finish()
}
