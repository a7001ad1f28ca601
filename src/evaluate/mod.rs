//! Measuring a method on words that it has not seen.

mod published;
mod relatives;
mod statistics;
mod summary;
mod trial;

pub use self::{
    relatives::Split,
    summary::{Evaluation, Group, Kind, Outcome, Summary},
    trial::Trial,
};
