//! From what the user typed to the table's rows: the exact word first, then its lemma.

use std::ops::RangeInclusive;

use super::{Method, Model, Source, Verdict, record::Record};
use crate::{
    lexicon::{Label, starts_of},
    wordnet::{Morphology, Pos, without_accents},
};

/// Linked scores in this range are neutral. Opinion lists are mostly negative, and plain words
/// lean slightly their way.
const NEUTRAL: RangeInclusive<f32> = -0.11..=0.085;

/// One entry of the table that an answer draws on.
#[derive(Clone, Copy, Debug)]
pub(super) struct Part {
    pub(super) row: usize,
    pub(super) pos: Option<Pos>,
    pub(super) weight: f32,
}

/// How a word was traced to the table. Its score is the weighted sum of its parts' scores, plus
/// whatever its affixes say by themselves.
#[derive(Clone, Debug)]
pub(super) struct Route {
    pub(super) source: Source,
    pub(super) parts: Vec<Part>,
    pub(super) offset: f32,
}

impl Route {
    pub(super) fn through(self, source: Source) -> Self {
        Self { source, ..self }
    }

    pub(super) fn scale(&mut self, factor: f32) {
        self.parts.iter_mut().for_each(|part| part.weight *= factor);
        self.offset *= factor;
    }
}

/// How far to go for a word that the table lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Guessing {
    /// It may be a name, so only clear derivations count.
    Wary,
    /// Misspellings of seeds too. Most unlisted words of a text are names, and this is far quicker.
    Seeds,
    Freely,
}

impl Guessing {
    /// Wary of a word that is written as a name would be.
    pub(super) fn for_word(word: &str) -> Self {
        let mut letters = word.trim_start().chars();
        let is_capitalized =
            letters.next().is_some_and(char::is_uppercase) && letters.any(char::is_lowercase);
        if is_capitalized { Self::Wary } else { Self::Freely }
    }
}

impl Model {
    #[inline]
    pub(super) fn classify_key(
        &self,
        key: &str,
        pos: Option<Pos>,
        guessing: impl FnOnce() -> Guessing,
    ) -> Verdict {
        // Most words are found as they are, and need no route to be built.
        if let Some(verdict) =
            self.table.find(key).and_then(|(_, record)| self.verdict_of_record(record, pos))
        {
            return verdict;
        }
        self.route(key, pos, guessing())
            .map_or(Verdict::UNKNOWN, |route| self.verdict_of_route(&route))
    }

    pub(super) fn verdict_of_row(&self, row: usize, pos: Option<Pos>) -> Verdict {
        self.table
            .record(row)
            .and_then(|record| self.verdict_of_record(record, pos))
            .unwrap_or(Verdict::UNKNOWN)
    }

    #[inline]
    pub(super) fn verdict_of_record(&self, record: &Record, pos: Option<Pos>) -> Option<Verdict> {
        let score = record.score(pos)?;
        let given = |source| Verdict {
            label: Label::of_score(score),
            score: Some(score),
            confidence: self.info.calibration.map(|_| 1.0),
            source,
        };
        Some(match () {
            () if record.is_seed(pos) => given(Source::Seed),
            () if record.is_group(pos) => given(Source::Group),
            () if record.is_from_usage() => self.verdict_of_score(score, Source::Vectors),
            () => self.verdict_of_score(score, Source::Gloss),
        })
    }

    #[inline]
    pub(super) fn verdict_of_score(&self, score: f32, source: Source) -> Verdict {
        let label = match self.info.method {
            // The paper's methods have no neutral band, and call a tie negative.
            Method::Level1 | Method::Level2 if score == 0.0 => Label::Negative,
            Method::Linked if NEUTRAL.contains(&score) => Label::Neutral,
            _ => Label::of_score(score),
        };
        let confidence =
            self.info.calibration.map(|calibration| calibration.confidence(score, source));
        Verdict { label, score: Some(score), confidence, source }
    }

    pub(super) fn score_of(&self, route: &Route) -> f32 {
        let score = |part: &Part| Some(self.table.record(part.row)?.score(part.pos)? * part.weight);
        route.offset + route.parts.iter().filter_map(score).sum::<f32>()
    }

    pub(super) fn verdict_of_route(&self, route: &Route) -> Verdict {
        let mut verdicts = route.parts.iter().map(|part| self.verdict_of_row(part.row, part.pos));
        let first = verdicts.next().unwrap_or(Verdict::UNKNOWN);
        if route.source == Source::Gloss {
            return first;
        }
        let verdict = self.verdict_of_score(self.score_of(route).clamp(-1.0, 1.0), route.source);
        // A form of a seed keeps its label, however weak its score.
        let is_same_word = matches!(route.source, Source::Inflection | Source::Spelling);
        if is_same_word && verdicts.all(|other| other.label == first.label) {
            Verdict { label: first.label, ..verdict }
        } else {
            verdict
        }
    }

    pub(super) fn route(&self, key: &str, pos: Option<Pos>, guessing: Guessing) -> Option<Route> {
        let plain = without_accents(key);
        let listed =
            self.listed_route(key, pos).or_else(|| self.listed_route(plain.as_ref()?, pos));
        let derives = self.info.method == Method::Linked;
        listed.or_else(|| {
            derives.then(|| self.derived_route(plain.as_deref().unwrap_or(key), pos, guessing))?
        })
    }

    /// The route to a word that is in the table, or is a form of one that is.
    pub(super) fn listed_route(&self, key: &str, pos: Option<Pos>) -> Option<Route> {
        let by_wildcard = || {
            let mut starts = starts_of(key).take_while(|start| !key[start.len()..].contains(' '));
            starts.find_map(|start| self.exact(&format!("{start}*"), pos))
        };
        self.exact(key, pos)
            .or_else(|| self.inflection(key, pos))
            .or_else(|| self.info.has_wildcards.then(by_wildcard)?)
    }

    fn exact(&self, key: &str, pos: Option<Pos>) -> Option<Route> {
        let (row, record) = self.table.find(key)?;
        let is_listed = record.score(pos).is_some() || pos.is_none_or(|pos| record.is_lemma(pos));
        is_listed.then(|| Route {
            source: Source::Gloss,
            parts: vec![Part { row, pos, weight: 1.0 }],
            offset: 0.0,
        })
    }

    /// The mean over the parts of speech in which the word inflects a lemma.
    fn inflection(&self, key: &str, pos: Option<Pos>) -> Option<Route> {
        let candidates =
            Pos::ALL.into_iter().filter(|&candidate| pos.is_none_or(|pos| pos == candidate));
        let as_pos = |pos| {
            let (row, record) = self.table.find(self.table.bases(key, pos).first()?)?;
            record.score(Some(pos)).map(|_| Part { row, pos: Some(pos), weight: 1.0 })
        };
        let mut route = Route {
            source: Source::Inflection,
            parts: candidates.filter_map(as_pos).collect(),
            offset: 0.0,
        };
        route.scale((route.parts.len().max(1) as f32).recip());
        (!route.parts.is_empty()).then_some(route)
    }
}
