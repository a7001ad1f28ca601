//! Any table of words with labels or scores. The native seed file is one.

use super::draft::{Draft, Value};
use crate::{
    error::{Error, Result, quoted},
    io::{Row, Table, parse_number},
    lexicon::{Label, Lexicon, ReadOptions},
    wordnet::Pos,
};

const WORD_HEADERS: &[&str] =
    &["word", "term", "lemma", "token", "entry", "phrase", "seed", "words", "form"];
const LABEL_HEADERS: &[&str] =
    &["label", "polarity", "sentiment", "class", "category", "orientation"];
const SCORE_HEADERS: &[&str] =
    &["score", "valence", "value", "weight", "rating", "sentiment score"];
const POS_HEADERS: &[&str] = &["pos", "part of speech", "word class"];

pub(super) fn is_word_header(cell: &str) -> bool {
    WORD_HEADERS.iter().any(|header| header.eq_ignore_ascii_case(cell))
}

pub(super) fn parse_value(cell: &str) -> Option<Value> {
    Label::parse(cell).map(Value::Label).or_else(|| {
        let number = parse_number(cell)?;
        Some(Value::Number { number, is_signed: number < 0.0 || cell.starts_with('+') })
    })
}

/// Where a table keeps what.
#[derive(Clone, Copy)]
struct Columns {
    word: usize,
    value: usize,
    /// A column of scores beside one of labels.
    score: Option<usize>,
    pos: Option<usize>,
    /// With no header, anything past these columns would be lost unseen.
    is_headless: bool,
}

pub(super) fn read(mut table: Table, options: &ReadOptions) -> Result<Lexicon> {
    let mut draft = Draft::new(table.name());
    let columns =
        table.header().map(|header| named_columns(&table, header, options)).transpose()?;
    let titles: Vec<&Row> = table.titles().iter().filter(|row| !is_comment(row)).collect();
    if let Some(row) = titles.iter().find(|row| Label::parse(row.value(1)).is_some()) {
        return Err(table.error(row, "this labelled word stands above the header"));
    } else if let Some(title) = titles.first() {
        draft
            .notice(format_args!("skipped the title above the header, {}", quoted(title.value(0))));
    }
    let header: Vec<String> =
        table.header().iter().flat_map(|row| row.values()).map(str::to_owned).collect();
    let mut headless = Vec::new();
    table.for_each(|row| match columns {
        // Joining two files repeats the header.
        _ if is_comment(row) || row.values().eq(header.iter().map(String::as_str)) => Ok(()),
        Some(columns) => read_row(row, columns, options, &mut draft),
        None => {
            headless.push(row.clone());
            Ok(())
        }
    })?;
    let columns = positional_columns(&headless, options);
    for row in &headless {
        let read = if row.width() == 1 {
            read_spaced(row, options, &mut draft)
        } else {
            read_row(row, columns, options, &mut draft)
        };
        read.map_err(|cause| table.error(row, cause))?;
    }
    draft.finish(options.range)
}

pub(in crate::lexicon) fn parse_rows(
    rows: impl IntoIterator<Item = (String, String, Option<Pos>)>,
    range: Option<(f32, f32)>,
) -> Result<Lexicon> {
    let mut draft = Draft::new("the seeds");
    for (place, (word, value, pos)) in (1..).zip(rows) {
        let pushed = value_of(value.trim(), &ReadOptions::default())
            .and_then(|value| draft.push(place, &word, pos, value));
        pushed.map_err(|cause| Error::invalid(format!("the seed {}: {cause}", quoted(&word))))?;
    }
    // In a program, scores within -1..1 can only be meant as they are.
    let range = range.or(draft.is_within_one().then_some((-1.0, 1.0)));
    draft.finish(range)
}

fn is_comment(row: &Row) -> bool {
    row.cell(0).starts_with("# ") || row.width() == 1 && row.value(0).starts_with('#')
}

pub(super) fn is_header(row: &Row, options: &ReadOptions) -> bool {
    let has = |names: &[&str]| row.column(names).is_some();
    let named: Vec<&str> =
        options.word_column.iter().chain(&options.value_column).map(String::as_str).collect();
    let names_values = has(LABEL_HEADERS) || has(SCORE_HEADERS);
    // "pos" is a label too: `word,pos,label` is a header, and `word,pos` is a seed.
    let holds_value = |cell: &str| {
        parse_value(cell).is_some()
            && !(cell.eq_ignore_ascii_case("pos") && row.width() > 2 && names_values)
    };
    let is_data =
        row.values().any(holds_value) && !has(&named) && !(has(WORD_HEADERS) && names_values);
    row.width() > 1
        && !is_comment(row)
        && !is_data
        && (has(&named) || has(WORD_HEADERS) || names_values)
}

