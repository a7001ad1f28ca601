//! Reading rated texts from a table or from folders.

use std::path::Path;

use super::{Corpus, CorpusOptions};
use crate::{
    error::{Error, Result, quoted},
    io::{Lines, Row, Table, listing, parse_number},
    lexicon::Label,
};

const TEXT_HEADERS: &[&str] =
    &["text", "review", "sentence", "review text", "comment", "tweet", "content", "body"];
const RATING_HEADERS: &[&str] =
    &["label", "rating", "stars", "score", "sentiment", "polarity", "class", "overall"];
const LARGEST_CORPUS: usize = 2 << 30;

/// Other names for the two classes. A subjectivity model calls the subjective side positive.
const CLASSES: [[&str; 5]; 2] =
    [["good", "true", "yes", "subjective", "subj"], ["bad", "false", "no", "objective", "obj"]];

fn parse_class(name: &str, options: &CorpusOptions) -> Option<Label> {
    let is_it = |other: &str| other.eq_ignore_ascii_case(name);
    let chosen = [&options.reading.positive_categories, &options.reading.negative_categories];
    let side = chosen.iter().position(|names| names.iter().any(|name| is_it(name)));
    let side = side.or_else(|| CLASSES.iter().position(|names| names.iter().copied().any(is_it)));
    side.map(|side| [Label::Positive, Label::Negative][side])
        .or_else(|| Label::parse(name).filter(|&label| label != Label::Unknown))
}

fn is_rating(cell: &str, options: &CorpusOptions) -> bool {
    parse_class(cell, options).is_some() || parse_number(cell).is_some()
}

#[derive(Default)]
struct Draft {
    corpus: Corpus,
    size: usize,
    /// Whether the first row had a label rather than a number.
    has_labels: Option<bool>,
}

impl Draft {
    fn push(&mut self, text: &str, rating: &str, options: &CorpusOptions) -> Result<(), String> {
        let label = parse_class(rating, options);
        let number =
            label.map(Label::sign).or_else(|| parse_number(rating)).ok_or_else(
                || match rating {
                    "" => "the label or rating is missing".into(),
                    _ => format!(
                        "{} is neither a number nor a label (see --positive-categories)",
                        quoted(rating)
                    ),
                },
            )?;
        if *self.has_labels.get_or_insert(label.is_some()) != label.is_some() {
            return Err(format!("{} mixes labels and numbers in one column", quoted(rating)));
        }
        self.size += text.len();
        if self.size > LARGEST_CORPUS {
            return Err(format!("the texts pass the limit of {} GB", LARGEST_CORPUS >> 30));
        }
        self.corpus.texts.push(text);
        self.corpus.ratings.push(number);
        Ok(())
    }

    fn finish(self, options: &CorpusOptions) -> Result<Corpus, String> {
        let (cutoffs, reading) = match self.has_labels.ok_or("there are no rated texts")? {
            true => ((-1.0, 1.0), "read the labels".into()),
            false => options.cutoffs.settle(&self.corpus.ratings, options.reading.range)?,
        };
        Ok(Corpus { cutoffs, reading, ..self.corpus })
    }
}

pub(super) fn gather<T: AsRef<str>, R: AsRef<str>>(
    rated: impl IntoIterator<Item = (T, R)>,
    options: &CorpusOptions,
) -> Result<Corpus> {
    let mut draft = Draft::default();
    for (place, (text, rating)) in rated.into_iter().enumerate() {
        draft
            .push(text.as_ref(), rating.as_ref().trim(), options)
            .map_err(|cause| Error::invalid(format!("item {place}: {cause}")))?;
    }
    draft.finish(options).map_err(Error::Invalid)
}

pub(super) fn open(path: &Path, options: &CorpusOptions) -> Result<Corpus> {
    let mut draft = Draft::default();
    if path.is_dir() {
        read_folders(path, options, &mut draft)?;
    } else {
        read_table(path, options, &mut draft)?;
    }
    draft.finish(options).map_err(|cause| Error::in_file(path.display(), cause))
}

