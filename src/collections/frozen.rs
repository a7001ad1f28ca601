//! A string index made of plain bytes, so that it can be used straight from a file or the binary.

use std::borrow::Cow;

use xxhash_rust::xxh3::xxh3_64;
use zerocopy::{FromBytes, IntoBytes, little_endian::U32};

/// A run of bytes that is either embedded or owned.
pub(crate) type Bytes = Cow<'static, [u8]>;

/// A slot holds its row, plus one, in the low bits, and a few bits of the key's hash above them.
const ROW_BITS: u32 = 26;
const ROW_MASK: u32 = (1 << ROW_BITS) - 1;

/// Maps each key to its row number and a short note. Keys are at most 255 bytes long.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct FrozenIndex {
    /// An open-addressed hash table whose length is a power of two.
    slots: Bytes,
    /// Where each row starts in `text`, and where the last one ends.
    bounds: Bytes,
    /// For each row: the key's length in one byte, the key, the note.
    text: Bytes,
}

fn numbers(bytes: &[u8]) -> &[U32] {
    <[U32]>::ref_from_bytes(bytes).unwrap_or_default()
}

/// The first slot to try, and the bits that tell most other keys apart without reading them.
#[inline]
fn place(key: &[u8], slots: usize) -> (usize, u32) {
    let hash = xxh3_64(key);
    (hash as usize & slots.wrapping_sub(1), (hash >> 32) as u32 & !ROW_MASK)
}

impl FrozenIndex {
    /// Indexes distinct keys, each with its note.
    pub(crate) fn new<'a>(rows: impl Iterator<Item = (&'a str, &'a str)>) -> Self {
        Self::from_sections([
            Bytes::default(),
            U32::ZERO.as_bytes().to_vec().into(),
            Bytes::default(),
        ])
        .extended(rows.collect())
    }

    /// A copy with further rows, whose keys are new.
    pub(crate) fn extended(&self, rows: Vec<(&str, &str)>) -> Self {
        let mut extended = self.clone();
        for (key, note) in &rows {
            let (key, text) =
                (&key.as_bytes()[..key.len().min(u8::MAX.into())], extended.text.to_mut());
            text.push(key.len() as u8);
            text.extend_from_slice(key);
            text.extend_from_slice(note.as_bytes());
            extended.bounds.to_mut().extend((text.len() as u32).to_le_bytes());
        }
        let (mut slots, mut first_new) = (numbers(&self.slots).to_vec(), self.len());
        if slots.len() <= extended.len() * 3 / 2 {
            (slots, first_new) =
                (vec![U32::ZERO; (extended.len() * 3 / 2 + 1).next_power_of_two()], 0);
        }
        for row in first_new..extended.len() {
            let (mut slot, tag) = place(extended.parts(row).unwrap_or_default().0, slots.len());
            while slots[slot] != 0 {
                slot = (slot + 1) & (slots.len() - 1);
            }
            slots[slot].set(tag | (row as u32 + 1));
        }
        Self { slots: slots.as_bytes().to_vec().into(), ..extended }
    }

    /// Any bytes are safe here: a damaged index finds nothing, or the wrong rows.
    pub(crate) fn from_sections([slots, bounds, text]: [Bytes; 3]) -> Self {
        Self { slots, bounds, text }
    }

    pub(crate) fn sections(&self) -> [&[u8]; 3] {
        [&self.slots, &self.bounds, &self.text]
    }

    pub(crate) fn len(&self) -> usize {
        numbers(&self.bounds).len().saturating_sub(1)
    }

    #[inline]
    pub(crate) fn find(&self, key: &str) -> Option<usize> {
        self.find_bytes(key.as_bytes())
    }

    #[inline]
    pub(crate) fn find_bytes(&self, key: &[u8]) -> Option<usize> {
        let slots = numbers(&self.slots);
        let (first, tag) = place(key, slots.len());
        for step in 0..slots.len() {
            let slot = slots[(first + step) & (slots.len() - 1)].get();
            let row = (slot & ROW_MASK).checked_sub(1)? as usize;
            if slot & !ROW_MASK == tag && self.parts(row)?.0 == key {
                return Some(row);
            }
        }
        None
    }

    #[inline]
    fn parts(&self, row: usize) -> Option<(&[u8], &[u8])> {
        let [start, end] =
            numbers(&self.bounds).get(row..)?.first_chunk()?.map(|bound| bound.get() as usize);
        let (&length, rest) = self.text.get(start..end)?.split_first()?;
        rest.split_at_checked(length.into())
    }

    pub(crate) fn key(&self, row: usize) -> &str {
        self.parts(row).and_then(|(key, _)| str::from_utf8(key).ok()).unwrap_or_default()
    }

    pub(crate) fn note(&self, row: usize) -> &str {
        self.parts(row).and_then(|(_, note)| str::from_utf8(note).ok()).unwrap_or_default()
    }
}
