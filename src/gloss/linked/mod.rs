//! Linked gloss vectors.
//!
//! A word's vector draws on its senses' glosses, on the glosses of the words in those glosses, on
//! linked synsets up to three steps away, on the glosses that mention it, and on its base and
//! derived words. Every step is linear, so no vector is ever built: [`LinkedVectors::dot`] gives
//! every word's dot product with a weight vector in one pass, and [`LinkedVectors::sum`], its
//! transpose, adds up any number of words' vectors in another.

mod links;
mod senses;
mod shape;
mod spread;
mod terms;

use rayon::prelude::*;

use crate::{
    collections::{Interner, Lanes, Matrix, Transposable, by_row},
    wordnet::{Pos, WordNet},
};

/// The weight of the glosses of the words that a gloss mentions.
const MENTIONED: f32 = 0.4;
/// The weights of synsets one, two and three links away.
const ONE_LINK: f32 = 0.8;
const TWO_LINKS: f32 = 2.0;
const THREE_LINKS: f32 = 1.5;
/// Added to a synset's total of links, so that a lone link does not count as a crowd.
const LINK_DAMPING: f32 = 1.0;
/// The weight of the glosses that mention a word, and the damping of their total.
const MENTIONING: f32 = 0.5;
const MENTION_DAMPING: f32 = 0.55;
/// How far lengths are evened out: 0 leaves them, and 1 gives unit vectors.
const EVENNESS: f32 = 0.5;

/// A vector in the space of terms, in each lane.
pub(crate) struct TermVector<const N: usize> {
    glosses: Vec<Lanes<N>>,
    shapes: Vec<Lanes<N>>,
}

impl<const N: usize> TermVector<N> {
    pub(crate) fn without_negative_terms(mut self) -> Self {
        self.glosses
            .iter_mut()
            .chain(&mut self.shapes)
            .for_each(|term| *term = term.map(|value| value.max(0.0)));
        self
    }
}

/// A number for every synset and every word, in each lane.
pub(crate) struct Scored<const N: usize> {
    pub(crate) synsets: Vec<Lanes<N>>,
    pub(crate) words: Vec<Lanes<N>>,
}

pub(crate) struct LinkedVectors<'a> {
    wordnet: &'a WordNet,
    stems: Interner,
    shape_names: Interner,
    glosses: Transposable,
    mentions: Transposable,
    senses: Transposable,
    links: Transposable,
    relatives: Transposable,
    shapes: Transposable,
    /// By synset: one over its total of links.
    link_scales: Vec<f32>,
    /// By word: the weight of each gloss that mentions it.
    mention_scales: Vec<f32>,
    /// By word: the factor that evens out its vector's length.
    scales: Vec<f32>,
}

impl<'a> LinkedVectors<'a> {
    pub(crate) fn new(wordnet: &'a WordNet) -> Self {
        let read_terms = || {
            let terms::Terms { stems, glosses, mentions } = terms::read(wordnet);
            (stems, rayon::join(|| Transposable::new(glosses), || Transposable::new(mentions)))
        };
        let read_rest = || {
            let (shape_names, shapes) = shape::read(wordnet);
            let matrices = [
                senses::matrix(wordnet),
                links::between_synsets(wordnet),
                links::between_words(wordnet),
                shapes,
            ];
            (shape_names, matrices.map(Transposable::new))
        };
        let ((stems, (glosses, mentions)), (shape_names, [senses, links, relatives, shapes])) =
            rayon::join(read_terms, read_rest);
        let damped = |matrix: &Matrix, weight: f32, damping: f32| {
            by_row(matrix.rows(), |row| weight / (matrix.row_total(row) + damping))
        };
        let mut vectors = Self {
            link_scales: damped(&links.forward, 1.0, LINK_DAMPING),
            mention_scales: damped(&mentions.backward, MENTIONING, MENTION_DAMPING),
            scales: vec![1.0; wordnet.word_count()],
            wordnet,
            stems,
            shape_names,
            glosses,
            mentions,
            senses,
            links,
            relatives,
            shapes,
        };
        vectors.scales = vectors.evening_scales();
        vectors
    }

    /// Estimates each vector's length from its dot products with vectors of random signs.
    fn evening_scales(&self) -> Vec<f32> {
        const PROBES: usize = 16;
        let probe = Lanes::<PROBES>::random_signs;
        let terms = self.glosses.backward.rows();
        let shapes = by_row(self.shape_names.len(), |shape| probe(terms + shape));
        let dots = self.dot(&TermVector { glosses: by_row(terms, probe), shapes }).words;
        let lengths: Vec<f32> =
            dots.par_iter().map(|dots| dots.root_mean_square().max(0.01)).collect();
        let typical = lengths.iter().sum::<f32>() / lengths.len() as f32;
        lengths.par_iter().map(|length| (typical / length).powf(EVENNESS) / typical).collect()
    }

