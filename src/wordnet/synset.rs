//! Synsets: sets of synonyms that share a gloss, and the pointers between them.

use std::fmt;

use super::{Pos, definition};
use crate::collections::{Jagged, Strings};

/// What a [`Pointer`] says about its target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Relation {
    /// The opposite.
    Antonym,
    /// A more general kind.
    Hypernym,
    /// A more specific kind.
    Hyponym,
    /// A satellite's head adjective, or a head's satellite.
    SimilarTo,
    /// A related adjective or verb.
    AlsoSee,
    /// A word of the same root in another part of speech.
    Derivation,
    /// What an adjective pertains to or is a participle of, or an adverb derives from.
    Pertainym,
    /// A register, such as slang or disparagement.
    Usage,
    /// The class of a named thing.
    InstanceOf,
    /// Any of WordNet's other relations.
    Other,
}

/// A link from a synset, or from one of its words, to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pointer {
    /// The kind of link.
    pub relation: Relation,
    /// For a link between two words, their positions in the source and target synsets.
    pub words: Option<(u8, u8)>,
    pub(crate) target: u32,
}

/// A synset's fixed-size fields.
#[derive(Clone, Copy, Debug)]
pub(super) struct Header {
    pub(super) offset: u32,
    pub(super) pos: Pos,
    pub(super) is_satellite: bool,
    /// The number of the lexicographer file, a broad class such as `noun.feeling`.
    pub(super) class: u8,
}

/// All synsets, stored by column.
#[derive(Clone, Debug, Default)]
pub(super) struct Synsets {
    pub(super) headers: Vec<Header>,
    pub(super) glosses: Strings,
    /// The `lex_id` of each member, which tells a word's senses within one class apart.
    pub(super) member_ids: Jagged<u8>,
    pub(super) members: Strings,
    pub(super) pointers: Jagged<Pointer>,
}

impl Synsets {
    /// Ends the synset whose members and pointers have just been pushed.
    pub(super) fn end_synset(&mut self, header: Header, gloss: &str) {
        self.headers.push(header);
        self.glosses.push(gloss);
        self.member_ids.end_row();
        self.pointers.end_row();
    }

    pub(super) fn push_member(&mut self, word: &str, lex_id: u8) {
        self.members.push(word);
        self.member_ids.push(lex_id);
    }

    pub(super) fn append(&mut self, other: &Self) {
        self.headers.extend_from_slice(&other.headers);
        self.glosses.append(&other.glosses);
        self.member_ids.append(&other.member_ids);
        self.members.append(&other.members);
        self.pointers.append(&other.pointers);
    }

    pub(super) fn get(&self, index: u32) -> Synset<'_> {
        Synset { all: self, index: index as usize }
    }
}

/// A set of synonyms with its gloss. It prints as its WordNet id, such as `00013887-a`.
#[derive(Clone, Copy)]
pub struct Synset<'a> {
    all: &'a Synsets,
    index: usize,
}

impl<'a> Synset<'a> {
    /// The position among all of a wordnet's synsets.
    pub(crate) fn index(self) -> usize {
        self.index
    }

    pub(super) fn header(self) -> Header {
        self.all.headers[self.index]
    }

    /// The part of speech.
    pub fn pos(self) -> Pos {
        self.header().pos
    }

    /// The offset that, with the part of speech, identifies the synset in one WordNet version.
    pub fn offset(self) -> u32 {
        self.header().offset
    }

    pub(crate) fn is_from_dictionary(self) -> bool {
        self.class() == super::dictionary::CLASS
    }

    pub(crate) fn class(self) -> u8 {
        self.header().class
    }

    /// Whether this is an adjective that clusters around a head adjective.
    pub fn is_satellite(self) -> bool {
        self.header().is_satellite
    }

    /// The synonyms as WordNet writes them, with underscores, less markers such as `(ip)`.
    pub fn words(self) -> impl Iterator<Item = &'a str> {
        self.all.member_ids.span(self.index).map(|member| &self.all.members[member])
    }

    pub(super) fn lex_ids(self) -> &'a [u8] {
        &self.all.member_ids[self.index]
    }

    /// The definition and examples, as written.
    pub fn gloss(self) -> &'a str {
        &self.all.glosses[self.index]
    }

    /// The gloss without its examples.
    pub fn definition(self) -> &'a str {
        definition::split(self.gloss()).0
    }

    /// The example sentences.
    pub fn examples(self) -> impl Iterator<Item = &'a str> {
        definition::examples(definition::split(self.gloss()).1)
    }

    /// Each pointer, with the synset that it points to.
    pub fn pointers(self) -> impl Iterator<Item = (Pointer, Synset<'a>)> {
        self.all.pointers[self.index].iter().map(|&pointer| (pointer, self.all.get(pointer.target)))
    }

    /// The synsets that stand in one relation to this one.
    pub fn related(self, relation: Relation) -> impl Iterator<Item = Synset<'a>> {
        self.pointers().filter(move |(pointer, _)| pointer.relation == relation).map(|link| link.1)
    }
}

impl fmt::Display for Synset<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:08}-{}", self.offset(), self.pos().letter())
    }
}

impl fmt::Debug for Synset<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Synset({self})")
    }
}
