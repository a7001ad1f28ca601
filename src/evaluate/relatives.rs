//! Which words must stay on one side of a split, lest a test word be seen in training.

use std::str::FromStr;

use hashbrown::{HashMap, HashSet};
use rayon::prelude::*;

use crate::{
    error::{Error, quoted},
    lexicon::Entry,
    text::stem,
    wordnet::{Morphology, Pos, Relation, WordNet, key, without_accents},
};

/// What is held out together with a test word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Split {
    /// Its spellings and inflections, in every part of speech.
    #[default]
    Word,
    /// Its derivations and negations too: happy, happily, unhappiness.
    Family,
}

impl FromStr for Split {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        match name {
            "word" => Ok(Self::Word),
            "family" => Ok(Self::Family),
            _ => Err(Error::invalid(format!("{} is not word or family", quoted(name)))),
        }
    }
}

/// The names under which a word is known. Two words that share one are related.
fn names(wordnet: &WordNet, entry: &Entry, split: Split) -> Vec<String> {
    let key = entry.key();
    let key = without_accents(&key).unwrap_or_else(|| key.into_owned());
    let mut names: Vec<String> =
        Pos::ALL.iter().flat_map(|&pos| wordnet.bases(&key, pos)).collect();
    // A dictionary's entry may have a traditional and a simplified headword.
    let entries = wordnet
        .word_by_key(&key)
        .into_iter()
        .flat_map(|word| word.senses())
        .filter(|sense| sense.synset.is_from_dictionary());
    names.extend(entries.flat_map(|sense| sense.synset.words()).map(str::to_lowercase));
    names.push(key);
    if split == Split::Family {
        let mut roots: Vec<String> =
            names.iter().flat_map(|name| derived_from(wordnet, name)).collect();
        names.append(&mut roots);
        let mut affirmed: Vec<String> =
            names.iter().filter_map(|name| affirmed(wordnet, name)).collect();
        names.append(&mut affirmed);
        let adjective =
            |name: &str| name.strip_suffix("ly").filter(|rest| rest.len() > 3).map(str::to_owned);
        let stems = names
            .iter()
            .map(|name| stem(&adjective(name).unwrap_or_else(|| name.clone())).into_owned());
        names.extend(stems.collect::<Vec<_>>());
    }
    for name in names.iter_mut().filter(|name| name.contains(' ')) {
        name.retain(|letter| letter != ' ');
    }
    names
}

/// The words that WordNet's word-level pointers tie to this one by their root.
fn derived_from(wordnet: &WordNet, name: &str) -> Vec<String> {
    let synsets = wordnet
        .word_by_key(name)
        .into_iter()
        .flat_map(|word| word.senses())
        .map(|sense| sense.synset);
    let mut roots = Vec::new();
    for synset in synsets {
        for (pointer, target) in synset.pointers() {
            if let Some((from, to)) = pointer.words
                && matches!(pointer.relation, Relation::Derivation | Relation::Pertainym)
                && synset.words().nth(from.into()).is_some_and(|word| key(word) == name)
            {
                roots.extend(target.words().nth(to.into()).map(key));
            }
        }
    }
    roots
}

/// The word without its negating affix, if that leaves a word.
fn affirmed(wordnet: &WordNet, name: &str) -> Option<String> {
    let prefixes = ["un", "dis", "non", "in", "im", "ir", "il"].into_iter();
    let mut rests =
        prefixes.filter_map(|prefix| name.strip_prefix(prefix)).chain(name.strip_suffix("less"));
    rests
        .find(|rest| rest.len() > 3 && wordnet.word(rest).is_some())
        .map(|rest| rest.trim().to_owned())
}

/// For each entry, the position of the first entry that it is related to, directly or not.
pub(super) fn groups(wordnet: &WordNet, entries: &[Entry], split: Split) -> Vec<usize> {
    fn root(parents: &mut [usize], mut entry: usize) -> usize {
        while parents[entry] != entry {
            parents[entry] = parents[parents[entry]];
            entry = parents[entry];
        }
        entry
    }
    let all_names: Vec<_> = entries.par_iter().map(|entry| names(wordnet, entry, split)).collect();
    let mut parents: Vec<usize> = (0..entries.len()).collect();
    let mut first_with: HashMap<&str, usize> = HashMap::with_capacity(entries.len());
    for (entry, names) in all_names.iter().enumerate() {
        for name in names {
            let other = *first_with.entry(name).or_insert(entry);
            let (one, other) = (root(&mut parents, entry), root(&mut parents, other));
            parents[one.max(other)] = one.min(other);
        }
    }
    (0..entries.len()).map(|entry| root(&mut parents, entry)).collect()
}

/// A test for whether an entry is a form of any of `entries`.
pub(super) fn is_related_to<'a>(
    wordnet: &'a WordNet,
    entries: &[Entry],
    split: Split,
) -> impl Fn(&Entry) -> bool + use<'a> {
    let known: HashSet<String> =
        entries.iter().flat_map(|entry| names(wordnet, entry, split)).collect();
    move |entry| names(wordnet, entry, split).iter().any(|name| known.contains(name))
}
