//! Reading a folder of database files into a [`WordNet`].

use std::path::{Path, PathBuf};

use hashbrown::HashMap;

use super::{
    Edition, Pos, Relation, WordNet, key, key_in,
    parser::{self, TagCount, address, describe_address, is_preamble},
    synset::Synsets,
    word::{SenseEntry, Vocabulary},
};
use crate::{
    collections::Jagged,
    error::{Error, Result},
    io::Lines,
};

macro_rules! packed {
    ($($name:literal),*) => {
        &[$(($name, include_bytes!(concat!("../../wordnet/", $name, ".zst")))),*]
    };
}

#[rustfmt::skip]
static EMBEDDED: &[(&str, &[u8])] = packed![
    "data.adj", "data.adv", "data.noun", "data.verb",
    "index.adj", "index.adv", "index.noun", "index.verb",
    "adj.exc", "adv.exc", "noun.exc", "verb.exc", "cntlist.rev"
];

/// Where the files are.
pub(super) enum Folder {
    Embedded,
    OnDisk(PathBuf),
}

impl Folder {
    /// The folder at `path`, or the `dict` folder in it, which is where Princeton's archive has them.
    pub(super) fn on_disk(path: &Path) -> Self {
        let dict = path.join("dict");
        Self::OnDisk(if dict.is_dir() { dict } else { path.to_owned() })
    }

    fn open(&self, name: &str) -> Result<Lines> {
        match self {
            Self::OnDisk(folder) => Lines::open(&folder.join(name), None),
            Self::Embedded => {
                let packed =
                    EMBEDDED.iter().find(|file| file.0 == name).map_or(&[][..], |file| file.1);
                let unpacked =
                    zstd::Decoder::with_buffer(packed).map_err(|cause| Error::io(name, cause))?;
                Ok(Lines::new(name, unpacked, None))
            }
        }
    }

    /// Opens a file that small wordnets go without.
    fn open_optional(&self, name: &str) -> Result<Lines> {
        match self {
            Self::OnDisk(folder) if !folder.join(name).exists() => {
                Ok(Lines::new(name, std::io::empty(), None))
            }
            _ => self.open(name),
        }
    }

    /// Calls `read` on each entry of a file.
    fn for_each(&self, name: &str, mut read: impl FnMut(&str) -> Result<(), String>) -> Result<()> {
        let mut lines = self.open(name)?;
        lines.for_each(|line| if is_preamble(line) { Ok(()) } else { read(line) })?;
        if lines.ended_mid_line() {
            return Err(lines.error("the file stops in the middle of this line; it is truncated"));
        }
        Ok(())
    }

    /// Finds the first line of `files` that names a synset, and blames it.
    ///
    /// References are only checked once every file is read, when their lines are forgotten.
    fn blame(&self, files: &str, address: u32, cause: &str) -> Error {
        let offset = format!("{:08}", address >> 2);
        let pos = Pos::ALL[address as usize & 3];
        let cause =
            format!("{} {cause}; a file is truncated or corrupt", describe_address(address));
        let others = Pos::ALL.into_iter().filter(|&other| other != pos);
        let found = [pos].into_iter().chain(others).find_map(|pos| {
            let blame =
                |line: &str| if line.contains(&offset) { Err(cause.clone()) } else { Ok(()) };
            self.for_each(&format!("{files}.{pos}"), blame).err()
        });
        found.unwrap_or_else(|| Error::invalid(cause))
    }
}

/// The lemmas, and for each a sense whose `synset` is still an address.
struct Index {
    vocabulary: Vocabulary,
    senses: Vec<(u32, SenseEntry)>,
}

pub(super) fn read(folder: Folder) -> Result<WordNet> {
    // The nouns take about as long as everything else.
    let (nouns, (index, (others, exceptions))) = rayon::join(
        || read_data(&folder, &[Pos::Noun]),
        || {
            let rest =
                || (read_data(&folder, &[Pos::Verb, Pos::Adj, Pos::Adv]), read_exceptions(&folder));
            rayon::join(|| read_index(&folder), rest)
        },
    );
    let (mut synsets, Index { vocabulary, mut senses }) = (nouns?, index?);
    synsets.append(&others?);
    if synsets.headers.is_empty() {
        return Err(Error::in_file(folder.open("data.noun")?.name(), "the wordnet has no synsets"));
    }
    resolve(&folder, &mut synsets, &mut senses)?;
    let senses = Jagged::grouped(vocabulary.keys.len(), &senses);
    let edition = Edition::new(read_name(&folder)?, &synsets);
    let mut wordnet = WordNet {
        edition,
        synsets,
        vocabulary,
        dictionary: Vocabulary::default(),
        senses,
        exceptions: exceptions?,
    };
    let mut buffer = String::new();
    folder.open_optional("cntlist.rev")?.for_each(|line| {
        if !is_preamble(line) {
            apply_count(&mut wordnet, &parser::count_line(line)?, &mut buffer);
        }
        Ok(())
    })?;
    Ok(wordnet)
}

