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
mod error;
pub mod evaluate;
mod gloss;
mod io;
mod lexicon;
mod model;
mod text;
pub mod wordnet;

pub use crate::{
    error::{Error, Result},
    io::Encoding,
    lexicon::{Entry, Label, Lexicon, ReadOptions},
    model::{
        Cosines, Explanation, Method, Model, Reading, SenseShare, Share, Source, Trainer, Verdict,
    },
    wordnet::{Pos, WordNet},
};
