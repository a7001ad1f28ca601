//! A Bloom filter that says which runs of words may be, or may start, one of a model's phrases.
//!
//! Most words start some phrase, so without it every word of a text would cost several look-ups.

use xxhash_rust::xxh3::xxh3_64;

use crate::{collections::Bytes, text::negated_auxiliary};

/// The hash of a run of words, which can be extended one word at a time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Chain(pub(crate) u64);

impl Chain {
    pub(crate) fn of(word: &str) -> Self {
        Self(xxh3_64(word.as_bytes()))
    }

    #[inline]
    pub(crate) fn then(self, next: Self) -> Self {
        Self((self.0.rotate_left(23) ^ next.0).wrapping_mul(0x9e37_79b9_7f4a_7c15))
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct PhraseFilter(pub(super) Bytes);

/// The words of a phrase as the tokenizer gives them, with contractions apart.
fn words_of(key: &str) -> impl Iterator<Item = &str> {
    let apart = key.split(' ').flat_map(|word| {
        let negated = negated_auxiliary(word).or_else(|| {
            word.ends_with("n't").then(|| negated_auxiliary(&word.replace('\'', "")))?
        });
        match (negated, word.strip_suffix("'s")) {
            (Some(auxiliary), _) => [auxiliary, "not"],
            (_, Some(owner)) => [owner, "'s"],
            _ => [word, ""],
        }
    });
    apart.filter(|word| !word.is_empty())
}

impl PhraseFilter {
    /// An empty filter with room for about this many phrases.
    pub(super) fn with_capacity(phrases: usize) -> Self {
        Self(vec![0; (phrases * 3 / 2).next_power_of_two().max(4096)].into())
    }

    /// The block that holds a chain's bits, then its bits as a whole phrase and as a start.
    #[inline(always)]
    fn place(&self, chain: Chain) -> (usize, [u64; 2]) {
        // Three bits in one of 2,048 patterns; a start has the same pattern, turned round.
        let pattern =
            (1_u64 | 1 << (chain.0 >> 26 & 31) | 1 << 37).rotate_left((chain.0 >> 32) as u32);
        (
            (chain.0 >> 44) as usize & (self.0.len() / 8).wrapping_sub(1),
            [pattern, pattern.rotate_left(11)],
        )
    }

    pub(crate) fn insert(&mut self, key: &str) {
        let mut words = words_of(key).map(Chain::of).peekable();
        let Some(mut chain) = words.next() else { return };
        while let Some(word) = words.next() {
            chain = chain.then(word);
            let (block, [whole, start]) = self.place(chain);
            if let Some(block) = self.0.to_mut().as_chunks_mut().0.get_mut(block) {
                *block = (u64::from_le_bytes(*block)
                    | if words.peek().is_some() { start } else { whole })
                .to_le_bytes();
            }
        }
    }

    /// Whether two or more words may be a phrase, or start one.
    #[inline(always)]
    pub(crate) fn has(&self, chain: Chain) -> bool {
        let [is_whole, is_start] = self.test(chain);
        is_whole | is_start
    }

    /// Whether two or more words may be a phrase, and whether they may start a longer one.
    #[inline(always)]
    pub(crate) fn test(&self, chain: Chain) -> [bool; 2] {
        let (block, [whole, start]) = self.place(chain);
        let block = self.0.as_chunks().0.get(block).map_or(0, |&block| u64::from_le_bytes(block));
        [block & whole == whole, block & start == start]
    }
}