fn named_columns(table: &Table, header: &Row, options: &ReadOptions) -> Result<Columns> {
    let missing = |what: String| {
        table.error(header, format!("{what}; the columns are {}", header.describe()))
    };
    let find = |name: &Option<String>, usual: &[&str]| match name {
        Some(name) => match header.column(&[name]) {
            None => Err(missing(format!("there is no column {}", quoted(name)))),
            found => Ok(found),
        },
        None => Ok(header.column(usual)),
    };
    let (word, pos) =
        (find(&options.word_column, WORD_HEADERS)?, find(&options.pos_column, POS_HEADERS)?);
    let score = header.column(SCORE_HEADERS).filter(|_| options.value_column.is_none());
    let value = find(&options.value_column, LABEL_HEADERS)?.or(score);
    // When just one column is left over, it must be the one without a known name.
    let left_over = || {
        let is_left = |&column: &usize| ![word, value, score, pos].contains(&Some(column));
        let mut left = (0..header.width()).filter(is_left);
        left.next().filter(|_| left.next().is_none())
    };
    let word = word
        .or_else(left_over)
        .ok_or_else(|| missing("name the column of words with --word-column".into()))?;
    let value = value.or_else(left_over).filter(|&value| value != word);
    let value = value
        .ok_or_else(|| missing("name the column of labels or scores with --value-column".into()))?;
    Ok(Columns {
        word,
        value,
        score: score.filter(|&score| score != value),
        pos,
        is_headless: false,
    })
}

/// Finds the columns of a table with no header: the order that fits most rows, or the usual one.
fn positional_columns(rows: &[Row], options: &ReadOptions) -> Columns {
    let rows = &rows[..rows.len().min(200)];
    let first = rows
        .iter()
        .filter_map(|row| row.values().position(|value| !value.is_empty()))
        .min()
        .unwrap_or(0);
    let orders = [[2, 1, 0], [2, 0, 1], [1, 2, 0], [1, 0, 2], [0, 2, 1], [0, 1, 2]]
        .map(|order| order.map(|column| first + column));
    let rows_fitted = |&[word, value, pos]: &[usize; 3]| {
        let fits = |row: &&Row| {
            !row.value(word).is_empty()
                && value_of(row.value(value), options).is_ok()
                && Pos::parse_or_any(row.value(pos)).is_ok()
        };
        rows.iter().filter(fits).count()
    };
    let [word, value, pos] = orders.into_iter().max_by_key(rows_fitted).unwrap_or([0, 1, 2]);
    Columns { word, value, score: None, pos: Some(pos), is_headless: true }
}

fn value_of(cell: &str, options: &ReadOptions) -> Result<Value, String> {
    let is_among =
        |categories: &[String]| categories.iter().any(|name| name.eq_ignore_ascii_case(cell));
    match cell {
        "" => Err("the label or score is missing".into()),
        _ if is_among(&options.positive_categories) => Ok(Value::Label(Label::Positive)),
        _ if is_among(&options.negative_categories) => Ok(Value::Label(Label::Negative)),
        _ => parse_value(cell).ok_or_else(|| {
            format!(
                "{} is neither a label (positive, negative or neutral) nor a number",
                quoted(cell)
            )
        }),
    }
}

fn read_row(
    row: &Row,
    columns: Columns,
    options: &ReadOptions,
    draft: &mut Draft,
) -> Result<(), String> {
    if columns.is_headless
        && row.width() > columns.word.max(columns.value).max(columns.pos.unwrap_or(0)) + 1
    {
        return Err("more cells than a word, a label and a part of speech; add a header".into());
    }
    let score = columns.score.map(|column| row.value(column)).filter(|cell| !cell.is_empty());
    let value = match (row.value(columns.value), score) {
        ("", Some(score)) => value_of(score, options)?,
        (cell, None) => value_of(cell, options)?,
        (cell, Some(score)) => match (value_of(cell, options)?, value_of(score, options)?) {
            (Value::Label(label), Value::Number { number, .. })
            | (Value::Number { number, .. }, Value::Label(label)) => Value::Both(label, number),
            (_, score) => score,
        },
    };
    let pos = Pos::parse_or_any(columns.pos.map_or("", |column| row.value(column)));
    let word = row.value(columns.word);
    // Undoes the guard that keeps a spreadsheet from running a word as a formula.
    let word = word
        .strip_prefix('\'')
        .filter(|rest| draft.is_csv() && rest.starts_with(['=', '+', '-', '@']))
        .unwrap_or(word);
    draft.push(row.line(), word, pos.map_err(|error| error.to_string())?, value)
}

/// Reads a row that was typed with spaces for tabs, such as `fed up negative adj`.
fn read_spaced(row: &Row, options: &ReadOptions, draft: &mut Draft) -> Result<(), String> {
    let line = row.value(0);
    let (rest, pos) =
        match line.rsplit_once(' ').map(|(rest, last)| (rest.trim_end(), last.parse::<Pos>())) {
            Some((rest, Ok(pos))) => (rest, Some(pos)),
            _ => (line, None),
        };
    let Some((word, value)) = rest.rsplit_once(' ') else {
        return Err(format!("{} has no label or score", quoted(line)));
    };
    match value_of(value, options) {
        Err(_) if draft.is_empty() && (word.contains(' ') || is_word_header(word.trim())) => {
            draft.notice(format_args!("skipped the title {}", quoted(line)));
            Ok(())
        }
        value => draft.push(row.line(), word.trim_end(), pos, value?),
    }
}
