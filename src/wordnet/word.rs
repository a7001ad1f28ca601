//! Words and their senses.

use hashbrown::HashMap;

use super::{Pos, Synset, WordNet, key::key_in};
use crate::collections::Interner;

/// A word's link to one synset.
#[derive(Clone, Copy, Debug)]
pub(super) struct SenseEntry {
    pub(super) synset: u32,
    pub(super) pos: Pos,
    pub(super) rank: u16,
    pub(super) count: u16,
}

/// The words of a wordnet, by key.
#[derive(Clone, Debug, Default)]
pub(super) struct Vocabulary {
    pub(super) keys: Interner,
    /// The first spelling of each word that is not written as its key is.
    pub(super) spellings: HashMap<u32, Box<str>>,
    /// Further spellings that fold to a word's key: *make_up* beside *make-up*.
    pub(super) variants: hashbrown::HashSet<Box<str>>,
}

impl Vocabulary {
    pub(super) fn with_capacity(words: usize) -> Self {
        Self { keys: Interner::with_capacity(words), ..Self::default() }
    }

    /// Adds a lemma, as WordNet's index spells it, and returns its word's id.
    pub(super) fn add(&mut self, lemma: &str, buffer: &mut String) -> u32 {
        let key = key_in(lemma, buffer);
        let known = self.keys.len();
        let id = self.keys.intern(key);
        let is_spelled = |spelling: &str| {
            let spaced = lemma.bytes().map(|byte| if byte == b'_' { b' ' } else { byte });
            spaced.eq(spelling.bytes())
        };
        if id as usize == known {
            if !is_spelled(key) {
                self.spellings.insert(id, lemma.replace('_', " ").into());
            }
        } else if !is_spelled(self.spelling(id)) {
            self.variants.insert(lemma.into());
        }
        id
    }

    fn spelling(&self, id: u32) -> &str {
        let key = &self.keys[id];
        key.contains(' ')
            .then(|| self.spellings.get(&id))
            .flatten()
            .map_or(key, |spelling| spelling)
    }
}

/// A word or phrase, with its senses in every part of speech.
#[derive(Clone, Copy)]
pub struct Word<'a> {
    pub(super) wordnet: &'a WordNet,
    pub(super) id: u32,
}

/// One meaning of a [`Word`].
#[derive(Clone, Copy, Debug)]
pub struct Sense<'a> {
    /// The meaning, shared with the word's synonyms.
    pub synset: Synset<'a>,
    /// The part of speech.
    pub pos: Pos,
    /// The place among the word's senses of this part of speech; 0 is the commonest.
    pub rank: u16,
    /// How often the sense was tagged in WordNet's sample of text.
    pub count: u16,
}

impl<'a> Word<'a> {
    /// The position among all of a wordnet's words.
    pub(crate) fn index(self) -> usize {
        self.id as usize
    }

    pub(crate) fn key(self) -> &'a str {
        let (vocabulary, id) = self.place();
        &vocabulary.keys[id]
    }

    fn place(self) -> (&'a Vocabulary, u32) {
        let WordNet { vocabulary, dictionary, .. } = self.wordnet;
        self.id
            .checked_sub(vocabulary.keys.len() as u32)
            .map_or((vocabulary, self.id), |id| (dictionary, id))
    }

    /// Whether it is one of the wordnet's own words, rather than a dictionary's.
    pub(crate) fn is_english(self) -> bool {
        self.index() < self.wordnet.vocabulary.keys.len()
    }

    /// The English words that a dictionary gives as whole glosses of this one.
    pub(crate) fn translations(self) -> impl Iterator<Item = Word<'a>> {
        let defined = self.senses().filter(|sense| sense.synset.is_from_dictionary());
        defined.flat_map(|sense| super::plain_glosses(sense.synset.definition())).filter_map(
            move |gloss| {
                let gloss = ["to be ", "to ", "a ", "an ", "the "]
                    .iter()
                    .find_map(|start| gloss.strip_prefix(start))
                    .unwrap_or(&gloss);
                self.wordnet.english_word(key_in(gloss, &mut String::new()))
            },
        )
    }

    /// The word in lower case, with its hyphens.
    pub fn spelling(self) -> &'a str {
        let (vocabulary, id) = self.place();
        vocabulary.spelling(id)
    }

    /// Every sense, commonest first within each part of speech.
    pub fn senses(self) -> impl Iterator<Item = Sense<'a>> + Clone {
        self.wordnet.senses[self.index()].iter().map(|entry| Sense {
            synset: self.wordnet.synsets.get(entry.synset),
            pos: entry.pos,
            rank: entry.rank,
            count: entry.count,
        })
    }

    /// The senses of one part of speech, or all of them.
    pub fn senses_as(self, pos: Option<Pos>) -> impl Iterator<Item = Sense<'a>> + Clone {
        self.senses().filter(move |sense| pos.is_none_or(|pos| sense.pos == pos))
    }

    /// Whether WordNet lists the word under `pos`.
    pub fn is(self, pos: Pos) -> bool {
        self.senses().any(|sense| sense.pos == pos)
    }

    /// How often the word was tagged in WordNet's sample of text.
    pub(crate) fn count(self) -> u32 {
        self.senses().map(|sense| u32::from(sense.count)).sum()
    }

    /// Whether `pos` is the word's commonest part of speech, or at least half as common as that.
    pub(crate) fn is_usually(self, pos: Pos) -> bool {
        let mut uses = [0; 4];
        self.senses().for_each(|sense| uses[sense.pos as usize] += 2 * u32::from(sense.count) + 1);
        uses.iter().all(|&other| other <= 2 * uses[pos as usize])
    }

    /// Whether a synset writes this word only with a capital, as a name.
    pub(crate) fn is_capitalized_in(self, synset: Synset) -> bool {
        let is_capitalized =
            |member: &str| member.starts_with(|letter: char| letter.is_ascii_uppercase());
        let mut spellings = synset
            .words()
            .filter(|member| member.len() == self.key().len() && super::key(member) == self.key());
        match self.is_english() {
            true => synset.words().any(is_capitalized) && spellings.all(is_capitalized),
            false => !synset.is_from_dictionary() && synset.words().all(is_capitalized),
        }
    }

    /// The parts of speech under which WordNet lists the word.
    pub fn parts_of_speech(self) -> impl Iterator<Item = Pos> {
        Pos::ALL.into_iter().filter(move |&pos| self.is(pos))
    }
}

impl std::fmt::Debug for Word<'_> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "Word({:?})", self.spelling())
    }
}
