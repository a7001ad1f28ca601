//! Keeping only a text's subjective sentences, after Pang and Lee (2004).

use std::borrow::Borrow;

use super::{Rules, Scorer, sentences};
use crate::model::Model;

/// The price of putting two neighbouring sentences in different classes, in units of their scores.
const ASSOCIATION: f32 = 0.15;

/// A text's subjective sentences.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Extract {
    /// The text with its other sentences blanked out, so that spans in it hold for the original.
    pub text: String,
    /// The number of words that were kept.
    pub words_kept: usize,
    /// The number of words in the whole text.
    pub words: usize,
}

/// Finds subjective sentences, by a learned model that calls them positive.
pub struct Extractor<M>(Scorer<M>);

impl<M: Borrow<Model>> Extractor<M> {
    /// An extractor that owns, borrows or shares `model`.
    pub fn new(model: M) -> Self {
        Self(Scorer::new(model, Rules::Full))
    }

    /// Keeps the sentences that the minimum cut puts on the subjective side.
    pub fn extract(&mut self, text: &str) -> Extract {
        let spans: Vec<_> = sentences(text).collect();
        let scores: Vec<f32> = spans
            .iter()
            .map(|span| self.0.score(&text[span.clone()]).score.unwrap_or(0.0))
            .collect();
        let mut extract = Extract { text: text.into(), words_kept: 0, words: 0 };
        for (span, is_kept) in spans.into_iter().zip(minimum_cut(&scores, ASSOCIATION)) {
            let words = text[span.clone()].split_whitespace().count();
            extract.words += words;
            if is_kept {
                extract.words_kept += words;
            } else {
                extract.text.replace_range(span.clone(), &" ".repeat(span.len()));
            }
        }
        extract
    }
}

/// Which items of a chain to keep, so as to maximise their scores less `association` for each
/// pair of neighbours that is split. On a chain, this dynamic programme is the exact minimum cut.
fn minimum_cut(scores: &[f32], association: f32) -> Vec<bool> {
    // How much better it is to keep each item than to drop it, given the items up to it.
    let mut lead = 0.0_f32;
    let leads = scores.iter().map(|score| {
        lead = score + lead.clamp(-association, association);
        lead
    });
    let leads: Vec<f32> = leads.collect();
    let (mut is_kept, mut pull) = (vec![false; scores.len()], 0.0);
    for (is_kept, lead) in is_kept.iter_mut().zip(leads).rev() {
        *is_kept = lead + pull > 0.0;
        pull = if *is_kept { association } else { -association };
    }
    is_kept
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_cut_is_as_good_as_any_found_by_trying_them_all() {
        for case in 0..200_u64 {
            let scores = xxhash_rust::xxh3::xxh3_64(&case.to_le_bytes())
                .to_le_bytes()
                .map(|byte| f32::from(byte) / 128.0 - 1.0);
            let value = |is_kept: &[bool]| {
                let kept: f32 = scores
                    .iter()
                    .zip(is_kept)
                    .map(|(score, &is_kept)| score * f32::from(is_kept))
                    .sum();
                kept - 0.25 * is_kept.windows(2).filter(|pair| pair[0] != pair[1]).count() as f32
            };
            let best = (0..256)
                .map(|bits| value(&[0, 1, 2, 3, 4, 5, 6, 7].map(|item| bits >> item & 1 == 1)))
                .fold(f32::MIN, f32::max);
            assert_eq!(value(&minimum_cut(&scores, 0.25)), best, "{scores:?}");
        }
    }
}
