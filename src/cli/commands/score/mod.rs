mod input;
mod rows;

use std::{
    io::IsTerminal,
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::Result;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use self::{
    input::{Input, Unit},
    rows::RowWriter,
};
use crate::{
    cli::{
        options::{ModelArgs, load_subjectivity},
        output::{FormatArgs, Output},
        pipeline,
    },
    io::write_atomically,
    model::Scope,
    report::TextReport,
    score::{Extractor, Rules, Scorer},
};

/// Score texts: one per line, one per file, or a column of a table
#[derive(clap::Args)]
#[command(after_help = "Example:\n  glosspol score reviews.csv --column text --format csv")]
pub(in crate::cli) struct Args {
    /// The files; with none, standard input
    #[arg(value_name = "FILE", default_value = "-", hide_default_value = true)]
    files: Vec<PathBuf>,

    /// Read each file as one text
    #[arg(long, conflicts_with = "column")]
    whole: bool,

    /// Score this column of a CSV, TSV, JSON Lines or xlsx table; the others pass through
    #[arg(long, value_name = "NAME", alias = "text-column")]
    column: Option<String>,

    /// Give a row for each sentence
    #[arg(long)]
    sentences: bool,

    /// How the words are combined
    #[arg(long, value_enum, default_value_t)]
    rules: Rules,

    /// Score only the sentences that this model, from learn, calls subjective
    #[arg(long, value_name = "MODEL")]
    subjective: Option<PathBuf>,

    /// Show each trigger with its span, its weight and the rules that touched it
    #[arg(long)]
    explain: bool,

    /// Also write a page with the distribution, the commonest triggers and examples
    #[arg(long, value_name = "FILE.html")]
    report: Option<PathBuf>,

    #[command(flatten)]
    output: FormatArgs,

    #[command(flatten)]
    model: ModelArgs,
}

impl Args {
    pub(in crate::cli) fn run(self) -> Result<()> {
        let files: Vec<&Path> = self.files.iter().map(PathBuf::as_path).collect();
        let inputs = [&files[..], self.subjective.as_deref().as_slice()].concat();
        self.report.iter().try_for_each(|report| self.model.protect_inputs(report, &inputs))?;
        let subjectivity = self.subjective.as_deref().map(load_subjectivity).transpose()?;
        let model = self.model.resolve()?.model(Scope::Everything)?;
        let format = self.output.format();
        let unit = match &self.column {
            Some(name) => Unit::Column(name.clone()),
            None if self.whole => Unit::File,
            None => Unit::Line,
        };
        let mut input = Input::open(&self.files, unit, self.model.reading.clone(), format)?;
        let writer = RowWriter::new(&self, format, input.columns());
        let mut output =
            Output::new(format, &writer.columns(input.columns())).unaligned(writer.is_for_people());
        let (progress, mut report) = (progress_bar(&files), TextReport::default());
        let new_worker = || {
            let (mut scorer, writer) = (Scorer::new(&model, self.rules), &writer);
            let mut extractor = subjectivity.as_ref().map(Extractor::new);
            move |batch| writer.write(&batch, &mut scorer, extractor.as_mut())
        };
        let scored = pipeline::run(
            move || input.next_batch(),
            new_worker,
            |done| {
                advance(&progress, done.bytes_read);
                report.merge(done.report);
                Ok(output.write(&done.rows)?)
            },
        );
        progress.finish_and_clear();
        // The rows before a bad one are still given, in a well-formed document.
        scored.and(output.finish().map_err(Into::into))?;
        Ok(self
            .report
            .iter()
            .try_for_each(|path| write_atomically(path, report.to_html().as_bytes()))?)
    }
}

fn progress_bar(files: &[&Path]) -> ProgressBar {
    let is_plain = |file: &&Path| {
        file.is_file() && file.extension().is_none_or(|ending| ending != "gz" && ending != "xlsx")
    };
    let total =
        files.iter().map(|file| Some(file.metadata().ok().filter(|_| is_plain(file))?.len())).sum();
    ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden())
}

/// The bar appears only once the work has proved long, and never amid the rows themselves.
fn advance(progress: &ProgressBar, bytes: usize) {
    if progress.is_hidden()
        && progress.elapsed() > Duration::from_millis(500)
        && std::io::stderr().is_terminal()
        && !std::io::stdout().is_terminal()
    {
        let template = if progress.length().is_some() {
            "{wide_bar} {bytes}/{total_bytes}, {eta} left"
        } else {
            "{spinner} {bytes}"
        };
        progress.set_style(
            ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar()),
        );
        progress.set_draw_target(ProgressDrawTarget::stderr());
    }
    progress.inc(bytes as u64);
}
