//! Words from outside the wordnet, defined by English glosses or by its synsets.

mod cedict;
mod omw;
mod table;

use std::path::Path;

use super::{
    Pos, WordNet,
    synset::Header,
    word::{SenseEntry, Vocabulary},
};
use crate::{
    collections::Jagged,
    error::{Error, Result, quoted},
    io::{Lines, Table},
};

/// The class of a dictionary's own synsets, past WordNet's.
pub(super) const CLASS: u8 = u8::MAX;
/// Their offsets start here, past any of WordNet's.
const FIRST_OFFSET: u32 = 90_000_000;
const LONGEST_HEADWORD: usize = 255;

/// Adds a dictionary's entries to a wordnet.
struct Builder<'a> {
    wordnet: &'a mut WordNet,
    vocabulary: Vocabulary,
    senses: Vec<(u32, SenseEntry)>,
    buffer: String,
}

impl Builder<'_> {
    /// Makes an existing synset a sense of `word`.
    fn link(&mut self, word: &str, synset: usize) -> Result<(), String> {
        if word.trim().is_empty() || word.len() > LONGEST_HEADWORD {
            return Err(format!("{} is not a word of 1 to {LONGEST_HEADWORD} bytes", quoted(word)));
        }
        let sense = SenseEntry {
            synset: synset as u32,
            pos: self.wordnet.synset_at(synset).pos(),
            rank: 0,
            count: 0,
        };
        self.senses.push((self.vocabulary.add(&word.to_lowercase(), &mut self.buffer), sense));
        Ok(())
    }

    /// Gives `words` a new sense, and returns its synset.
    fn define(&mut self, words: &[&str], gloss: &str, pos: Option<Pos>) -> Result<usize, String> {
        let synset = self.wordnet.synset_count();
        let pos = pos.unwrap_or_else(|| self.guess_pos(gloss));
        let offset = FIRST_OFFSET + synset as u32;
        words.iter().for_each(|word| self.wordnet.synsets.push_member(word, 0));
        // In a WordNet gloss, a quote starts the examples.
        self.wordnet.synsets.end_synset(
            Header { offset, pos, is_satellite: false, class: CLASS },
            &gloss.replace('"', "'"),
        );
        words.iter().try_for_each(|word| self.link(word, synset)).map(|()| synset)
    }

    /// "To ..." is a verb; otherwise the first gloss's last word decides.
    fn guess_pos(&self, gloss: &str) -> Pos {
        let first = plain_glosses(gloss).next().unwrap_or_default();
        let last = first.rsplit(' ').next().and_then(|word| self.wordnet.english_word(word));
        match first.starts_with("to ") {
            true => Pos::Verb,
            false => last
                .and_then(|word| word.parts_of_speech().find(|&pos| word.is_usually(pos)))
                .unwrap_or(Pos::Noun),
        }
    }
}

/// The alternatives in a definition, in lower case and without their bracketed notes.
pub(crate) fn plain_glosses(definition: &str) -> impl Iterator<Item = String> {
    let plain = definition.split(';').map(|gloss| {
        let outside = gloss.split(['(', ')']).step_by(2).flat_map(str::split_whitespace);
        outside.collect::<Vec<_>>().join(" ").to_lowercase()
    });
    plain.filter(|gloss| !gloss.is_empty())
}

impl WordNet {
    /// Adds the words of CC-CEDICT, of an Open Multilingual Wordnet tab file, or of a table of
    /// word, gloss and optional part of speech. They take the place of English words spelled alike.
    pub fn with_dictionary(mut self, path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        if self.has_dictionary() {
            return Err(Error::invalid("a wordnet takes one dictionary; join the files first"));
        }
        let mut builder = Builder {
            wordnet: &mut self,
            vocabulary: Vocabulary::default(),
            senses: Vec::new(),
            buffer: String::new(),
        };
        if Table::is_workbook(path) {
            table::read(Table::open(path, None, table::is_header)?, &mut builder)?;
        } else {
            let mut lines = Lines::open(path, None)?;
            let is_entry = |line: &str| !line.trim().is_empty() && !line.starts_with('#');
            match lines.peek(1000, is_entry)?.last() {
                Some(first) if cedict::is_entry(first) => cedict::read(lines, &mut builder)?,
                Some(first) if omw::is_entry(first) => omw::read(lines, &mut builder)?,
                _ => table::read(Table::new(lines, table::is_header)?, &mut builder)?,
            }
        }
        let Builder { vocabulary, senses, .. } = builder;
        if senses.is_empty() {
            return Err(Error::in_file(path.display(), "the dictionary has no entries"));
        }
        for senses in Jagged::grouped(vocabulary.keys.len(), &senses).rows() {
            let distinct = senses.iter().enumerate().filter(|&(place, sense)| {
                senses[..place].iter().rev().take(64).all(|other| other.synset != sense.synset)
            });
            distinct
                .zip(0..u16::MAX)
                .for_each(|((_, sense), rank)| self.senses.push(SenseEntry { rank, ..*sense }));
            self.senses.end_row();
        }
        self.edition = self.edition.with_dictionary(
            &path.file_name().unwrap_or_default().to_string_lossy(),
            vocabulary.keys.iter(),
        );
        Ok(Self { dictionary: vocabulary, ..self })
    }
}
