//! What each synset's gloss says: its stems, and the dictionary words that it mentions.

use rayon::prelude::*;

use crate::{
    collections::{Interner, Matrix},
    gloss::tokens::Tokenized,
    text::{is_gloss_negator, is_stop_word},
    wordnet::{Morphology, Pos, WordNet},
};

/// A definition says what matters first, so each later word counts a little less.
const DECAY: f32 = 0.25;
const EXAMPLE_WEIGHT: f32 = 0.5;
const SYNONYM_WEIGHT: f32 = 0.7;
const NEGATED_WEIGHT: f32 = 0.7;
const STEM_RARITY_POWER: f32 = 1.5;
const MENTION_RARITY_POWER: f32 = 1.5;
const CLASS_WEIGHT: f32 = 0.12;
/// Other function words, such as "too" and "against", do carry polarity.
const TOO_COMMON: [&str; 14] =
    ["a", "an", "the", "of", "or", "and", "to", "in", "that", "is", "s", "as", "for", "by"];
const CLASSES: usize = 256;

/// The three texts of a synset, in the order in which they are tokenized.
#[derive(Clone, Copy)]
enum Part {
    Definition,
    Examples,
    Synonyms,
}

#[derive(Clone, Copy)]
struct Token {
    stem: Option<u32>,
    word: Option<u32>,
    negates: bool,
    is_stop: bool,
    ends_clause: bool,
}

pub(super) struct Terms {
    pub(super) stems: Interner,
    /// Synsets by stems, and then by WordNet's broad classes.
    pub(super) glosses: Matrix,
    /// Synsets by the words that their glosses mention.
    pub(super) mentions: Matrix,
}

pub(super) fn read(wordnet: &WordNet) -> Terms {
    let synsets = wordnet.synset_count();
    let tokenized = Tokenized::new(3 * synsets, |index, push| {
        let synset = wordnet.synset_at(index / 3);
        match index % 3 {
            0 => push(synset.definition()),
            1 => synset.examples().flat_map(|example| [example, ";"]).for_each(push),
            _ if synset.is_from_dictionary() => {}
            _ => synset.words().for_each(push),
        }
    });
    let (stems, stem_ids) = tokenized.stems(|token| TOO_COMMON.contains(&token));
    let describe = |id: usize| describe(wordnet, &tokenized.tokens[id as u32], stem_ids[id]);
    let tokens: Vec<Token> = (0..stem_ids.len()).into_par_iter().map(describe).collect();
    let text = |synset: usize, part: Part| {
        tokenized.texts[3 * synset + part as usize].iter().map(|&id| tokens[id as usize])
    };
    let gloss = |synset: usize| {
        let examples = weighted(text(synset, Part::Examples), 0.0)
            .map(|(token, weight)| (token, EXAMPLE_WEIGHT * weight));
        weighted(text(synset, Part::Definition), DECAY).chain(examples)
    };

    let mut uses = [vec![0_u32; stems.len()], vec![0_u32; wordnet.word_count()]];
    let mut token_uses = vec![0; tokens.len()];
    tokenized.texts.items().iter().for_each(|&id| token_uses[id as usize] += 1);
    for (token, count) in tokens.iter().zip(token_uses) {
        token.stem.inspect(|&stem| uses[0][stem as usize] += count);
        token.word.inspect(|&word| uses[1][word as usize] += count);
    }
    let rarity = |uses: &[u32], power: f32| -> Vec<f32> {
        uses.par_iter()
            .map(|&count| (1.0 + synsets as f32 / (1 + count) as f32).ln().powf(power))
            .collect()
    };
    let (stem_rarity, word_rarity) =
        (rarity(&uses[0], STEM_RARITY_POWER), rarity(&uses[1], MENTION_RARITY_POWER));

    let glosses = Matrix::from_rows(synsets, stems.len() + CLASSES, |synset, row| {
        let synonyms = text(synset, Part::Synonyms).map(|token| (token, SYNONYM_WEIGHT));
        for (token, weight) in gloss(synset).chain(synonyms) {
            token.stem.inspect(|&stem| row.add(stem as usize, weight * stem_rarity[stem as usize]));
        }
        row.scale_to_unit_length();
        row.add(stems.len() + usize::from(wordnet.synset_at(synset).class()), CLASS_WEIGHT);
    });
    let mentions = Matrix::from_rows(synsets, wordnet.word_count(), |synset, row| {
        for (token, weight) in gloss(synset) {
            token.word.inspect(|&word| row.add(word as usize, weight * word_rarity[word as usize]));
        }
        row.normalize(0.0);
    });
    Terms { stems, glosses, mentions }
}

fn describe(wordnet: &WordNet, token: &str, stem: Option<u32>) -> Token {
    let negates = is_gloss_negator(token);
    let base = || {
        [Pos::Verb, Pos::Noun, Pos::Adj]
            .into_iter()
            .find_map(|pos| wordnet.bases(token, pos).into_iter().next())
    };
    let word = || wordnet.english_word(token).or_else(|| wordnet.english_word(&base()?));
    Token {
        stem,
        word: (!negates && !is_stop_word(token))
            .then(word)
            .flatten()
            .map(|word| word.index() as u32),
        negates,
        is_stop: is_stop_word(token),
        ends_clause: matches!(token, ";" | ")" | "but"),
    }
}

/// Weighs each token by its place in its clause, with a minus sign after a negator.
fn weighted(tokens: impl Iterator<Item = Token>, decay: f32) -> impl Iterator<Item = (Token, f32)> {
    let (mut sign, mut place) = (1.0, 0.0);
    tokens.filter_map(move |token| {
        if token.ends_clause {
            (sign, place) = (1.0, 0.0);
        } else if token.negates {
            sign = -NEGATED_WEIGHT;
            return Some((token, 1.0));
        } else if token.is_stop {
            return Some((token, sign / (1.0 + decay * place)));
        } else if token.stem.is_some() {
            place += 1.0;
            return Some((token, sign / (1.0 + decay * (place - 1.0))));
        }
        None
    })
}
