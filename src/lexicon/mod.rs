//! Seeds and word lists.

mod builtin;
mod entry;
mod formats;
mod options;
mod stored;
mod wildcards;

use std::path::Path;

use hashbrown::{HashMap, HashSet};

pub(crate) use self::wildcards::starts_of;
pub use self::{
    entry::{Entry, Label},
    options::{LexiconFormat, ReadOptions},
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

    /// Gathers words, each with a label or a number as a file would write it, on the scale `range`.
    pub fn parse(
        rows: impl IntoIterator<Item = (String, String, Option<Pos>)>,
        range: Option<(f32, f32)>,
    ) -> Result<Self> {
        formats::parse_rows(rows, range)
    }

    pub(crate) fn from_checked(entries: Vec<Entry>) -> Self {
        // Repeats come together, where the first of them stood.
        let mut places = HashMap::with_capacity(entries.len());
        let firsts: Vec<usize> = entries
            .iter()
            .enumerate()
            .map(|(place, entry)| *places.entry((entry.key(), entry.pos)).or_insert(place))
            .collect();
        drop(places);
        let mut placed: Vec<(usize, Entry)> = firsts.into_iter().zip(entries).collect();
        placed.sort_by_key(|(first, _)| *first);
        let (mut lexicon, mut repeats) = (Self::default(), Vec::new());
        let mut placed = placed.into_iter().peekable();
        while let Some((first, entry)) = placed.next() {
            repeats.push(entry);
            if placed.peek().is_none_or(|next| next.0 != first) {
                match repeats.len() {
                    1 => lexicon.entries.append(&mut repeats),
                    _ => match Entry::merged(&repeats) {
                        Some(entry) => lexicon.entries.push(entry),
                        None => lexicon.disputed.extend(repeats.pop()),
                    },
                }
                repeats.clear();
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

    /// Settles the words that are on both sides of a list in which no entry is later than another.
    fn unordered(self) -> Self {
        Self { notices: self.notices(), disputed: Vec::new(), ..self }
    }

    /// What a score of 1 was in the source.
    pub(crate) fn scale(&self) -> f32 {
        self.scale.unwrap_or(1.0)
    }

    /// Reads this list's numbers in the units of `base`, if they fit its scale.
    pub(crate) fn in_units_of(mut self, base: &Self) -> Self {
        let factor = (self.scale() / base.scale()).min(1.0);
        self.entries
            .iter_mut()
            .filter(|entry| entry.is_graded)
            .for_each(|entry| entry.score *= factor);
        self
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
