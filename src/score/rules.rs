//! The rules that reweigh a sentence's words: negation, degree, contrast and emphasis.

use super::{
    Token,
    lexeme::{Lexeme, traits},
    result::Rule,
};
use crate::{
    text::{Role, Sign},
    wordnet::Pos,
};

/// "Not good" is blame, but "not bad" is only faint praise.
const NEGATED_PRAISE: f32 = 0.6;
const NEGATED_BLAME: f32 = 0.25;
/// A negator is a mild complaint in itself, unless it denies a fault: "it does not charge".
const BARE_NEGATOR: f32 = 0.19;
/// The least that "too" makes of any adjective.
const EXCESS: f32 = 0.35;
const SUPERLATIVE: f32 = 1.3;
const BEFORE_CONTRAST: f32 = 0.3;
const AFTER_CONTRAST: f32 = 1.3;
const CONCEDED: f32 = 0.25;
/// Praise, and then blame, of what is only wished for or supposed.
const UNREAL_PRAISE: f32 = 0.3;
const UNREAL_BLAME: f32 = 0.8;
const UNREAL_NEGATED: f32 = 0.6;
const MODAL_PRAISE: f32 = 0.35;
const QUESTIONED_PRAISE: f32 = 0.35;
const SHOUTED: f32 = 1.7;
const EXCLAIMED: f32 = 0.3;
/// A capital in mid-sentence suggests a name, unless the word is a seed.
const NAMELIKE: f32 = 0.3;
/// "Only", "just" and "if" lean towards complaint.
const GRUDGING: f32 = 0.07;
/// What follows "is" is the writer's own verdict.
const PREDICATE: f32 = 1.4;

/// What is in force at a point in a clause.
#[derive(Default)]
struct Clause {
    negation: Option<Negation>,
    /// The words of degree that wait for an opinion: their product, and the place of the last.
    degree: Option<(f32, usize)>,
    is_excessive: bool,
    is_conceded: bool,
    is_unreal: bool,
    /// Whether "could", "would" or the like has come.
    has_modal: bool,
    has_copula: bool,
}

struct Negation {
    place: usize,
    /// How many more content words it covers.
    reach: f32,
    has_found_opinion: bool,
}

struct Sentence<'a> {
    lexemes: &'a [Lexeme],
    tokens: &'a mut [Token],
    text: &'a str,
    /// Whether cues may count as opinions that the model does not list.
    is_induced: bool,
    clause: Clause,
}

impl Token {
    fn scale(&mut self, factor: f32, rule: Rule) {
        if self.weight != 0.0 {
            self.weight *= factor;
            self.rules.insert(rule);
        }
    }

    fn scale_sides(&mut self, praise: f32, blame: f32, rule: Rule) {
        self.scale(if self.weight > 0.0 { praise } else { blame }, rule);
    }
}

pub(super) fn apply(lexemes: &[Lexeme], tokens: &mut [Token], text: &str, is_induced: bool) {
    let mut sentence = Sentence { lexemes, tokens, text, is_induced, clause: Clause::default() };
    let mut contrast = None;
    for place in 0..sentence.tokens.len() {
        let Token { role, weight, .. } = sentence.tokens[place];
        let Clause { negation, is_excessive, .. } = &sentence.clause;
        // Most tokens have no weight and steer nothing. One test, without branches, skips them all.
        let is_plain = (weight == 0.0) & role.is_plain() & negation.is_none() & !is_excessive;
        if !is_plain {
            contrast = if role == Role::Contrast { Some(place) } else { contrast };
            sentence.read(place);
        }
    }
    sentence.end_negation();
    sentence.weigh_whole(contrast);
}

