//! English text: tokens, stems, affixes and word classes.

mod affixes;
mod classes;
mod stem;

pub(crate) use affixes::{Effect, without_prefix, without_suffix};
pub(crate) use classes::{is_gloss_negator, is_stop_word};
pub(crate) use stem::stem;

/// The words of a data file: separated by white space, with `#` starting a comment line.
pub(crate) fn words_in(file: &str) -> impl Iterator<Item = &str> {
    file.lines().filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace)
}
