use std::path::PathBuf;

use anyhow::Result;

use crate::{
    cli::{
        notice,
        options::{CorpusArgs, ReadArgs, protect},
        output::{Cell, Format, FormatArgs, Output},
    },
    error::quoted,
    io::write_atomically,
    report::profile_svg,
};

const BAR_WIDTH: f32 = 30.0;

/// Show how a word's use varies with the rating
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  glosspol profile reviews.csv bad great,superb negators --svg use.svg"
)]
pub(in crate::cli) struct Args {
    /// A table of texts with ratings
    file: PathBuf,

    /// A word or phrase; a group with commas between; or negators, boosters or dampeners
    #[arg(value_name = "WORD", required = true)]
    words: Vec<String>,

    /// Also draw the profiles in this file
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,

    #[command(flatten)]
    output: FormatArgs,

    #[command(flatten)]
    corpus: CorpusArgs,

    #[command(flatten)]
    reading: ReadArgs,
}

impl Args {
    pub(in crate::cli) fn run(self) -> Result<()> {
        self.svg.iter().try_for_each(|svg| {
            protect(svg, [&*self.file].into_iter().chain(self.corpus.subjective.as_deref()))
        })?;
        let names: Vec<&str> = self.words.iter().map(String::as_str).collect();
        let profiles = self.corpus.read(&self.file, &self.reading)?.profile(&names)?;
        self.svg
            .iter()
            .try_for_each(|svg| write_atomically(svg, profile_svg(&profiles).as_bytes()))?;

        let format = self.output.format();
        let columns = ["word", "rating", "count", "total", "likelihood", ""];
        let mut output =
            Output::new(format, &columns[..if format == Format::Table { 6 } else { 5 }]);
        let highest = profiles
            .iter()
            .flat_map(|profile| &profile.bins)
            .filter_map(|bin| bin.likelihood)
            .fold(1.0, f32::max);
        for profile in &profiles {
            if profile.bins.iter().all(|bin| bin.count == 0) {
                notice(format_args!("{} does not occur in the texts", quoted(&profile.name)));
            }
            for bin in &profile.bins {
                let (rating, bar) = (
                    bin.rating.to_string(),
                    "█".repeat(
                        (bin.likelihood.unwrap_or(0.0) / highest * BAR_WIDTH).round() as usize
                    ),
                );
                let figures = [
                    Cell::Json(&rating),
                    Cell::Count(bin.count),
                    Cell::Count(bin.total),
                    Cell::Score(bin.likelihood),
                ];
                output.row(
                    [Cell::Text(&profile.name)]
                        .into_iter()
                        .chain(figures)
                        .chain([Cell::Text(&bar)]),
                )?;
            }
        }
        Ok(output.finish()?)
    }
}
