use std::sync::LazyLock;

use hashbrown::HashSet;

static STOP_WORDS: LazyLock<HashSet<&str>> =
    LazyLock::new(|| super::words_in(include_str!("stop-words.txt")).collect());

/// Whether a lower-case word is one of English's function words.
pub(crate) fn is_stop_word(word: &str) -> bool {
    STOP_WORDS.contains(word)
}
