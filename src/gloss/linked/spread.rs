//! Letting a few labels seep along the links, far beyond the reach of their own vectors.

use super::LinkedVectors;
use crate::collections::{Lanes, Matrix, by_row};

const SPREAD_STEPS: usize = 50;
const SPREAD_SENSES: f32 = 1.0;
const SPREAD_RELATIVES: f32 = 0.6;

impl LinkedVectors<'_> {
    /// For each word, how strong the `scores` near it are, whichever their sign.
    pub(crate) fn charge_around(&self, scores: &[f32]) -> Vec<f32> {
        let mean = |matrix: &Matrix, values: &[f32]| {
            by_row(matrix.rows(), |row| {
                matrix.row(row).map(|(column, weight)| weight.abs() * values[column]).sum::<f32>()
                    / matrix.row_total(row).max(f32::EPSILON)
            })
        };
        let strengths: Vec<f32> = scores.iter().map(|score| score.abs().min(3.0)).collect();
        let of_synonyms = mean(&self.senses.backward, &strengths);
        let [linked, mentioned] =
            [mean(&self.links.forward, &of_synonyms), mean(&self.mentions.forward, &strengths)];
        mean(
            &self.senses.forward,
            &by_row(linked.len(), |synset| {
                of_synonyms[synset] + linked[synset] + mentioned[synset]
            }),
        )
    }

    /// How much of the words' `labels` reaches each word. An antonym passes on the opposite.
    pub(crate) fn spread<const N: usize>(&self, labels: &[Lanes<N>]) -> Vec<Lanes<N>> {
        // The graph's nodes are the words, and then the synsets.
        let (words, nodes) = (labels.len(), labels.len() + self.link_scales.len());
        let edges = Matrix::from_rows(nodes, nodes, |node, row| {
            let mut link = |matrix: &Matrix, from: usize, first: usize, weight: f32| {
                matrix.row(from).for_each(|(to, strength)| row.add(first + to, weight * strength));
            };
            if let Some(synset) = node.checked_sub(words) {
                link(&self.senses.backward, synset, 0, SPREAD_SENSES);
                self.links.both().into_iter().for_each(|links| link(links, synset, words, 0.5));
            } else {
                link(&self.senses.forward, node, words, SPREAD_SENSES);
                self.relatives
                    .both()
                    .into_iter()
                    .for_each(|links| link(links, node, 0, 0.5 * SPREAD_RELATIVES));
            }
        });
        let shares = by_row(nodes, |node| edges.row_total(node).max(f32::EPSILON).recip());
        let source = |node: usize| {
            labels.get(node).map_or(Lanes::ZERO, |&label| label * shares[node].sqrt())
        };
        let sources = by_row(nodes, source);
        let mut reached = sources.clone();
        for _ in 0..SPREAD_STEPS {
            reached = edges.times_then(&reached, |node, dot| sources[node] + dot * shares[node]);
        }
        reached.truncate(words);
        reached
    }
}
