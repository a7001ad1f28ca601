//! The words and phrases that a scorer has met, so that each is looked up in the model only once.

use hashbrown::HashMap;
use xxhash_rust::xxh3::xxh3_128;

use super::{
    Rules,
    lexeme::{Lexeme, traits, weight_of},
};
use crate::{
    collections::Strings,
    model::{Chain, Model, PhraseFilter, Source},
    text::{Piece, Role, cue, cue_phrases},
    wordnet::key_in,
};

/// Past this many entries everything is forgotten, which keeps memory bounded.
const GROUPS_TOO: f32 = 0.0;
const MOST_ENTRIES: usize = 100_000;
/// A phrase that only its gloss scores does not override a seed of this strength inside it.
const CLEAR_SEED: f32 = 0.2;

/// Bits that set the keys of other entries apart from packed ASCII words.
const CAPITALIZED: u128 = 0x80;
const HASHED: u128 = 1 << 127;
const PHRASE: u128 = 1 << 15;

/// The number of a lexeme. The first 128 are the ASCII marks.
pub(super) type Id = u32;

pub(crate) struct Vocabulary {
    pub(super) rules: Rules,
    pub(super) phrases: PhraseFilter,
    ids: HashMap<u128, Id>,
    pub(super) lexemes: Vec<Lexeme>,
    /// Each lexeme's key, and its lemma's.
    keys: Strings,
    buffer: String,
}

/// The id that a run of words has when it is no phrase after all.
const NO_PHRASE: Id = 0;

impl Vocabulary {
    pub(super) fn new(model: &Model, rules: Rules) -> Self {
        let mut phrases = model.phrases().clone();
        cue_phrases().filter(|_| rules == Rules::Full).for_each(|phrase| phrases.insert(phrase));
        let mut vocabulary = Self {
            rules,
            phrases,
            ids: HashMap::new(),
            lexemes: Vec::new(),
            keys: Strings::default(),
            buffer: String::new(),
        };
        vocabulary.forget();
        vocabulary
    }

    fn forget(&mut self) {
        self.ids.clear();
        self.lexemes.clear();
        self.keys.clear();
        for mark in 0..128 {
            self.add(Lexeme::of_mark(mark), char::from(mark).encode_utf8(&mut [0; 4]), None);
        }
    }

    /// Call only between sentences, since it may change every id.
    #[inline]
    pub(super) fn trim(&mut self) {
        if self.ids.len() > MOST_ENTRIES {
            self.forget();
        }
    }

    fn add(&mut self, lexeme: Lexeme, key: &str, lemma: Option<&str>) -> Id {
        self.keys.push(key);
        self.keys.push(lemma.unwrap_or(key));
        self.lexemes.push(lexeme);
        self.lexemes.len() as Id - 1
    }

    /// The key of a lexeme's word (form 0) or lemma (form 1).
    pub(super) fn key(&self, id: Id, form: usize) -> &str {
        &self.keys[2 * id as usize + form]
    }

    /// The token's key, unless it names people, about whom nothing is to be learned.
    pub(crate) fn learnable_key(&self, id: Id) -> Option<&str> {
        (GROUPS_TOO > 0.0 || !self.lexemes[id as usize].has(traits::GROUP)).then(|| self.key(id, 0))
    }

    #[inline]
    pub(super) fn short_word(&mut self, model: &Model, packed: u128, is_capitalized: bool) -> Id {
        let memo = packed | u128::from(is_capitalized) * CAPITALIZED;
        match self.ids.get(&memo) {
            Some(&id) => id,
            None => {
                self.learn_word(model, memo, Piece::unpack(&packed.to_le_bytes()), is_capitalized)
            }
        }
    }

    pub(super) fn word(&mut self, model: &Model, word: &str) -> Id {
        let memo = xxh3_128(word.as_bytes()) | HASHED;
        self.ids.get(&memo).copied().unwrap_or_else(|| {
            self.learn_word(model, memo, word, word.starts_with(char::is_uppercase))
        })
    }

