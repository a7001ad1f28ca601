//! Glosses as sequences of numbered tokens, so that each distinct word is stemmed once.

use rayon::prelude::*;

use crate::{
    collections::{Interner, Jagged, in_shares},
    text::stem,
};

/// Many short texts, split into lower-case words and the marks that end a clause.
#[derive(Default)]
pub(super) struct Tokenized {
    pub(super) tokens: Interner,
    pub(super) texts: Jagged<u32>,
}

impl Tokenized {
    /// Splits `count` texts. Given a text's number, `text` passes on each piece of it.
    pub(super) fn new(count: usize, text: impl Fn(usize, &mut dyn FnMut(&str)) + Sync) -> Self {
        let split_share = |indexes: std::ops::Range<usize>| {
            let mut share = Self::default();
            let mut buffer = String::new();
            for index in indexes {
                text(index, &mut |piece| share.push(piece, &mut buffer));
                share.texts.end_row();
            }
            share
        };
        // Shares are joined in order, so the numbering is the same for any number of threads.
        in_shares(count, split_share).into_iter().reduce(Self::joined).unwrap_or_default()
    }

    fn push(&mut self, text: &str, buffer: &mut String) {
        buffer.clear();
        if text.is_ascii() {
            buffer.push_str(text);
        } else {
            // Dashes, curly quotes and hard spaces part words, as their ASCII kin do.
            let is_kept = |letter: char| letter.is_ascii() || letter.is_alphabetic();
            buffer.extend(text.chars().map(|letter| if is_kept(letter) { letter } else { ' ' }));
        }
        buffer.make_ascii_lowercase();
        let is_letter = |byte: &u8| byte.is_ascii_alphabetic() || !byte.is_ascii();
        let (bytes, mut at) = (buffer.as_bytes(), 0);
        while at < bytes.len() {
            let letters = bytes[at..].iter().take_while(|byte| is_letter(byte)).count();
            let end = at + letters.max(1);
            if letters > 0 || matches!(bytes[at], b';' | b')') {
                self.texts.push(self.tokens.intern(&buffer[at..end]));
            }
            at = end;
        }
    }

    fn joined(mut self, mut later: Self) -> Self {
        let ids: Vec<u32> = later.tokens.iter().map(|token| self.tokens.intern(token)).collect();
        later.texts.items_mut().iter_mut().for_each(|token| *token = ids[*token as usize]);
        self.texts.append(&later.texts);
        self
    }

    /// The distinct stems, and each token's. Dropped words and marks have none.
    pub(super) fn stems(
        &self,
        is_dropped: impl Fn(&str) -> bool + Sync,
    ) -> (Interner, Vec<Option<u32>>) {
        let stem_of = |id: usize| {
            let token = &self.tokens[id as u32];
            (!is_dropped(token) && token.starts_with(char::is_alphabetic)).then(|| stem(token))
        };
        let stemmed: Vec<_> = (0..self.tokens.len()).into_par_iter().map(stem_of).collect();
        let mut stems = Interner::with_capacity(stemmed.len());
        let ids = stemmed.iter().map(|stem| stem.as_ref().map(|stem| stems.intern(stem))).collect();
        (stems, ids)
    }
}
