//! Splitting a linked score three ways: by sense, by term and by seed.

use super::{FEW, Linked, examples::SENSE_SCALE, independence, squash};
use crate::{
    collections::Lanes,
    lexicon::Lexicon,
    model::{Reading, SenseShare, Share, record::slot},
    wordnet::{Pos, Word},
};

/// Shares that are smaller than this are summed into one.
const SMALLEST_SHARE: f32 = 5e-4;

impl Linked<'_> {
    /// A function that fills in the reading of a word whose score counts `weight` in an answer.
    pub(in crate::model) fn explainer(
        &self,
        seeds: &Lexicon,
    ) -> impl Fn(Word, Option<Pos>, f32, &mut Reading) {
        let fit = self.fit::<FEW>(&[seeds]);
        let weights = self.vectors.sum(&fit.examples.scatter(&self.vectors, &fit.amounts));
        let seeded = fit.seeded(self.wordnet.word_count());
        move |word, pos, weight, reading| {
            let index = word.index();
            let standardized = self.standardized(&fit, word, seeded[index])[slot(pos)][0];
            // Squashing shrinks every share alike.
            let unit = if standardized == 0.0 {
                0.0
            } else {
                weight * squash(standardized) / standardized * fit.scale[0]
            };
            let total = unit * standardized / fit.scale[0];

            let own = pos.map_or(0.0, |pos| independence(word, pos, seeded[index][0] > 0.0));
            let own_senses: Vec<_> =
                pos.into_iter().flat_map(|pos| self.vectors.senses_as(index, pos)).collect();
            let mut amounts = self.vectors.nothing::<FEW>();
            amounts.words[index][0] = 1.0 - own;
            own_senses.iter().for_each(|&(synset, share)| {
                amounts.synsets[synset][0] = own * share * SENSE_SCALE
            });

            let sense_share = |synset: usize| {
                let in_whole = self
                    .vectors
                    .senses(index)
                    .find(|sense| sense.0 == synset)
                    .map_or(0.0, |sense| sense.1);
                unit * ((1.0 - own) * in_whole + amounts.synsets[synset][0])
                    * fit.scored.synsets[synset][0]
            };
            let senses = word.senses_as(pos).map(|sense| {
                SenseShare::new(sense.synset, Some(sense_share(sense.synset.index())))
            });
            reading.senses = senses.collect();
            let rest =
                total - reading.senses.iter().filter_map(|sense| sense.contribution).sum::<f32>();
            reading
                .senses
                .push(SenseShare::rest("related words, and the glosses that mention it", rest));

            let vector = self.vectors.sum(&amounts);
            let terms = self.vectors.terms([&vector, &weights]).map(|(name, [value, weight])| {
                Share { name, weight: Some(value[0]), contribution: unit * value[0] * weight[0] }
            });
            reading.terms = with_rest(terms, total, "(all other terms)");

            let likeness = fit.examples.gather(&self.vectors, &self.vectors.dot(&vector));
            let seed_share = |example: usize| {
                let (seed, pos) = fit.examples.items[example];
                let pos = pos.map(|pos| format!(" ({pos})")).unwrap_or_default();
                let contribution: Lanes<FEW> = fit.amounts[example] * likeness[example] * unit;
                Share {
                    name: format!("{}{pos}", self.wordnet.word_at(seed).spelling()),
                    weight: None,
                    contribution: contribution[0],
                }
            };
            reading.seeds =
                with_rest((0..fit.examples.seed_count).map(seed_share), total, "(all other words)");
        }
    }
}

/// The larger shares, ranked, and then one for whatever else makes up `total`.
fn with_rest(shares: impl Iterator<Item = Share>, total: f32, name: &str) -> Vec<Share> {
    let mut shares =
        Share::ranked(shares.filter(|share| share.contribution.abs() >= SMALLEST_SHARE));
    let contribution = total - shares.iter().map(|share| share.contribution).sum::<f32>();
    shares.push(Share { name: name.into(), weight: None, contribution });
    shares
}