    #[cold]
    fn learn_word(&mut self, model: &Model, memo: u128, word: &str, is_capitalized: bool) -> Id {
        let mut buffer = std::mem::take(&mut self.buffer);
        let key = key_in(word, &mut buffer);
        let key = &*if key.starts_with(['´', '`']) {
            key.replacen(['´', '`'], "'", 1).into()
        } else {
            std::borrow::Cow::from(key)
        };
        let (lexeme, [meant, lemma]) = Lexeme::of_word(model, self.rules, key, !is_capitalized);
        let id = self.add(lexeme, meant.as_deref().unwrap_or(key), lemma.as_deref());
        self.buffer = buffer;
        self.ids.insert(memo, id);
        id
    }

    pub(super) fn emoji(&mut self, model: &Model, emoji: &str) -> Id {
        let memo = xxh3_128(emoji.as_bytes()).rotate_left(1) | HASHED;
        self.ids.get(&memo).copied().unwrap_or_else(|| {
            let key = crate::wordnet::key(emoji);
            let id = self.add(Lexeme::of_emoji(model, self.rules, &key), &key, None);
            *self.ids.entry(memo).or_insert(id)
        })
    }

    pub(super) fn is_listed(&mut self, model: &Model, word: &str) -> bool {
        let key = key_in(word, &mut self.buffer);
        model.listed_verdict(key).is_some() || !key.is_ascii() && cue(key).is_some()
    }

    /// The phrase that these forms of words make, if the filter was right that they make one.
    pub(super) fn phrase(
        &mut self,
        model: &Model,
        chain: Chain,
        words: impl Iterator<Item = (Id, usize)>,
    ) -> Option<Id> {
        let memo = u128::from(chain.0) << 64 | PHRASE;
        let id = self.ids.get(&memo).copied().unwrap_or_else(|| {
            let key = words
                .map(|(id, form)| self.key(id, form))
                .collect::<Vec<_>>()
                .join(" ")
                .replace(" 's", "'s");
            let id = self.phrase_lexeme(model, &key).map_or(NO_PHRASE, |lexeme| {
                self.add(Lexeme { forms: [chain; 2], ..lexeme }, &key, None)
            });
            *self.ids.entry(memo).or_insert(id)
        });
        (id != NO_PHRASE).then_some(id)
    }

    fn phrase_lexeme(&self, model: &Model, key: &str) -> Option<Lexeme> {
        let contracted =
            key.replace("can not", "can't").replace("will not", "won't").replace(" not", "n't");
        let spellings = [key, &contracted, &contracted.replace('\'', "")];
        let verdict = spellings.iter().find_map(|spelling| model.listed_verdict(spelling));
        let is_seed = verdict.is_some_and(|verdict| verdict.source == Source::Seed);
        let weight = verdict.map_or(0.0, |verdict| weight_of(model, self.rules, verdict));
        let lexeme = Lexeme {
            weight,
            value: 1.0,
            traits: if is_seed { traits::SEED } else { 0 },
            ..Lexeme::default()
        };
        // A user's own list outranks the cues.
        if let Some(cue) =
            cue(key).filter(|_| self.rules == Rules::Full && (model.is_induced() || !is_seed))
        {
            return Some(Lexeme { role: cue.role, value: cue.value, ..lexeme });
        }
        let verdict = verdict?;
        // The rules read "not bad" better than its gloss does, and "in" plus "for" is seldom a phrase.
        let roles = || key.split(' ').map(|word| cue(word).map_or(Role::Content, |cue| cue.role));
        let is_grammar = roles().any(|role| {
            matches!(
                role,
                Role::Negator | Role::NearNegator | Role::Degree | Role::Excess | Role::Contrast
            )
        }) || roles().all(|role| role != Role::Content);
        let has_seed = || {
            key.split(' ').any(|word| {
                model.listed_verdict(word).is_some_and(|verdict| {
                    verdict.source == Source::Seed
                        && verdict.score.is_some_and(|score| score.abs() > CLEAR_SEED)
                })
            })
        };
        (is_seed || verdict.score.is_some() && !is_grammar && !has_seed()).then_some(lexeme)
    }
}
