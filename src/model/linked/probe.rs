//! Questions about the linked vectors that go beyond scoring: a score's two sides, and which
//! unlabelled words have the most to teach.

use xxhash_rust::xxh3::xxh3_64;

use super::{FEW, Linked, MANY, fit::Fit};
use crate::{
    collections::{Lanes, by_row},
    lexicon::Lexicon,
    model::record::slot,
    wordnet::{Pos, Word},
};

/// The score, in standard deviations, beyond which a word is no longer in doubt.
const DOUBT_WIDTH: f32 = 0.8;
/// A word that people use is worth a little more.
const FAMILIARITY_POWER: f32 = 0.1;
/// How fast a word's worth falls with its likeness to one that is already chosen.
const CROWDING: f32 = 6.0;

impl Linked<'_> {
    /// For each set's number, word and part of speech: what pulls its score up, and what pulls it down.
    pub(in crate::model) fn sides(
        &self,
        seed_sets: &[&Lexicon],
        queries: &[(usize, Word, Pos)],
    ) -> Vec<[f32; 2]> {
        let mut sides = vec![[0.0; 2]; queries.len()];
        for (batch, seed_sets) in seed_sets.chunks(MANY).enumerate() {
            let fit = self.fit::<MANY>(seed_sets);
            let upward: Vec<_> =
                fit.amounts.iter().map(|amount| amount.map(|amount| amount.max(0.0))).collect();
            let scored =
                self.vectors.dot(&self.vectors.sum(&fit.examples.scatter(&self.vectors, &upward)));
            let asked = || queries.iter().enumerate().filter(|(_, query)| query.0 / MANY == batch);
            let score = |fit: &Fit<MANY>, &(set, word, pos): &(usize, Word, Pos)| {
                self.standardized(fit, word, Lanes::ZERO)[slot(Some(pos))][set % MANY]
            };
            let totals: Vec<f32> = asked().map(|(_, query)| score(&fit, query)).collect();
            let fit = Fit { scored, ..fit };
            for ((place, query), total) in asked().zip(totals) {
                sides[place] = [score(&fit, query), score(&fit, query) - total];
            }
        }
        sides
    }

    /// Up to `count` of the `candidates`, most instructive first.
    ///
    /// A word is worth labelling if it lies among opinion words, and resembles many of them that are
    /// in doubt but none that is already chosen. Its own doubt is no guide: such words are mostly mixed.
    pub(in crate::model) fn most_instructive(
        &self,
        seeds: &Lexicon,
        candidates: &[usize],
        count: usize,
    ) -> Vec<usize> {
        let fit = self.fit::<FEW>(&[seeds]);
        let scores: Vec<f32> =
            fit.scored.words.iter().map(|&dots| ((dots - fit.centre) * fit.scale)[0]).collect();
        let charges = self.vectors.charge_around(&scores);
        let doubt = |word: usize| (-(scores[word] / DOUBT_WIDTH).powi(2)).exp();
        let need = |word: usize| doubt(word) * charges[word];

        // Random signs turn one pass into an estimate of each word's summed squared likeness to the needy.
        let mut probes = self.vectors.nothing::<MANY>();
        for &word in candidates {
            let bits = xxh3_64(&(word as u64).to_le_bytes());
            probes.words[word] =
                Lanes::from_fn(|lane| if bits >> lane & 1 == 1 { 1.0 } else { -1.0 })
                    * need(word).sqrt();
        }
        let reach = self.vectors.dot(&self.vectors.sum(&probes)).words;
        let mut worth = by_row(candidates.len(), |place| {
            let word = candidates[place];
            let familiarity =
                (1.0 + self.wordnet.word_at(word).count().min(20) as f32).powf(FAMILIARITY_POWER);
            (reach[word] * reach[word]).0.iter().sum::<f32>().sqrt() * charges[word] * familiarity
        });

        let mut chosen = Vec::new();
        while chosen.len() < count.min(candidates.len()) {
            let batch = (count - chosen.len()).min(count.div_ceil(8).max(MANY));
            chosen.extend(self.choose(candidates, &mut worth, batch));
        }
        chosen
    }

    /// Takes about `count` of the worthiest candidates, and marks down those that resemble them.
    fn choose(&self, candidates: &[usize], worth: &mut [f32], count: usize) -> Vec<usize> {
        let mut best: Vec<usize> =
            (0..candidates.len()).filter(|&place| worth[place] >= 0.0).collect();
        best.sort_by(|&a, &b| worth[b].total_cmp(&worth[a]));
        best.truncate(count);
        let mut amounts = self.vectors.nothing::<MANY>();
        best.iter()
            .enumerate()
            .for_each(|(turn, &place)| amounts.words[candidates[place]][turn % MANY] = 1.0);
        let likeness = self.vectors.dot(&self.vectors.sum(&amounts)).words;
        let (mut chosen, mut own_likeness) = (Vec::new(), Lanes([f32::INFINITY; MANY]));
        let crowding = |word: usize, own: Lanes<MANY>| {
            (0..MANY).map(|lane| (likeness[word][lane] / own[lane]).powi(2)).sum::<f32>()
        };
        for (turn, &place) in best.iter().enumerate() {
            let word = candidates[place];
            // Near twins rank side by side, and only the first is worth asking about.
            if turn >= MANY || crowding(word, own_likeness) < 0.1 {
                own_likeness[turn % MANY] = likeness[word][turn % MANY].abs().max(f32::EPSILON);
                worth[place] = -1.0;
                chosen.push(word);
            }
        }
        for (worth, &word) in worth.iter_mut().zip(candidates).filter(|(worth, _)| **worth >= 0.0) {
            *worth /= 1.0 + CROWDING * crowding(word, own_likeness).sqrt();
        }
        chosen
    }
}
