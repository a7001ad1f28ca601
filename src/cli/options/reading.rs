//! Options that say how to read the files named on the command line.

use std::{
    fmt::Display,
    path::{Path, PathBuf},
    str::FromStr,
};

use crate::{
    Encoding, Lexicon, LexiconFormat, ReadOptions, Result,
    io::{Lines, Row, Table, parse_number},
};

/// A setting for every file or, written `FILE=VALUE`, for one.
#[derive(Clone)]
struct PerFile<T> {
    file: Option<PathBuf>,
    value: T,
}

impl<T: FromStr<Err: Display>> FromStr for PerFile<T> {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (file, value) = match text.rsplit_once('=') {
            Some((file, value)) => (Some(file.into()), value),
            None => (None, text),
        };
        Ok(Self { file, value: value.parse().map_err(|error: T::Err| error.to_string())? })
    }
}

/// The setting for `path`: its own if it has one, or else the general one.
fn setting<T: Clone>(settings: &[PerFile<T>], path: &Path) -> Option<T> {
    let names_it = |file: &PathBuf| path.ends_with(file) || crate::io::is_same_file(file, path);
    let own = settings.iter().rfind(|setting| setting.file.as_ref().is_some_and(names_it));
    own.or(settings.iter().rfind(|setting| setting.file.is_none()))
        .map(|setting| setting.value.clone())
}

/// The ends of a scale, such as `1..9`.
#[derive(Clone, Copy)]
struct Range(f32, f32);

impl FromStr for Range {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let ends = |separator| {
            let (low, high) = text.rsplit_once(separator)?;
            Some(Self(parse_number(low.trim())?, parse_number(high.trim())?))
        };
        let range = ["..", ":", ",", "-"].into_iter().find_map(ends);
        range.filter(|range| range.0 < range.1).ok_or("expected LOW..HIGH, such as 1..9")
    }
}

#[derive(Clone, clap::Args)]
#[command(next_help_heading = "Reading files (write FILE=VALUE to set one file alone)")]
pub(in crate::cli) struct ReadArgs {
    /// The encoding of files that are not UTF-8, such as latin1 or big5
    #[arg(long, value_name = "NAME")]
    encoding: Vec<PerFile<Encoding>>,

    /// liu, mpqa, inquirer, sentiwordnet, vader, afinn, pattern, nrc, liwc or table
    #[arg(long, value_name = "FORMAT")]
    lexicon_format: Vec<PerFile<LexiconFormat>>,

    /// The column of words
    #[arg(long, value_name = "NAME")]
    word_column: Vec<PerFile<String>>,

    /// The column of labels or scores
    #[arg(long, value_name = "NAME", aliases = ["score-column", "label-column", "rating-column"])]
    value_column: Vec<PerFile<String>>,

    /// The column of parts of speech
    #[arg(long, value_name = "NAME")]
    pos_column: Vec<PerFile<String>>,

    /// The ends of a rating scale, such as 1..9; its middle is neutral
    #[arg(long, value_name = "LOW..HIGH", allow_hyphen_values = true, alias = "scale")]
    range: Vec<PerFile<Range>>,

    /// The categories or labels that count as positive, separated by commas
    #[arg(long, value_name = "NAMES", alias = "positive-category")]
    positive_categories: Vec<PerFile<String>>,

    /// Those that count as negative
    #[arg(long, value_name = "NAMES", alias = "negative-category")]
    negative_categories: Vec<PerFile<String>>,
}

impl ReadArgs {
    pub(in crate::cli) fn options(&self, path: &Path) -> ReadOptions {
        let list = |settings| {
            let names: String = setting(settings, path).unwrap_or_default();
            names
                .split(',')
                .map(str::trim)
                .filter(|name| !name.is_empty())
                .map(str::to_owned)
                .collect()
        };
        ReadOptions {
            format: setting(&self.lexicon_format, path),
            encoding: setting(&self.encoding, path),
            word_column: setting(&self.word_column, path),
            value_column: setting(&self.value_column, path),
            pos_column: setting(&self.pos_column, path),
            range: setting(&self.range, path).map(|Range(low, high)| (low, high)),
            positive_categories: list(&self.positive_categories),
            negative_categories: list(&self.negative_categories),
        }
    }

    pub(in crate::cli) fn lexicon(&self, source: &Path) -> Result<Lexicon> {
        Lexicon::open_with(source, &self.options(source))
    }

    /// Opens a table in a file or, for `-`, on standard input.
    pub(in crate::cli) fn table(
        &self,
        path: &Path,
        is_header: impl Fn(&Row) -> bool,
    ) -> Result<Table> {
        if Table::is_workbook(path) {
            Table::open(path, None, is_header)
        } else {
            Table::new(self.stream(path)?, is_header)
        }
    }

    /// Opens a file or, for `-`, standard input, to be read once from end to end.
    pub(in crate::cli) fn stream(&self, path: &Path) -> Result<Lines> {
        let lines = match path.to_str() {
            Some("-") => Lines::new("standard input", std::io::stdin(), None),
            _ => Lines::open(path, setting(&self.encoding, path))?,
        };
        Ok(lines.streamed())
    }
}
