//! English text: tokens, stems and stop words.

mod stem;
mod stop;

pub(crate) use stem::stem;
pub(crate) use stop::is_stop_word;

/// The words of a data file: separated by white space, with `#` starting a comment line.
pub(crate) fn words_in(file: &str) -> impl Iterator<Item = &str> {
    file.lines().filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace)
}
