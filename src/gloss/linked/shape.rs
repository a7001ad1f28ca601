//! What a word's own letters suggest: *mis-* and *-less* lean negative.

use crate::{
    collections::{Interner, Jagged, Matrix},
    wordnet::WordNet,
};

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
        }
        features.end_row();
    }
    let matrix = Matrix::from_rows(wordnet.word_count(), names.len(), |word, row| {
        features[word].iter().for_each(|&feature| row.add(feature as usize, AFFIX_WEIGHT));
    });
    (names, matrix)
}
