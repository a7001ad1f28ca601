//! Measuring a method on words that it has not seen.

mod change;
mod experiments;
mod published;
mod relatives;
mod summary;
mod trial;

pub use self::{
    change::{Change, ChangeSummary},
    relatives::Split,
    summary::{Evaluation, Group, Kind, Outcome, Summary},
    trial::Trial,
};
