//! Classes of characters, and the scans that the tokenizer builds on.

use unicode_normalization::char::is_combining_mark;

/// The ASCII letters at `start`, up to 16: in lower case, packed, and their number.
///
/// All 16 bytes are tested at once, so that a word's length costs no mispredicted branch.
#[inline]
pub(super) fn ascii_word(bytes: &[u8], start: usize) -> (u128, usize) {
    const EACH: u128 = u128::MAX / 0xff;
    let rest = &bytes[start..];
    let loaded = match (rest.first_chunk(), bytes.last_chunk()) {
        (Some(&chunk), _) => u128::from_le_bytes(chunk),
        (None, Some(&last)) => {
            u128::from_le_bytes(last).unbounded_shr(8 * (16 - rest.len() as u32))
        }
        (None, None) => rest.iter().rev().fold(0, |packed, &byte| packed << 8 | u128::from(byte)),
    };
    let lower = (loaded | (0x20 * EACH)) & (0x7f * EACH);
    let is_letter = (lower + (0x80 - 0x61) * EACH) & !(lower + (0x80 - 0x7b) * EACH) & !loaded;
    let length = (!is_letter & (0x80 * EACH)).trailing_zeros() / 8;
    (lower & !u128::MAX.unbounded_shl(8 * length), length as usize)
}

pub(super) fn is_word_char(letter: char) -> bool {
    match letter {
        ..='\x7f' => letter.is_ascii_alphanumeric(),
        _ if is_ideograph(letter)
            || is_emoji(letter)
            || is_emoji_joiner(letter)
            || is_apostrophe(letter) =>
        {
            false
        }
        _ => letter.is_alphanumeric() || is_combining_mark(letter) || letter == '\u{ad}',
    }
}

pub(super) fn is_apostrophe(letter: char) -> bool {
    matches!(letter, '\'' | '’' | '‘' | 'ʼ' | '´' | '`')
}

/// Whether a character belongs to Chinese or Japanese writing, which leaves no spaces.
pub(crate) fn is_ideograph(letter: char) -> bool {
    matches!(letter, '\u{3040}'..='\u{30ff}' | '\u{3400}'..='\u{9fff}' | '\u{f900}'..='\u{faff}' | '\u{20000}'..='\u{323af}')
}

pub(crate) fn is_emoji(letter: char) -> bool {
    matches!(letter, '\u{2300}'..='\u{23ff}' | '\u{2600}'..='\u{27bf}' | '\u{2b00}'..='\u{2bff}' | '\u{1f000}'..='\u{1faff}')
}

/// The joiner, the variation selectors and the skin tones.
pub(super) fn is_emoji_joiner(letter: char) -> bool {
    matches!(letter, '\u{200d}' | '\u{fe0e}' | '\u{fe0f}' | '\u{1f3fb}'..='\u{1f3ff}')
}

/// The end of the web or mail address whose first word is `start..word_end`, if it is one.
pub(super) fn address_end(text: &str, start: usize, word_end: usize) -> Option<usize> {
    const DOMAINS: [&str; 9] = ["com", "org", "net", "edu", "gov", "io", "co", "ly", "info"];
    const LONGEST_HOST: usize = 80;
    let rest = &text.as_bytes()[word_end..];
    let &[b':' | b'.' | b'@' | b'-' | b'_' | b'+', after, ..] = rest else { return None };
    let is_host_byte = |byte: &&u8| byte.is_ascii_alphanumeric() || b".@-_+".contains(byte);
    let host =
        &text[word_end..word_end + rest.iter().take(LONGEST_HOST).take_while(is_host_byte).count()];
    let is_address = rest.starts_with(b"://")
        || after.is_ascii_alphanumeric()
            && (text[start..word_end].eq_ignore_ascii_case("www")
                || host
                    .split_once('@')
                    .is_some_and(|(_, domain)| domain.trim_end_matches('.').contains('.'))
                || host.split('.').skip(1).any(|part| DOMAINS.contains(&part)));
    let length =
        is_address.then(|| rest.iter().take_while(|byte| byte.is_ascii_graphic()).count())?;
    Some(
        word_end
            + text[word_end..word_end + length]
                .trim_end_matches(['.', ',', '!', '?', ')', '"'])
                .len(),
    )
}
