//! One file per command.

pub(super) mod build;
pub(super) mod classify;
pub(super) mod evaluate;
pub(super) mod explain;
