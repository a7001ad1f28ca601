//! A lexicon inside a model file: JSON, with a short array for each entry.

use super::{Entry, Lexicon};
use crate::{
    error::{Error, Result},
    wordnet::Pos,
};

/// The word, its part of speech, its score, whether that is graded, and whether the user gave it.
type StoredEntry = (String, Option<Pos>, f32, bool, bool);

impl Lexicon {
    pub(crate) fn to_stored(&self) -> Vec<u8> {
        let entries = self
            .entries
            .iter()
            .map(|entry| (&entry.word, entry.pos, entry.score, entry.is_graded, entry.is_own));
        serde_json::to_vec(&entries.collect::<Vec<_>>()).expect("entries are plain data")
    }

    pub(crate) fn from_stored(bytes: &[u8], scale: f32) -> Result<Self> {
        let stored: Vec<StoredEntry> = serde_json::from_slice(bytes)
            .map_err(|cause| Error::invalid(format!("the model's seeds are corrupt: {cause}")))?;
        let seeds = Self::new(stored.into_iter().map(|(word, pos, score, is_graded, is_own)| {
            Entry { word, pos, score, is_graded, is_own }
        }))?;
        Ok(Self { scale: Some(scale), ..seeds })
    }
}
