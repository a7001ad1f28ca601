//! Reading WN-LMF, the Global WordNet Association's XML.
//!
//! Only English lexicons are read, and only nouns, verbs, adjectives and adverbs.

use hashbrown::HashMap;

use super::{
    Edition, Pointer, Pos, Relation, WordNet,
    classes::class_number,
    key,
    synset::{Header, Synsets},
    word::{SenseEntry, Vocabulary},
};
use crate::{
    collections::{Interner, Jagged},
    error::{Error, Result, quoted},
    io::{Element, Lines, Node, for_each_node},
};

struct Sense {
    id: u32,
    lemma: String,
    synset: u32,
    count: u16,
    line: usize,
}

struct Synset {
    id: u32,
    /// `None` for a part of speech that is not read.
    pos: Option<Pos>,
    is_satellite: bool,
    class: u8,
    gloss: String,
}

/// A relation from one sense or synset to another.
struct Link {
    from: u32,
    to: u32,
    relation: Relation,
    line: usize,
}

/// The element whose text is being gathered.
#[derive(Clone, Copy, PartialEq)]
enum Field {
    Definition,
    Example,
    Count,
}

#[derive(Default)]
struct Document {
    name: String,
    ids: Interner,
    senses: Vec<Sense>,
    synsets: Vec<Synset>,
    links: Vec<Link>,
    exceptions: [HashMap<String, String>; 4],
    is_in_english: bool,
    is_in_synset: bool,
    lemma: (String, Option<Pos>),
    field: Option<(Field, String)>,
}

pub(super) fn read(lines: Lines) -> Result<WordNet> {
    let (file, mut document) = (lines.name().to_owned(), Document::default());
    for_each_node(lines, |node, line| match node {
        Node::Start(element) => document.start(&element, line),
        Node::Text(text) => {
            document.field.iter_mut().for_each(|(_, gathered)| gathered.push_str(text));
            Ok(())
        }
        Node::End => document.end_field(),
    })?;
    if document.synsets.is_empty() {
        return Err(Error::in_file(file, "there is no English WN-LMF lexicon with synsets in it"));
    }
    document.finish().map_err(|(line, cause)| Error::at_line(file, line, cause))
}

fn relation(name: &str) -> Relation {
    match name {
        "antonym" => Relation::Antonym,
        "hypernym" => Relation::Hypernym,
        "instance_hypernym" => Relation::InstanceOf,
        "hyponym" => Relation::Hyponym,
        "similar" => Relation::SimilarTo,
        "also" => Relation::AlsoSee,
        "derivation" => Relation::Derivation,
        "pertainym" | "participle" => Relation::Pertainym,
        "exemplifies" => Relation::Usage,
        _ => Relation::Other,
    }
}

impl Document {
    fn start(&mut self, element: &Element, line: usize) -> Result<(), String> {
        let optional = |name| element.attribute(name).map(Option::unwrap_or_default);
        match element.name() {
            name @ ("Lexicon" | "LexiconExtension") => {
                self.is_in_english = name == "Lexicon"
                    && matches!(optional("language")?.split('-').next(), Some("" | "en" | "eng"));
                if self.is_in_english && self.name.is_empty() {
                    self.name = format!("{} {}", optional("label")?, optional("version")?);
                }
            }
            _ if !self.is_in_english => {}
            "Lemma" => {
                self.lemma = (
                    element.required("writtenForm")?.into(),
                    Pos::from_letter(&element.required("partOfSpeech")?),
                )
            }
            "Form" => {
                if let (lemma, Some(pos)) = &self.lemma {
                    let bases = self.exceptions[*pos as usize]
                        .entry(key(&element.required("writtenForm")?))
                        .or_default();
                    bases.extend([if bases.is_empty() { "" } else { "\t" }, &key(lemma)]);
                }
            }
            "Sense" => {
                let (id, synset) = (
                    self.ids.intern(&element.required("id")?),
                    self.ids.intern(&element.required("synset")?),
                );
                self.senses.push(Sense {
                    id,
                    lemma: self.lemma.0.replace(' ', "_"),
                    synset,
                    count: 0,
                    line,
                });
                self.is_in_synset = false;
            }
            "Synset" => {
                let (id, letter) =
                    (self.ids.intern(&element.required("id")?), optional("partOfSpeech")?);
                let class = class_number(
                    &element.attribute("lexfile")?.map_or_else(|| optional("dc:subject"), Ok)?,
                );
                let pos =
                    if letter.is_empty() { Some(Pos::Noun) } else { Pos::from_letter(&letter) };
                self.synsets.push(Synset {
                    id,
                    pos,
                    is_satellite: letter == "s",
                    class,
                    gloss: String::new(),
                });
                self.is_in_synset = true;
            }
            "SenseRelation" | "SynsetRelation" => {
                let from = if self.is_in_synset {
                    self.synsets.last().map(|synset| synset.id)
                } else {
                    self.senses.last().map(|sense| sense.id)
                };
                let (to, relation) = (
                    self.ids.intern(&element.required("target")?),
                    relation(&element.required("relType")?),
                );
                self.links.push(Link {
                    from: from.ok_or("a relation stands outside any sense or synset")?,
                    to,
                    relation,
                    line,
                });
            }
            "Definition" if self.is_in_synset => {
                self.field = Some((Field::Definition, String::new()))
            }
            "Example" if self.is_in_synset => self.field = Some((Field::Example, String::new())),
            "Count" => self.field = Some((Field::Count, String::new())),
            _ => {}
        }
        Ok(())
    }

