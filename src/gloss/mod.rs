//! Gloss vectors: what the dictionary says about each word, as numbers.

mod levels;
mod tokens;

pub(crate) use levels::{Level, LevelVectors};
