//! Which synsets and words share their polarity, and which have the opposite.

use crate::{
    collections::{Matrix, RowBuilder},
    text::{
        Effect, Role, cue, is_ideograph, is_stop_word, segments, without_prefix, without_suffix,
    },
    wordnet::{Pos, Relation, Word, WordNet},
};

const ANTONYM: f32 = 2.5;
const DERIVATION: f32 = 1.5;
const PERTAINYM: f32 = 1.5;
const SIMILAR: f32 = 1.3;
const ALSO_SEE: f32 = 1.0;
const USAGE: f32 = 1.0;
const HYPERNYM: f32 = 0.55;
const HYPONYM: f32 = 0.3;

const BASE: f32 = 0.65;
const OPPOSITE_BASE: f32 = 0.3;
const WORD_OF_PHRASE: f32 = 0.2;
const DERIVED: f32 = 0.7;
const TRANSLATION: f32 = 1.6;
const ENTRY_INSIDE: f32 = 0.65;

fn strength(relation: Relation) -> f32 {
    match relation {
        Relation::Antonym => -ANTONYM,
        Relation::Derivation => DERIVATION,
        Relation::Pertainym => PERTAINYM,
        Relation::SimilarTo => SIMILAR,
        Relation::AlsoSee => ALSO_SEE,
        Relation::Usage => USAGE,
        Relation::Hypernym => HYPERNYM,
        Relation::Hyponym => HYPONYM,
        Relation::InstanceOf | Relation::Other => 0.0,
    }
}

/// Synsets by synsets: WordNet's pointers, each at the strength of its relation.
pub(super) fn between_synsets(wordnet: &WordNet) -> Matrix {
    let synsets = wordnet.synset_count();
    // An adverb points to its adjective, but nothing points back.
    let pertaining = Matrix::from_rows(synsets, synsets, |synset, row| {
        wordnet
            .synset_at(synset)
            .related(Relation::Pertainym)
            .for_each(|target| row.add(target.index(), PERTAINYM));
    })
    .transposed();
    Matrix::from_rows(synsets, synsets, |synset, row| {
        let pointers = wordnet.synset_at(synset).pointers();
        let links = pointers.map(|(pointer, target)| (target.index(), strength(pointer.relation)));
        links
            .chain(pertaining.row(synset))
            .for_each(|(target, strength)| row.add(target, strength));
        // Several pairs of words may tie the same two synsets.
        row.merged()
            .iter_mut()
            .for_each(|link| link.1 = link.1.clamp(-ANTONYM, DERIVATION.max(PERTAINYM)));
    })
}

/// Words by words: each word's base and derived words, and the words of a phrase.
pub(super) fn between_words(wordnet: &WordNet) -> Matrix {
    let words = wordnet.word_count();
    let bases = Matrix::from_rows(words, words, |index, row| {
        let word = wordnet.word_at(index);
        if word.is_english() && !word.key().contains(' ') {
            bases_of(wordnet, word).for_each(|(base, strength)| row.add(base.index(), strength));
        }
    });
    let derived = bases.transposed();
    Matrix::from_rows(words, words, |index, row| {
        derived
            .row(index)
            .filter(|&(_, strength)| strength > 0.0)
            .for_each(|(word, _)| row.add(word, 1.0));
        row.normalize(1.0);
        row.merged().iter_mut().for_each(|link| link.1 *= DERIVED);
        bases.row(index).for_each(|(base, strength)| row.add(base, strength));
        let key = wordnet.word_at(index).key();
        if !wordnet.word_at(index).is_english() {
            add_foreign(wordnet, wordnet.word_at(index), row);
        } else if key.contains(' ') {
            let parts = key
                .split(' ')
                .filter(|part| !is_stop_word(part))
                .filter_map(|part| wordnet.english_word(part));
            parts.for_each(|part| row.add(part.index(), WORD_OF_PHRASE));
        }
    })
}

/// Links a dictionary's word to its translations and, if it is unspaced, to the entries inside it.
fn add_foreign(wordnet: &WordNet, word: Word, row: &mut RowBuilder) {
    let translations: Vec<Word> = word.translations().take(16).collect();
    let share = TRANSLATION / (translations.len() as f32 + 0.5);
    translations.iter().for_each(|translation| row.add(translation.index(), share));
    let (key, mut strength) = (word.key(), ENTRY_INSIDE);
    if key.starts_with(is_ideograph) {
        for segment in segments(key, |part| part != key && wordnet.word_by_key(part).is_some())
            .filter(|&part| part != key)
        {
            match cue(segment).map(|cue| cue.role) {
                Some(Role::Negator | Role::NearNegator) => strength = -strength,
                Some(_) => {}
                None => wordnet
                    .word_by_key(segment)
                    .into_iter()
                    .for_each(|part| row.add(part.index(), strength)),
            }
        }
    }
}

fn bases_of<'a>(wordnet: &'a WordNet, word: Word<'a>) -> impl Iterator<Item = (Word<'a>, f32)> {
    let by_suffix = without_suffix(word.key())
        .find_map(|(base, effect)| Some((wordnet.english_word(&base)?, effect)));
    let plural = || {
        Some((
            wordnet.english_word(
                word.key()
                    .strip_suffix('s')
                    .filter(|base| base.len() > 3 && !base.ends_with('s'))?,
            )?,
            Effect::Keeps,
        ))
    };
    let by_suffix = by_suffix.or_else(plural);
    let by_prefix = without_prefix(word.key()).find_map(|(base, effect)| {
        let base = wordnet.english_word(base)?;
        let shares_pos = Pos::ALL.into_iter().any(|pos| word.is(pos) && base.is(pos));
        (effect == Effect::Reverses && shares_pos).then_some((base, effect))
    });
    let strength = |effect| if effect == Effect::Reverses { -OPPOSITE_BASE } else { BASE };
    by_suffix.into_iter().chain(by_prefix).map(move |(base, effect)| (base, strength(effect)))
}
