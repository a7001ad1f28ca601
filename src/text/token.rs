//! Splitting text into tokens that keep their spans.

use std::ops::Range;

use super::chars::{
    address_end, ascii_word, is_apostrophe, is_emoji, is_emoji_joiner, is_ideograph, is_word_char,
};
use super::segment::longest_entry;

const LONGEST_EMOTICON: usize = 8;
const LONGEST_HASHTAG: usize = 40;

/// What a token is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Piece<'a> {
    /// Up to 16 ASCII letters, in lower case and packed little-endian. Most tokens are these.
    Short(u128),
    /// Any other word, number or emoticon, as written or as a contraction spells it out.
    Word(&'a str),
    Emoji(&'a str),
    /// A punctuation mark, or `@` for a whole address or mention.
    Mark(u8),
}

impl Piece<'_> {
    /// The letters of a [`Piece::Short`], given its bytes.
    pub(crate) fn unpack(bytes: &[u8; 16]) -> &str {
        str::from_utf8(bytes).unwrap_or_default().trim_end_matches('\0')
    }
}

/// Receives tokens, and knows enough words to tell where some of them end.
pub(crate) trait Sink {
    fn push(&mut self, piece: Piece, span: Range<usize>);

    fn is_listed(&mut self, word: &str) -> bool;

    /// Whether a word is common enough to be looked for inside a hashtag.
    fn is_common(&mut self, word: &str) -> bool;
}

/// The word that a negated contraction starts with, given what stands before its `n't`.
fn auxiliary(stem: &str) -> Option<&'static str> {
    #[rustfmt::skip]
    const AUXILIARIES: [(&str, &str); 19] = [
        ("do", "do"), ("does", "does"), ("did", "did"), ("is", "is"), ("are", "are"), ("was", "was"),
        ("were", "were"), ("has", "has"), ("have", "have"), ("had", "had"), ("could", "could"),
        ("would", "would"), ("should", "should"), ("must", "must"), ("need", "need"),
        ("ca", "can"), ("wo", "will"), ("sha", "shall"), ("ai", "is"),
    ];
    AUXILIARIES.iter().find(|(written, _)| written.eq_ignore_ascii_case(stem)).map(|found| found.1)
}

/// The auxiliary in *cannot*, or in a contraction that has lost its apostrophe.
pub(crate) fn negated_auxiliary(word: &str) -> Option<&'static str> {
    if word == "cannot" { Some("can") } else { auxiliary(word.strip_suffix("nt")?) }
}

/// Passes each token of `text` to `sink`. Spans are in bytes.
pub(crate) fn tokenize(text: &str, sink: &mut impl Sink) {
    let (bytes, mut at) = (text.as_bytes(), 0);
    while let Some(&byte) = bytes.get(at) {
        if byte.is_ascii_alphabetic() {
            let (packed, length) = ascii_word(bytes, at);
            let end = at + length;
            let (next, after) = (bytes.get(end).copied(), bytes.get(end + 1));
            let is_plain = matches!(next, None | Some(b' ' | b',' | b'!' | b'?' | b')' | b'"'))
                || next == Some(b'.') && matches!(after, None | Some(b' '));
            if is_plain {
                sink.push(Piece::Short(packed), at..end);
                at = end + usize::from(next == Some(b' '));
            } else {
                at = word(text, at, sink);
            }
        } else if byte == b' ' {
            at += 1;
        } else if byte.is_ascii_punctuation() && matches!(bytes.get(at + 1), None | Some(b' ')) {
            sink.push(Piece::Mark(byte), at..at + 1);
            at += 1;
        } else {
            at = other(text, at, sink);
        }
    }
}

fn run_end(text: &str, from: usize, belongs: impl Fn(char) -> bool) -> usize {
    text[from..].find(|letter| !belongs(letter)).map_or(text.len(), |length| from + length)
}

