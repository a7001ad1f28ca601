//! From a method's scores and the seeds to a [`Table`].

use std::borrow::Cow;

use hashbrown::HashMap;
use zerocopy::IntoBytes;

use super::{
    scores::Scores,
    table::{Record, SLOTS, Table},
};
use crate::{
    collections::FrozenIndex,
    lexicon::{Entry, Lexicon},
    wordnet::{Pos, Word, WordNet},
};

/// The part of a table that does not depend on the seeds.
pub(super) struct Layout<'a> {
    words: &'a [Word<'a>],
    rows: HashMap<&'a str, usize>,
    irregular: [FrozenIndex; 4],
}

impl<'a> Layout<'a> {
    pub(super) fn new(wordnet: &WordNet, words: &'a [Word<'a>]) -> Self {
        let irregular = Pos::ALL.map(|pos| {
            let mut forms: Vec<_> = wordnet.exceptions(pos).collect();
            forms.sort_unstable();
            FrozenIndex::new(forms.into_iter())
        });
        Self { words, rows: words.iter().map(|word| word.key()).zip(0..).collect(), irregular }
    }

    pub(super) fn tabulate(&self, scores: &Scores, seeds: &Lexicon) -> Table {
        let scored = self.words.iter().zip(&scores.words);
        let mut records: Vec<_> =
            scored.map(|(word, &scores)| Record::new(scores, word.parts_of_speech())).collect();
        let mut extra: Vec<(Cow<str>, &str)> = Vec::new();
        let mut extra_rows = HashMap::new();
        let mut seeded = Vec::new();
        // An entry for one part of speech overrides one for the whole word, so it goes last.
        let (whole, partial): (Vec<&Entry>, Vec<_>) =
            seeds.entries().iter().partition(|entry| entry.pos.is_none());
        for entry in whole.into_iter().chain(partial) {
            let key = entry.key();
            let row = self.rows.get(&*key).copied().unwrap_or_else(|| {
                *extra_rows.entry(key.clone()).or_insert_with(|| {
                    extra.push((key, entry.word.trim()));
                    records.push(Record::new([f32::NAN; SLOTS], []));
                    records.len() - 1
                })
            });
            bind(&mut records[row], entry);
            seeded.push(row);
        }
        seeded.into_iter().for_each(|row| pool(&mut records[row]));
        let spelled = (0..records.len()).map(|row| {
            let (key, spelling) = match self.words.get(row) {
                Some(word) => (word.key(), word.spelling()),
                None => (&*extra[row - self.words.len()].0, extra[row - self.words.len()].1),
            };
            (key, if spelling == key { "" } else { spelling })
        });
        Table {
            words: FrozenIndex::new(spelled),
            records: records.as_bytes().to_vec().into(),
            irregular: self.irregular.clone(),
        }
    }
}

/// Gives a seed's score to the parts of speech that it stands for.
fn bind(record: &mut Record, seed: &Entry) {
    record.set_score(seed.pos, seed.score, true);
    for pos in Pos::ALL {
        if seed.pos.is_none() && (record.is_lemma(pos) || !record.is_in_dictionary()) {
            record.set_score(Some(pos), seed.score, true);
        }
    }
}

/// Scores a word as a whole when only some of its parts of speech are seeds.
fn pool(record: &mut Record) {
    if record.is_seed(None) {
        return;
    }
    let scored =
        || Pos::ALL.map(Some).into_iter().filter_map(|pos| Some((pos, record.score(pos)?)));
    let mean = scored().map(|(_, score)| score).sum::<f32>() / scored().count() as f32;
    let is_seed = scored().all(|(pos, _)| record.is_seed(pos));
    record.set_score(None, mean, is_seed);
}
