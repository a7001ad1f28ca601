//! What added seeds changed, measured on the same test words before and after.

use hashbrown::HashMap;

use super::{Evaluation, Group, Outcome, Summary};
use crate::wordnet::Pos;

/// The normal quantile for a 95% interval.
const Z: f64 = 1.96;

/// Two evaluations whose outcomes pair up one to one.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Change {
    /// Without the added seeds.
    pub before: Evaluation,
    /// With them.
    pub after: Evaluation,
}

/// One row of a [`Change`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ChangeSummary<'a> {
    /// The row without the added seeds.
    pub before: Summary,
    /// The row with them.
    pub after: Summary,
    /// The gain in accuracy, in points.
    pub difference: Option<f64>,
    /// The 95% confidence interval of that gain.
    pub interval: Option<(f64, f64)>,
    /// The words that were wrong and are now right.
    pub mended: Vec<&'a str>,
    /// The words that were right and are now wrong.
    pub broken: Vec<&'a str>,
}

impl Change {
    /// Compares one group of outcomes.
    pub fn summary(&self, group: Group) -> ChangeSummary<'_> {
        let (before, after) = (self.before.summary(group), self.after.summary(group));
        let pairs = self.before.outcomes.iter().zip(&self.after.outcomes);
        let pairs = pairs
            .filter(|(outcome, _)| group.covers(outcome) && outcome.expected_label().is_polar());
        let gains: Vec<(&Outcome, f64)> = pairs
            .map(|(old, new)| (new, f64::from(new.is_right()) - f64::from(old.is_right())))
            .collect();
        let words = |sign: f64| {
            let mut words: Vec<&str> = gains
                .iter()
                .filter(|gain| gain.1 == sign)
                .map(|gain| gain.0.word.as_str())
                .collect();
            words.sort_unstable();
            words.dedup();
            words
        };
        let difference = after.accuracy.zip(before.accuracy).map(|(after, before)| after - before);
        let interval = difference.map(|difference| {
            let margin = 100.0 * Z * standard_error(&gains, group, difference / 100.0);
            ((difference - margin).max(-100.0), (difference + margin).min(100.0))
        });
        ChangeSummary {
            mended: words(1.0),
            broken: words(-1.0),
            before,
            after,
            difference,
            interval,
        }
    }
}

/// A word's parts of speech rise and fall together, so the word is the unit that is sampled.
fn standard_error(gains: &[(&Outcome, f64)], group: Group, mean: f64) -> f64 {
    let counts = Pos::ALL.map(|pos| gains.iter().filter(|gain| gain.0.pos == Some(pos)).count());
    let weight = |outcome: &Outcome| match (group, outcome.pos) {
        (Group::Macro, Some(pos)) => {
            1.0 / (counts[pos as usize] * counts.iter().filter(|&&count| count > 0).count()) as f64
        }
        _ => 1.0 / gains.len() as f64,
    };
    let (mut places, mut by_word) = (HashMap::new(), Vec::new());
    for &(outcome, gain) in gains {
        let place = *places.entry(&outcome.word).or_insert(by_word.len());
        by_word.resize(by_word.len().max(place + 1), 0.0);
        by_word[place] += weight(outcome) * (gain - mean);
    }
    by_word.iter().map(|deviation: &f64| deviation * deviation).sum::<f64>().sqrt()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Label, Method, Verdict};

    fn evaluation(scores: [f32; 4]) -> Evaluation {
        let outcome = |(score, word): (f32, &str)| {
            let verdict =
                Verdict { label: Label::of_score(score), score: Some(score), ..Verdict::UNKNOWN };
            Outcome { word: word.into(), pos: None, listed_pos: None, expected: 1.0, verdict }
        };
        Evaluation {
            method: Method::Linked,
            outcomes: scores.into_iter().zip(["a", "b", "c", "d"]).map(outcome).collect(),
        }
    }

    #[test]
    fn the_interval_matches_a_worked_example() {
        // The gains are 1, 1, -1 and 0: their mean is 0.25, and their squared deviations sum to 2.75.
        let change = Change {
            before: evaluation([-1.0, -1.0, 1.0, 1.0]),
            after: evaluation([1.0, 1.0, -1.0, 1.0]),
        };
        let summary = change.summary(Group::Any);
        assert_eq!(
            (summary.difference, summary.mended, summary.broken),
            (Some(25.0), vec!["a", "b"], vec!["c"])
        );
        assert!(
            (summary.interval.unwrap().0 - (25.0 - 196.0 * 2.75_f64.sqrt() / 4.0)).abs() < 1e-9
        );
    }
}
