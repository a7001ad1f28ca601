//! Word classes that glosses are read with.

use std::sync::LazyLock;

use hashbrown::HashSet;

use super::words_in;

static STOP_WORDS: LazyLock<HashSet<&str>> =
    LazyLock::new(|| words_in(include_str!("stop-words.txt")).collect());
static GLOSS_NEGATORS: LazyLock<HashSet<&str>> =
    LazyLock::new(|| words_in(include_str!("gloss-negators.txt")).collect());

/// Whether a lower-case word is one of English's function words.
pub(crate) fn is_stop_word(word: &str) -> bool {
    STOP_WORDS.contains(word)
}

/// Whether a lower-case word reverses what follows it in a definition.
pub(crate) fn is_gloss_negator(word: &str) -> bool {
    GLOSS_NEGATORS.contains(word)
}
