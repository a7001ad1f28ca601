//! Splitting text into sentences.

use std::ops::Range;

const ABBREVIATIONS: [&str; 16] = [
    "mr", "mrs", "ms", "dr", "prof", "st", "jr", "sr", "vs", "e.g", "i.e", "inc", "approx", "mt",
    "u.s", "vol",
];

/// The span of each sentence, without the space around it. A text of only space has none.
pub fn sentences(text: &str) -> impl Iterator<Item = Range<usize>> {
    let mut start = 0;
    std::iter::from_fn(move || {
        start = text.len() - text[start..].trim_start().len();
        let rest = &text[start..];
        let sentence = start..start + rest[..sentence_length(rest)].trim_end().len();
        start = sentence.end;
        (!sentence.is_empty()).then_some(sentence)
    })
}

fn sentence_length(text: &str) -> usize {
    let mut from = 0;
    while let Some(found) = text[from..].find(['.', '!', '?', '\n', '…', '。', '！', '？']) {
        let mark = from + found;
        if let Some(next_line) = text[mark..].strip_prefix('\n') {
            // A single line break may only be wrapping.
            if next_line.trim_start_matches([' ', '\t', '\r']).starts_with('\n') {
                return mark;
            }
            from = mark + 1;
            continue;
        }
        let rest = text[mark..].trim_start_matches([
            '.', '!', '?', '…', '。', '！', '？', '"', '\'', '”', '’', ')', ']', '」',
        ]);
        from = text.len() - rest.len();
        let is_full_width = text[mark..].starts_with(['。', '！', '？']);
        if is_full_width
            || rest.starts_with(char::is_whitespace)
                && !(&text[mark..from] == "." && ends_in_abbreviation(&text[..mark]))
        {
            return from + trailing_symbols(rest);
        }
    }
    text.len()
}

fn ends_in_abbreviation(text: &str) -> bool {
    let word = text
        .rsplit(|letter: char| !letter.is_alphabetic() && letter != '.')
        .next()
        .unwrap_or_default();
    let is_initial = word.len() == 1 && word != "I" && word.starts_with(char::is_uppercase);
    is_initial || ABBREVIATIONS.iter().any(|abbreviation| abbreviation.eq_ignore_ascii_case(word))
}

/// The length of an emoticon or emoji that comments on the sentence before it.
fn trailing_symbols(rest: &str) -> usize {
    let next = rest.trim_start_matches(' ');
    let chunk = next.split(char::is_whitespace).next().unwrap_or_default();
    let is_symbol = chunk.starts_with(super::is_emoji)
        || chunk.starts_with([':', ';', '=']) && chunk.len() <= 4;
    if is_symbol && chunk.chars().filter(|letter| letter.is_alphabetic()).count() < 2 {
        rest.len() - next.len() + chunk.len()
    } else {
        0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn abbreviations_numbers_and_wrapped_lines_end_no_sentence() {
        let text = " Dr. J. Lee paid $2.50, e.g. for\ntea. \"Good?!\" Yes! :) Title\n\n好。坏 ";
        let found: Vec<&str> = sentences(text).map(|span| &text[span]).collect();
        assert_eq!(
            found,
            [
                "Dr. J. Lee paid $2.50, e.g. for\ntea.",
                "\"Good?!\"",
                "Yes! :)",
                "Title",
                "好。",
                "坏"
            ]
        );
    }
}
