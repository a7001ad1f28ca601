//! A text's score, and the words that made it.

use std::ops::Range;

use serde::Serialize;

use super::{Rules, Token};
use crate::{lexicon::Label, model::Model};

/// Evidence of this weight, with nothing against it, gives a short text a score near one half.
const HALF_SURE: f32 = 0.6;
/// How far opinions that cancel, and words with no opinion, dilute a score.
const MIXED_DILUTION: f32 = 0.5;
const LENGTH_DILUTION: f32 = 0.012;
/// With the full rules and an induced lexicon, scores this near zero are neutral.
const NEUTRAL_TEXT: f32 = 0.05;
/// So is a text with no weight above this: plain facts are full of faintly pleasant words.
const FAINT: f32 = 0.14;

/// How positive or negative a text is.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct TextScore {
    /// `Unknown` if no opinion was found, and `Neutral` if those found balance.
    pub label: Label,
    /// From -1 to 1: the sum, relative to all the evidence and to the length of the text.
    pub score: Option<f32>,
    /// `positive` plus `negative`.
    pub sum: f32,
    /// The total of the positive weights.
    pub positive: f32,
    /// The total of the negative weights, which is zero or less.
    pub negative: f32,
    /// The number of words and phrases that had a weight.
    pub matches: usize,
    /// The number of tokens, counting a phrase as one.
    #[serde(skip)]
    pub tokens: usize,
}

impl TextScore {
    /// The negative, neutral and positive shares of the text, which add up to 1 unless it is empty.
    ///
    /// As in VADER, a plain token counts one, and an opinion of the greatest strength four.
    pub fn shares(&self) -> [f32; 3] {
        let parts = [
            4.0 * self.negative.abs(),
            self.tokens.saturating_sub(self.matches) as f32,
            4.0 * self.positive,
        ];
        parts.map(|part| part / parts.iter().sum::<f32>().max(f32::MIN_POSITIVE))
    }
}

#[derive(Default)]
pub(super) struct Totals {
    positive: f64,
    negative: f64,
    has_clear_opinion: bool,
    matches: usize,
    tokens: usize,
}

impl Totals {
    #[inline]
    pub(super) fn add(&mut self, sentence: &[Token]) {
        let (mut positive, mut negative) = (0.0_f32, 0.0_f32);
        for &Token { weight, .. } in sentence {
            positive += if weight > 0.0 { weight } else { 0.0 };
            negative += if weight < 0.0 { weight } else { 0.0 };
            self.matches += usize::from(weight != 0.0);
            self.has_clear_opinion |= weight.abs() > FAINT;
        }
        self.positive += f64::from(positive);
        self.negative += f64::from(negative);
        self.tokens += sentence.len();
    }

    /// The total of a learned model's weights, which already allow for the text's length.
    pub(super) fn of_learned(triggers: &[Trigger], tokens: usize) -> TextScore {
        let total = |side: f32| {
            triggers
                .iter()
                .map(|trigger| trigger.weight)
                .filter(|weight| weight * side > 0.0)
                .sum::<f32>()
                + 0.0
        };
        let (positive, negative) = (total(1.0), total(-1.0));
        let sum = positive + negative;
        let score = (!triggers.is_empty()).then(|| sum / (sum.abs() + HALF_SURE));
        let label = score.map_or(Label::Unknown, Label::of_score);
        TextScore { label, score, sum, positive, negative, matches: triggers.len(), tokens }
    }

    pub(super) fn finish(self, model: &Model, rules: Rules) -> TextScore {
        let Self { positive, negative, has_clear_opinion, matches, tokens } = self;
        let mass = (positive - negative) as f32;
        // Weights that balance on paper may miss by a rounding error.
        let sum =
            Some((positive + negative) as f32).filter(|sum| sum.abs() > 1e-6 * mass).unwrap_or(0.0);
        let dilution =
            HALF_SURE + MIXED_DILUTION * (mass - sum.abs()) + LENGTH_DILUTION * tokens as f32;
        let score = (matches > 0).then(|| sum / (sum.abs() + dilution));
        let is_faint = |score: f32| {
            rules == Rules::Full
                && model.is_induced()
                && (score.abs() <= NEUTRAL_TEXT || !has_clear_opinion)
        };
        let label = score.map_or(Label::Unknown, |score| {
            if is_faint(score) { Label::Neutral } else { Label::of_score(score) }
        });
        let scale = if rules == Rules::Count { 1.0 } else { model.scale() };
        let [sum, positive, negative] =
            [sum, positive as f32, negative as f32].map(|total| total * scale + 0.0);
        TextScore { label, score, sum, positive, negative, matches, tokens }
    }
}

