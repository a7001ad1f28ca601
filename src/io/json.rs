//! JSON and JSON Lines as rows. Values that are not strings keep their exact text.

use std::{borrow::Cow, fmt};

use memchr::memchr_iter;
use serde::{
    Deserialize,
    de::{MapAccess, Visitor},
};
use serde_json::value::RawValue;

use super::{Lines, Row};
use crate::error::{Error, Result};

/// More keys than this are data, not columns.
const MOST_COLUMNS: usize = 2000;

/// An object's members, in their order and with any repeats.
struct Object<'a>(Vec<(Cow<'a, str>, &'a RawValue)>);

#[derive(Deserialize)]
struct Text<'a>(#[serde(borrow)] Cow<'a, str>);

impl<'a> Deserialize<'a> for Object<'a> {
    fn deserialize<D: serde::Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self(Vec::new()))
    }
}

impl<'a> Visitor<'a> for Object<'a> {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<M: MapAccess<'a>>(mut self, mut members: M) -> Result<Self, M::Error> {
        while let Some((Text(key), value)) = members.next_entry()? {
            self.0.push((key, value));
        }
        Ok(self)
    }
}

/// Serde's message, without its position within what may be only a piece of the file.
fn cause_of(error: &serde_json::Error) -> String {
    let message = error.to_string();
    format!(
        "not valid JSON: {}",
        message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause)
    )
}

fn parse<'a, T: Deserialize<'a>>(json: &'a str) -> Result<T, String> {
    serde_json::from_str(json).map_err(|error| cause_of(&error))
}

fn push(row: &mut Row, value: &RawValue) -> Result<(), String> {
    if value.get().starts_with('"') {
        row.push(&parse::<Text>(value.get())?.0);
    } else {
        row.push_literal(value.get());
    }
    Ok(())
}

/// Lays an object's values out under `header`, which gains any new key.
fn fill(row: &mut Row, header: &mut Row, object: &str) -> Result<(), String> {
    row.is_object = true;
    let mut values = vec![None; header.cells().len()];
    for (usual, (key, value)) in parse::<Object>(object)?.0.into_iter().enumerate() {
        let mut columns = [usual].into_iter().chain(0..values.len());
        match columns.find(|&column| {
            values.get(column).is_some_and(Option::is_none) && header.cell(column) == key
        }) {
            Some(column) => values[column] = Some(value),
            None if values.len() >= MOST_COLUMNS => {
                return Err(format!("more than the limit of {MOST_COLUMNS} keys"));
            }
            None => {
                header.push(&key);
                values.push(Some(value));
            }
        }
    }
    for value in values {
        match value {
            Some(value) => push(row, value)?,
            None => row.push_absent(),
        }
    }
    Ok(())
}

/// The keys of a line that is one whole object.
pub(super) fn keys_of_line(line: &str) -> Option<Row> {
    let mut keys = Row::default().on_line(1);
    let object = line.trim_start().starts_with('{').then(|| parse::<Object>(line).ok())??;
    object.0.iter().for_each(|(key, _)| keys.push(key));
    Some(keys)
}

/// Whether a first line opens JSON, rather than an emoticon such as `[:`.
pub(super) fn starts_document(line: &str) -> bool {
    let rest = line.trim().strip_prefix(['[', '{']);
    rest.is_some_and(|rest| rest.is_empty() || rest.trim_start().starts_with(['{', '[', '"']))
}

pub(super) fn read_line(lines: &mut Lines, header: &mut Row, row: &mut Row) -> Result<bool> {
    row.reset(lines.number() + 1);
    let Some(line) = lines.next_line()? else { return Ok(false) };
    if !line.trim().is_empty() {
        fill(row, header, line).map_err(|cause| lines.error(cause))?;
    }
    Ok(true)
}

/// Reads an array of objects or of arrays, or an object that maps words to values or labels to words.
pub(super) fn read_document(lines: Lines, is_header: impl Fn(&Row) -> bool) -> Result<Vec<Row>> {
    let name = lines.name().to_owned();
    let text = lines.read_whole()?;
    let whole: &RawValue = serde_json::from_str(&text)
        .map_err(|error| Error::at_line(&name, error.line(), cause_of(&error)))?;
    let line_ends: Vec<usize> = memchr_iter(b'\n', text.as_bytes()).collect();
    let mut document = Document {
        text: &text,
        line_ends,
        header: Row::default().on_line(1),
        rows: Vec::new(),
        line: 1,
    };
    document
        .read(whole, &is_header)
        .map_err(|cause| Error::at_line(&name, document.line, cause))?;
    let Document { header, mut rows, .. } = document;
    rows.splice(..0, (header.width() > 0).then_some(header));
    Ok(rows)
}

struct Document<'a> {
    text: &'a str,
    line_ends: Vec<usize>,
    header: Row,
    rows: Vec<Row>,
    /// The line of the value that is being read.
    line: usize,
}

impl Document<'_> {
    fn start_row(&mut self, value: &RawValue) -> Row {
        let offset = value.get().as_ptr().addr() - self.text.as_ptr().addr();
        self.line = 1 + self.line_ends.partition_point(|&end| end < offset);
        Row::default().on_line(self.line)
    }

    fn read(&mut self, whole: &RawValue, is_header: &impl Fn(&Row) -> bool) -> Result<(), String> {
        if whole.get().starts_with('[') {
            return parse::<Vec<&RawValue>>(whole.get())?
                .into_iter()
                .try_for_each(|item| self.read_item(item));
        }
        for (key, value) in parse::<Object>(whole.get())?.0 {
            let items: Vec<&RawValue> =
                if value.get().starts_with('[') { parse(value.get())? } else { vec![value] };
            for item in items {
                // An object may only wrap the real table, as in {"rows": [{"word": ...}]}.
                if keys_of_line(item.get()).is_some_and(|keys| is_header(&keys))
                    && value.get().starts_with('[')
                {
                    self.read_item(item)?;
                    continue;
                }
                let mut row = self.start_row(item);
                if value.get().starts_with('[') {
                    push(&mut row, item)?;
                    row.push(&key);
                } else {
                    row.push(&key);
                    push(&mut row, item)?;
                }
                self.rows.push(row);
            }
        }
        Ok(())
    }

    fn read_item(&mut self, item: &RawValue) -> Result<(), String> {
        let mut row = self.start_row(item);
        if item.get().starts_with('[') {
            parse::<Vec<&RawValue>>(item.get())?
                .into_iter()
                .try_for_each(|cell| push(&mut row, cell))?;
        } else {
            fill(&mut row, &mut self.header, item.get())?;
        }
        self.rows.push(row);
        Ok(())
    }
}
