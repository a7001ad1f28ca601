//! The page of `score --report`, gathered text by text in bounded memory.

use hashbrown::HashMap;
use serde::Serialize;
use serde_json::json;

use super::{
    chart::{Axis, BLUE, Chart, GREY, Mark, ORANGE},
    render,
};
use crate::{
    lexicon::Label,
    score::{TextScore, Trigger, sentences},
    wordnet::key,
};

/// Odd, so that zero has a bar of its own.
const BINS: usize = 21;
const SHOWN: usize = 15;
const EXAMPLES: usize = 6;
const LONGEST_EXAMPLE: usize = 400;
/// Past this many distinct triggers, the rarest are forgotten.
const MOST_TRIGGERS: usize = 200_000;

#[derive(Clone, PartialEq, Serialize)]
struct Example {
    sum: f32,
    /// The sentence in pieces, each with its weight and its rules if it is a trigger.
    pieces: Vec<(String, f32, String)>,
}

/// How often a trigger occurred, and how much it weighed in all.
#[derive(Clone, Copy, Default)]
struct Uses {
    count: usize,
    weight: f64,
}

impl Uses {
    fn add(&mut self, more: Self) {
        self.count += more.count;
        self.weight += more.weight;
    }

    fn mean(self) -> f64 {
        self.weight / self.count as f64
    }
}

#[derive(Default)]
pub(crate) struct TextReport {
    bins: [usize; BINS],
    by_label: [usize; 4],
    /// The positive triggers, and the negative.
    triggers: [HashMap<String, Uses>; 2],
    examples: [Vec<Example>; 2],
}

impl TextReport {
    pub(crate) fn add(&mut self, text: &str, score: TextScore, triggers: &[Trigger]) {
        self.by_label[score.label as usize] += 1;
        if let Some(score) = score.score {
            self.bins[((score + 1.0) / 2.0 * (BINS - 1) as f32).round() as usize] += 1;
        }
        for trigger in triggers {
            let name = key(&text[trigger.span.clone()]);
            let name = if trigger.base * trigger.weight < 0.0 {
                format!("{name} (reversed)")
            } else {
                name
            };
            let uses = self.triggers[usize::from(trigger.weight < 0.0)].entry(name).or_default();
            uses.add(Uses { count: 1, weight: trigger.weight.abs().into() });
        }
        let mut rest = triggers;
        for span in sentences(text) {
            let inside;
            (inside, rest) =
                rest.split_at(rest.partition_point(|trigger| trigger.span.start < span.end));
            let sum: f32 = inside.iter().map(|trigger| trigger.weight).sum();
            let examples = &self.examples[usize::from(sum < 0.0)];
            if sum != 0.0
                && span.len() <= LONGEST_EXAMPLE
                && examples.get(EXAMPLES - 1).is_none_or(|last| sum.abs() > last.sum.abs())
            {
                let pieces = Trigger::pieces(text, span, inside).map(|(piece, trigger)| {
                    let rules = trigger.map(Trigger::rule_names).unwrap_or_default();
                    (piece.into(), trigger.map_or(0.0, |trigger| trigger.weight), rules)
                });
                self.keep(Example { sum, pieces: pieces.collect() });
            }
        }
    }

    fn keep(&mut self, example: Example) {
        let examples = &mut self.examples[usize::from(example.sum < 0.0)];
        if !examples.contains(&example) {
            examples.insert(
                examples.partition_point(|other| other.sum.abs() >= example.sum.abs()),
                example,
            );
            examples.truncate(EXAMPLES);
        }
    }

    pub(crate) fn merge(&mut self, later: Self) {
        let counts = self
            .bins
            .iter_mut()
            .zip(later.bins)
            .chain(self.by_label.iter_mut().zip(later.by_label));
        counts.for_each(|(count, more)| *count += more);
        for (counts, more) in self.triggers.iter_mut().zip(later.triggers) {
            more.into_iter().for_each(|(name, more)| counts.entry(name).or_default().add(more));
            if counts.len() > MOST_TRIGGERS {
                let mut sorted: Vec<usize> = counts.values().map(|uses| uses.count).collect();
                let (_, &mut median, _) = sorted.select_nth_unstable(MOST_TRIGGERS / 2);
                counts.retain(|_, uses| uses.count > median);
            }
        }
        later.examples.into_iter().flatten().for_each(|example| self.keep(example));
    }

    pub(crate) fn to_html(&self) -> String {
        let sides = [Label::Positive, Label::Negative].map(|side| {
            let (triggers, mut all) = (&self.triggers[side as usize], Uses::default());
            triggers.values().for_each(|&uses| all.add(uses));
            // Faint words are the commonest, and would crowd out those that carry the scores.
            let clear = triggers.iter().filter(|(_, uses)| uses.mean() >= all.mean() / 2.0);
            let mut triggers: Vec<_> = clear.map(|(name, uses)| (name, uses.count)).collect();
            triggers.sort_unstable_by(|a, b| b.1.cmp(&a.1).then(a.0.cmp(b.0)));
            triggers.truncate(SHOWN);
            json!({ "name": side, "triggers": triggers, "examples": self.examples[side as usize] })
        });
        render(
            "texts",
            json!({ "by_label": self.by_label, "chart": self.histogram(), "sides": sides }),
        )
    }

    fn histogram(&self) -> Chart {
        let up =
            Axis::around("texts", self.bins.iter().map(|&count| count as f64).chain([0.0, 5.0]));
        let mut chart = Chart::new(
            "Distribution of scores",
            [896.0, 280.0],
            Axis::around("score", [-1.0, 1.0]),
            up,
        );
        for (label, colour) in
            [(Label::Negative, ORANGE), (Label::Neutral, GREY), (Label::Positive, BLUE)]
        {
            let bars = (-10..)
                .zip(self.bins)
                .filter(|&(tenths, _)| Label::of_score(tenths as f32) == label);
            chart.add(
                "",
                Mark::Bars,
                colour,
                bars.map(|(tenths, count)| {
                    (f64::from(tenths) / 10.0, count as f64, format!("{count} texts"))
                }),
            );
        }
        chart
    }
}
