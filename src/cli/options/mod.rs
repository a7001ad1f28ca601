//! Options that mean the same on every command that takes them.

mod additions;
mod corpus;
mod model;
mod reading;

pub(super) use self::{
    corpus::{CorpusArgs, load_subjectivity},
    model::{Choice, ModelArgs, protect, train},
    reading::ReadArgs,
};
use crate::Pos;

/// The value of `--pos`, where `any` is the word as a whole.
#[derive(Clone, Copy, Debug)]
pub(super) struct PosArg(pub(super) Option<Pos>);

impl std::str::FromStr for PosArg {
    type Err = crate::Error;

    fn from_str(name: &str) -> crate::Result<Self> {
        Pos::parse_or_any(name).map(Self)
    }
}