fn push_word(text: &str, span: Range<usize>, sink: &mut impl Sink) {
    match ascii_word(text.as_bytes(), span.start) {
        (packed, length) if length == span.len() => sink.push(Piece::Short(packed), span),
        _ => sink.push(Piece::Word(&text[span.clone()]), span),
    }
}

/// Reads a word that is more than letters before a space, and returns where it ends.
#[inline(never)]
fn word(text: &str, start: usize, sink: &mut impl Sink) -> usize {
    let end = run_end(text, start, is_word_char);
    if let Some(end) = address_end(text, start, end) {
        sink.push(Piece::Mark(b'@'), start..end);
        return end;
    }
    if let Some(end) = (end == start + 1).then(|| emoticon(text, start, sink)).flatten() {
        return end;
    }
    let Some(apostrophe) = text[end..].chars().next().filter(|&letter| is_apostrophe(letter))
    else {
        push_word(text, start..end, sink);
        return end;
    };
    let clitic =
        end + apostrophe.len_utf8()..run_end(text, end + apostrophe.len_utf8(), is_word_char);
    let is_clitic =
        |names: &[&str]| names.iter().any(|name| name.eq_ignore_ascii_case(&text[clitic.clone()]));
    if is_clitic(&["t"]) && text[..end].ends_with(['n', 'N']) {
        if end - 1 > start {
            let stem = &text[start..end - 1];
            sink.push(Piece::Word(auxiliary(stem).unwrap_or(stem)), start..end - 1);
        }
        sink.push(Piece::Word("not"), end - 1..clitic.end);
    } else if is_clitic(&["s", "re", "m", "ve", "ll", "d"]) {
        push_word(text, start..end, sink);
        sink.push(Piece::Word(&text[end..clitic.end]), end..clitic.end);
    } else {
        let end = if clitic.is_empty() { end } else { clitic.end };
        push_word(text, start..end, sink);
        return end;
    }
    clitic.end
}

/// Reads a token that does not start with an ASCII letter, and returns where it ends.
#[inline(never)]
fn other(text: &str, start: usize, sink: &mut impl Sink) -> usize {
    let Some(first) = text[start..].chars().next() else { return text.len() };
    let next = start + first.len_utf8();
    let starts_word =
        || text[next..].starts_with(is_word_char) && !text[..start].ends_with(is_word_char);
    let mark = match first {
        '\n' if text[next..].trim_start_matches([' ', '\r']).starts_with('\n') => b'.',
        _ if first.is_whitespace() => return run_end(text, start, |letter| letter == first),
        _ if is_ideograph(first) => {
            let end = start + longest_entry(&text[start..], |entry| sink.is_listed(entry));
            sink.push(Piece::Word(&text[start..end]), start..end);
            return end;
        }
        _ if is_word_char(first) => return word(text, start, sink),
        _ if is_emoji(first) => return emoji(text, start, sink),
        '#' if starts_word() => return hashtag(text, next, sink),
        '@' if starts_word() => {
            let end = run_end(text, next, |letter| is_word_char(letter) || letter == '_');
            sink.push(Piece::Mark(b'@'), start..end);
            return end;
        }
        // Corpora write "it 's" for "it's".
        '\'' if ["s ", "re ", "ve ", "ll ", "d ", "m "]
            .iter()
            .any(|clitic| text[next..].starts_with(clitic)) =>
        {
            let end = run_end(text, next, is_word_char);
            sink.push(Piece::Word(&text[start..end]), start..end);
            return end;
        }
        '<' if let Some(length) = line_break_tag(&text[next..]) => {
            sink.push(Piece::Mark(b'.'), start..next + length);
            return next + length;
        }
        _ if first.is_ascii_punctuation() => match emoticon(text, start, sink) {
            Some(end) => return end,
            // The point in "2.5" ends nothing.
            None if text[..start].ends_with(|letter: char| letter.is_ascii_digit())
                && text[next..].starts_with(|letter: char| letter.is_ascii_digit()) =>
            {
                return next;
            }
            None if first == '-'
                && text[..start].ends_with(is_word_char)
                && text[next..].starts_with(is_word_char) =>
            {
                return next;
            }
            None => first as u8,
        },
        '。' | '…' => b'.',
        '！' => b'!',
        '？' => b'?',
        '，' | '、' | '—' | '–' => b',',
        '；' | '：' => b';',
        _ => return next,
    };
    sink.push(Piece::Mark(mark), start..next);
    next
}

