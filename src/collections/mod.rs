//! Flat containers that keep hundreds of thousands of small items in a few allocations.

mod frozen;
mod interner;
mod jagged;
mod lanes;
mod matrix;

pub(crate) use frozen::{Bytes, FrozenIndex};
pub(crate) use interner::{Interner, Strings};
pub(crate) use jagged::Jagged;
pub(crate) use lanes::Lanes;
pub(crate) use matrix::{Matrix, RowBuilder, Transposable, by_row, in_shares};
