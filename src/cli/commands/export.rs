use std::{io::Write, path::PathBuf};

use anyhow::Result;

use crate::{
    Export, ExportFormat, Pos,
    cli::{
        options::{ModelArgs, PosArg},
        output::{Cell, Format, Output},
        usage_error,
    },
    model::Scope,
};

/// Write a model's whole lexicon in another tool's format
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  glosspol export --as vader --min-confidence 0.9 -o lexicon.txt"
)]
pub(in crate::cli) struct Args {
    /// The lexicon's format
    #[arg(long = "as", value_name = "FORMAT", value_enum, ignore_case = true, default_value_t)]
    export_format: ExportFormat,

    /// Where to write [default: standard output]
    #[arg(short, long, value_name = "PATH")]
    output: Option<PathBuf>,

    /// Only this part of speech
    #[arg(long, default_value = "any")]
    pos: PosArg,

    /// Only scores at least this far from zero
    #[arg(long, value_name = "0..1", default_value_t = 0.0, value_parser = share, alias = "min-score")]
    min_strength: f32,

    /// Only answers with at least this confidence
    #[arg(long, value_name = "0..1", default_value_t = 0.0, value_parser = share)]
    min_confidence: f32,

    /// Print the rows of --as tsv in another form
    #[arg(long, ignore_case = true, conflicts_with = "output")]
    format: Option<Format>,

    #[command(flatten)]
    model: ModelArgs,
}

fn share(text: &str) -> Result<f32, &'static str> {
    text.parse()
        .ok()
        .filter(|share| (0.0..=1.0).contains(share))
        .ok_or("expected a number from 0 to 1")
}

impl Args {
    pub(in crate::cli) fn run(self) -> Result<()> {
        let Self { export_format: format, min_strength, min_confidence, .. } = self;
        let export = Export { format, pos: self.pos.0, min_strength, min_confidence };
        let rows_format = self.format.filter(|&format| format != Format::Tsv);
        if rows_format.is_some() && format != ExportFormat::Tsv {
            return Err(usage_error("--format applies to --as tsv alone"));
        } else if format == ExportFormat::Liu && self.output.is_none() {
            return Err(usage_error("Liu's format is two files; name a folder for them with -o"));
        }
        for path in self.output.iter().flat_map(|path| {
            [path.clone(), path.join("positive-words.txt"), path.join("negative-words.txt")]
        }) {
            self.model.protect_inputs(&path, &[])?;
        }
        let choice = self.model.resolve()?;
        let model = choice.model(Scope::Everything)?;
        match (&self.output, rows_format) {
            (Some(path), _) => export.save(&model, || choice.wordnet(), path)?,
            (None, None) => {
                std::io::stdout().write_all(export.text(&model, || choice.wordnet())?.as_bytes())?
            }
            (None, Some(format)) => {
                let mut output =
                    Output::new(format, &["word", "label", "score", "pos", "confidence", "source"]);
                for row in export.rows(&model)? {
                    let [label, score, confidence, source] = Cell::of_verdict(row.verdict);
                    output.row([
                        Cell::Text(row.word),
                        label,
                        score,
                        Cell::Name(Pos::name_or_any(row.pos)),
                        confidence,
                        source,
                    ])?;
                }
                output.finish()?;
            }
        }
        Ok(())
    }
}
