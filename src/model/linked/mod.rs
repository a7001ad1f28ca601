//! The default method: linked gloss vectors, and a learned weight for each seed.

mod examples;
mod explain;
mod fit;
mod probe;

use rayon::prelude::*;

pub(super) use self::examples::{LABEL_STRENGTH, taught};
use self::{
    examples::{SENSE_SCALE, own_senses},
    fit::{Fit, everyday_words},
};
use super::{
    record::{SLOTS, slot},
    scores::Scores,
};
use crate::{
    collections::{Lanes, by_row},
    gloss::LinkedVectors,
    lexicon::Lexicon,
    wordnet::{Pos, Word, WordNet},
};

/// The score of a word that stands one standard deviation from the centre.
const GAIN: f32 = 0.2;
/// How far a part of speech goes by its own senses, rather than by the word as a whole.
const INDEPENDENCE: f32 = 0.3;

/// A few sets of seeds fit one SIMD register; ten folds and two more fit three.
const FEW: usize = 4;
const MANY: usize = 12;

pub(super) struct Linked<'a> {
    wordnet: &'a WordNet,
    vectors: LinkedVectors<'a>,
    pub(super) everyday: Vec<usize>,
}

impl<'a> Linked<'a> {
    pub(super) fn new(wordnet: &'a WordNet) -> Self {
        Self { wordnet, vectors: LinkedVectors::new(wordnet), everyday: everyday_words(wordnet) }
    }

    fn fit<const N: usize>(&self, seed_sets: &[&Lexicon]) -> Fit<N> {
        Fit::new(self.wordnet, &self.vectors, &self.everyday, seed_sets)
    }

    /// Scores every word and synset from each set of seeds, and passes the scores to `finish`.
    pub(super) fn score_each<T: Send>(
        &self,
        seed_sets: &[&Lexicon],
        finish: impl Fn(usize, Scores) -> T + Sync,
    ) -> Vec<T> {
        let mut finished = Vec::new();
        for batch in seed_sets.chunks(MANY) {
            let first = finished.len();
            let finish = |lane, scores| finish(first + lane, scores);
            finished.extend(match batch.len() {
                ..=FEW => self.score_batch::<FEW, T>(batch, finish),
                _ => self.score_batch::<MANY, T>(batch, finish),
            });
        }
        finished
    }

    fn score_batch<const N: usize, T: Send>(
        &self,
        seed_sets: &[&Lexicon],
        finish: impl Fn(usize, Scores) -> T + Sync,
    ) -> Vec<T> {
        let fit = self.fit::<N>(seed_sets);
        let seeded = fit.seeded(self.wordnet.word_count());
        let words = by_row(seeded.len(), |word| {
            self.standardized(&fit, self.wordnet.word_at(word), seeded[word])
        });
        let score_lane = |lane: usize| {
            let synset = |dots: &Lanes<N>| squash(dots[lane] * SENSE_SCALE * fit.scale[lane]);
            let words = words.iter().map(|slots| slots.map(|slot| squash(slot[lane]))).collect();
            finish(lane, Scores { words, synsets: fit.scored.synsets.iter().map(synset).collect() })
        };
        (0..seed_sets.len()).into_par_iter().map(score_lane).collect()
    }

    /// A word's distances from the centre, by slot, in standard deviations.
    fn standardized<const N: usize>(
        &self,
        fit: &Fit<N>,
        word: Word,
        seeded: Lanes<N>,
    ) -> [Lanes<N>; SLOTS] {
        let mut slots = [Lanes([f32::NAN; N]); SLOTS];
        let whole = fit.scored.words[word.index()] - fit.centre;
        slots[slot(None)] = whole * fit.scale;
        for pos in word.parts_of_speech() {
            let own = own_senses(&self.vectors, &fit.scored, word.index(), pos);
            let independence = seeded.map(|seeded| independence(word, pos, seeded > 0.0));
            slots[slot(Some(pos))] = (whole + (own - whole) * independence) * fit.scale;
        }
        slots
    }
}

/// A seed's label describes its usual parts of speech, so its rare ones go by their own senses.
fn independence(word: Word, pos: Pos, is_seed: bool) -> f32 {
    match () {
        () if word.senses().all(|sense| sense.pos == pos) => 0.0,
        () if is_seed && !word.is_usually(pos) => 1.0,
        () => INDEPENDENCE,
    }
}

/// Maps a distance from the centre into -1..1.
///
/// The result is a multiple of 2⁻¹¹, which halves the size of a compressed model, but is never
/// rounded to zero, which would lose the sign.
fn squash(standardized: f32) -> f32 {
    const STEPS: f32 = 2048.0;
    let scaled = GAIN * standardized;
    let steps = (scaled / (1.0 + scaled * scaled).sqrt()).abs() * STEPS;
    if standardized.is_nan() {
        f32::NAN
    } else {
        ((steps as u32 + 1) as f32 / STEPS).min(1.0).copysign(standardized)
    }
}
