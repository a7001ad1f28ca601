//! All integration tests, in one binary.

mod classify;
mod evaluate;
mod extending;
mod formats;
mod linked;
mod model_files;
mod paper;
mod seed_files;
mod support;
mod wordnet;
