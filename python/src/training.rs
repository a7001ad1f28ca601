//! What models are trained and tested on.

use std::path::PathBuf;

use glosspol::{
    Method,
    corpus::CorpusOptions,
    evaluate::{Group, Split, Trial},
};
use pyo3::{prelude::*, pybacked::PyBackedStr, types::PyList};

use crate::{
    convert::{Reading, Sources, parse, parse_pos, texts},
    runtime::{in_parallel, raise, warn},
};

#[pyclass(frozen, module = "glosspol._native")]
pub struct Lexicon(pub glosspol::Lexicon);

#[pymethods]
impl Lexicon {
    #[staticmethod]
    fn open(py: Python, source: PathBuf, reading: Reading) -> PyResult<Self> {
        let options = reading.options()?;
        in_parallel(py, || glosspol::Lexicon::open_with(source, &options)).map(Self)
    }

    /// Each row is a word, a label or number as a file would write it, and a part of speech.
    #[staticmethod]
    fn of_rows(
        rows: Vec<(String, String, Option<String>)>,
        range: Option<[f32; 2]>,
    ) -> PyResult<Self> {
        let rows = rows
            .into_iter()
            .map(|(word, value, pos)| Ok((word, value, parse_pos(pos.as_deref())?)));
        glosspol::Lexicon::parse(rows.collect::<PyResult<Vec<_>>>()?, range.map(Into::into))
            .map(Self)
            .map_err(raise)
    }

    #[staticmethod]
    fn default_for(method: &str) -> PyResult<Self> {
        Ok(Self(parse::<Method>(method)?.default_seeds()))
    }
}

#[pyclass(frozen, module = "glosspol._native")]
pub struct Corpus(pub glosspol::corpus::Corpus);

fn corpus_options(
    column: Option<String>,
    reading: Reading,
    cutoffs: (Option<f32>, Option<f32>),
) -> PyResult<CorpusOptions> {
    let mut options = CorpusOptions::default();
    (options.text_column, options.reading) = (column, reading.options()?);
    (options.cutoffs.negative_max, options.cutoffs.positive_min) = cutoffs;
    Ok(options)
}

#[pymethods]
impl Corpus {
    #[staticmethod]
    fn open(
        py: Python,
        path: PathBuf,
        column: Option<String>,
        reading: Reading,
        cutoffs: (Option<f32>, Option<f32>),
    ) -> PyResult<Self> {
        let options = corpus_options(column, reading, cutoffs)?;
        in_parallel(py, || glosspol::corpus::Corpus::open(path, &options)).map(Self)
    }

    #[staticmethod]
    fn of_rows(
        values: &Bound<PyList>,
        ratings: Vec<PyBackedStr>,
        reading: Reading,
        cutoffs: (Option<f32>, Option<f32>),
    ) -> PyResult<Self> {
        let (texts, options) = (texts(values)?, corpus_options(None, reading, cutoffs)?);
        in_parallel(values.py(), || {
            glosspol::corpus::Corpus::new(texts.iter().zip(&ratings), &options)
        })
        .map(Self)
    }

    fn description(&self) -> String {
        self.0.description()
    }
}

/// The accuracy table's rows, as JSON.
#[pyfunction]
pub fn evaluate(
    py: Python,
    seeds: &Lexicon,
    test: Option<&Lexicon>,
    method: &str,
    folds: usize,
    split: &str,
    sources: Sources,
) -> PyResult<String> {
    let (method, split): (Method, Split) = (parse(method)?, parse(split)?);
    let evaluation = in_parallel(py, || {
        sources.with_trainer(method, |wordnet, trainer| match test {
            Some(test) => Trial::held_out(wordnet, &seeds.0, &test.0, split)?.run(trainer),
            None => Trial::cross_validation(wordnet, &seeds.0, folds, split)?.run(trainer),
        })
    })?;
    warn(py, [seeds].into_iter().chain(test).flat_map(|list| list.0.notices()).collect())?;
    Ok(serde_json::json!(Group::ALL.map(|group| evaluation.summary(group))).to_string())
}
