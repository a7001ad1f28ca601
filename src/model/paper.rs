//! The paper's classifier: a positive and a negative sentiment-sensitive vector per part of speech.

use hashbrown::HashMap;

use super::{
    Cosines, Reading, SenseShare, Share,
    record::{SLOTS, slot},
    scores::Scores,
};
use crate::{
    collections::Lanes,
    gloss::{Level, LevelVectors},
    lexicon::{Label, Lexicon},
    wordnet::{Pos, Word, WordNet},
};

/// The eight sentiment-sensitive vectors travel together: two lanes for each part of speech.
type Sensitive = Lanes<8>;

fn lane(pos: Pos, side: Label) -> usize {
    2 * pos as usize + usize::from(side == Label::Negative)
}

/// Files each polar seed under its part of speech, or under every one that WordNet lists.
pub(super) fn filed_seeds<'a>(
    wordnet: &'a WordNet,
    seeds: &Lexicon,
) -> Vec<(Word<'a>, Pos, Label)> {
    let listed = seeds.entries().iter().filter_map(|entry| Some((entry, entry.word_in(wordnet)?)));
    let listed: Vec<_> = listed.collect();
    let named: hashbrown::HashSet<_> =
        listed.iter().filter_map(|(entry, word)| Some((word.index(), entry.pos?))).collect();
    let mut filed = Vec::new();
    for (entry, word) in listed.into_iter().filter(|(entry, _)| entry.label().is_polar()) {
        let is_meant = |&pos: &Pos| {
            entry.pos.map_or(!named.contains(&(word.index(), pos)), |meant| meant == pos)
        };
        filed.extend(word.parts_of_speech().filter(is_meant).map(|pos| (word, pos, entry.label())));
    }
    filed
}

/// The gloss vectors of the words to be scored and of the seeds.
pub(super) struct Paper<'a> {
    wordnet: &'a WordNet,
    vectors: LevelVectors,
    items: HashMap<(usize, Pos), usize>,
}

impl<'a> Paper<'a> {
    pub(super) fn new(
        wordnet: &'a WordNet,
        level: Level,
        words: &[Word<'a>],
        seed_sets: &[&Lexicon],
    ) -> Self {
        let seeds = seed_sets.iter().flat_map(|seeds| seeds.entries());
        let seeds = seeds.filter_map(|entry| entry.word_in(wordnet));
        let mut is_seen = vec![false; wordnet.word_count()];
        let distinct = words
            .iter()
            .copied()
            .chain(seeds)
            .filter(|word| !std::mem::replace(&mut is_seen[word.index()], true));
        let items: Vec<_> =
            distinct.flat_map(|word| word.parts_of_speech().map(move |pos| (word, pos))).collect();
        Self {
            wordnet,
            vectors: LevelVectors::new(wordnet, level, &items),
            items: items.iter().map(|(word, pos)| (word.index(), *pos)).zip(0..).collect(),
        }
    }

    fn item(&self, word: Word, pos: Pos) -> usize {
        self.items[&(word.index(), pos)]
    }

    /// The sentiment-sensitive vectors, at unit length. Where one side has no seeds, both are zero.
    fn sensitive_vectors(&self, seeds: &Lexicon) -> Vec<Sensitive> {
        let filed = filed_seeds(self.wordnet, seeds);
        let mut is_seeded = [false; 8];
        filed.iter().for_each(|&(_, pos, side)| is_seeded[lane(pos, side)] = true);
        let opposed = filed.iter().filter(|&&(_, pos, side)| is_seeded[lane(pos, side) ^ 1]);
        self.vectors.unit_sum(opposed.map(|&(word, pos, side)| {
            (self.item(word, pos), Lanes::from_fn(|other| f32::from(other == lane(pos, side))))
        }))
    }

    pub(super) fn score(&self, words: &[Word], seeds: &Lexicon) -> Scores {
        let cosines_of = self.vectors.cosines_with(self.sensitive_vectors(seeds));
        let score_word = |&word: &Word| {
            let mut scores = [f32::NAN; SLOTS];
            for pos in word.parts_of_speech() {
                if let Some(cosines) = evidence(cosines_of(self.item(word, pos)), pos) {
                    scores[slot(Some(pos))] = cosines.positive - cosines.negative;
                }
            }
            let known = || scores.iter().filter(|score| !score.is_nan());
            scores[slot(None)] = known().sum::<f32>() / known().count() as f32;
            scores
        };
        Scores { words: words.iter().map(score_word).collect(), synsets: Vec::new() }
    }

    /// For each set's number, word and part of speech: its two cosines.
    pub(super) fn sides(
        &self,
        seed_sets: &[&Lexicon],
        queries: &[(usize, Word, Pos)],
    ) -> Vec<[f32; 2]> {
        let by_set: Vec<_> = seed_sets
            .iter()
            .map(|seeds| self.vectors.cosines_with(self.sensitive_vectors(seeds)))
            .collect();
        let cosines = queries
            .iter()
            .map(|&(set, word, pos)| cosines_in(by_set[set](self.item(word, pos)), pos));
        cosines.map(|cosines| [cosines.positive, cosines.negative]).collect()
    }

    /// Fills in a reading of one part of speech, whose terms count `weight` towards the score.
    pub(super) fn explain(
        &self,
        word: Word,
        pos: Pos,
        weight: f32,
        seeds: &Lexicon,
        reading: &mut Reading,
    ) {
        let (item, sensitive) = (self.item(word, pos), self.sensitive_vectors(seeds));
        reading.cosines = Some(cosines_in(self.vectors.cosines_with(sensitive.clone())(item), pos));
        reading.senses =
            word.senses_as(Some(pos)).map(|sense| SenseShare::new(sense.synset, None)).collect();
        reading.terms =
            Share::ranked(self.vectors.terms(item).into_iter().map(|(stem, id, count)| {
                let Cosines { positive, negative } = cosines_in(sensitive[id], pos);
                let contribution =
                    weight * count / self.vectors.length(item) * (positive - negative);
                Share { name: stem.into(), weight: Some(count), contribution }
            }));
    }
}

fn cosines_in(lanes: Sensitive, pos: Pos) -> Cosines {
    Cosines {
        positive: lanes[lane(pos, Label::Positive)],
        negative: lanes[lane(pos, Label::Negative)],
    }
}

/// A vector that is empty, or shares no stem with either side, is no evidence.
fn evidence(lanes: Sensitive, pos: Pos) -> Option<Cosines> {
    Some(cosines_in(lanes, pos)).filter(|cosines| cosines.positive > 0.0 || cosines.negative > 0.0)
}
