//! Tells whether a word is positive or negative from its WordNet glosses.
//!
//! A [`Model`] is a table of scored words, and gives a [`Verdict`] on any word. One is built in.
//! To make another, put a [`Lexicon`] of seeds into a [`Trainer`], which reads their glosses in a
//! [`WordNet`]. A [`score::Scorer`] uses a model on text.
//!
//! ```
//! use glosspol::score::{Rules, Scorer};
//! use glosspol::{Entry, Label, Lexicon, Method, Model, Trainer, WordNet};
//!
//! let model = Model::builtin();
//! assert_eq!(model.classify("toothsome", None).label, Label::Positive);
//!
//! let mut seeds = Lexicon::default_seeds();
//! seeds.add(Lexicon::new([Entry::labelled("janky", Label::Negative)])?);
//! let wordnet = WordNet::embedded();
//! let model = Trainer::new(&wordnet, Method::Linked).train(&seeds)?;
//!
//! let mut scorer = Scorer::new(&model, Rules::Full);
//! assert_eq!(scorer.score("Pretty, but rather janky.").label, Label::Negative);
//! # Ok::<(), glosspol::Error>(())
//! ```
//!
//! [`evaluate`] measures a method on unseen words, [`suggest`] picks words to label, and [`corpus`]
//! learns from rated texts. With `default-features = false` the command line is left out.

#![cfg_attr(
    not(feature = "cli"),
    allow(dead_code, unused_imports, reason = "some helpers serve only the command")
)]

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
    io::{Encoding, decimal},
    lexicon::{Entry, Label, Lexicon, LexiconFormat, ReadOptions},
    model::{
        Classifier, Cosines, Explanation, Listed, Method, Model, Reading, SenseShare, Share,
        Source, Trainer, Verdict,
    },
    wordnet::{Pos, WordNet},
};