fn line_break_tag(after_bracket: &str) -> Option<usize> {
    ["br>", "br/>", "br />", "p>", "/p>"]
        .iter()
        .find(|tag| after_bracket.starts_with(**tag))
        .map(|tag| tag.len())
}

/// Reads the longest listed emoticon at `start`, if there is one.
fn emoticon(text: &str, start: usize, sink: &mut impl Sink) -> Option<usize> {
    let (before, rest) = text.as_bytes().split_at(start);
    let run = &rest
        [..rest.iter().take(LONGEST_EMOTICON).take_while(|byte| byte.is_ascii_graphic()).count()];
    let has_eyes = run.iter().take(4).any(|byte| b":;=<>^_*\\|".contains(byte));
    // After a word only the eyes can come first, or "(as before):" would frown.
    let stands_apart = match before.last() {
        Some(last) if last.is_ascii_digit() => false,
        Some(last) if last.is_ascii_alphabetic() => b":;=<".contains(run.first()?),
        _ => true,
    };
    let ends_well = |&length: &usize| {
        !(run[length - 1].is_ascii_alphanumeric() || run[0] != b':')
            || !rest.get(length).is_some_and(u8::is_ascii_alphanumeric)
    };
    let mut lengths =
        (2..=run.len()).rev().take_while(|_| has_eyes && stands_apart).filter(ends_well);
    let end = start + lengths.find(|&length| sink.is_listed(&text[start..start + length]))?;
    sink.push(Piece::Emoji(&text[start..end]), start..end);
    Some(end)
}

/// Reads an emoji with its skin tone, variation selector and whatever is joined to it.
fn emoji(text: &str, start: usize, sink: &mut impl Sink) -> usize {
    let mut previous = '\u{200d}';
    let rest = text[start..].char_indices().find(|&(_, letter)| {
        let continues = is_emoji_joiner(letter) || previous == '\u{200d}' && is_emoji(letter);
        previous = letter;
        !continues
    });
    let end = rest.map_or(text.len(), |(length, _)| start + length);
    sink.push(Piece::Emoji(&text[start..end]), start..end);
    end
}

/// Reads `#BestDay` or `#bestday` as its words.
fn hashtag(text: &str, start: usize, sink: &mut impl Sink) -> usize {
    let end = run_end(text, start, is_word_char);
    let tag = &text[start..end];
    if !tag.is_ascii() || tag.len() > LONGEST_HASHTAG || sink.is_listed(tag) {
        return start;
    }
    let is_camel_break = |&at: &usize| {
        tag.as_bytes()[at].is_ascii_uppercase() && tag.as_bytes()[at - 1].is_ascii_lowercase()
    };
    let mut ends: Vec<usize> = (1..tag.len()).filter(is_camel_break).chain([tag.len()]).collect();
    if ends.len() == 1 {
        // For each length of the tag's start: the ends of the fewest common words that spell it.
        let mut splits: Vec<Option<Vec<usize>>> = vec![Some(Vec::new())];
        for to in 1..=tag.len() {
            let before = (0..to).filter_map(|from| {
                splits[from].as_ref().filter(|_| sink.is_common(&tag[from..to]))
            });
            let fewest =
                before.min_by_key(|ends| ends.len()).map(|ends| [&ends[..], &[to]].concat());
            splits.push(fewest);
        }
        ends = splits.pop().flatten().filter(|split| 3 * split.len() <= tag.len()).unwrap_or(ends);
    }
    ends.iter().fold(0, |from, &to| {
        sink.push(Piece::Word(&tag[from..to]), start + from..start + to);
        to
    });
    end
}