/// A rule that changed a word's weight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rule {
    /// Its likely part of speech has a polarity of its own.
    PartOfSpeech,
    /// "Too" made it a complaint.
    Excess,
    /// It follows a verb such as "is".
    Predicate,
    /// A word such as "very".
    Booster,
    /// A word such as "slightly".
    Dampener,
    /// It lies in the scope of a negator.
    Negation,
    /// A negator that only strengthens it: "could not be better".
    Superlative,
    /// It is wished for or supposed.
    Unreal,
    /// It lies in a clause such as "although ...".
    Concession,
    /// It lies before or after "but".
    Contrast,
    /// Capitals, stretched letters or exclamation marks.
    Emphasis,
    /// It lies in a question.
    Question,
    /// It is capitalised like a name.
    Name,
    /// It has a weight, alone or with the word before it, that was learned from rated texts.
    Learned,
}

impl Rule {
    #[rustfmt::skip]
    const NAMED: [(Self, &'static str); 14] = [
        (Self::PartOfSpeech, "part-of-speech"), (Self::Excess, "excess"), (Self::Predicate, "predicate"), (Self::Booster, "booster"),
        (Self::Dampener, "dampener"), (Self::Negation, "negation"), (Self::Superlative, "superlative"),
        (Self::Unreal, "unreal"), (Self::Concession, "concession"), (Self::Contrast, "contrast"),
        (Self::Emphasis, "emphasis"), (Self::Question, "question"), (Self::Name, "name"),
        (Self::Learned, "learned"),
    ];

    /// The name in lower case.
    pub fn name(self) -> &'static str {
        Self::NAMED[self as usize].1
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct RuleSet(u16);

impl RuleSet {
    pub(super) const NONE: Self = Self(0);

    pub(super) fn insert(&mut self, rule: Rule) {
        self.0 |= 1 << rule as u16;
    }

    pub(super) fn contains(self, rule: Rule) -> bool {
        self.0 & 1 << rule as u16 != 0
    }
}

/// A word or phrase that counted towards a text's score.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Trigger {
    /// Where it stands in the text, in bytes.
    pub span: Range<usize>,
    /// Its weight before the rules.
    pub base: f32,
    /// What it adds to the sum.
    pub weight: f32,
    /// The rules that touched it.
    pub rules: Vec<Rule>,
}

impl Trigger {
    /// The spans of a text's triggers in characters rather than bytes, as Python counts.
    pub fn character_spans(text: &str, triggers: &[Self]) -> impl Iterator<Item = Range<usize>> {
        let (mut bytes, mut characters) = (0, 0);
        let mut count_to = move |place: usize| {
            characters += text.get(bytes..place).map_or(0, |between| between.chars().count());
            bytes = place;
            characters
        };
        triggers.iter().map(move |trigger| count_to(trigger.span.start)..count_to(trigger.span.end))
    }

    /// Cuts a span of `text` into its `triggers` and what lies between them.
    #[cfg(feature = "cli")]
    pub(crate) fn pieces<'a>(
        text: &'a str,
        span: Range<usize>,
        triggers: &'a [Self],
    ) -> impl Iterator<Item = (&'a str, Option<&'a Self>)> {
        let mut from = span.start;
        let ends = triggers
            .iter()
            .flat_map(|trigger| [(trigger.span.start, None), (trigger.span.end, Some(trigger))]);
        ends.chain([(span.end, None)]).map(move |(end, trigger)| {
            let piece = &text[from..end.clamp(from, span.end)];
            from += piece.len();
            (piece, trigger)
        })
    }

    /// The rules' names, separated by commas.
    pub fn rule_names(&self) -> String {
        self.rules.iter().map(|rule| rule.name()).collect::<Vec<_>>().join(", ")
    }

    pub(super) fn new(token: &Token, scale: f32) -> Self {
        let is_negation = |rule| rule == Rule::Negation && token.rules.contains(Rule::Superlative);
        let rules = Rule::NAMED
            .iter()
            .map(|named| named.0)
            .filter(|&rule| token.rules.contains(rule) && !is_negation(rule));
        Self {
            span: token.start..token.end,
            base: token.base * scale,
            weight: token.weight * scale,
            rules: rules.collect(),
        }
    }
}
