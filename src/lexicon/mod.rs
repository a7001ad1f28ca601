//! Seeds and word lists.

mod builtin;
mod entry;
mod formats;
mod options;
mod stored;

use std::path::Path;

use hashbrown::{HashMap, HashSet};

pub use self::{
    entry::{Entry, Label},
    options::ReadOptions,
};
use crate::{
    error::{Error, Result, count_and_name},
    wordnet::{Pos, key},
};

/// A list of words with labels or scores, with at most one entry per word and part of speech.
///
/// ```
/// use glosspol::{Entry, Label, Lexicon};
///
/// let mut seeds = Lexicon::builtin("liu").unwrap();
/// seeds.add(Lexicon::new([Entry::labelled("laggy", Label::Negative)])?);
/// # Ok::<(), glosspol::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Lexicon {
    entries: Vec<Entry>,
    /// What a score of 1 was in the source, whose own units text scoring keeps.
    scale: Option<f32>,
    /// The last entry of each word that the source has on both sides.
    disputed: Vec<Entry>,
    notices: Vec<String>,
}

impl Lexicon {
    /// The names that [`Lexicon::builtin`] knows.
    pub const BUILTIN: [&str; builtin::NAMES.len()] = builtin::NAMES;

    /// Gathers entries. Repeats are averaged, and a word that is on both sides is left out.
    pub fn new(entries: impl IntoIterator<Item = Entry>) -> Result<Self> {
        let entries: Vec<Entry> = entries.into_iter().collect();
        entries.iter().try_for_each(Entry::check).map_err(Error::Invalid)?;
        Ok(Self::from_checked(entries))
    }

    pub(crate) fn from_checked(entries: Vec<Entry>) -> Self {
        let mut lexicon = Self::default();
        for same_word in group_repeats(entries) {
            match Entry::merged(&same_word) {
                Some(entry) => lexicon.entries.push(entry),
                None => lexicon.disputed.extend(same_word.last().cloned()),
            }
        }
        lexicon
    }

    /// One of the lists that ship with glosspol.
    pub fn builtin(name: &str) -> Option<Self> {
        builtin::named(name)
    }

    /// Hu and Liu's opinion lexicon, less the three words that it has on both sides.
    pub fn liu() -> Self {
        builtin::named("liu").expect("liu is a built-in list")
    }

    /// The seeds of the built-in model: Liu, VADER and AFINN, with glosspol's own lists on top.
    pub fn default_seeds() -> Self {
        builtin::default_seeds()
    }

    /// Reads a built-in list by its name, a file, or a folder of positive and negative lists.
    pub fn open(source: impl AsRef<Path>) -> Result<Self> {
        Self::open_with(source, &ReadOptions::default())
    }

    /// [`Lexicon::open`], with options that say how to read a file.
    pub fn open_with(source: impl AsRef<Path>, options: &ReadOptions) -> Result<Self> {
        let source = source.as_ref();
        // A bare name means the same in every folder; `./liu` names a file.
        if let Some(builtin) = source.to_str().and_then(Self::builtin) {
            return Ok(builtin);
        }
        formats::read(source, options)
    }

    /// Pools lists as equals, by the rules of [`Lexicon::new`].
    pub fn pooled(lists: impl IntoIterator<Item = Self>) -> Self {
        let mut lists: Vec<Self> = lists.into_iter().collect();
        if lists.len() == 1 {
            return lists.remove(0);
        }
        let mut pooled =
            Self::from_checked(lists.iter().flat_map(Self::entries).cloned().collect());
        for list in lists {
            pooled.notices.extend(list.notices);
            pooled.disputed.extend(list.disputed);
        }
        pooled
    }

    /// Adds entries that override earlier ones. One with no part of speech replaces them all.
    pub fn add(&mut self, mut later: Self) {
        let mut disputed = std::mem::take(&mut later.disputed);
        disputed.retain(|entry| entry.is_own);
        if !disputed.is_empty() {
            let words = count_and_name(&words_of(&disputed));
            self.notices.push(format!("added words with two labels take the later one: {words}"));
        }
        later.entries.append(&mut disputed);
        let replaced: HashSet<_> =
            later.entries.iter().map(|entry| (key(&entry.word), entry.pos)).collect();
        let stays = |entry: &Entry| {
            ![None, entry.pos].iter().any(|&pos| replaced.contains(&(key(&entry.word), pos)))
        };
        self.entries.retain(stays);
        self.disputed.retain(stays);
        self.entries.append(&mut later.entries);
        self.notices.append(&mut later.notices);
    }

    /// The entries, in the order in which they were given.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// The entries that pass a test.
    pub(crate) fn filtered(&self, mut keep: impl FnMut(&Entry) -> bool) -> Self {
        let entries = self.entries.iter().filter(|entry| keep(entry)).cloned().collect();
        Self { entries, scale: self.scale, ..Self::default() }
    }

    /// What was skipped or assumed in reading, for the user to see.
    pub fn notices(&self) -> Vec<String> {
        let mut notices = self.notices.clone();
        let disputed = words_of(self.disputed.iter().filter(|entry| entry.is_own));
        if !disputed.is_empty() {
            notices.push(format!(
                "words listed on both sides are left out: {}",
                count_and_name(&disputed)
            ));
        }
        notices
    }
}

fn words_of<'a>(entries: impl IntoIterator<Item = &'a Entry>) -> Vec<&'a str> {
    entries.into_iter().map(|entry| entry.word.as_str()).collect()
}

/// Groups the entries for one word and part of speech, in order of first appearance.
fn group_repeats(entries: Vec<Entry>) -> Vec<Vec<Entry>> {
    let mut groups: Vec<Vec<Entry>> = Vec::with_capacity(entries.len());
    let mut places: HashMap<(String, Option<Pos>), usize> = HashMap::with_capacity(entries.len());
    for entry in entries {
        let place = *places.entry((key(&entry.word), entry.pos)).or_insert(groups.len());
        match groups.get_mut(place) {
            Some(group) => group.push(entry),
            None => groups.push(vec![entry]),
        }
    }
    groups
}
