//! How much each sense counts towards its word.

use crate::{
    collections::Matrix,
    wordnet::{Pos, Sense, Word, WordNet},
};

const COUNT_POWER: f32 = 0.25;
const RANK_POWER: f32 = 0.4;
/// *Frank* the tribesman says little about *frank*.
const NAME_WEIGHT: f32 = 0.3;

fn weight(word: Word, sense: Sense) -> f32 {
    let name = if word.is_capitalized_in(sense.synset) { NAME_WEIGHT } else { 1.0 };
    name * f32::from(sense.count.saturating_add(1)).powf(COUNT_POWER)
        / f32::from(sense.rank + 1).powf(RANK_POWER)
}

/// Words by synsets. Each row adds up to one.
pub(super) fn matrix(wordnet: &WordNet) -> Matrix {
    Matrix::from_rows(wordnet.word_count(), wordnet.synset_count(), |index, row| {
        let word = wordnet.word_at(index);
        let is_alone = word.senses().nth(1).is_none();
        word.senses().for_each(|sense| {
            row.add(sense.synset.index(), if is_alone { 1.0 } else { weight(word, sense) })
        });
        row.normalize(0.0);
    })
}

/// A word's synsets in one part of speech, with shares that add up to one.
pub(super) fn shares(
    senses: &Matrix,
    wordnet: &WordNet,
    word: usize,
    pos: Pos,
) -> impl Iterator<Item = (usize, f32)> {
    let of_pos =
        senses.row(word).filter(move |&(synset, _)| wordnet.synset_at(synset).pos() == pos);
    let total: f32 = of_pos.clone().map(|(_, weight)| weight).sum();
    of_pos.map(move |(synset, weight)| (synset, weight / total))
}
