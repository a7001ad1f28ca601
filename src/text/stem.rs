use std::borrow::Cow;

use rust_stemmers::{Algorithm, Stemmer};

/// The Porter2 stem of a lower-case word.
pub(crate) fn stem(word: &str) -> Cow<'_, str> {
    Stemmer::create(Algorithm::English).stem(word)
}
