//! `--add`, `--positive`, `--negative` and `--neutral`, in the order in which they were typed.

use std::path::PathBuf;

use clap::{ArgMatches, Args, Command, FromArgMatches};

use crate::{Entry, Label};

#[derive(Args)]
#[group(skip)]
struct Flags {
    /// Extend the seeds; later entries override earlier ones
    #[arg(long, value_name = "LEXICON")]
    add: Vec<PathBuf>,

    /// Add positive seeds, separated by commas
    #[arg(long, value_name = "WORDS", value_delimiter = ',')]
    positive: Vec<String>,

    /// Add negative seeds
    #[arg(long, value_name = "WORDS", value_delimiter = ',')]
    negative: Vec<String>,

    /// Add neutral seeds
    #[arg(long, value_name = "WORDS", value_delimiter = ',')]
    neutral: Vec<String>,
}

#[derive(Clone)]
pub(super) enum Addition {
    List(PathBuf),
    Typed(Vec<Entry>),
}

impl Addition {
    pub(super) fn path(&self) -> Option<&std::path::Path> {
        if let Self::List(path) = self { Some(path) } else { None }
    }
}

/// Clap's derive keeps each flag's values apart, but it is their order that says which one wins.
#[derive(Clone)]
pub(super) struct Additions(pub(super) Vec<Addition>);

impl FromArgMatches for Additions {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let Flags { add, positive, negative, neutral } = Flags::from_arg_matches(matches)?;
        let places = |flag| matches.indices_of(flag).into_iter().flatten();
        let mut placed: Vec<_> = places("add").zip(add.into_iter().map(Addition::List)).collect();
        for (label, words) in
            [(Label::Positive, positive), (Label::Negative, negative), (Label::Neutral, neutral)]
        {
            let words = places(label.name()).zip(words).filter(|(_, word)| !word.trim().is_empty());
            placed.extend(words.map(|(place, word)| {
                (place, Addition::Typed(vec![Entry::labelled(word.trim(), label)]))
            }));
        }
        placed.sort_by_key(|(place, _)| *place);
        let mut additions = Vec::new();
        for (_, addition) in placed {
            match (additions.last_mut(), addition) {
                (Some(Addition::Typed(earlier)), Addition::Typed(later)) => earlier.extend(later),
                (_, addition) => additions.push(addition),
            }
        }
        Ok(Self(additions))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|additions| *self = additions)
    }
}

impl Args for Additions {
    fn augment_args(command: Command) -> Command {
        Flags::augment_args(command)
    }

    fn augment_args_for_update(command: Command) -> Command {
        Flags::augment_args_for_update(command)
    }
}