/// Each folder's name is the label or rating of the files in it.
fn read_folders(root: &Path, options: &CorpusOptions, draft: &mut Draft) -> Result<()> {
    for folder in listing(root)?.iter().filter(|path| path.is_dir()) {
        let name = folder.file_name().unwrap_or_default().to_string_lossy();
        for file in listing(folder)? {
            let text = Lines::open(&file, options.reading.encoding)?.read_whole()?;
            draft
                .push(&text, &name, options)
                .map_err(|cause| Error::in_file(folder.display(), cause))?;
        }
    }
    Ok(())
}

fn read_table(path: &Path, options: &CorpusOptions, draft: &mut Draft) -> Result<()> {
    let named = [&options.text_column, &options.reading.value_column]
        .map(|name| name.as_deref().map(|name| [name]));
    let [texts, ratings]: [&[&str]; 2] = [(&named[0], TEXT_HEADERS), (&named[1], RATING_HEADERS)]
        .map(|(named, usual)| named.as_ref().map_or(usual, |name| name));
    let is_value = |cell: &str| is_rating(cell, options);
    let is_header = |row: &Row| {
        let found = [texts, ratings].map(|names| row.column(names).is_some());
        found == [true; 2] || found != [false; 2] && row.width() > 1 && !row.values().any(is_value)
    };
    let mut table = Table::open(path, options.reading.encoding, is_header)?;
    let Some(header) = table.header() else {
        if named.iter().any(Option::is_some) {
            return Err(Error::in_file(
                table.name(),
                format!(
                    "no header has the columns {} and {}",
                    quoted(texts[0]),
                    quoted(ratings[0])
                ),
            ));
        }
        return read_headless(path, table, options, draft);
    };
    let find = |names: &[&str], option: &str| {
        let cause = || {
            format!(
                "there is no column {}; name one of {} with {option}",
                quoted(names[0]),
                header.describe()
            )
        };
        header.column(names).ok_or_else(|| table.error(header, cause()))
    };
    let (text, rating) = (find(texts, "--column")?, find(ratings, "--value-column")?);
    let header: Vec<String> = header.values().map(str::to_owned).collect();
    table.for_each(|row| match row.values().eq(header.iter().map(String::as_str)) {
        true => Ok(()),
        false => draft.push(row.cell(text), row.value(rating), options),
    })
}

/// With no header, the text comes last and its rating just before it, or the other way round.
fn read_headless(
    path: &Path,
    mut table: Table,
    options: &CorpusOptions,
    draft: &mut Draft,
) -> Result<()> {
    let is_value = |cell: &str| is_rating(cell, options);
    let hint = "expected a header with the columns text, and label or rating";
    if !Table::is_workbook(path) && path.is_file() {
        let mut lines = Lines::open(path, options.reading.encoding)?.streamed();
        // SST's files are "1 the sentence", where a comma is only a comma.
        let is_spaced = |line: &String| {
            line.is_empty() || line.split_once(' ').is_some_and(|(rating, _)| is_value(rating))
        };
        if lines.peek(20, |_| false)?.iter().all(is_spaced) {
            return lines.for_each(|line| match line.split_once(' ').unwrap_or((line, "")) {
                ("", "") => Ok(()),
                (rating, text) => draft.push(text, rating, options),
            });
        }
    }
    let mut columns = None;
    table.for_each(|row| {
        let last = row.width() - 1;
        let order = last.checked_sub(1).and_then(|before| {
            [(last, before), (before, last)].into_iter().find(|order| is_value(row.value(order.1)))
        });
        let (text, rating) = *columns.get_or_insert(order.unwrap_or_default());
        if text == rating || last > text.max(rating) {
            return Err(hint.into());
        }
        draft.push(row.cell(text), row.value(rating), options)
    })
}
