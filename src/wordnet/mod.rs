//! WordNet: words, senses, synsets and morphology.

mod classes;
mod database;
mod definition;
mod dictionary;
mod edition;
mod key;
mod lmf;
mod morphology;
mod parser;
mod pos;
mod synset;
mod word;

use std::path::Path;

use hashbrown::HashMap;

pub(crate) use self::{
    classes::class_name,
    dictionary::plain_glosses,
    edition::Edition,
    key::{key, key_in, without_accents},
    morphology::Morphology,
};
pub use self::{
    pos::Pos,
    synset::{Pointer, Relation, Synset},
    word::{Sense, Word},
};
use self::{
    synset::Synsets,
    word::{SenseEntry, Vocabulary},
};
use crate::{collections::Jagged, error::Result, io::Lines};

/// One copy for all unit tests.
#[cfg(test)]
pub(crate) static SHARED: std::sync::LazyLock<WordNet> =
    std::sync::LazyLock::new(WordNet::embedded);

/// A wordnet, held in memory.
///
/// ```
/// let wordnet = glosspol::WordNet::embedded();
/// let sense = wordnet.word("Abundant").unwrap().senses().next().unwrap();
/// assert_eq!(sense.synset.definition(), "present in great quantity");
/// ```
#[derive(Clone)]
pub struct WordNet {
    edition: Edition,
    synsets: Synsets,
    vocabulary: Vocabulary,
    /// A dictionary's words, which are numbered after the wordnet's own.
    dictionary: Vocabulary,
    senses: Jagged<SenseEntry>,
    /// For each part of speech, irregular forms and their tab-separated bases.
    exceptions: [HashMap<String, String>; 4],
}

impl WordNet {
    /// Princeton's WordNet 3.0, which is part of this crate.
    pub fn embedded() -> Self {
        database::read(database::Folder::Embedded).expect("the embedded WordNet is well-formed")
    }

    /// Reads a folder of WordNet database files, or a WN-LMF file, plain or gzipped.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        match path.as_ref() {
            folder if folder.is_dir() => database::read(database::Folder::on_disk(folder)),
            file => lmf::read(Lines::open(file, None)?),
        }
    }

    pub(crate) fn edition(&self) -> &Edition {
        &self.edition
    }

    pub(crate) fn has_dictionary(&self) -> bool {
        self.dictionary.keys.len() > 0
    }

    /// Whether the synsets have Princeton's WordNet 3.0 offsets, in whatever order and format.
    fn has_offsets_of_3_0(&self) -> bool {
        const SUM_OF_OFFSETS: u64 = 674_692_361_024;
        self.synset_count() == 117_659
            && self.synsets().map(|synset| u64::from(synset.offset())).sum::<u64>()
                == SUM_OF_OFFSETS
    }

    /// The number of synsets.
    pub fn synset_count(&self) -> usize {
        self.synsets.headers.len()
    }

    /// The number of distinct lemmas. *make-up* and *make_up* are two lemmas, but one [`Word`].
    pub fn lemma_count(&self) -> usize {
        self.word_count() + self.vocabulary.variants.len()
    }

    pub(crate) fn word_count(&self) -> usize {
        self.senses.len()
    }

    /// Every synset.
    pub fn synsets(&self) -> impl Iterator<Item = Synset<'_>> {
        (0..self.synset_count()).map(|index| self.synset_at(index))
    }

    pub(crate) fn synset_at(&self, index: usize) -> Synset<'_> {
        self.synsets.get(index as u32)
    }

    /// Every word.
    pub fn words(&self) -> impl Iterator<Item = Word<'_>> {
        (0..self.word_count()).map(|index| self.word_at(index))
    }

    pub(crate) fn word_at(&self, index: usize) -> Word<'_> {
        Word { wordnet: self, id: index as u32 }
    }

    /// Looks up a lemma. Letter case, accents, and hyphen, space or underscore make no difference.
    pub fn word(&self, lemma: &str) -> Option<Word<'_>> {
        let mut buffer = String::new();
        let key = key_in(lemma, &mut buffer);
        self.word_by_key(key).or_else(|| self.word_by_key(&without_accents(key)?))
    }

    pub(crate) fn word_by_key(&self, key: &str) -> Option<Word<'_>> {
        let added = self.has_dictionary().then(|| self.dictionary.keys.id(key)).flatten();
        added
            .map(|id| self.word_at(self.vocabulary.keys.len() + id as usize))
            .or_else(|| self.english_word(key))
    }

    /// One of the wordnet's own words, even if a dictionary has one that is spelled alike.
    pub(crate) fn english_word(&self, key: &str) -> Option<Word<'_>> {
        self.vocabulary.keys.id(key).map(|id| Word { wordnet: self, id })
    }

    /// The words that `form` can be as `pos`: the exact lemma first, then those that it inflects.
    pub fn lemmas_of(&self, form: &str, pos: Pos) -> Vec<Word<'_>> {
        let exact = self.word(form).filter(|word| word.is(pos));
        let bases = self.bases(&key(form), pos);
        exact.into_iter().chain(bases.iter().filter_map(|base| self.word_by_key(base))).collect()
    }

    /// The irregular forms of one part of speech and their tab-separated bases, in no order.
    pub(crate) fn exceptions(&self, pos: Pos) -> impl Iterator<Item = (&str, &str)> {
        self.exceptions[pos as usize].iter().map(|(form, bases)| (form.as_str(), bases.as_str()))
    }
}

impl Morphology for WordNet {
    fn is_lemma(&self, key: &str, pos: Pos) -> bool {
        self.word_by_key(key).is_some_and(|word| word.is(pos))
    }

    fn irregular(&self, key: &str, pos: Pos) -> Option<&str> {
        self.exceptions[pos as usize].get(key).map(String::as_str)
    }
}

impl std::fmt::Debug for WordNet {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "WordNet({} synsets, {} lemmas)", self.synset_count(), self.lemma_count())
    }
}
