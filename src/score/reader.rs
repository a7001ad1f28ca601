//! From the tokenizer's pieces to sentences of weighted tokens.

use std::ops::Range;

use super::{
    Rules, context,
    lexeme::traits,
    result::{Rule, RuleSet},
    rules,
    vocabulary::{Id, Memo, Recent, Vocabulary, memo_of_mark, memo_of_short},
};
use crate::{
    model::{Chain, Model},
    text::{Decoded, Piece, Role, Sink, negated_auxiliary, tokenize},
};

/// A longer sentence is cut, which bounds memory and the rules' look-ahead.
const LONGEST_SENTENCE: usize = 1024;
const LONGEST_PHRASE: usize = 8;

/// A word, phrase or mark of a text.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Token {
    pub(crate) start: usize,
    pub(crate) end: usize,
    pub(crate) id: Id,
    /// The weight before the rules, and after them.
    pub(super) base: f32,
    pub(super) weight: f32,
    pub(super) rules: RuleSet,
    pub(crate) role: Role,
    /// Whether a phrase may start with the token before and this one.
    may_end_pair: bool,
    /// Whether its weight depends on its part of speech.
    pub(super) is_ambiguous: bool,
}

impl Token {
    pub(crate) fn is_negated(&self) -> bool {
        self.rules.contains(Rule::Negation)
    }
}

/// Memory that is reused from sentence to sentence.
#[derive(Default)]
pub(super) struct Buffers {
    pieces: Vec<(Memo, Range<usize>)>,
    tokens: Vec<Token>,
}

type Visitor<'a> = &'a mut dyn FnMut(&Vocabulary, &[Token]);

/// Passes each sentence's weighted tokens to `visit`, with spans in `text`.
pub(super) fn read(
    model: &Model,
    vocabulary: &mut Vocabulary,
    buffers: &mut Buffers,
    text: &str,
    visit: Visitor,
) {
    let decoded = Decoded::new(text);
    let text = decoded.as_ref().map_or(text, |decoded| &decoded.text);
    let Buffers { pieces, tokens } = buffers;
    let mut reader =
        Reader { model, vocabulary, pieces, tokens, text, decoded: decoded.as_ref(), visit };
    tokenize(text, &mut reader);
    reader.end_sentence();
}

struct Reader<'a> {
    model: &'a Model,
    vocabulary: &'a mut Vocabulary,
    /// The sentence so far. Its words are looked up together, so that their cache misses overlap.
    pieces: &'a mut Vec<(Memo, Range<usize>)>,
    tokens: &'a mut Vec<Token>,
    text: &'a str,
    decoded: Option<&'a Decoded>,
    visit: Visitor<'a>,
}

impl Sink for Reader<'_> {
    #[inline(always)]
    fn push(&mut self, piece: Piece, span: Range<usize>) {
        let (bytes, end) = (self.text.as_bytes(), span.end);
        let memo = match piece {
            Piece::Short(packed) => memo_of_short(packed, bytes[span.start].is_ascii_uppercase()),
            Piece::Word(word) => self.vocabulary.word(self.model, word),
            Piece::Emoji(emoji) => self.vocabulary.emoji(self.model, emoji),
            Piece::Mark(mark) => memo_of_mark(mark),
        };
        self.pieces.push((memo, span));
        let is_end = matches!(piece, Piece::Mark(b'.' | b'!' | b'?'))
            && !matches!(bytes.get(end), Some(b'!' | b'?'));
        if is_end || self.pieces.len() >= LONGEST_SENTENCE {
            self.end_sentence();
        }
    }

    fn is_listed(&mut self, word: &str) -> bool {
        self.vocabulary.is_listed(self.model, word)
    }

    fn is_common(&mut self, word: &str) -> bool {
        word.len() <= 16 && (word.len() <= 4 || self.is_listed(word)) && {
            let memo = self.vocabulary.word(self.model, word);
            self.vocabulary.recall(self.model, memo).traits & traits::COMMON != 0
        }
    }
}

