//! From what the user typed to the table's rows: the exact word first, then its lemma.

use super::{Model, Source, Verdict};
use crate::{
    lexicon::Label,
    wordnet::{Morphology, Pos, without_accents},
};

/// One entry of the table that an answer draws on.
#[derive(Clone, Copy, Debug)]
pub(super) struct Part {
    pub(super) row: usize,
    pub(super) pos: Option<Pos>,
    pub(super) weight: f32,
}

/// How a word was traced to the table. Its score is the weighted sum of its parts' scores.
#[derive(Clone, Debug)]
pub(super) struct Route {
    pub(super) source: Source,
    pub(super) parts: Vec<Part>,
}

impl Model {
    pub(super) fn classify_key(&self, key: &str, pos: Option<Pos>) -> Verdict {
        match self.table.find(key) {
            // Most words are found as they are, and need no route to be built.
            Some((row, record)) if record.score(pos).is_some() => self.verdict_of_row(row, pos),
            _ => {
                self.route(key, pos).map_or(Verdict::UNKNOWN, |route| self.verdict_of_route(&route))
            }
        }
    }

    pub(super) fn verdict_of_row(&self, row: usize, pos: Option<Pos>) -> Verdict {
        let Some((record, score)) =
            self.table.record(row).and_then(|record| Some((record, record.score(pos)?)))
        else {
            return Verdict::UNKNOWN;
        };
        let (label, source) = match record.is_seed(pos) {
            true => (Label::of_score(score, 0.0), Source::Seed),
            false => (self.label(score), Source::Gloss),
        };
        Verdict { label, score: Some(score), confidence: None, source }
    }

    /// The paper's methods have no neutral band, and call a tie negative.
    fn label(&self, score: f32) -> Label {
        if score > 0.0 { Label::Positive } else { Label::Negative }
    }

    pub(super) fn verdict_of_route(&self, route: &Route) -> Verdict {
        let verdicts = || {
            route.parts.iter().map(|part| (self.verdict_of_row(part.row, part.pos), part.weight))
        };
        let Some((first, _)) = verdicts().next().filter(|(first, _)| first.score.is_some()) else {
            return Verdict::UNKNOWN;
        };
        let score = verdicts().map(|(verdict, weight)| verdict.score.unwrap_or(0.0) * weight).sum();
        let is_unanimous = verdicts().all(|(verdict, _)| verdict.label == first.label);
        let label = if is_unanimous { first.label } else { self.label(score) };
        let source = if route.source == Source::Gloss { first.source } else { route.source };
        Verdict { label, score: Some(score), confidence: None, source }
    }

    pub(super) fn route(&self, key: &str, pos: Option<Pos>) -> Option<Route> {
        let plain = || self.route(&without_accents(key)?, pos);
        self.exact(key, pos).or_else(|| self.inflection(key, pos)).or_else(plain)
    }

    fn exact(&self, key: &str, pos: Option<Pos>) -> Option<Route> {
        let (row, record) = self.table.find(key)?;
        let is_listed = record.score(pos).is_some() || pos.is_none_or(|pos| record.is_lemma(pos));
        is_listed
            .then(|| Route { source: Source::Gloss, parts: vec![Part { row, pos, weight: 1.0 }] })
    }

    /// The mean over the parts of speech in which the word inflects a lemma.
    fn inflection(&self, key: &str, pos: Option<Pos>) -> Option<Route> {
        let candidates =
            Pos::ALL.into_iter().filter(|&candidate| pos.is_none_or(|pos| pos == candidate));
        let mut parts: Vec<Part> = candidates
            .filter_map(|pos| {
                let (row, record) = self.table.find(self.table.bases(key, pos).first()?)?;
                record.score(Some(pos)).map(|_| Part { row, pos: Some(pos), weight: 1.0 })
            })
            .collect();
        let share = 1.0 / parts.len() as f32;
        parts.iter_mut().for_each(|part| part.weight = share);
        (!parts.is_empty()).then_some(Route { source: Source::Inflection, parts })
    }
}
