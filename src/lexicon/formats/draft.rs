//! A list as it is being read, before its scale is known.

use crate::{
    collections::Interner,
    error::{Error, Result, count_and_name},
    lexicon::{Entry, Label, Lexicon},
    wordnet::Pos,
};

/// What a row says about its word.
#[derive(Clone, Copy, Debug)]
pub(super) enum Value {
    Label(Label),
    /// A number on the file's scale, and whether it was written with a sign.
    Number {
        number: f32,
        is_signed: bool,
    },
    /// A label gives the side, and the number beside it may give the strength.
    Both(Label, f32),
}

struct DraftEntry {
    word: String,
    pos: Option<Pos>,
    value: Value,
    line: usize,
}

pub(super) struct Draft {
    name: String,
    entries: Vec<DraftEntry>,
    unlabelled: Vec<String>,
    notices: Vec<String>,
}

impl Draft {
    pub(super) fn new(name: &str) -> Self {
        Self { name: name.into(), entries: Vec::new(), unlabelled: Vec::new(), notices: Vec::new() }
    }

    pub(super) fn push(
        &mut self,
        line: usize,
        word: &str,
        pos: Option<Pos>,
        value: Value,
    ) -> Result<(), String> {
        Entry::check_word(word)?;
        match value {
            Value::Label(Label::Unknown) | Value::Both(Label::Unknown, _) => {
                self.unlabelled.push(word.into())
            }
            _ => self.entries.push(DraftEntry { word: word.into(), pos, value, line }),
        }
        Ok(())
    }

    pub(super) fn is_csv(&self) -> bool {
        self.name.to_lowercase().trim_end_matches(".gz").ends_with(".csv")
    }

    pub(super) fn is_within_one(&self) -> bool {
        self.numbers().all(|(number, _)| number.abs() <= 1.0)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    pub(super) fn notice(&mut self, notice: impl std::fmt::Display) {
        self.notices.push(format!("{}: {notice}", self.name));
    }

    /// Maps the scale onto -1..1.
    pub(super) fn finish(mut self, range: Option<(f32, f32)>) -> Result<Lexicon> {
        if self.entries.is_empty() {
            return Err(Error::in_file(&self.name, "there are no labelled words in it"));
        }
        if !self.unlabelled.is_empty() {
            let words = count_and_name(&self.unlabelled);
            self.notice(format_args!("words marked as having no label are skipped: {words}"));
        }
        self.settle_labelled_numbers(range.is_some());
        let (low, high) = match range {
            Some(range) => self.check_range(range)?,
            None => self.range_centred_on_zero()?,
        };
        let (middle, scale) = (low / 2.0 + high / 2.0, high / 2.0 - low / 2.0);
        // Lists of 1 and -1 are labels by another name.
        let is_graded = self.numbers().any(|(number, _)| ![low, middle, high].contains(&number))
            || scale != 1.0;
        let entries = self.entries.into_iter().map(|DraftEntry { word, pos, value, .. }| {
            let entry = match value {
                Value::Label(label) | Value::Both(label, _) => Entry::labelled(word, label),
                Value::Number { number, .. } => {
                    let score = ((number - middle) / scale).clamp(-1.0, 1.0);
                    Entry { is_graded, ..Entry::scored(word, score) }
                }
            };
            entry.with_pos(pos)
        });
        let lexicon = Lexicon::from_checked(entries.collect());
        Ok(Lexicon { scale: Some(scale), notices: self.notices, ..lexicon })
    }

    fn numbers(&self) -> impl Iterator<Item = (f32, usize)> {
        self.entries.iter().filter_map(|entry| match entry.value {
            Value::Number { number, .. } => Some((number, entry.line)),
            _ => None,
        })
    }

    /// Keeps a number beside a label where they agree, if the numbers are centred on zero.
    fn settle_labelled_numbers(&mut self, has_range: bool) {
        let is_below_zero =
            |entry: &DraftEntry| matches!(entry.value, Value::Both(_, number) if number < 0.0);
        let is_centred = !has_range && self.entries.iter().any(is_below_zero);
        for entry in &mut self.entries {
            if let Value::Both(label, number) = entry.value
                && is_centred
                && label == Label::of_score(number)
            {
                entry.value = Value::Number { number, is_signed: true };
            }
        }
    }

    fn check_range(&self, (low, high): (f32, f32)) -> Result<(f32, f32)> {
        if low >= high || !(high - low).is_normal() {
            return Err(Error::invalid(format!(
                "the range {low}..{high} must run from low to high"
            )));
        }
        match self.numbers().find(|(number, _)| !(low..=high).contains(number)) {
            Some((number, line)) => Err(Error::at_line(
                &self.name,
                line,
                format!("{number} is outside the range {low}..{high}"),
            )),
            None => Ok((low, high)),
        }
    }

    fn range_centred_on_zero(&self) -> Result<(f32, f32)> {
        let (low, high) = self.numbers().fold((f32::MAX, f32::MIN), |(low, high), (number, _)| {
            (low.min(number), high.max(number))
        });
        let shows_its_centre = |entry: &DraftEntry| match entry.value {
            Value::Number { is_signed, .. } => is_signed,
            Value::Label(label) | Value::Both(label, _) => label.is_polar(),
        };
        if high > 0.0 && !self.entries.iter().any(shows_its_centre) {
            let cause = format!(
                "the scores run from {low} to {high}, so the neutral point is unknown; \
                 state the scale, as in --range 1..9 or --range=-1..1"
            );
            return Err(Error::in_file(&self.name, cause));
        }
        let largest = high.max(-low).max(1.0);
        Ok((-largest, largest))
    }
}

/// A list that rates senses. A word's score is the weighted mean of its senses' scores.
pub(super) struct Senses {
    name: String,
    words: Interner,
    /// For each word and slot, the weighted sum of the scores and the sum of the weights.
    sums: Vec<[(f32, f32); 5]>,
}

impl Senses {
    pub(super) fn new(name: &str) -> Self {
        Self { name: name.into(), words: Interner::default(), sums: Vec::new() }
    }

    pub(super) fn push(
        &mut self,
        word: &str,
        pos: Option<Pos>,
        score: f32,
        weight: f32,
    ) -> Result<(), String> {
        let id = self.words.intern(word) as usize;
        if id == self.sums.len() {
            Entry::check_word(word)?;
            self.sums.push(Default::default());
        }
        let (sum, weights) = &mut self.sums[id][pos.map_or(0, |pos| 1 + pos as usize)];
        (*sum, *weights) = (*sum + score * weight, *weights + weight);
        Ok(())
    }

    pub(super) fn finish(self) -> Result<Lexicon> {
        let mut draft = Draft::new(&self.name);
        for (word, sums) in self.words.iter().zip(&self.sums) {
            let slots = [None]
                .into_iter()
                .chain(Pos::ALL.map(Some))
                .zip(sums)
                .filter(|(_, sums)| sums.1 > 0.0);
            draft.entries.extend(slots.map(|(pos, (sum, weights))| {
                let value =
                    Value::Number { number: (sum / weights).clamp(-1.0, 1.0), is_signed: true };
                DraftEntry { word: word.into(), pos, value, line: 0 }
            }));
        }
        draft.finish(Some((-1.0, 1.0))).map(Lexicon::unordered)
    }
}
