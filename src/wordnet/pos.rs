use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::error::{Error, quoted};

/// A part of speech. WordNet's satellite adjectives are adjectives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Pos {
    /// Adjective.
    Adj,
    /// Adverb.
    Adv,
    /// Noun.
    Noun,
    /// Verb.
    Verb,
}

impl Pos {
    /// All four, in the order of the paper's table.
    pub const ALL: [Self; 4] = [Self::Adj, Self::Adv, Self::Noun, Self::Verb];

    /// `adj`, `adv`, `noun` or `verb`.
    pub fn name(self) -> &'static str {
        ["adj", "adv", "noun", "verb"][self as usize]
    }

    /// The name of a part of speech, or `any` for the word as a whole.
    pub fn name_or_any(pos: Option<Self>) -> &'static str {
        pos.map_or("any", Self::name)
    }

    /// Reads a part of speech, or `any` or nothing for the word as a whole.
    pub fn parse_or_any(name: &str) -> Result<Option<Self>, Error> {
        let is_any = ["", "any", "anypos"].iter().any(|any| name.eq_ignore_ascii_case(any));
        if is_any { Ok(None) } else { name.parse().map(Some) }
    }

    /// WordNet's letter: `a`, `r`, `n` or `v`.
    pub fn letter(self) -> char {
        ['a', 'r', 'n', 'v'][self as usize]
    }

    pub(crate) fn from_letter(letter: &str) -> Option<Self> {
        match letter {
            "a" | "s" => Some(Self::Adj),
            "r" => Some(Self::Adv),
            "n" => Some(Self::Noun),
            "v" => Some(Self::Verb),
            _ => None,
        }
    }
}

impl FromStr for Pos {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        match name.trim().trim_end_matches('.').to_lowercase().as_str() {
            "adj" | "adjective" => Ok(Self::Adj),
            "adv" | "adverb" => Ok(Self::Adv),
            "noun" => Ok(Self::Noun),
            "verb" => Ok(Self::Verb),
            letter => Self::from_letter(letter).ok_or_else(|| {
                let name = quoted(name);
                Error::invalid(format!("{name} is not a part of speech (adj, adv, noun or verb)"))
            }),
        }
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.name())
    }
}
