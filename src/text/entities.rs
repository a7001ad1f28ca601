//! HTML entities, decoded so that spans can still be traced to the original text.

/// Longer than any entity's name.
const LONGEST_ENTITY: usize = 34;

/// A text with its entities decoded.
pub(crate) struct Decoded {
    pub(crate) text: String,
    /// For the end of each entity: its place in the decoded text, and in the original.
    shifts: Vec<(usize, usize)>,
}

impl Decoded {
    /// Returns `None` if the text has no entity.
    #[inline]
    pub(crate) fn new(original: &str) -> Option<Self> {
        memchr::memchr(b'&', original.as_bytes()).and_then(|_| Self::decode(original))
    }

    fn decode(original: &str) -> Option<Self> {
        let (mut decoded, mut copied) = (Self { text: String::new(), shifts: Vec::new() }, 0);
        for (start, _) in original.match_indices('&') {
            let name = original[start + 1..]
                .bytes()
                .take(LONGEST_ENTITY)
                .take_while(|byte| byte.is_ascii_alphanumeric() || *byte == b'#');
            let end = start + name.count() + 2;
            let Some(entity) = original.get(start..end).filter(|entity| entity.ends_with(';'))
            else {
                continue;
            };
            let mut letters = html_escape::decode_html_entities(entity).into_owned();
            // One character stands for the whole entity, so that no token can end inside it.
            if letters != entity {
                letters.truncate(letters.chars().next().map_or(0, char::len_utf8));
                decoded.text.extend([&original[copied..start], &letters]);
                decoded.shifts.push((decoded.text.len(), end));
                copied = end;
            }
        }
        (copied > 0).then(|| Self { text: decoded.text + &original[copied..], ..decoded })
    }

    /// The place in the original text of a place in the decoded one.
    pub(crate) fn original(&self, place: usize) -> usize {
        let before = self.shifts[..self.shifts.partition_point(|shift| shift.0 <= place)].last();
        before.map_or(place, |(decoded, original)| original + (place - decoded))
    }
}
