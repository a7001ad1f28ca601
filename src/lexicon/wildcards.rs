//! Entries such as `empath*`, which stand for every word that starts that way.

use std::borrow::Cow;

use hashbrown::{HashMap, HashSet};

use super::{Entry, Lexicon};
use crate::wordnet::WordNet;

/// The start that a wildcard matches. Emoticons and censored words such as `sh**` are no wildcards.
pub(crate) fn wildcard_start(word: &str) -> Option<&str> {
    let start = word.strip_suffix('*')?;
    let is_wordlike = start.chars().take(2).filter(|letter| letter.is_alphabetic()).count() == 2;
    (is_wordlike && !start.contains('*')).then_some(start)
}

/// The starts of a key, longest first.
pub(crate) fn starts_of(key: &str) -> impl Iterator<Item = &str> {
    (2..=key.len().min(64)).rev().filter_map(|length| key.get(..length))
}

impl Lexicon {
    pub(crate) fn has_wildcards(&self) -> bool {
        self.entries.iter().any(|entry| wildcard_start(&entry.word).is_some())
    }

    /// Replaces each wildcard with the words that it matches. The longest match wins.
    pub(crate) fn expanded(&self, wordnet: &WordNet) -> Cow<'_, Self> {
        if !self.has_wildcards() {
            return Cow::Borrowed(self);
        }
        let keys: Vec<_> = self.entries.iter().map(Entry::key).collect();
        let wildcards: HashMap<&str, &Entry> = keys
            .iter()
            .zip(&self.entries)
            .filter_map(|(key, entry)| Some((wildcard_start(key)?, entry)))
            .collect();
        let listed: HashSet<&str> = keys.iter().map(|key| &**key).collect();
        let matched =
            wordnet.words().filter(|word| !listed.contains(word.key())).filter_map(|word| {
                let (start, wildcard) =
                    starts_of(word.key()).find_map(|start| wildcards.get_key_value(start))?;
                let is_one_word = !word.key()[start.len()..].contains(' ');
                is_one_word.then(|| Entry { word: word.spelling().into(), ..(*wildcard).clone() })
            });
        let mut expanded = self.filtered(|entry| wildcard_start(&entry.word).is_none());
        expanded.entries.extend(matched);
        Cow::Owned(expanded)
    }
}