impl Sentence<'_> {
    fn lexeme(&self, place: usize) -> &Lexeme {
        &self.lexemes[self.tokens[place].id as usize]
    }

    fn role(&self, place: usize) -> Role {
        self.tokens.get(place).map_or(Role::Stop, |token| token.role)
    }

    #[inline]
    fn read(&mut self, place: usize) {
        let role = self.role(place);
        if self.is_induced
            && !matches!(
                role,
                Role::Content
                    | Role::Emoji
                    | Role::Degree
                    | Role::NearNegator
                    | Role::Absence
                    | Role::VerbOnly
            )
        {
            self.tokens[place].weight = 0.0;
        }
        match role {
            Role::Content | Role::VerbOnly => self.read_content(place),
            Role::Emoji => {}
            Role::Negator | Role::NearNegator => self.start_negation(place),
            Role::Absence => self.read_absence(place),
            Role::Degree => self.read_degree(place),
            Role::Excess => self.clause.is_excessive = self.is_induced,
            Role::Modal => self.clause.has_modal = true,
            // "Without hesitation I recommend it", but "I do not think I like it".
            Role::Subject
                if self.clause.negation.as_ref().is_some_and(|negation| {
                    negation.has_found_opinion || self.role(negation.place) == Role::NearNegator
                }) =>
            {
                self.end_negation()
            }
            Role::Comma if self.continues_list(place) => {}
            Role::Or => self
                .clause
                .negation
                .iter_mut()
                .for_each(|negation| negation.reach = negation.reach.max(2.0)),
            Role::And if self.is_joined(place) => {}
            Role::And | Role::Boundary => {
                self.end_negation();
                (self.clause.degree, self.clause.has_modal, self.clause.is_excessive) =
                    (None, false, false);
            }
            Role::Minimizer => self.grudge(place),
            Role::Condition => {
                self.grudge(place);
                self.clause.is_unreal = true;
            }
            Role::Comma
            | Role::Pause
            | Role::Contrast
            | Role::Concession
            | Role::Stop
            | Role::Question
            | Role::Exclamation => {
                self.end_negation();
                self.clause = Clause { is_conceded: role == Role::Concession, ..Clause::default() };
            }
            _ => {
                self.clause.has_copula |= role == Role::Copula;
                self.clause.is_excessive = false;
                if self.tokens[place].weight != 0.0 {
                    self.read_content(place);
                }
            }
        }
    }

    #[inline]
    fn read_content(&mut self, place: usize) {
        if std::mem::take(&mut self.clause.is_excessive)
            && self.lexeme(place).has(traits::can_be(Pos::Adj) | traits::can_be(Pos::Adv))
        {
            self.read_excess(place);
        }
        if self.tokens[place].weight != 0.0 {
            self.read_opinion(place);
        }
        self.clause.degree = None;
        if let Some(negation) = &mut self.clause.negation {
            self.tokens[place].rules.insert(Rule::Negation);
            negation.reach -= 1.0;
            if negation.reach <= 0.0
                && self.role(place + 1) != Role::Or
                && !(self.role(place + 1) == Role::Comma && self.continues_list(place + 1))
            {
                self.end_negation();
            }
        }
    }

    fn grudge(&mut self, place: usize) {
        if self.is_induced && self.clause.negation.is_none() {
            (self.tokens[place].base, self.tokens[place].weight) = (-GRUDGING, -GRUDGING);
        }
    }

    /// "Too sweet" is a complaint. "Not too happy" is only "not very happy".
    fn read_excess(&mut self, place: usize) {
        let token = &mut self.tokens[place];
        if self.clause.negation.is_none() || token.weight == 0.0 {
            token.weight = -(0.7 * token.weight.abs()).max(-token.weight).max(EXCESS);
            token.rules.insert(Rule::Excess);
        }
    }

    fn read_opinion(&mut self, place: usize) {
        let lexeme = *self.lexeme(place);
        let is_comparative = lexeme.has(traits::COMPARATIVE)
            || self.clause.degree.is_some_and(|(_, at)| self.is(at, Sign::Comparing));
        let is_negated =
            self.clause.negation.is_some() && !self.is_superlative(place, is_comparative);
        let word = &self.text.as_bytes()[self.tokens[place].start..self.tokens[place].end];
        let (clause, token) = (&mut self.clause, &mut self.tokens[place]);
        if clause.has_copula && self.is_induced {
            token.scale(PREDICATE, Rule::Predicate);
        }
        if let Some((factor, _)) = clause.degree {
            // "Not very good" is milder than "not good".
            token.scale(
                if is_negated && factor > 1.0 { 0.9 } else { factor },
                if factor < 1.0 { Rule::Dampener } else { Rule::Booster },
            );
        }
        if let Some(negation) = &mut clause.negation {
            if is_negated {
                let is_denied_praise =
                    token.weight > 0.0 && !negation.has_found_opinion && self.is_induced;
                token.scale_sides(-NEGATED_PRAISE, -NEGATED_BLAME, Rule::Negation);
                token.weight -= if is_denied_praise { BARE_NEGATOR } else { 0.0 };
                if clause.is_unreal {
                    token.scale(UNREAL_NEGATED, Rule::Unreal);
                }
            } else {
                token.scale(SUPERLATIVE, Rule::Superlative);
            }
            negation.reach *= f32::from(is_negated);
            negation.has_found_opinion = true;
        } else if clause.has_modal && clause.has_copula && is_comparative && token.weight > 0.0 {
            // "It could be better."
            token.scale(-1.0, Rule::Unreal);
        } else if clause.is_unreal {
            token.scale_sides(UNREAL_PRAISE, UNREAL_BLAME, Rule::Unreal);
        } else if clause.has_modal && token.weight > 0.0 {
            token.scale(MODAL_PRAISE, Rule::Unreal);
        }
        if clause.is_conceded {
            token.scale(CONCEDED, Rule::Concession);
        }
        if lexeme.has(traits::STRETCHED)
            || word.len() > 2 && word.iter().all(u8::is_ascii_uppercase)
        {
            token.scale(SHOUTED, Rule::Emphasis);
        } else if place > 0
            && word.first().is_some_and(u8::is_ascii_uppercase)
            && !lexeme.has(traits::SEED)
            && self.is_induced
        {
            token.scale(NAMELIKE, Rule::Name);
        }
    }

    /// Whether a hyphen joins a token to the one before.
    fn is_joined(&self, place: usize) -> bool {
        self.tokens.get(place).is_some_and(|token| self.text[..token.start].ends_with('-'))
    }

    fn is(&self, place: usize, sign: Sign) -> bool {
        sign.includes(&self.text[self.tokens[place].start..self.tokens[place].end])
    }

    /// "Could not be better", "never been so happy" and "can't praise it enough" deny nothing.
    fn is_superlative(&self, place: usize, is_comparative: bool) -> bool {
        let Some(negator) = self.clause.negation.as_ref().map(|negation| negation.place) else {
            return false;
        };
        let is_never = self.is(negator, Sign::Never);
        let is_impossible = negator > 0 && self.is(negator - 1, Sign::Able);
        let after = |count| (place + 1..self.tokens.len()).take(count);
        // "Love it more", but not "love it any more".
        let compares = |later: usize| {
            self.is(later, Sign::Comparing) && self.role(later - 1) != Role::Determiner
        };
        (is_never || is_impossible) && (is_comparative || after(2).any(compares))
            || is_never && (negator..place).any(|between| self.is(between, Sign::Exclaiming))
            || is_impossible && after(5).any(|later| self.is(later, Sign::Sufficing))
    }

    fn start_negation(&mut self, place: usize) {
        let token = self.tokens[place];
        // "A little slow", "the least" and "not without charm" start nothing.
        let follows_determiner =
            place > 0 && self.role(place - 1) == Role::Determiner && self.lexeme(place).value < 2.0;
        let is_doubled = token.role == Role::NearNegator
            && self.clause.negation.as_ref().is_some_and(|negation| !negation.has_found_opinion);
        if is_doubled {
            self.tokens[place].weight = 0.0;
            self.clause.negation = None;
        } else if !follows_determiner || self.is_joined(place + 1) {
            self.end_negation();
            let is_prefix = self.is_joined(place + 1);
            let reach = if is_prefix { 1.0 } else { self.lexeme(place).value };
            self.clause.negation = Some(Negation { place, reach, has_found_opinion: false });
        }
        self.clause.degree = None;
    }

    #[inline]
    fn end_negation(&mut self) {
        let Some(Negation { place, has_found_opinion, .. }) = self.clause.negation.take() else {
            return;
        };
        let negator = &mut self.tokens[place];
        if has_found_opinion {
            negator.weight = 0.0;
        } else if negator.role == Role::Negator && self.is_induced {
            (negator.base, negator.weight) = (-BARE_NEGATOR, -BARE_NEGATOR);
        }
    }

    /// Whether a comma lies inside a negated list: "no dents, scratches or cracks".
    fn continues_list(&mut self, comma: usize) -> bool {
        let items = (comma + 1..self.tokens.len()).take(6).map(|place| self.role(place));
        let is_list = comma > 0
            && self.role(comma - 1) == Role::Content
            && items.into_iter().find(|role| !matches!(role, Role::Content | Role::Comma))
                == Some(Role::Or);
        let negation = self.clause.negation.as_mut().filter(|_| is_list);
        negation.map(|negation| negation.reach = negation.reach.max(2.0)).is_some()
    }

    fn read_absence(&mut self, place: usize) {
        let follows_complaint =
            place > 0 && self.tokens[place - 1].weight < 0.0 && self.tokens[place - 1].base < 0.0;
        if follows_complaint
            && (self.is_joined(place) || self.lexeme(place - 1).has(traits::usually(Pos::Noun)))
        {
            self.tokens[place - 1].scale(-1.0, Rule::Negation);
            self.tokens[place].weight = 0.0;
        } else {
            self.read_content(place);
        }
    }

    /// A word of degree before an opinion scales it, and is otherwise an opinion like any other.
    fn read_degree(&mut self, place: usize) {
        let is_between = |later: &usize| {
            matches!(self.role(*later), Role::Degree | Role::Determiner | Role::Excess)
        };
        let target = (place + 1..self.tokens.len()).take(4).find(|later| !is_between(later));
        if target.is_some_and(|target| {
            self.tokens[target].weight != 0.0 && self.role(target) != Role::Emoji
        }) {
            let factor =
                self.clause.degree.map_or(1.0, |(factor, _)| factor) * self.lexeme(place).value;
            self.clause.degree = Some((factor.min(2.5), place));
            self.tokens[place].weight = 0.0;
        } else if self.tokens[place].weight != 0.0 {
            self.read_content(place);
        }
    }

    /// Applies what the sentence's last contrast and its closing marks say.
    fn weigh_whole(&mut self, contrast: Option<usize>) {
        if let Some(contrast) = contrast {
            let (before, after) = self.tokens.split_at_mut(contrast);
            before.iter_mut().for_each(|token| token.scale(BEFORE_CONTRAST, Rule::Contrast));
            after.iter_mut().for_each(|token| token.scale(AFTER_CONTRAST, Rule::Contrast));
        }
        let marks = || {
            self.tokens
                .iter()
                .rev()
                .take_while(|token| matches!(token.role, Role::Question | Role::Exclamation))
        };
        let exclamations = marks().filter(|mark| mark.role == Role::Exclamation).count().min(3);
        if exclamations > 0 {
            self.tokens.iter_mut().for_each(|token| {
                token.scale(1.0 + EXCLAIMED * exclamations as f32, Rule::Emphasis)
            });
        } else if marks().next().is_some() {
            self.tokens
                .iter_mut()
                .filter(|token| token.weight > 0.0)
                .for_each(|token| token.scale(QUESTIONED_PRAISE, Rule::Question));
        }
    }
}
