//! Tells whether a word is positive or negative from its WordNet glosses.
//!
//! A [`Lexicon`] of seed words goes into a [`Trainer`], which reads their glosses in a [`WordNet`]
//! and scores every other word. The result is a [`Model`], which gives a [`Verdict`] on any word.
//!
//! ```
//! use glosspol::{Label, Lexicon, Method, Trainer, WordNet};
//!
//! let wordnet = WordNet::embedded();
//! let seeds = Lexicon::builtin("liu").unwrap();
//! let model = Trainer::new(&wordnet, Method::Level1).train(&seeds)?;
//! assert_eq!(model.classify("toothsome", None).label, Label::Positive);
//! # Ok::<(), glosspol::Error>(())
//! ```

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod collections;
pub mod compare;
pub mod corpus;
mod error;
pub mod evaluate;
mod export;
mod gloss;
mod io;
mod lexicon;
mod model;
#[cfg(feature = "cli")]
mod report;
pub mod score;
mod statistics;
pub mod suggest;
mod text;
pub mod wordnet;

pub use crate::{
    error::{Error, Result},
    export::{Export, ExportFormat},
    gloss::Vectors,
    io::Encoding,
    lexicon::{Entry, Label, Lexicon, LexiconFormat, ReadOptions},
    model::{
        Cosines, Explanation, Listed, Method, Model, Reading, SenseShare, Share, Source, Trainer,
        Verdict,
    },
    wordnet::{Pos, WordNet},
};
