use std::{hash::BuildHasher, ops::Index};

use hashbrown::{DefaultHashBuilder, HashTable};

/// A list of strings.
#[derive(Clone, Debug, Default)]
pub(crate) struct Strings {
    text: String,
    ends: Vec<u32>,
}

impl Strings {
    pub(crate) fn len(&self) -> usize {
        self.ends.len()
    }

    pub(crate) fn push(&mut self, string: &str) {
        self.text.push_str(string);
        self.ends.push(self.text.len() as u32);
    }

    pub(crate) fn clear(&mut self) {
        self.text.clear();
        self.ends.clear();
    }

    pub(crate) fn append(&mut self, other: &Self) {
        let base = self.text.len() as u32;
        self.ends.extend(other.ends.iter().map(|end| base + end));
        self.text.push_str(&other.text);
    }
}

impl Index<usize> for Strings {
    type Output = str;

    #[inline]
    fn index(&self, index: usize) -> &str {
        let start = index.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.text[start as usize..self.ends[index] as usize]
    }
}

/// A string's length and bytes, or for a long string its first and last few.
///
/// Comparing these decides most look-ups without a visit to the strings themselves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Sketch([u32; 3]);

impl Sketch {
    const LONGEST_COMPLETE: usize = 8;

    #[inline]
    fn of(string: &str) -> Self {
        let bytes = string.as_bytes();
        let ends = match (bytes.first_chunk(), bytes.last_chunk()) {
            (Some(&first), Some(&last)) => [first, last].map(u32::from_le_bytes),
            _ => [bytes.iter().fold(0, |packed, &byte| packed << 8 | u32::from(byte)), 0],
        };
        Self([ends[0], ends[1], bytes.len() as u32])
    }
}

/// Numbers distinct strings in order of first appearance, so that ids are the same on every run.
#[derive(Clone, Debug, Default)]
pub(crate) struct Interner {
    strings: Strings,
    ids: HashTable<(Sketch, u32)>,
    hasher: DefaultHashBuilder,
}

impl Interner {
    pub(crate) fn with_capacity(capacity: usize) -> Self {
        Self { ids: HashTable::with_capacity(capacity), ..Self::default() }
    }

    pub(crate) fn len(&self) -> usize {
        self.strings.len()
    }

    #[inline]
    fn find(&self, string: &str, hash: u64) -> Option<u32> {
        let sketch = Sketch::of(string);
        let is_same = |&(other, id): &(Sketch, u32)| {
            other == sketch
                && (string.len() <= Sketch::LONGEST_COMPLETE
                    || &self.strings[id as usize] == string)
        };
        self.ids.find(hash, is_same).map(|found| found.1)
    }

    #[inline]
    pub(crate) fn id(&self, string: &str) -> Option<u32> {
        self.find(string, self.hasher.hash_one(string))
    }

    #[inline]
    pub(crate) fn intern(&mut self, string: &str) -> u32 {
        let hash = self.hasher.hash_one(string);
        self.find(string, hash).unwrap_or_else(|| {
            let Self { strings, ids, hasher } = self;
            let id = strings.len() as u32;
            ids.insert_unique(hash, (Sketch::of(string), id), |&(_, id)| {
                hasher.hash_one(&strings[id as usize])
            });
            strings.push(string);
            id
        })
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &str> {
        (0..self.len()).map(|id| &self.strings[id])
    }
}

impl Index<u32> for Interner {
    type Output = str;

    fn index(&self, id: u32) -> &str {
        &self.strings[id as usize]
    }
}
