//! Gloss vectors: what the dictionary says about each word, as numbers.

mod levels;
mod linked;
mod tokens;
mod vectors;

pub(crate) use levels::{Level, LevelVectors};
pub(crate) use linked::{LinkedVectors, Scored};
pub use vectors::Vectors;
