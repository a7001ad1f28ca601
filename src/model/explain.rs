//! Building an [`Explanation`]: the route to the table, then each entry's glosses.

use super::{
    Explanation, Model, Reading, Scope, Source, Trainer,
    lookup::{Guessing, Part},
    paper::Paper,
    usage::GLOSS_PART,
};
use crate::{
    error::Result,
    lexicon::Lexicon,
    wordnet::{Pos, Word, key},
};

type Explainer<'a> = Box<dyn Fn(Word, Option<Pos>, f32, &mut Reading) + 'a>;

impl Trainer<'_> {
    /// Shows how a word gets its score in a model that was trained on this wordnet.
    ///
    /// A model keeps only scores, so this trains again on the model's seeds to recover the reasons.
    pub fn explain(&self, model: &Model, word: &str, pos: Option<Pos>) -> Result<Explanation> {
        model.check_wordnet(self.wordnet)?;
        let (seeds, route) =
            (model.seeds()?, model.route(&key(word), pos, Guessing::for_word(word)));
        let trainer = Trainer::new(self.wordnet, model.method());
        let trainer = if model.method() == self.method() { self } else { &trainer };
        let parts = route
            .iter()
            .flat_map(|route| &route.parts)
            .flat_map(|&part| trainer.split(model, part));
        let (mut readings, mut explainer) = (Vec::new(), None);
        for Part { row, pos, weight } in parts {
            let verdict = model.verdict_of_row(row, pos);
            let mut reading = Reading {
                word: model.table.spelling(row).into(),
                pos,
                contribution: weight * verdict.score.unwrap_or(0.0),
                given: verdict
                    .score
                    .filter(|_| matches!(verdict.source, Source::Seed | Source::Group)),
                is_group: verdict.source == Source::Group,
                ..Reading::default()
            };
            let lemma = self.wordnet.word_by_key(model.table.words.key(row));
            if let Some(lemma) = lemma
                .filter(|_| model.method() != super::Method::Lexicon)
                .filter(|lemma| pos.is_none_or(|pos| lemma.is(pos)))
            {
                let part = if model.info.has_vectors && reading.given.is_none() {
                    GLOSS_PART
                } else {
                    1.0
                };
                explainer.get_or_insert_with(|| trainer.explainer(&seeds, word))(
                    lemma,
                    pos,
                    part * weight,
                    &mut reading,
                );
                let from_glosses: f32 = reading.terms.iter().map(|term| term.contribution).sum();
                if part < 1.0 {
                    reading.contribution = from_glosses;
                } else if (from_glosses - reading.contribution).abs() > 0.01 {
                    // A rule, such as the one for slurs, has overridden the glosses.
                    reading.given = verdict.score;
                }
            } else if verdict.source == Source::Vectors {
                continue;
            }
            readings.push(reading);
        }
        let affixes = route.filter(|route| route.offset != 0.0).map(|route| route.offset);
        readings.extend(affixes.map(|contribution| Reading {
            word: "(affix)".into(),
            contribution,
            ..Reading::default()
        }));
        let verdict = model.classify(word, pos);
        let others = [
            (verdict.source == Source::Learned, "(rated texts)"),
            (model.info.has_vectors && verdict.source != Source::Seed, "(word vectors)"),
        ];
        if let Some((score, (_, name))) =
            verdict.score.zip(others.into_iter().find(|other| other.0))
        {
            let contribution =
                score - readings.iter().map(|reading| reading.contribution).sum::<f32>();
            readings.push(Reading { word: name.into(), contribution, ..Reading::default() });
        }
        Ok(Explanation { word: word.into(), pos, verdict, readings })
    }

    /// Splits a word as a whole into its parts of speech, if its score is their mean.
    fn split(&self, model: &Model, part: Part) -> Vec<Part> {
        let Some(record) = model
            .table
            .record(part.row)
            .filter(|record| part.pos.is_none() && record.is_in_dictionary())
        else {
            return vec![part];
        };
        let each: Vec<Pos> = match self.level() {
            Some(_) => Pos::ALL
                .into_iter()
                .filter(|&pos| record.is_lemma(pos) || record.is_seed(Some(pos)))
                .collect(),
            None if record.is_pooled() => record.pooled(model.method()).collect(),
            None => return vec![part],
        };
        let scored = each.iter().filter(|&&pos| record.score(Some(pos)).is_some()).count();
        each.into_iter()
            .map(|pos| Part { pos: Some(pos), weight: part.weight / scored.max(1) as f32, ..part })
            .collect()
    }

    fn explainer<'s>(&'s self, seeds: &'s Lexicon, word: &str) -> Explainer<'s> {
        let Some(level) = self.level() else { return Box::new(self.linked().explainer(seeds)) };
        let paper = Paper::new(self.wordnet, level, &self.words_in(Scope::Only(&[word])), &[seeds]);
        Box::new(move |word, pos, weight, reading| {
            pos.into_iter().for_each(|pos| paper.explain(word, pos, weight, seeds, reading))
        })
    }
}
