//! The form in which words are looked up.

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

/// Folds letter case, apostrophes, and the hyphens, spaces or underscores between words.
pub(crate) fn key(word: &str) -> String {
    let mut key = String::with_capacity(word.len());
    key_in(word, &mut key).to_owned()
}

/// [`key`] for hot loops: borrows `word` if it is its own key, and otherwise fills `buffer`.
pub(crate) fn key_in<'a>(word: &'a str, buffer: &'a mut String) -> &'a str {
    if word.bytes().all(|byte| byte.is_ascii_lowercase()) {
        return word;
    }
    buffer.clear();
    let word = word.trim();
    if word.is_ascii() {
        fold(word.bytes().map(|byte| char::from(byte.to_ascii_lowercase())), buffer);
    } else {
        let plain = word.nfc().flat_map(char::to_lowercase).filter_map(|letter| match letter {
            '’' | '‘' | 'ʼ' => Some('\''),
            '‐' | '‑' | '–' => Some('-'),
            // Soft hyphens, zero-width spaces, emoji variation selectors and skin tones.
            '\u{ad}' | '\u{200b}' | '\u{feff}' | '\u{fe0e}' | '\u{fe0f}' => None,
            '\u{1f3fb}'..='\u{1f3ff}' => None,
            other => Some(other),
        });
        fold(plain, buffer);
    }
    buffer
}

fn fold(letters: impl Iterator<Item = char>, key: &mut String) {
    let in_word = |letter: char| letter.is_alphanumeric() || matches!(letter, '\'' | '.');
    let mut letters = letters.peekable();
    let mut previous = ' ';
    while let Some(letter) = letters.next() {
        // A hyphen that joins no words is part of something else, such as `:-)`.
        let joins = matches!(letter, '-' | '_')
            && in_word(previous)
            && letters.peek().is_some_and(|&next| in_word(next));
        let folded = if joins || letter.is_whitespace() { ' ' } else { letter };
        if folded != ' ' || previous != ' ' {
            key.push(folded);
        }
        previous = folded;
    }
    key.truncate(key.trim_end().len());
}

/// The key without its accents, if it has any: WordNet writes *naïve* as *naive*.
pub(crate) fn without_accents(key: &str) -> Option<String> {
    if key.is_ascii() {
        return None;
    }
    let plain: String = key.nfd().filter(|&letter| !is_combining_mark(letter)).collect();
    plain.is_ascii().then_some(plain)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_and_separators_fold() {
        for word in ["hunky-dory", " Hunky  DORY ", "hunky_dory", "hunky\u{a0}dory", "hunky‑dory"]
        {
            assert_eq!(key(word), "hunky dory");
        }
        assert_eq!(key("Can’t"), "can't");
        assert_eq!(key("nai\u{308}ve"), "naïve");
    }

    #[test]
    fn emoticons_keep_their_noses() {
        assert_eq!(key(":-D"), ":-d");
        assert_eq!(key("-_-"), "-_-");
    }
}