impl Reader<'_> {
    /// Turns the pieces into tokens, and returns the traits that any of them has.
    fn look_up(&mut self) -> u16 {
        let (mut last_forms, mut any_traits) = ([Chain::default(); 2], 0);
        self.tokens.clear();
        self.tokens.extend(self.pieces.iter().map(|(memo, span)| {
            let Recent { forms, id, weight, traits, role, .. } =
                self.vocabulary.recall(self.model, *memo);
            let ([word, lemma], [next, next_lemma], phrases) =
                (last_forms, forms, &self.vocabulary.phrases);
            let may_end_pair = phrases.has(word.then(next))
                | phrases.has(lemma.then(next))
                | phrases.has(word.then(next_lemma));
            (last_forms, any_traits) = (forms, any_traits | traits);
            let is_ambiguous = traits & traits::AMBIGUOUS != 0;
            Token {
                start: span.start,
                end: span.end,
                id,
                base: weight,
                weight,
                rules: RuleSet::NONE,
                role,
                may_end_pair,
                is_ambiguous,
            }
        }));
        any_traits
    }

    /// Makes two pieces of each word such as *dont* and *cannot*.
    #[cold]
    fn split_contractions(&mut self) {
        for ((memo, span), token) in std::mem::take(self.pieces).into_iter().zip(self.tokens.iter())
        {
            let key = self.vocabulary.key(token.id, 0);
            let Some(auxiliary) = negated_auxiliary(key) else {
                self.pieces.push((memo, span));
                continue;
            };
            let is_whole = |&at: &usize| at >= span.start && self.text.is_char_boundary(at);
            let middle = Some(span.end.saturating_sub(if key == "cannot" { 3 } else { 2 }))
                .filter(is_whole)
                .unwrap_or(span.start);
            for (word, span) in [(auxiliary, span.start..middle), ("not", middle..span.end)] {
                self.pieces.push((self.vocabulary.word(self.model, word), span));
            }
        }
    }

    #[inline(never)]
    fn end_sentence(&mut self) {
        if self.pieces.is_empty() {
            return;
        }
        if self.look_up() & traits::CONTRACTED != 0 {
            self.split_contractions();
            self.look_up();
        }
        self.pieces.clear();
        self.join_phrases();
        context::choose_parts_of_speech(
            &self.vocabulary.lexemes,
            self.tokens,
            self.vocabulary.rules,
        );
        if self.vocabulary.rules == Rules::Full {
            rules::apply(&self.vocabulary.lexemes, self.tokens, self.text, self.model.is_induced());
        }
        if let Some(decoded) = self.decoded {
            self.tokens.iter_mut().for_each(|token| {
                (token.start, token.end) =
                    (decoded.original(token.start), decoded.original(token.end))
            });
        }
        (self.visit)(self.vocabulary, self.tokens);
        self.vocabulary.trim();
    }

    /// Replaces each longest phrase with one token.
    fn join_phrases(&mut self) {
        let mut first = 0;
        while let Some(skipped) =
            self.tokens[first..].iter().skip(1).position(|token| token.may_end_pair)
        {
            first += skipped;
            if let Some((length, id)) = self.phrase_at(first) {
                let (lexeme, end) =
                    (&self.vocabulary.lexemes[id as usize], self.tokens[first + length - 1].end);
                let (base, role) = (lexeme.weight, lexeme.role);
                self.tokens[first] = Token {
                    end,
                    id,
                    base,
                    weight: base,
                    role,
                    is_ambiguous: false,
                    ..self.tokens[first]
                };
                self.tokens.drain(first + 1..first + length);
            }
            first += 1;
        }
    }

    fn forms(&self, place: usize) -> [Chain; 2] {
        self.vocabulary.lexemes[self.tokens[place].id as usize].forms
    }

    /// The longest phrase that starts here. Its first word or its last may be inflected.
    #[inline]
    fn phrase_at(&mut self, first: usize) -> Option<(usize, Id)> {
        // Pairs such as "in the" start many phrases, and the third word nearly always rules them out.
        let ([word, lemma], [next, next_lemma]) = (self.forms(first), self.forms(first + 1));
        let [third, third_lemma] =
            if first + 2 < self.tokens.len() { self.forms(first + 2) } else { Default::default() };
        let (phrases, pair, lemma_pair) =
            (&self.vocabulary.phrases, word.then(next), lemma.then(next));
        let may_be_pair = phrases.test(pair)[0]
            | phrases.test(lemma_pair)[0]
            | phrases.test(word.then(next_lemma))[0];
        let may_go_on = phrases.has(pair.then(third))
            | phrases.has(lemma_pair.then(third))
            | phrases.has(pair.then(third_lemma));
        if may_be_pair | may_go_on { self.longest_phrase(first) } else { None }
    }

    #[inline(never)]
    fn longest_phrase(&mut self, first: usize) -> Option<(usize, Id)> {
        let mut longest = None;
        let [word, lemma] = self.forms(first);
        for (first_form, mut chain) in
            [word, lemma].into_iter().enumerate().take(1 + usize::from(word != lemma))
        {
            for last in first + 1..self.tokens.len().min(first + LONGEST_PHRASE) {
                let [word, lemma] = self.forms(last);
                for (last_form, form) in [word, lemma]
                    .into_iter()
                    .enumerate()
                    .take(1 + usize::from(word != lemma && first_form == 0))
                {
                    if self.vocabulary.phrases.test(chain.then(form))[0]
                        && longest.is_none_or(|(length, _)| first + length <= last)
                    {
                        let form_at = |place| {
                            if place == first {
                                first_form
                            } else {
                                last_form * usize::from(place == last)
                            }
                        };
                        let words =
                            (first..=last).map(|place| (self.tokens[place].id, form_at(place)));
                        let phrase = self.vocabulary.phrase(self.model, chain.then(form), words);
                        longest = phrase.map(|id| (last + 1 - first, id)).or(longest);
                    }
                }
                chain = chain.then(word);
                if !self.vocabulary.phrases.test(chain)[1] {
                    break;
                }
            }
        }
        longest
    }
}