    fn end_field(&mut self) -> Result<(), String> {
        let Some((field, text)) = self.field.take() else { return Ok(()) };
        let text = text
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" ")
            .replace('"', if field == Field::Example { "" } else { "'" });
        match (field, self.senses.last_mut(), self.synsets.last_mut()) {
            (Field::Count, Some(sense), _) => {
                let count: u64 =
                    text.parse().map_err(|_| format!("{} is not a count", quoted(&text)))?;
                sense.count = sense.count.saturating_add(count.try_into().unwrap_or(u16::MAX));
            }
            (Field::Definition, _, Some(Synset { gloss, .. })) => {
                gloss.extend([if gloss.is_empty() { "" } else { "; " }, &text])
            }
            (Field::Example, _, Some(Synset { gloss, .. })) => gloss.extend(["; \"", &text, "\""]),
            _ => {}
        }
        Ok(())
    }

    fn finish(self) -> Result<WordNet, (usize, String)> {
        /// A synset, and for a sense its place among the members.
        type Place = (u32, Option<u8>);
        // By id. `Some(None)` is defined, but of a part of speech that is not read.
        let mut places: Vec<Option<Option<Place>>> = vec![None; self.ids.len()];
        let kept: Vec<&Synset> =
            self.synsets.iter().filter(|synset| synset.pos.is_some()).collect();
        self.synsets.iter().for_each(|synset| places[synset.id as usize] = Some(None));
        kept.iter()
            .zip(0..)
            .for_each(|(synset, index)| places[synset.id as usize] = Some(Some((index, None))));
        let dangling = |id: u32, line| {
            (line, format!("{} is referred to, but never defined", quoted(&self.ids[id])))
        };

        let (mut members, mut sizes) = (Vec::new(), vec![0_u8; kept.len()]);
        for sense in &self.senses {
            let synset = places[sense.synset as usize]
                .ok_or_else(|| dangling(sense.synset, sense.line))?
                .map(|place| place.0);
            places[sense.id as usize] =
                Some(synset.map(|synset| (synset, Some(sizes[synset as usize]))));
            if let Some(synset) = synset {
                sizes[synset as usize] = sizes[synset as usize].saturating_add(1);
                members.push((synset, sense));
            }
        }
        let mut pointers = Vec::new();
        for link in &self.links {
            let target = places[link.to as usize].ok_or_else(|| dangling(link.to, link.line))?;
            if let Some(((source, from), (target, to))) =
                places[link.from as usize].flatten().zip(target)
            {
                pointers.push((
                    source,
                    Pointer { relation: link.relation, words: from.zip(to), target },
                ));
            }
        }

        let mut synsets = Synsets::default();
        let (by_synset, pointers) =
            (Jagged::grouped(kept.len(), &members), Jagged::grouped(kept.len(), &pointers));
        for (index, synset) in kept.iter().enumerate() {
            by_synset[index].iter().for_each(|sense| synsets.push_member(&sense.lemma, 0));
            pointers[index].iter().for_each(|&pointer| synsets.pointers.push(pointer));
            let digits = self.ids[synset.id]
                .split(|letter: char| !letter.is_ascii_digit())
                .find(|digits| digits.len() == 8);
            let offset = digits.and_then(|digits| digits.parse().ok()).unwrap_or(index as u32);
            let Synset { pos, is_satellite, class, .. } = **synset;
            synsets.end_synset(
                Header { offset, pos: pos.unwrap_or(Pos::Noun), is_satellite, class },
                &synset.gloss,
            );
        }
        let (mut vocabulary, mut ranks, mut buffer) =
            (Vocabulary::default(), HashMap::new(), String::new());
        let senses = members.iter().map(|&(synset, sense)| {
            let (word, pos) = (
                vocabulary.add(&sense.lemma.to_lowercase(), &mut buffer),
                synsets.headers[synset as usize].pos,
            );
            let rank = *ranks
                .entry((word, pos))
                .and_modify(|rank: &mut u16| *rank = rank.saturating_add(1))
                .or_insert(0);
            (word, SenseEntry { synset, pos, rank, count: sense.count })
        });
        let senses: Vec<_> = senses.collect();
        let (senses, edition) =
            (Jagged::grouped(vocabulary.keys.len(), &senses), Edition::new(self.name, &synsets));
        Ok(WordNet {
            edition,
            synsets,
            vocabulary,
            dictionary: Vocabulary::default(),
            senses,
            exceptions: self.exceptions,
        })
    }
}
