//! Test outcomes, and the table that sums them up.

use serde::{Serialize, Serializer};
use serde_json::json;

use crate::io::decimal;
use crate::statistics::{area_under_curve, correlation, mean, percent};
use crate::{
    lexicon::Label,
    model::{Method, Verdict},
    wordnet::Pos,
};

/// One test of one word.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Outcome {
    /// The word, as its list gives it.
    pub word: String,
    /// The part of speech under which it was tested, or `None` for the entry as it is listed.
    pub pos: Option<Pos>,
    /// The part of speech that the list gives it.
    pub listed_pos: Option<Pos>,
    /// The list's score.
    pub expected: f32,
    /// The model's answer.
    pub verdict: Verdict,
}

impl Outcome {
    /// The list's label.
    pub fn expected_label(&self) -> Label {
        Label::of_score(self.expected)
    }

    /// Whether the forced two-way answer is the list's. An unknown word is never right.
    pub fn is_right(&self) -> bool {
        match self.verdict.score {
            Some(score) if score != 0.0 => Label::of_score(score) == self.expected_label(),
            _ => self.verdict.label == self.expected_label(),
        }
    }
}

/// The outcomes that one row of the table covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    /// The words that WordNet lists under one part of speech.
    Pos(Pos),
    /// Those of all four parts of speech, pooled.
    Micro,
    /// The mean of the parts of speech's figures.
    Macro,
    /// Every entry once, as it is listed, whether or not WordNet has it.
    Any,
}

impl Group {
    /// The table's rows, in order.
    pub const ALL: [Self; 7] = [
        Self::Pos(Pos::Adj),
        Self::Pos(Pos::Adv),
        Self::Pos(Pos::Noun),
        Self::Pos(Pos::Verb),
        Self::Micro,
        Self::Macro,
        Self::Any,
    ];

    /// The name in the table's `pos` column.
    pub fn name(self) -> &'static str {
        match self {
            Self::Pos(pos) => pos.name(),
            Self::Micro => "micro",
            Self::Macro => "macro",
            Self::Any => "any",
        }
    }

    pub(super) fn covers(self, outcome: &Outcome) -> bool {
        match self {
            Self::Pos(pos) => outcome.pos == Some(pos),
            Self::Micro | Self::Macro => outcome.pos.is_some(),
            Self::Any => outcome.pos.is_none(),
        }
    }
}

/// Where a row's figures come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A method, measured in this run.
    Measured,
    /// The paper's slides.
    Published,
    /// A fixed answer, measured in this run.
    Baseline,
}

impl Kind {
    /// The name in lower case.
    pub fn name(self) -> &'static str {
        ["measured", "published", "baseline"][self as usize]
    }
}

/// One row of the accuracy table. Figures are in percent, except the correlation.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Summary {
    /// What answered.
    pub method: &'static str,
    /// Where the figures come from.
    pub kind: Kind,
    /// What was tested.
    pub group: Group,
    /// The number of positive test items.
    pub n_positive: usize,
    /// The number of negative test items.
    pub n_negative: usize,
    /// The share of positive items that were called positive.
    pub accuracy_positive: Option<f64>,
    /// The share of negative items that were called negative.
    pub accuracy_negative: Option<f64>,
    /// The share of all items that were called rightly.
    pub accuracy: Option<f64>,
    /// The area under the ROC curve. An unknown word scores zero.
    pub auc: Option<f64>,
    /// The share of items that were not unknown.
    pub coverage: Option<f64>,
    /// Pearson's r with a graded list, over the items that were not unknown.
    pub correlation: Option<f64>,
}

impl Summary {
    /// The number of test items.
    pub fn n(&self) -> usize {
        self.n_positive + self.n_negative
    }

    /// The mean of the positive and the negative accuracy.
    pub fn balanced_accuracy(&self) -> Option<f64> {
        Some((self.accuracy_positive? + self.accuracy_negative?) / 2.0)
    }
}

