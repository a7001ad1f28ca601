//! All integration tests, in one binary.

mod classify;
mod evaluate;
mod extending;
mod formats;
mod learning;
mod linked;
mod model_files;
mod paper;
mod readme;
mod robustness;
mod score;
mod score_files;
mod seed_files;
mod sources;
mod support;
mod wordnet;
