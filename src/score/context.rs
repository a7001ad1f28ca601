//! Guessing a word's part of speech from its neighbours, where that changes its polarity.

use super::{
    Rules, Token,
    lexeme::{
        Lexeme,
        traits::{can_be, usually},
    },
    result::Rule,
};
use crate::{text::Role, wordnet::Pos};

pub(super) fn choose_parts_of_speech(lexemes: &[Lexeme], tokens: &mut [Token], rules: Rules) {
    for place in 0..tokens.len() {
        if !tokens[place].is_ambiguous {
            continue;
        }
        let lexeme = &lexemes[tokens[place].id as usize];
        let is_verb_only = lexeme.role == Role::VerbOnly && rules == Rules::Full;
        let pos = likely_pos(lexemes, tokens, place);
        let weight = match pos {
            _ if is_verb_only => {
                if pos == Some(Pos::Verb) {
                    lexeme.weight
                } else {
                    0.0
                }
            }
            Some(pos) => lexeme.by_pos[pos as usize],
            None => lexeme.weight,
        };
        let token = &mut tokens[place];
        if weight != token.base {
            (token.base, token.weight) = (weight, weight);
            token.rules.insert(Rule::PartOfSpeech);
        }
    }
}

fn likely_pos(lexemes: &[Lexeme], tokens: &[Token], place: usize) -> Option<Pos> {
    let lexeme = |token: &Token| &lexemes[token.id as usize];
    let is_usually =
        |token: &Token, pos| token.role == Role::Content && lexeme(token).has(usually(pos));
    let is_adverb = |token: &Token| {
        matches!(token.role, Role::Degree | Role::Negator | Role::NearNegator)
            || is_usually(token, Pos::Adv)
    };
    let previous = tokens[..place].last()?;
    let head =
        tokens[..place].iter().rev().take(4).find(|token| !is_adverb(token)).unwrap_or(previous);
    let precedes_noun = tokens.get(place + 1).is_some_and(|next| is_usually(next, Pos::Noun));
    let own = lexeme(&tokens[place]);
    let candidates: &[Pos] = match head.role {
        _ if own.role == Role::VerbOnly
            && !matches!(head.role, Role::Subject | Role::Auxiliary | Role::Modal) =>
        {
            &[]
        }
        Role::Subject | Role::Modal => &[Pos::Verb],
        Role::Auxiliary if own.has(usually(Pos::Verb)) || own.role == Role::VerbOnly => {
            &[Pos::Verb]
        }
        Role::Copula => &[Pos::Adj],
        _ if matches!(previous.role, Role::Degree | Role::Excess) => &[Pos::Adj, Pos::Adv],
        Role::Determiner if precedes_noun => &[Pos::Adj],
        Role::Determiner => &[Pos::Noun],
        Role::Content
            if is_usually(previous, Pos::Noun) && own.has(usually(Pos::Noun)) && !precedes_noun =>
        {
            &[Pos::Noun]
        }
        _ => &[],
    };
    candidates.iter().copied().find(|&pos| own.has(can_be(pos)) || own.role == Role::VerbOnly)
}
