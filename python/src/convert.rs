//! Python's values as the library's, and back.

use std::{path::PathBuf, str::FromStr};

use glosspol::{Pos, ReadOptions, Trainer, Vectors, WordNet};
use pyo3::{
    exceptions::PyTypeError,
    prelude::*,
    pybacked::PyBackedStr,
    types::{PyList, PyString},
};

use crate::runtime::raise;

pub fn parse<T: FromStr<Err = glosspol::Error>>(name: &str) -> PyResult<T> {
    name.parse().map_err(raise)
}

pub fn parse_pos(name: Option<&str>) -> PyResult<Option<Pos>> {
    Pos::parse_or_any(name.unwrap_or_default()).map_err(raise)
}

/// A string. A missing value is an empty one, which is unknown.
pub fn text(value: &Bound<PyAny>) -> PyResult<PyBackedStr> {
    let py = value.py();
    if let Ok(string) = value.cast::<PyString>() {
        // Lone surrogates have no UTF-8.
        return string
            .extract()
            .or_else(|_| PyString::new(py, &string.to_string_lossy()).extract());
    }
    let kind = value.get_type().name()?;
    if value.is_none()
        || kind == "NAType"
        || kind == "NaTType"
        || value.extract().is_ok_and(f64::is_nan)
    {
        return PyString::new(py, "").extract();
    }
    Err(PyTypeError::new_err(format!("expected a string or a missing value, not {kind}")))
}

pub fn texts(values: &Bound<PyList>) -> PyResult<Vec<PyBackedStr>> {
    values.iter().map(|value| text(&value)).collect()
}

/// A column of a few distinct names, each of which becomes a Python string once.
pub fn names<'py>(
    py: Python<'py>,
    column: impl ExactSizeIterator<Item = &'static str>,
) -> PyResult<Bound<'py, PyList>> {
    let mut known: Vec<(&str, Bound<PyString>)> = Vec::new();
    let strings = column.map(|name| {
        let place = known.iter().position(|known| known.0 == name).unwrap_or_else(|| {
            known.push((name, PyString::intern(py, name)));
            known.len() - 1
        });
        known[place].1.clone()
    });
    PyList::new(py, strings)
}

/// `glosspol.Reading`.
#[derive(FromPyObject)]
pub struct Reading {
    format: Option<String>,
    encoding: Option<String>,
    word_column: Option<String>,
    value_column: Option<String>,
    pos_column: Option<String>,
    range: Option<[f32; 2]>,
    positive_categories: Vec<String>,
    negative_categories: Vec<String>,
}

impl Reading {
    pub fn options(self) -> PyResult<ReadOptions> {
        let mut options = ReadOptions::default();
        options.format = self.format.as_deref().map(parse).transpose()?;
        options.encoding = self.encoding.as_deref().map(parse).transpose()?;
        (options.word_column, options.value_column, options.pos_column) =
            (self.word_column, self.value_column, self.pos_column);
        options.range = self.range.map(Into::into);
        (options.positive_categories, options.negative_categories) =
            (self.positive_categories, self.negative_categories);
        Ok(options)
    }
}

/// `glosspol.Sources`.
#[derive(FromPyObject)]
pub struct Sources {
    wordnet: Option<PathBuf>,
    dictionary: Option<PathBuf>,
    pub vectors: Option<PathBuf>,
}

impl Sources {
    pub fn wordnet(&self) -> glosspol::Result<WordNet> {
        let wordnet =
            self.wordnet.as_ref().map_or_else(|| Ok(WordNet::embedded()), WordNet::open)?;
        self.dictionary.iter().try_fold(wordnet, WordNet::with_dictionary)
    }

    pub fn with_trainer<T>(
        &self,
        method: glosspol::Method,
        job: impl FnOnce(&WordNet, &Trainer) -> glosspol::Result<T>,
    ) -> glosspol::Result<T> {
        let (wordnet, vectors) =
            (self.wordnet()?, self.vectors.as_ref().map(Vectors::open).transpose()?);
        job(
            &wordnet,
            &vectors.iter().try_fold(Trainer::new(&wordnet, method), Trainer::with_vectors)?,
        )
    }
}
