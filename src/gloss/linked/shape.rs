//! What a word's own letters suggest: *mis-* and *-less* lean negative, and so does 恶.

use crate::{
    collections::{Interner, Jagged, Matrix},
    text::is_ideograph,
    wordnet::WordNet,
};

const CHARACTER_WEIGHT: f32 = 1.5;
const AFFIX_WEIGHT: f32 = 0.2;

/// The names of the features, and words by features.
pub(super) fn read(wordnet: &WordNet) -> (Interner, Matrix) {
    let (mut names, mut features, mut name) =
        (Interner::default(), Jagged::default(), String::new());
    for word in wordnet.words() {
        let key = word.key();
        if key.is_ascii() && !key.contains(' ') {
            let fits = |length: &usize| key.len() > length + 2;
            let starts = [2, 3, 4].into_iter().filter(fits).map(|length| [&key[..length], "-"]);
            let ends =
                [3, 4].into_iter().filter(fits).map(|length| ["-", &key[key.len() - length..]]);
            for pieces in starts.chain(ends) {
                name.clear();
                name.extend(pieces);
                features.push(names.intern(&name));
            }
        } else if !key.is_ascii() {
            let characters = key.matches(is_ideograph);
            characters.for_each(|character| features.push(names.intern(character)));
        }
        features.end_row();
    }
    let matrix = Matrix::from_rows(wordnet.word_count(), names.len(), |word, row| {
        let weight = if wordnet.word_at(word).key().is_ascii() {
            AFFIX_WEIGHT
        } else {
            CHARACTER_WEIGHT / (features[word].len() as f32).sqrt()
        };
        features[word].iter().for_each(|&feature| row.add(feature as usize, weight));
    });
    (names, matrix)
}
