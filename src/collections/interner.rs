use std::{hash::BuildHasher, ops::Index};

use hashbrown::{DefaultHashBuilder, HashTable, hash_table::Entry};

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

/// Numbers distinct strings in order of first appearance, so that ids are the same on every run.
#[derive(Clone, Debug, Default)]
pub(crate) struct Interner {
    strings: Strings,
    ids: HashTable<u32>,
    hasher: DefaultHashBuilder,
}

impl Interner {
    pub(crate) fn with_capacity(capacity: usize) -> Self {
        Self { ids: HashTable::with_capacity(capacity), ..Self::default() }
    }

    pub(crate) fn len(&self) -> usize {
        self.strings.len()
    }

    pub(crate) fn id(&self, string: &str) -> Option<u32> {
        let hash = self.hasher.hash_one(string);
        self.ids.find(hash, |&id| &self.strings[id as usize] == string).copied()
    }

    pub(crate) fn intern(&mut self, string: &str) -> u32 {
        let Self { strings, ids, hasher } = self;
        let is_same = |id: &u32| &strings[*id as usize] == string;
        let rehash = |id: &u32| hasher.hash_one(&strings[*id as usize]);
        match ids.entry(hasher.hash_one(string), is_same, rehash) {
            Entry::Occupied(known) => *known.get(),
            Entry::Vacant(slot) => {
                let id = strings.len() as u32;
                slot.insert(id);
                strings.push(string);
                id
            }
        }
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
