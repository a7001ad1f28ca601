//! From the tokenizer's pieces to sentences of weighted tokens.

use std::ops::Range;

use super::{
    Rules, context,
    lexeme::traits,
    result::{Rule, RuleSet},
    rules,
    vocabulary::{Id, Vocabulary},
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
    /// Whether a hyphen joins it to the word before.
    pub(super) is_joined: bool,
}

impl Token {
    pub(crate) fn is_negated(&self) -> bool {
        self.rules.contains(Rule::Negation)
    }
}

type Visitor<'a> = &'a mut dyn FnMut(&Vocabulary, &[Token]);

/// Passes each sentence's weighted tokens to `visit`, with spans in `text`.
pub(super) fn read(
    model: &Model,
    vocabulary: &mut Vocabulary,
    tokens: &mut Vec<Token>,
    text: &str,
    visit: Visitor,
) {
    let decoded = Decoded::new(text);
    let text = decoded.as_ref().map_or(text, |decoded| &decoded.text);
    let mut reader = Reader { model, vocabulary, tokens, text, decoded: decoded.as_ref(), visit };
    tokenize(text, &mut reader);
    reader.end_sentence();
}

struct Reader<'a> {
    model: &'a Model,
    vocabulary: &'a mut Vocabulary,
    tokens: &'a mut Vec<Token>,
    text: &'a str,
    decoded: Option<&'a Decoded>,
    visit: Visitor<'a>,
}

impl Sink for Reader<'_> {
    #[inline(always)]
    fn push(&mut self, piece: Piece, span: Range<usize>) {
        let id = match piece {
            Piece::Short(packed) => self.vocabulary.short_word(
                self.model,
                packed,
                self.text.as_bytes()[span.start].is_ascii_uppercase(),
            ),
            Piece::Word(word) => self.vocabulary.word(self.model, word),
            Piece::Emoji(emoji) => self.vocabulary.emoji(self.model, emoji),
            Piece::Mark(mark) => mark.into(),
        };
        if self.vocabulary.lexemes[id as usize].has(traits::CONTRACTED) {
            return self.push_contracted(id, span);
        }
        self.push_id(id, span);
    }

    fn is_listed(&mut self, word: &str) -> bool {
        self.vocabulary.is_listed(self.model, word)
    }

    fn is_common(&mut self, word: &str) -> bool {
        let is_plausible = word.len() <= 16 && (self.is_listed(word) || word.len() <= 4);
        is_plausible && {
            let id = self.vocabulary.word(self.model, word);
            self.vocabulary.lexemes[id as usize].has(traits::COMMON)
        }
    }
}

impl Reader<'_> {
    #[inline(always)]
    fn push_id(&mut self, id: Id, span: Range<usize>) {
        let lexeme = &self.vocabulary.lexemes[id as usize];
        let (role, base) = (lexeme.role, lexeme.weight);
        let is_joined = self.tokens.last().is_some_and(|last| {
            last.end + 1 == span.start && self.text.as_bytes()[last.end] == b'-'
        });
        self.tokens.push(Token {
            start: span.start,
            end: span.end,
            id,
            base,
            weight: base,
            rules: RuleSet::NONE,
            role,
            is_joined,
        });
        let is_end = matches!(role, Role::Stop | Role::Question | Role::Exclamation)
            && !self.text[span.end..].starts_with(['!', '?']);
        if is_end || self.tokens.len() >= LONGEST_SENTENCE {
            self.end_sentence();
        }
    }

    #[cold]
    fn push_contracted(&mut self, id: Id, span: Range<usize>) {
        let auxiliary = negated_auxiliary(self.vocabulary.key(id, 0)).unwrap_or_default();
        let is_whole = |&at: &usize| at >= span.start && self.text.is_char_boundary(at);
        let middle =
            Some(span.end.saturating_sub(if span.len() == "cannot".len() && auxiliary == "can" {
                3
            } else {
                2
            }))
            .filter(is_whole)
            .unwrap_or(span.start);
        for (word, span) in [(auxiliary, span.start..middle), ("not", middle..span.end)] {
            let id = self.vocabulary.word(self.model, word);
            self.push_id(id, span);
        }
    }

    #[inline(never)]
    fn end_sentence(&mut self) {
        if self.tokens.is_empty() {
            return;
        }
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
        self.tokens.clear();
        self.vocabulary.trim();
    }

    /// Replaces each longest phrase with one token.
    fn join_phrases(&mut self) {
        let (mut kept, mut next) = (0, 0);
        while let Some(mut token) = self.tokens.get(next).copied() {
            if let Some((length, id)) =
                self.may_start_phrase(next).then(|| self.phrase_at(next)).flatten()
            {
                let lexeme = &self.vocabulary.lexemes[id as usize];
                next += length - 1;
                token = Token {
                    end: self.tokens[next].end,
                    id,
                    base: lexeme.weight,
                    weight: lexeme.weight,
                    role: lexeme.role,
                    ..token
                };
            }
            self.tokens[kept] = token;
            (kept, next) = (kept + 1, next + 1);
        }
        self.tokens.truncate(kept);
    }

    fn forms(&self, place: usize) -> [Chain; 2] {
        self.vocabulary.lexemes[self.tokens[place].id as usize].forms
    }

    #[inline]
    fn may_start_phrase(&self, first: usize) -> bool {
        first + 1 < self.tokens.len() && {
            let ([word, lemma], [next, next_lemma]) = (self.forms(first), self.forms(first + 1));
            let tests = [word.then(next), lemma.then(next), word.then(next_lemma)]
                .map(|chain| self.vocabulary.phrases.test(chain));
            tests.as_flattened().iter().fold(false, |any, &passes| any | passes)
        }
    }

    /// The longest phrase that starts here. Its first word or its last may be inflected.
    #[inline(never)]
    fn phrase_at(&mut self, first: usize) -> Option<(usize, Id)> {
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
