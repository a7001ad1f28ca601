//! Questions about the linked vectors that go beyond scoring: a score's two sides, and which
//! unlabelled words have the most to teach.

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
/// How much a word gains by being unlike the seeds.
const NOVELTY_POWER: f32 = 0.7;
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
            let weights = self.vectors.sum(&fit.examples.scatter(&self.vectors, &fit.amounts));
            let scored = self.vectors.dot(&weights.without_negative_terms());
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
    /// A word is worth labelling if it is in doubt, lies among opinion words, and resembles many
    /// other such words but no seed and none that is already chosen.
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
        let reach =
            self.likeness_to(candidates.iter().map(|&word| (word, doubt(word) * charges[word])));
        let known = self.likeness_to(
            fit.examples.items[..fit.examples.seed_count].iter().map(|&(word, _)| (word, 1.0)),
        );
        let mut worth = by_row(candidates.len(), |place| {
            let word = candidates[place];
            let familiarity =
                (1.0 + self.wordnet.word_at(word).count().min(20) as f32).powf(FAMILIARITY_POWER);
            reach[word] * charges[word] * doubt(word).sqrt() * familiarity
                / (0.02 + known[word]).powf(NOVELTY_POWER)
        });

        let mut chosen = Vec::new();
        while chosen.len() < count.min(candidates.len()) {
            let batch = (count - chosen.len()).min(count.div_ceil(8).max(MANY));
            chosen.extend(self.choose(candidates, &mut worth, batch));
        }
        chosen
    }

    /// For each word, the root of its summed squared likeness to the given words, each at its weight.
    ///
    /// Random signs make one pass an estimate of that.
    fn likeness_to(&self, words: impl Iterator<Item = (usize, f32)>) -> Vec<f32> {
        let mut probes = self.vectors.nothing::<MANY>();
        words.for_each(|(word, weight)| {
            probes.words[word] = Lanes::random_signs(word) * weight.sqrt()
        });
        self.vectors
            .dot(&self.vectors.sum(&probes))
            .words
            .iter()
            .map(|dots| dots.root_mean_square())
            .collect()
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
