//! Scoring with weights that were learned from rated texts.

use std::borrow::Borrow;

use hashbrown::HashSet;

use super::{Rule, Scorer, TextScore, Trigger, result::Totals};
use crate::model::{Learned, Model, NEGATED};

impl<M: Borrow<Model>> Scorer<M> {
    /// The sum is the lexicon's score, each distinct feature's weight, and a constant. All three
    /// are shared out among the words, so that the triggers still add up to it.
    pub(super) fn explain_learned(&mut self, text: &str) -> (TextScore, Vec<Trigger>) {
        let (mut triggers, mut keys, mut features) = (Vec::new(), String::new(), Vec::new());
        let by_lexicon = self.read(text, |vocabulary, sentence| {
            let mut previous = None;
            for token in sentence {
                // Keys are laid out with spaces between, so that a pair of words is one slice.
                let word = vocabulary.learnable_key(token.id).map(|key| {
                    let start = keys.len();
                    keys.extend([if token.is_negated() { NEGATED } else { "" }, key, " "]);
                    start..keys.len() - 1
                });
                let pair = previous.zip(word.as_ref()).map(|(start, word)| start..word.end);
                previous = word.as_ref().map(|word| word.start);
                features.push([word, pair]);
                triggers.push(Trigger::new(token, 1.0));
            }
        });
        let Some((learned, blend)) = self.model.borrow().learned() else {
            return (by_lexicon, triggers);
        };
        let lexicon_sum: f32 = triggers.iter().map(|trigger| trigger.weight).sum();
        let lexicon_factor = by_lexicon
            .score
            .filter(|&score| score != 0.0)
            .map_or(0.0, |score| blend.lexicon * score / lexicon_sum);
        let (length_factor, mut seen) = (Learned::length_factor(by_lexicon.tokens), HashSet::new());
        for (trigger, features) in triggers.iter_mut().zip(features) {
            let known =
                features.into_iter().flatten().filter_map(|feature| learned.find(&keys[feature]));
            let weight: f32 =
                known.filter(|(row, _)| seen.insert(*row)).map(|(_, weight)| weight).sum();
            trigger.weight = lexicon_factor * trigger.weight + length_factor * weight;
            trigger.rules.extend((weight != 0.0).then_some(Rule::Learned));
        }
        triggers.retain(|trigger| trigger.weight != 0.0);
        // Punctuation alone is no evidence.
        if !triggers.iter().any(|trigger| {
            trigger.base != 0.0 || text[trigger.span.clone()].contains(char::is_alphanumeric)
        }) {
            triggers.clear();
        }
        let bias_share = blend.bias / triggers.len() as f32;
        triggers.iter_mut().for_each(|trigger| trigger.weight += bias_share);
        (Totals::of_learned(&triggers, by_lexicon.tokens), triggers)
    }
}
