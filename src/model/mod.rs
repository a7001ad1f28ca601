//! Training, and the table of scored words that every method ends in.

mod explanation;
mod lookup;
mod method;
mod paper;
mod scores;
mod table;
mod tabulate;
mod trainer;
mod verdict;

use self::table::Table;
pub(crate) use self::trainer::Scope;
pub use self::{
    explanation::{Cosines, Explanation, Reading, SenseShare, Share},
    method::Method,
    trainer::Trainer,
    verdict::{Source, Verdict},
};
use crate::wordnet::{Pos, key_in};

/// A table of scored words.
#[derive(Clone, Debug, PartialEq)]
pub struct Model {
    method: Method,
    table: Table,
}

impl Model {
    /// The method that made the model.
    pub fn method(&self) -> Method {
        self.method
    }

    /// Labels a word in one part of speech or, given `None`, as a whole.
    pub fn classify(&self, word: &str, pos: Option<Pos>) -> Verdict {
        self.classify_key(key_in(word, &mut String::new()), pos)
    }
}