    /// The dot product of every synset's and every word's vector with `weights`.
    pub(crate) fn dot<const N: usize>(&self, weights: &TermVector<N>) -> Scored<N> {
        let glosses = self.glosses.forward.times(&weights.glosses);
        let mentioned = self.senses.forward.times(&glosses);
        let own = self
            .mentions
            .forward
            .times_then(&mentioned, |synset, dot| glosses[synset] + dot * MENTIONED);
        let step = |beyond: &[Lanes<N>], reach: f32, weight: f32| {
            self.links.forward.times_then(beyond, |synset, dot| {
                own[synset] * weight + dot * (reach * self.link_scales[synset])
            })
        };
        let synsets = step(&step(&step(&own, THREE_LINKS, TWO_LINKS), 1.0, ONE_LINK), 1.0, 1.0);
        let senses = self.senses.forward.times(&synsets);
        let alone = self
            .mentions
            .backward
            .times_then(&synsets, |word, dot| senses[word] + dot * self.mention_scales[word]);
        let shapes = self.shapes.forward.times(&weights.shapes);
        let words = self
            .relatives
            .forward
            .times_then(&alone, |word, dot| (alone[word] + dot + shapes[word]) * self.scales[word]);
        Scored { synsets, words }
    }

    /// The sum of the synsets' and words' vectors, each as many times as `amounts` says.
    pub(crate) fn sum<const N: usize>(&self, amounts: &Scored<N>) -> TermVector<N> {
        let words = by_row(self.scales.len(), |word| amounts.words[word] * self.scales[word]);
        let alone = self.relatives.backward.times_then(&words, |word, dot| words[word] + dot);
        let senses =
            self.senses.backward.times_then(&alone, |synset, dot| amounts.synsets[synset] + dot);
        let mentioned = by_row(alone.len(), |word| alone[word] * self.mention_scales[word]);
        let synsets =
            self.mentions.forward.times_then(&mentioned, |synset, dot| senses[synset] + dot);
        let step = |nearer: &[Lanes<N>], weight: f32| {
            self.links.backward.times_then(nearer, |synset, dot| {
                (synsets[synset] * weight + dot) * self.link_scales[synset]
            })
        };
        let farthest = by_row(synsets.len(), |synset| {
            synsets[synset] * (THREE_LINKS * self.link_scales[synset])
        });
        let own = self
            .links
            .backward
            .times_then(&step(&step(&farthest, TWO_LINKS), ONE_LINK), |synset, dot| {
                synsets[synset] + dot
            });
        let mentioned = self.mentions.backward.times(&own);
        let glosses = self
            .senses
            .backward
            .times_then(&mentioned, |synset, dot| own[synset] + dot * MENTIONED);
        TermVector {
            glosses: self.glosses.backward.times(&glosses),
            shapes: self.shapes.backward.times(&words),
        }
    }

    /// No amount of any vector.
    pub(crate) fn nothing<const N: usize>(&self) -> Scored<N> {
        let zeros = |length| by_row(length, |_| Lanes::ZERO);
        Scored { synsets: zeros(self.link_scales.len()), words: zeros(self.scales.len()) }
    }

    /// A word's synsets, each with its weight in the word's vector.
    pub(crate) fn senses(&self, word: usize) -> impl Iterator<Item = (usize, f32)> {
        self.senses
            .forward
            .row(word)
            .map(move |(synset, share)| (synset, share * self.scales[word]))
    }

    /// A word's synsets in one part of speech, with shares that add up to one.
    pub(crate) fn senses_as(&self, word: usize, pos: Pos) -> impl Iterator<Item = (usize, f32)> {
        senses::shares(&self.senses.forward, self.wordnet, word, pos)
    }

    /// Each term's name, with its value in two vectors.
    pub(crate) fn terms<const N: usize>(
        &self,
        vectors: [&TermVector<N>; 2],
    ) -> impl Iterator<Item = (String, [Lanes<N>; 2])> {
        let class_name =
            |class: usize| format!("[{}]", crate::wordnet::class_name(class - self.stems.len()));
        let name = move |term: usize| {
            if term < self.stems.len() { self.stems[term as u32].into() } else { class_name(term) }
        };
        let glosses = (0..vectors[0].glosses.len())
            .map(move |term| (name(term), vectors.map(|vector| vector.glosses[term])));
        let shapes = self.shape_names.iter().enumerate();
        let shapes = shapes
            .map(move |(shape, name)| (name.into(), vectors.map(|vector| vector.shapes[shape])));
        glosses.chain(shapes)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sum_is_the_transpose_of_dot() {
        let wordnet = &*crate::wordnet::SHARED;
        let vectors = LinkedVectors::new(wordnet);
        let synset = wordnet.word("gloomy").unwrap().senses().next().unwrap().synset.index();
        let word = wordnet.word("unhappily").unwrap().index();
        let mut amounts = vectors.nothing::<2>();
        amounts.synsets[synset][0] = 1.0;
        amounts.words[word][1] = 1.0;
        let dots = vectors.dot(&vectors.sum(&amounts));
        let (one_way, other_way) = (dots.words[word][0], dots.synsets[synset][1]);
        assert!(
            one_way > 0.01 && (one_way / other_way - 1.0).abs() < 1e-4,
            "{one_way} {other_way}"
        );
    }
}
