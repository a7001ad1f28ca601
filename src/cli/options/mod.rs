//! Options that mean the same on every command that takes them.

mod additions;
mod model;
mod reading;

pub(super) use self::{
    model::{Choice, ModelArgs, train},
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
