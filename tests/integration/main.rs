//! All integration tests, in one binary.

mod classify;
mod evaluate;
mod paper;
mod seed_files;
mod support;
mod wordnet;
