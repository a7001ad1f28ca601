//! What a scorer of text needs to know about a word.

use super::{Guessing, Method, Model, Source, Verdict, phrases::PhraseFilter};
use crate::wordnet::{Morphology, Pos};

/// A word's verdict, with what would tell its parts of speech apart.
#[derive(Clone, Debug)]
pub(crate) struct Gist {
    pub(crate) verdict: Verdict,
    /// The verdict in each part of speech that the word can be.
    pub(crate) by_pos: [Option<Verdict>; 4],
    /// Which of those are usual.
    pub(crate) is_usual: [bool; 4],
    /// The lemma, if the word can be an inflected form.
    pub(crate) lemma: Option<String>,
    pub(crate) is_comparative: bool,
    /// How common the word is, from 0 to 255.
    pub(crate) count: u8,
}

impl Model {
    /// Looks up a word of a text.
    pub(crate) fn gist(&self, key: &str, guessing: Guessing) -> Option<Gist> {
        let route = self.route(key, None, guessing)?;
        let verdict = self.verdict_of_route(&route);
        let count = self.table.record(route.parts.first()?.row)?.count;
        let mut gist = Gist {
            verdict,
            by_pos: [None; 4],
            is_usual: [false; 4],
            lemma: None,
            is_comparative: false,
            count,
        };
        if !matches!(route.source, Source::Gloss | Source::Inflection) {
            return Some(gist);
        }
        let exact = self.table.find(key);
        for pos in Pos::ALL {
            let base = self.table.bases(key, pos).into_iter().next();
            gist.is_comparative |= pos == Pos::Adj && base.is_some() && !key.ends_with("st");
            let listed = exact.filter(|(_, record)| record.score(Some(pos)).is_some());
            if let Some((row, record)) = listed.or_else(|| self.table.find(base.as_ref()?)) {
                gist.by_pos[pos as usize] = Some(self.verdict_of_row(row, Some(pos)))
                    .filter(|verdict| verdict.score.is_some());
                gist.is_usual[pos as usize] = record.is_usually(pos);
            }
            gist.lemma = base.filter(|_| matches!(pos, Pos::Noun | Pos::Verb)).or(gist.lemma);
        }
        Some(gist)
    }

    /// The verdict on a word or phrase that has an entry of its own, given as a key.
    pub(crate) fn listed_verdict(&self, key: &str) -> Option<Verdict> {
        self.table.words.find(key).map(|row| self.verdict_of_row(row, None))
    }

    pub(crate) fn phrases(&self) -> &PhraseFilter {
        &self.table.phrases
    }

    /// What a score of 1 weighs in a text.
    pub(crate) fn scale(&self) -> f32 {
        self.info.scale
    }

    /// Whether the model scores the whole dictionary, most of it by guesses that deserve less weight.
    pub(crate) fn is_induced(&self) -> bool {
        self.info.method != Method::Lexicon
    }
}
