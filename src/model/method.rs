use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{
    error::{Error, quoted},
    lexicon::Lexicon,
};

/// A way to turn seeds into scores.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Method {
    /// Gloss vectors that follow negation and WordNet's links, with a learned weight for each seed.
    #[default]
    Linked,
    /// The paper's method, on the stems of a word's own definitions.
    Level1,
    /// The paper's method, on every definition that shares a stem with the word's.
    Level2,
    /// No training: a word list as it stands.
    Lexicon,
}

impl Method {
    /// The methods that train on seeds.
    pub const ALL: [Self; 3] = [Self::Linked, Self::Level1, Self::Level2];

    /// The seeds that the method trains on unless it is given others.
    pub fn default_seeds(self) -> Lexicon {
        if self == Self::Linked { Lexicon::default_seeds() } else { Lexicon::liu() }
    }

    /// Adds seeds that override earlier ones. A list as it stands reads their numbers in its units.
    pub fn add_seeds(self, seeds: &mut Lexicon, added: Lexicon) {
        seeds.add(if self == Self::Lexicon { added.in_units_of(seeds) } else { added });
    }

    /// The name in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Linked => "linked",
            Self::Level1 => "level1",
            Self::Level2 => "level2",
            Self::Lexicon => "lexicon",
        }
    }
}

impl FromStr for Method {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        Self::ALL.into_iter().find(|method| method.name().eq_ignore_ascii_case(name)).ok_or_else(
            || {
                let names = Self::ALL.map(Self::name).join(", ");
                Error::invalid(format!("{} is not a method ({names})", quoted(name)))
            },
        )
    }
}

impl fmt::Display for Method {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.name())
    }
}
