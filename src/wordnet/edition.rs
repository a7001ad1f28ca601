//! Telling one wordnet from another.

use std::fmt;

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use super::{parser::address, synset::Synsets};

/// A wordnet's name, and a fingerprint of its synsets' ids.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Edition {
    pub(crate) name: String,
    pub(crate) fingerprint: String,
}

impl Edition {
    pub(super) fn new(name: String, synsets: &Synsets) -> Self {
        let ids: Vec<u8> = synsets
            .headers
            .iter()
            .flat_map(|header| address(header.pos, header.offset).to_le_bytes())
            .collect();
        Self { name, fingerprint: format!("{:08x}", xxh3_64(&ids) as u32) }
    }

    pub(super) fn with_dictionary<'a>(
        &self,
        name: &str,
        words: impl Iterator<Item = &'a str>,
    ) -> Self {
        let hash = words.fold(xxh3_64(self.fingerprint.as_bytes()), |hash, word| {
            xxh3_64_with_seed(word.as_bytes(), hash)
        });
        Self {
            name: format!("{} with {name}", self.name),
            fingerprint: format!("{:08x}", hash as u32),
        }
    }
}

impl fmt::Display for Edition {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} ({})", self.name, self.fingerprint)
    }
}