/// Has the command line's column names.
impl Serialize for Summary {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let row = json!({
            "method": self.method,
            "pos": self.group.name(),
            "n": self.n(),
            "accuracy_positive": self.accuracy_positive,
            "accuracy_negative": self.accuracy_negative,
            "accuracy": self.accuracy,
            "balanced_accuracy": self.balanced_accuracy(),
            "auc": self.auc,
            "coverage": self.coverage,
            "correlation": self.correlation.map(|r| decimal(r as f32)),
            "n_positive": self.n_positive,
            "n_negative": self.n_negative,
            "kind": self.kind.name(),
        });
        row.serialize(serializer)
    }
}

/// How one method fared in a [`Trial`](super::Trial).
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Evaluation {
    /// The method.
    pub method: Method,
    /// Every test, in the order of the trial.
    pub outcomes: Vec<Outcome>,
}

impl Evaluation {
    /// One row of the table.
    pub fn summary(&self, group: Group) -> Summary {
        let pooled = self.pooled(group);
        if group != Group::Macro {
            return pooled;
        }
        let rows = Pos::ALL.map(|pos| self.pooled(Group::Pos(pos)));
        let average = |figure: fn(&Summary) -> Option<f64>| mean(rows.iter().filter_map(figure));
        Summary {
            accuracy_positive: average(|row| row.accuracy_positive),
            accuracy_negative: average(|row| row.accuracy_negative),
            accuracy: average(|row| row.accuracy),
            auc: average(|row| row.auc),
            coverage: average(|row| row.coverage),
            correlation: average(|row| row.correlation),
            ..pooled
        }
    }

    fn pooled(&self, group: Group) -> Summary {
        let outcomes: Vec<&Outcome> =
            self.outcomes.iter().filter(|outcome| group.covers(outcome)).collect();
        let [(positive, right_positive), (negative, right_negative)] =
            [Label::Positive, Label::Negative].map(|side| {
                let of_side = outcomes.iter().filter(|outcome| outcome.expected_label() == side);
                let scores: Vec<f32> =
                    of_side.clone().map(|outcome| outcome.verdict.score.unwrap_or(0.0)).collect();
                (scores, of_side.filter(|outcome| outcome.is_right()).count())
            });
        let answered = outcomes
            .iter()
            .filter_map(|outcome| Some((outcome.expected.into(), outcome.verdict.score?.into())));
        let answered: Vec<(f64, f64)> = answered.collect();
        let is_graded = outcomes.iter().any(|outcome| outcome.expected.fract() != 0.0);
        Summary {
            method: self.method.name(),
            kind: Kind::Measured,
            group,
            n_positive: positive.len(),
            n_negative: negative.len(),
            accuracy_positive: percent(right_positive, positive.len()),
            accuracy_negative: percent(right_negative, negative.len()),
            accuracy: percent(right_positive + right_negative, positive.len() + negative.len()),
            auc: area_under_curve(&positive, &negative),
            coverage: percent(answered.len(), outcomes.len()),
            correlation: correlation(&answered).filter(|_| is_graded),
        }
    }

    /// The misclassified words, the worst first: by part of speech, or whole if WordNet has none.
    pub fn errors(&self) -> Vec<&Outcome> {
        let is_in_table: hashbrown::HashSet<&str> = self
            .outcomes
            .iter()
            .filter(|outcome| outcome.pos.is_some())
            .map(|outcome| &*outcome.word)
            .collect();
        let wrong = self
            .outcomes
            .iter()
            .filter(|outcome| outcome.expected_label().is_polar() && !outcome.is_right());
        let mut errors: Vec<_> = wrong
            .filter(|outcome| outcome.pos.is_some() || !is_in_table.contains(&*outcome.word))
            .collect();
        let miss = |outcome: &Outcome| outcome.verdict.score.map_or(-1.0, f32::abs);
        errors.sort_by(|a, b| miss(b).total_cmp(&miss(a)));
        errors
    }

    /// The row that answering "negative" to the same words would get.
    pub fn always_negative(&self, group: Group) -> Summary {
        let verdict = Verdict { label: Label::Negative, score: Some(-1.0), ..Verdict::UNKNOWN };
        let covered = self.outcomes.iter().filter(|outcome| group.covers(outcome));
        let outcomes =
            covered.map(|outcome| Outcome { word: String::new(), verdict, ..*outcome }).collect();
        let summary = Self { method: self.method, outcomes }.summary(group);
        Summary { method: "always-negative", kind: Kind::Baseline, ..summary }
    }
}
