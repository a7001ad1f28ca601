//! The model, answering in plain tuples and lists.

use std::{
    path::PathBuf,
    sync::{Arc, Mutex, OnceLock, PoisonError},
};

use glosspol::{
    Classifier, Export, Method, Trainer, Verdict,
    corpus::TextSummary,
    decimal,
    score::{Rules, Scorer, TextScore, Trigger},
};
use pyo3::{
    prelude::*,
    types::{PyBytes, PyList},
};
use rayon::prelude::*;
use serde_json::json;

use crate::{
    convert::{Sources, names, parse, parse_pos, text, texts},
    runtime::{in_parallel, raise, warn},
    training::{Corpus, Lexicon},
};

type SharedScorer = Scorer<Arc<glosspol::Model>>;
type ScoreRow = (&'static str, Option<f64>, f64, f64, f64, usize);
type VerdictRow = (&'static str, &'static str, Option<f64>, Option<f64>, &'static str);
type TriggerRow = (usize, usize, f64, f64, Vec<&'static str>);

#[pyclass(frozen, module = "glosspol._native")]
pub struct Model {
    model: Arc<glosspol::Model>,
    /// Idle scorers, by their rules. They remember the words that they have met.
    scorers: Mutex<[Vec<SharedScorer>; 3]>,
}

impl From<glosspol::Model> for Model {
    fn from(model: glosspol::Model) -> Self {
        Self { model: model.into(), scorers: Mutex::default() }
    }
}

impl Model {
    /// Lends a scorer. The lock is only held together with the interpreter's, so never across a fork.
    fn with_scorer<T>(
        &self,
        rules: &str,
        work: impl FnOnce(&mut SharedScorer) -> T,
    ) -> PyResult<T> {
        let rules: Rules = parse(rules)?;
        let idle = || self.scorers.lock().unwrap_or_else(PoisonError::into_inner);
        let mut scorer =
            idle()[rules as usize].pop().unwrap_or_else(|| Scorer::new(self.model.clone(), rules));
        let done = work(&mut scorer);
        idle()[rules as usize].push(scorer);
        Ok(done)
    }

    fn trained(
        py: Python,
        method: Method,
        seeds: &glosspol::Lexicon,
        sources: &Sources,
    ) -> PyResult<Self> {
        let train = |_: &_, trainer: &Trainer| Ok((trainer.train(seeds)?, trainer.notices(seeds)));
        let (model, notices) = in_parallel(py, || sources.with_trainer(method, train))?;
        warn(py, [seeds.notices(), notices].concat()).map(|()| model.into())
    }
}

fn score_row(
    TextScore { label, score, sum, positive, negative, matches, .. }: TextScore,
) -> ScoreRow {
    (label.name(), score.map(decimal), decimal(sum), decimal(positive), decimal(negative), matches)
}

#[pymethods]
impl Model {
    #[new]
    fn builtin() -> Self {
        glosspol::Model::builtin().into()
    }

    #[staticmethod]
    fn load(py: Python, path: PathBuf) -> PyResult<Self> {
        py.detach(|| glosspol::Model::load(path)).map(Self::from).map_err(raise)
    }

    #[staticmethod]
    fn from_bytes(bytes: &[u8]) -> PyResult<Self> {
        glosspol::Model::from_bytes(bytes).map(Self::from).map_err(raise)
    }

    /// With no method, the list is used as it stands.
    #[staticmethod]
    fn train(
        py: Python,
        seeds: &Lexicon,
        method: Option<&str>,
        sources: Sources,
    ) -> PyResult<Self> {
        Self::trained(py, method.map_or(Ok(Method::Lexicon), parse)?, &seeds.0, &sources)
    }

    fn extend(&self, py: Python, added: &Lexicon, sources: Sources) -> PyResult<Self> {
        let mut seeds = self.model.seeds_to_retrain(sources.vectors.is_some()).map_err(raise)?;
        in_parallel(py, || self.model.check_wordnet(&sources.wordnet()?))?;
        self.model.method().add_seeds(&mut seeds, added.0.clone());
        Self::trained(py, self.model.method(), &seeds, &sources)
    }

    /// The learned model, and its held-out figures and the lexicon's as JSON.
    fn learn(&self, py: Python, corpus: &Corpus) -> PyResult<(Self, String)> {
        let learning = in_parallel(py, || corpus.0.learn(&self.model))?;
        Ok((learning.model.into(), json!([learning.held_out, learning.lexicon]).to_string()))
    }

    fn evaluate_texts(&self, py: Python, corpus: &Corpus, rules: &str) -> PyResult<String> {
        let rules = parse(rules)?;
        in_parallel(py, || Ok(json!(TextSummary::new(&self.model, rules, &corpus.0)).to_string()))
    }

    fn save(&self, py: Python, path: PathBuf) -> PyResult<()> {
        py.detach(|| self.model.save(path)).map_err(raise)
    }

    fn to_bytes<'py>(&self, py: Python<'py>) -> Bound<'py, PyBytes> {
        PyBytes::new(py, &self.model.to_bytes())
    }

    fn export(
        &self,
        py: Python,
        path: PathBuf,
        format: &str,
        pos: Option<&str>,
        least: (f32, f32),
        sources: Sources,
    ) -> PyResult<()> {
        let (mut export, wordnet) = (Export::default(), OnceLock::new());
        (export.format, export.pos, (export.min_strength, export.min_confidence)) =
            (parse(format)?, parse_pos(pos)?, least);
        in_parallel(py, || {
            export.save(
                &self.model,
                || sources.wordnet().map(|read| wordnet.get_or_init(|| read)),
                &path,
            )
        })
    }

    fn __repr__(&self) -> String {
        format!("{:?}", self.model)
    }

    fn classify(&self, word: &Bound<PyAny>, pos: Option<&str>) -> PyResult<VerdictRow> {
        let pos = parse_pos(pos)?;
        let Verdict { label, score, confidence, source, .. } =
            self.model.classify(&text(word)?, pos);
        Ok((
            glosspol::Pos::name_or_any(pos),
            label.name(),
            score.map(decimal),
            confidence.map(decimal),
            source.name(),
        ))
    }

    /// The columns from `pos` to `source`.
    fn classify_many<'py>(
        &self,
        words: &Bound<'py, PyList>,
        pos: Option<&str>,
    ) -> PyResult<[Bound<'py, PyList>; 5]> {
        let (py, words, pos) = (words.py(), texts(words)?, parse_pos(pos)?);
        let verdicts: Vec<Verdict> = in_parallel(py, || {
            Ok(words
                .par_iter()
                .with_min_len(1 << 16)
                .map_init(
                    || Classifier::new(&self.model, pos),
                    |classifier, word| classifier.classify(word),
                )
                .collect())
        })?;
        let numbers = |number: fn(&Verdict) -> Option<f32>| {
            PyList::new(py, verdicts.iter().map(|verdict| number(verdict).map(decimal)))
        };
        Ok([
            names(py, verdicts.iter().map(|_| glosspol::Pos::name_or_any(pos)))?,
            names(py, verdicts.iter().map(|verdict| verdict.label.name()))?,
            numbers(|verdict| verdict.score)?,
            numbers(|verdict| verdict.confidence)?,
            names(py, verdicts.iter().map(|verdict| verdict.source.name()))?,
        ])
    }

    /// The explanation as JSON, and as the command line shows it.
    fn explain(
        &self,
        py: Python,
        word: &str,
        pos: Option<&str>,
        sources: Sources,
    ) -> PyResult<(String, String)> {
        let pos = parse_pos(pos)?;
        let explanation = in_parallel(py, || {
            Trainer::new(&sources.wordnet()?, self.model.method()).explain(&self.model, word, pos)
        })?;
        Ok((
            serde_json::to_string(&explanation).unwrap_or_default(),
            glosspol::cli::describe(explanation),
        ))
    }

    fn score(&self, value: &Bound<PyAny>, rules: &str) -> PyResult<ScoreRow> {
        let text = text(value)?;
        self.with_scorer(rules, |scorer| score_row(scorer.score(&text)))
    }

    /// The columns from `label` to `matches`.
    fn score_many<'py>(
        &self,
        values: &Bound<'py, PyList>,
        rules: &str,
    ) -> PyResult<[Bound<'py, PyList>; 6]> {
        let (py, texts) = (values.py(), texts(values)?);
        let scores =
            self.with_scorer(rules, |scorer| in_parallel(py, || Ok(scorer.score_many(&texts))))??;
        let totals = |total: fn(&TextScore) -> f32| {
            PyList::new(py, scores.iter().map(|score| decimal(total(score))))
        };
        Ok([
            names(py, scores.iter().map(|score| score.label.name()))?,
            PyList::new(py, scores.iter().map(|score| score.score.map(decimal)))?,
            totals(|score| score.sum)?,
            totals(|score| score.positive)?,
            totals(|score| score.negative)?,
            PyList::new(py, scores.iter().map(|score| score.matches))?,
        ])
    }

    fn triggers(&self, value: &Bound<PyAny>, rules: &str) -> PyResult<Vec<TriggerRow>> {
        let text = text(value)?;
        let (_, triggers) = self.with_scorer(rules, |scorer| scorer.explain(&text))?;
        let rows = triggers.iter().zip(Trigger::character_spans(&text, &triggers)).map(
            |(trigger, span)| {
                (
                    span.start,
                    span.end,
                    decimal(trigger.base),
                    decimal(trigger.weight),
                    trigger.rules.iter().map(|rule| rule.name()).collect(),
                )
            },
        );
        Ok(rows.collect())
    }

    /// The negative, neutral and positive shares, and the score.
    fn shares(&self, value: &Bound<PyAny>) -> PyResult<([f64; 3], f64)> {
        let text = text(value)?;
        let score = self.with_scorer("full", |scorer| scorer.score(&text))?;
        Ok((score.shares().map(decimal), decimal(score.score.unwrap_or(0.0))))
    }
}
