//! One word of a list, and the labels that words take.

use std::{borrow::Cow, fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{
    error::{Error, quoted},
    wordnet::{Pos, Word, WordNet, key},
};

/// In bytes. Longer entries are texts that were mistaken for a word list.
const LONGEST_WORD: usize = 255;

/// The polarity of a word or a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Label {
    /// Praise, or something welcome.
    Positive,
    /// Blame, or something unwelcome.
    Negative,
    /// There is evidence, and it points to neither side.
    Neutral,
    /// There is no evidence.
    Unknown,
}

impl Label {
    /// The name in lower case.
    pub fn name(self) -> &'static str {
        ["positive", "negative", "neutral", "unknown"][self as usize]
    }

    /// The side of zero on which a score lies.
    pub(crate) fn of_score(score: f32) -> Self {
        match score {
            _ if score > 0.0 => Self::Positive,
            _ if score < 0.0 => Self::Negative,
            _ => Self::Neutral,
        }
    }

    /// 1, -1, or 0 for no polarity.
    pub(crate) fn sign(self) -> f32 {
        [1.0, -1.0, 0.0, 0.0][self as usize]
    }

    /// Whether this is `Positive` or `Negative`.
    pub fn is_polar(self) -> bool {
        matches!(self, Self::Positive | Self::Negative)
    }

    /// Reads a label as people write it, such as `Neg` or `+`.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        const SPELLINGS: [(Label, &[&str]); 4] = [
            (Label::Positive, &["positive", "pos", "positiv", "+"]),
            (Label::Negative, &["negative", "neg", "negativ", "-", "−", "–"]),
            (Label::Neutral, &["neutral", "neu", "neut"]),
            (Label::Unknown, &["unknown", "skip", "?"]),
        ];
        let matches = |spelling: &&str| spelling.eq_ignore_ascii_case(text);
        SPELLINGS.iter().find(|(_, spellings)| spellings.iter().any(matches)).map(|found| found.0)
    }
}

impl FromStr for Label {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let cause = || format!("{} is not a label (positive, negative or neutral)", quoted(text));
        Self::parse(text.trim()).ok_or_else(|| Error::Invalid(cause()))
    }
}

impl fmt::Display for Label {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.name())
    }
}

/// A word with its polarity.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// The word or phrase, as given.
    pub word: String,
    /// The part of speech that is meant, or `None` for the word as a whole.
    pub pos: Option<Pos>,
    /// From -1 to 1. A bare label is -1, 0 or 1.
    pub score: f32,
    /// Whether the score gives a strength, or only a side.
    pub(crate) is_graded: bool,
    /// Whether the user gave it, rather than a built-in list.
    pub(crate) is_own: bool,
}

impl Entry {
    /// A word with a label and no strength.
    pub fn labelled(word: impl Into<String>, label: Label) -> Self {
        Self { is_graded: false, ..Self::scored(word, label.sign()) }
    }

    /// A word with a score from -1 to 1.
    pub fn scored(word: impl Into<String>, score: f32) -> Self {
        Self { word: word.into(), pos: None, score, is_graded: true, is_own: true }
    }

    /// Limits the entry to one part of speech.
    pub fn with_pos(self, pos: impl Into<Option<Pos>>) -> Self {
        Self { pos: pos.into(), ..self }
    }

    /// The side of zero on which the score lies.
    pub fn label(&self) -> Label {
        Label::of_score(self.score)
    }

    pub(crate) fn key(&self) -> Cow<'_, str> {
        if self.word.bytes().all(|byte| byte.is_ascii_lowercase()) {
            return Cow::Borrowed(&self.word);
        }
        key(&self.word).into()
    }

    /// The word itself in a wordnet. A built-in entry is English, whatever a dictionary may add.
    pub(crate) fn word_in<'a>(&self, wordnet: &'a WordNet) -> Option<Word<'a>> {
        if self.is_own {
            wordnet.word_by_key(&self.key())
        } else {
            wordnet.english_word(&self.key())
        }
    }

    pub(crate) fn check_word(word: &str) -> Result<(), String> {
        match key(word).len() {
            0 => Err("the word is missing".into()),
            length if length.max(word.len()) > LONGEST_WORD => Err(format!(
                "{} is longer than the limit of {LONGEST_WORD} bytes for a word",
                quoted(word)
            )),
            _ => Ok(()),
        }
    }

    pub(super) fn check(&self) -> Result<(), String> {
        Self::check_word(&self.word)?;
        if !(-1.0..=1.0).contains(&self.score) {
            return Err(format!(
                "the score of {}, {}, is outside -1..1",
                quoted(&self.word),
                self.score
            ));
        }
        Ok(())
    }

    /// One entry for several that name the same word, unless they are on both sides.
    pub(super) fn merged(repeats: &[Self]) -> Option<Self> {
        let has = |label| repeats.iter().any(|entry| entry.label() == label);
        if has(Label::Positive) && has(Label::Negative) {
            return None;
        }
        // A rating says more than a bare label, so labels count only where there is no rating.
        let is_graded = repeats.iter().any(|entry| entry.is_graded);
        let counted = || repeats.iter().filter(|entry| entry.is_graded == is_graded);
        let mean = counted().map(|entry| entry.score).sum::<f32>() / counted().count() as f32;
        Some(Self {
            score: if is_graded { mean } else { Label::of_score(mean).sign() },
            is_graded,
            is_own: repeats.iter().any(|entry| entry.is_own),
            ..repeats.first()?.clone()
        })
    }
}