/// The licence at the top of each file has a line such as "14 WordNet 3.0 Copyright 2006 by ...".
fn read_name(folder: &Folder) -> Result<String> {
    let head = folder.open("data.adv")?.peek(30, |line| !is_preamble(line))?;
    let mut names =
        head.iter().filter_map(|line| line.trim().split_once(' ')?.1.split_once(" Copyright "));
    Ok(names.next().map_or("an unnamed wordnet", |(name, _)| name).to_owned())
}

fn read_data(folder: &Folder, parts_of_speech: &[Pos]) -> Result<Synsets> {
    let mut synsets = Synsets::default();
    for &pos in parts_of_speech {
        folder
            .for_each(&format!("data.{pos}"), |line| parser::data_line(line, pos, &mut synsets))?;
    }
    Ok(synsets)
}

fn read_index(folder: &Folder) -> Result<Index> {
    let mut index = Index { vocabulary: Vocabulary::with_capacity(160_000), senses: Vec::new() };
    let (mut offsets, mut buffer) = (Vec::new(), String::new());
    for pos in Pos::ALL {
        folder.for_each(&format!("index.{pos}"), |line| {
            let word = index.vocabulary.add(parser::index_line(line, &mut offsets)?, &mut buffer);
            index.senses.extend(offsets.iter().zip(0..).map(|(&offset, rank)| {
                (word, SenseEntry { synset: address(pos, offset), pos, rank, count: 0 })
            }));
            Ok(())
        })?;
    }
    Ok(index)
}

fn read_exceptions(folder: &Folder) -> Result<[HashMap<String, String>; 4]> {
    let mut exceptions: [HashMap<String, String>; 4] = Default::default();
    for pos in Pos::ALL {
        folder.open_optional(&format!("{pos}.exc"))?.for_each(|line| {
            let mut words = line.split_ascii_whitespace().map(key);
            let Some(form) = words.next() else { return Ok(()) };
            let bases = exceptions[pos as usize].entry(form).or_default();
            for base in words {
                bases.extend([if bases.is_empty() { "" } else { "\t" }, &base]);
            }
            if bases.is_empty() { Err("the line ends before its base form".into()) } else { Ok(()) }
        })?;
    }
    Ok(exceptions)
}

/// Replaces addresses with indexes, and checks that the data and index files agree.
fn resolve(folder: &Folder, synsets: &mut Synsets, senses: &mut [(u32, SenseEntry)]) -> Result<()> {
    let addresses = || synsets.headers.iter().map(|header| address(header.pos, header.offset));
    let indexes: HashMap<u32, u32> = addresses().zip(0..).collect();
    let find = |files, address| {
        indexes.get(&address).copied().ok_or_else(|| folder.blame(files, address, "is missing"))
    };
    let mut is_indexed = vec![false; synsets.headers.len()];
    for (_, sense) in senses {
        sense.synset = find("index", sense.synset)?;
        is_indexed[sense.synset as usize] = true;
    }
    if let Some((address, _)) = addresses().zip(is_indexed).find(|(_, is_indexed)| !is_indexed) {
        let cause = format!("is not in index.{}", Pos::ALL[address as usize & 3]);
        return Err(folder.blame("data", address, &cause));
    }
    for pointer in synsets.pointers.items_mut() {
        pointer.target = find("data", pointer.target)?;
    }
    Ok(())
}

/// Matches by sense key, because the file's sense numbers are those of an older WordNet.
fn apply_count(wordnet: &mut WordNet, tagged: &TagCount, buffer: &mut String) {
    let Some(word) = wordnet.word_by_key(key_in(tagged.lemma, buffer)) else { return };
    let position = word.senses().position(|sense| {
        let synset = sense.synset;
        let is_member = |(member, &lex_id): (&str, &u8)| {
            lex_id == tagged.lex_id && member.eq_ignore_ascii_case(tagged.lemma)
        };
        let head = || {
            let head = synset.related(Relation::SimilarTo).next().filter(|_| synset.is_satellite());
            head.and_then(|head| head.words().next()).unwrap_or("")
        };
        synset.header().class == tagged.class
            && synset.words().zip(synset.lex_ids()).any(is_member)
            && head().eq_ignore_ascii_case(tagged.head)
    });
    if let Some((index, position)) = position.map(|position| (word.index(), position)) {
        wordnet.senses[index][position].count = tagged.count;
    }
}
