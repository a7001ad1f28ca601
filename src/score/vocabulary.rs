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
const MOST_ENTRIES: usize = 110_000;
const MOST_RECENT: usize = 1 << 16;
/// A phrase that only its gloss scores does not override a seed of this strength inside it.
const CLEAR_SEED: f32 = 0.2;

/// What a word is remembered by: its packed ASCII letters, or else a hash with one of these bits.
pub(super) type Memo = u128;

const CAPITALIZED: Memo = 0x80;
const PHRASE: Memo = 1 << 15;
const MARK: Memo = 1 << 23;
const HASHED: Memo = 1 << 127;

#[inline]
pub(super) fn memo_of_short(packed: u128, is_capitalized: bool) -> Memo {
    packed | (Memo::from(is_capitalized) * CAPITALIZED)
}

pub(super) fn memo_of_mark(mark: u8) -> Memo {
    Memo::from(mark) | MARK
}

/// The number of a lexeme.
pub(super) type Id = u32;

/// What every token needs of its lexeme, in one cache line.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(super) struct Recent {
    memo: Memo,
    pub(super) forms: [Chain; 2],
    pub(super) id: Id,
    pub(super) weight: f32,
    pub(super) traits: u16,
    pub(super) role: Role,
}

pub(crate) struct Vocabulary {
    pub(super) rules: Rules,
    pub(super) phrases: PhraseFilter,
    /// Each memo has one place here, so that a look-up has no search whose end must be predicted.
    recent: Vec<Recent>,
    ids: HashMap<Memo, Id>,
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
            recent: Vec::new(),
            ids: HashMap::new(),
            lexemes: Vec::new(),
            keys: Strings::default(),
            buffer: String::new(),
        };
        vocabulary.forget();
        vocabulary
    }

    fn forget(&mut self) {
        self.recent = vec![Recent::default(); 256];
        self.ids.clear();
        self.lexemes.clear();
        self.keys.clear();
        for mark in 0..128 {
            let id =
                self.add(Lexeme::of_mark(mark), char::from(mark).encode_utf8(&mut [0; 4]), None);
            self.ids.insert(memo_of_mark(mark), id);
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
        (!self.lexemes[id as usize].has(traits::GROUP)).then(|| self.key(id, 0))
    }

    #[inline(always)]
    fn place(&self, memo: Memo) -> usize {
        let hash = (memo as u64 ^ ((memo >> 64) as u64).rotate_left(29))
            .wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (hash >> 44) as usize & (self.recent.len() - 1)
    }

    #[inline(always)]
    pub(super) fn recall(&mut self, model: &Model, memo: Memo) -> Recent {
        let recent = &self.recent[self.place(memo)];
        if recent.memo == memo { *recent } else { self.refresh(model, memo) }
    }

    #[inline(never)]
    fn refresh(&mut self, model: &Model, memo: Memo) -> Recent {
        // Only a short word's memo spells it out, so any other was learned when its memo was made.
        let id = self.ids.get(&memo).copied().unwrap_or_else(|| {
            self.learn_word(
                model,
                memo,
                Piece::unpack(&(memo & !CAPITALIZED).to_le_bytes()),
                memo & CAPITALIZED != 0,
            )
        });
        if self.ids.len() > self.recent.len() && self.recent.len() < MOST_RECENT {
            self.recent = vec![Recent::default(); 16 * self.recent.len()];
        }
        let (Lexeme { forms, weight, traits, role, .. }, place) =
            (self.lexemes[id as usize], self.place(memo));
        self.recent[place] = Recent { memo, forms, id, weight, traits, role };
        self.recent[place]
    }

    pub(super) fn word(&mut self, model: &Model, word: &str) -> Memo {
        let memo = xxh3_128(word.as_bytes()) | HASHED;
        if self.recent[self.place(memo)].memo != memo && !self.ids.contains_key(&memo) {
            self.learn_word(model, memo, word, word.starts_with(char::is_uppercase));
        }
        memo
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

    pub(super) fn emoji(&mut self, model: &Model, emoji: &str) -> Memo {
        let memo = xxh3_128(emoji.as_bytes()).rotate_left(1) | HASHED;
        if !self.ids.contains_key(&memo) {
            let key = crate::wordnet::key(emoji);
            let id = self.add(Lexeme::of_emoji(model, self.rules, &key), &key, None);
            self.ids.insert(memo, id);
        }
        memo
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
            let mut key = String::with_capacity(32);
            for word in words.map(|(id, form)| self.key(id, form)) {
                key.extend([if key.is_empty() || word == "'s" { "" } else { " " }, word]);
            }
            let id = self.phrase_lexeme(model, &key).map_or(NO_PHRASE, |lexeme| {
                self.add(Lexeme { forms: [chain; 2], ..lexeme }, &key, None)
            });
            *self.ids.entry(memo).or_insert(id)
        });
        (id != NO_PHRASE).then_some(id)
    }

    fn phrase_lexeme(&self, model: &Model, key: &str) -> Option<Lexeme> {
        let contracted = || {
            let contracted =
                key.replace("can not", "can't").replace("will not", "won't").replace(" not", "n't");
            model
                .listed_verdict(&contracted)
                .or_else(|| model.listed_verdict(&contracted.replace('\'', "")))
        };
        let verdict =
            model.listed_verdict(key).or_else(|| key.contains(" not").then(contracted)?);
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
