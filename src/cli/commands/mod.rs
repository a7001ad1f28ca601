//! One file per command.

pub(super) mod build;
pub(super) mod classify;
pub(super) mod compare;
pub(super) mod evaluate;
pub(super) mod explain;
pub(super) mod export;
pub(super) mod learn;
pub(super) mod manuals;
pub(super) mod profile;
pub(super) mod score;
pub(super) mod suggest;
