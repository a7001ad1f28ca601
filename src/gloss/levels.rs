//! The paper's 1-level and 2-level gloss vectors.

use rayon::prelude::*;

use super::tokens::Tokenized;
use crate::{
    collections::{Interner, Lanes, Matrix},
    text::is_stop_word,
    wordnet::{Pos, Word, WordNet},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Level {
    /// The counts of the stems in a word's definitions.
    One,
    /// For each of those stems, the other stems of every definition that contains it.
    Two,
}

/// The gloss vectors of some words, each in one part of speech.
///
/// A 2-level vector has thousands of terms, so none is stored: it is its word's row of
/// `definitions` times `neighbours`, and sums and dot products can be taken on either side.
pub(crate) struct LevelVectors {
    stems: Interner,
    /// Items by stems.
    definitions: Matrix,
    /// Stems by stems, and the transpose. Only at level two.
    neighbours: Option<(Matrix, Matrix)>,
    lengths: Vec<f32>,
}

impl LevelVectors {
    pub(crate) fn new(wordnet: &WordNet, level: Level, items: &[(Word, Pos)]) -> Self {
        let senses = |&(word, pos): &(Word, Pos)| {
            wordnet.word_at(word.index()).senses_as(Some(pos)).map(|sense| sense.synset.index())
        };
        let mut is_needed = vec![level == Level::Two; wordnet.synset_count()];
        items.iter().flat_map(senses).for_each(|synset| is_needed[synset] = true);
        let glosses = Tokenized::new(is_needed.len(), |synset, push| {
            if is_needed[synset] {
                push(wordnet.synset_at(synset).definition());
            }
        });
        let (stems, stem_ids) = glosses.stems(is_stop_word);
        let stems_of = |synset: usize| {
            glosses.texts[synset].iter().filter_map(|&token| stem_ids[token as usize])
        };
        let count = |rows: usize, as_set: bool, synsets: &(dyn Fn(usize) -> Vec<usize> + Sync)| {
            Matrix::from_rows(rows, stems.len(), |index, row| {
                synsets(index)
                    .into_iter()
                    .flat_map(stems_of)
                    .for_each(|stem| row.add(stem as usize, 1.0));
                if as_set {
                    row.merged().iter_mut().for_each(|entry| entry.1 = 1.0);
                }
            })
        };
        let definitions =
            count(items.len(), level == Level::Two, &|item| senses(&items[item]).collect());
        let neighbours = (level == Level::Two).then(|| {
            let [contains, counts] =
                [true, false].map(|as_set| count(is_needed.len(), as_set, &|synset| vec![synset]));
            let together = contains.transposed().product(&counts);
            let neighbours = Matrix::from_rows(stems.len(), stems.len(), |stem, row| {
                let others = together.row(stem).filter(|&(other, _)| other != stem);
                others.for_each(|(other, count)| row.add(other, count));
            });
            let transposed = neighbours.transposed();
            (neighbours, transposed)
        });
        let mut vectors = Self { stems, definitions, neighbours, lengths: Vec::new() };
        let length = |dense: &mut Vec<f32>, item| vectors.measure(item, dense);
        vectors.lengths = (0..items.len()).into_par_iter().map_init(Vec::new, length).collect();
        vectors
    }

    fn measure(&self, item: usize, dense: &mut Vec<f32>) -> f32 {
        if self.neighbours.is_none() {
            return self.definitions.row(item).map(|(_, count)| count * count).sum::<f32>().sqrt();
        }
        self.fill(item, dense);
        let squares = dense.as_chunks::<8>().0.iter().map(|&counts| Lanes(counts) * Lanes(counts));
        squares.fold(Lanes::ZERO, |sum, squares| sum + squares).0.iter().sum::<f32>().sqrt()
    }

    /// Writes an item's vector out in full, padded to a multiple of eight.
    fn fill(&self, item: usize, dense: &mut Vec<f32>) {
        dense.clear();
        dense.resize(self.stems.len().next_multiple_of(8), 0.0);
        for (stem, count) in self.definitions.row(item) {
            match &self.neighbours {
                None => dense[stem] = count,
                Some((neighbours, _)) => {
                    neighbours.row(stem).for_each(|(other, count)| dense[other] += count)
                }
            }
        }
    }

    /// An item's stems, each with its id and count.
    pub(crate) fn terms(&self, item: usize) -> Vec<(&str, usize, f32)> {
        let mut dense = Vec::new();
        self.fill(item, &mut dense);
        let terms =
            self.stems.iter().zip(dense).enumerate().map(|(id, (stem, count))| (stem, id, count));
        terms.filter(|term| term.2 != 0.0).collect()
    }

    pub(crate) fn length(&self, item: usize) -> f32 {
        self.lengths[item]
    }

    /// The sum of the items' vectors, each counted in the lanes given, scaled to unit length.
    pub(crate) fn unit_sum<const N: usize>(
        &self,
        items: impl Iterator<Item = (usize, Lanes<N>)>,
    ) -> Vec<Lanes<N>> {
        let mut sum = vec![Lanes::ZERO; self.stems.len()];
        for (item, lanes) in items {
            self.definitions.row(item).for_each(|(stem, count)| sum[stem] += lanes * count);
        }
        if let Some((_, transposed)) = &self.neighbours {
            sum = transposed.times(&sum);
        }
        let shrink = Lanes::dot(&sum, &sum)
            .map(|square| if square > 0.0 { square.sqrt().recip() } else { 0.0 });
        sum.into_iter().map(|lanes| lanes * shrink).collect()
    }

    /// A function that gives any item's cosines with the unit vectors in `directions`.
    pub(crate) fn cosines_with<const N: usize>(
        &self,
        directions: Vec<Lanes<N>>,
    ) -> impl Fn(usize) -> Lanes<N> {
        let directions = match &self.neighbours {
            Some((neighbours, _)) => neighbours.times(&directions),
            None => directions,
        };
        move |item| {
            self.definitions.row_times(item, &directions) * self.lengths[item].max(1.0).recip()
        }
    }
}
