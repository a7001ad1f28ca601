//! Finding a dictionary's entries in a script that leaves no spaces.

use super::chars::is_ideograph;

/// The most characters in an entry.
const LONGEST_ENTRY: usize = 10;

/// The length in bytes of the longest entry that starts `text`, or else of its first character.
pub(super) fn longest_entry(text: &str, mut is_entry: impl FnMut(&str) -> bool) -> usize {
    let letters = text
        .char_indices()
        .take(LONGEST_ENTRY)
        .take_while(|&(at, letter)| at == 0 || is_ideograph(letter));
    let ends: Vec<usize> = letters.map(|(at, letter)| at + letter.len_utf8()).collect();
    ends.iter().copied().rfind(|&end| end == ends[0] || is_entry(&text[..end])).unwrap_or(0)
}

/// The entries that make up `text`, longest first from the left.
pub(crate) fn segments(
    mut text: &str,
    is_entry: impl Fn(&str) -> bool,
) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let segment;
        (segment, text) = text.split_at(longest_entry(text, &is_entry));
        (!segment.is_empty()).then_some(segment)
    })
}
