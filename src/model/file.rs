//! A model as bytes.
//!
//! The file is the magic string, the format version, the length of each section, the sections, and
//! a checksum of all that. Numbers are little-endian. The first section is [`Info`] as JSON, the
//! second is the seeds, and the rest are the table, which is used in place.

use std::{borrow::Cow, fs::File, io::Read, ops::Range, path::Path};

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::{Blend, Learned, Method, Model, PhraseFilter, calibration::Calibration, table::Table};
use crate::{
    collections::{Bytes, FrozenIndex},
    error::{Error, Result},
    io::write_atomically,
    wordnet::{Edition, WordNet},
};

const MAGIC: &[u8; 8] = b"GLOSSPOL";
const VERSION: u32 = 1;
/// The info, seeds, records, synsets, phrases and learned weights, then six indexes of three each.
const SECTIONS: usize = 6 + 6 * 3;
const HEADER: usize = MAGIC.len() + 4 + 4 * SECTIONS;
const LARGEST_FILE: u64 = 2 << 30;

/// What a model records about itself.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Info {
    pub(super) method: Method,
    pub(super) wordnet: Edition,
    pub(super) calibration: Option<Calibration>,
    /// What a score of 1 weighs in a text: a list as it stands keeps its own units.
    pub(super) scale: f32,
    pub(super) has_wildcards: bool,
    pub(super) has_vectors: bool,
    pub(super) blend: Option<Blend>,
}

impl Info {
    pub(super) fn new(method: Method, wordnet: &WordNet) -> Self {
        Self {
            method,
            wordnet: wordnet.edition().clone(),
            calibration: None,
            scale: 1.0,
            has_wildcards: false,
            has_vectors: false,
            blend: None,
        }
    }
}

impl Model {
    /// The ready-made model, which is read in place from the library itself.
    pub fn builtin() -> Self {
        static FILE: &[u8] = include_bytes!("../../seeds/builtin.model");
        let sections = sections(FILE).map(|ranges| ranges.map(|range| Cow::Borrowed(&FILE[range])));
        sections.and_then(Self::from_sections).expect("the built-in model is well-formed")
    }

    /// Reads a model that [`Model::save`] wrote.
    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        let read = |bytes: &mut Vec<u8>| {
            let mut file = File::open(path)?;
            // Anything else is refused before it is read.
            if file.by_ref().take(MAGIC.len() as u64).read_to_end(bytes).is_ok() && bytes == MAGIC {
                bytes.reserve(file.metadata()?.len().min(LARGEST_FILE) as usize);
                file.take(LARGEST_FILE).read_to_end(bytes)?;
            }
            Ok(())
        };
        let mut bytes = Vec::new();
        read(&mut bytes).map_err(|cause| Error::io(path.display(), cause))?;
        Self::decode(&bytes).map_err(|cause| Error::in_file(path.display(), cause))
    }

    /// Whether a file starts as a saved model does.
    pub fn is_model_file(path: impl AsRef<Path>) -> bool {
        let mut start = [0; MAGIC.len()];
        let is_file = path.as_ref().is_file();
        is_file
            && File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
            && &start == MAGIC
    }

    /// Reads a model from what [`Model::to_bytes`] returned.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        Self::decode(bytes).map_err(Error::Invalid)
    }

    fn decode(bytes: &[u8]) -> Result<Self, String> {
        let ranges = sections(bytes)?;
        let (content, checksum) = bytes.split_at(ranges[SECTIONS - 1].end);
        if checksum != xxh3_64(content).to_le_bytes() {
            return Err("the model is corrupt: its checksum does not match".into());
        }
        Self::from_sections(ranges.map(|range| bytes[range].to_vec().into()))
    }

    fn from_sections(
        [info, seeds, records, synsets, phrases, weights, indexes @ ..]: [Bytes; SECTIONS],
    ) -> Result<Self, String> {
        let info = serde_json::from_slice(&info)
            .map_err(|cause| format!("the model is corrupt: {cause}"))?;
        let mut indexes = indexes.into_iter();
        let [words, features, irregular @ ..] = [(); 6].map(|()| {
            FrozenIndex::from_sections([(); 3].map(|()| indexes.next().unwrap_or_default()))
        });
        Ok(Self {
            info,
            seeds,
            learned: Learned { features, weights },
            table: Table {
                words,
                records,
                irregular,
                synsets,
                phrases: PhraseFilter(phrases),
                near_seeds: Default::default(),
            },
        })
    }

    /// Writes the model. An existing file is replaced whole or not at all.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        write_atomically(path.as_ref(), &self.to_bytes())
    }

    /// The content of the model's file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let info = serde_json::to_vec(&self.info).expect("the info is plain data");
        let Table { words, records, irregular, synsets, phrases, .. } = &self.table;
        let indexes = [words, &self.learned.features]
            .into_iter()
            .chain(irregular)
            .flat_map(FrozenIndex::sections);
        let sections: Vec<&[u8]> =
            [&info[..], &self.seeds, records, synsets, &phrases.0, &self.learned.weights]
                .into_iter()
                .chain(indexes)
                .collect();
        let mut bytes = [&MAGIC[..], &VERSION.to_le_bytes()].concat();
        bytes.extend(sections.iter().flat_map(|section| (section.len() as u32).to_le_bytes()));
        sections.iter().for_each(|section| bytes.extend_from_slice(section));
        bytes.extend(xxh3_64(&bytes).to_le_bytes());
        bytes
    }
}

/// Checks the header, and finds the sections.
fn sections(bytes: &[u8]) -> Result<[Range<usize>; SECTIONS], String> {
    let truncated = || String::from("the model is truncated");
    let rest = bytes.strip_prefix(MAGIC).ok_or("this is not a glosspol model")?;
    let mut numbers = rest.as_chunks().0.iter().map(|&number| u32::from_le_bytes(number));
    match numbers.next().ok_or_else(truncated)? {
        VERSION => {}
        0 => return Err("the model is corrupt: it has no format version".into()),
        newer => {
            return Err(format!(
                "the model has format version {newer}, newer than this glosspol's {VERSION}; upgrade glosspol"
            ));
        }
    }
    let mut end = HEADER;
    let ranges = [(); SECTIONS].map(|()| {
        let start = end;
        end = end.saturating_add(numbers.next().unwrap_or(0) as usize);
        start..end
    });
    if bytes.len() < end.saturating_add(size_of::<u64>()) { Err(truncated()) } else { Ok(ranges) }
}
