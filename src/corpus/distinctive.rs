//! Candidate seeds: the words whose use differs most between good and bad texts.

use super::{
    Corpus,
    documents::{Documents, GAP},
};
use crate::{
    error::Result,
    lexicon::Label,
    model::{Model, NEGATED, Source, Verdict},
    score::sentences,
    text::{cue, is_stop_word},
};

/// The prior gives each word this many imagined uses, shared between the sides as the texts are.
const PRIOR_USES: f32 = 4.0;
/// Below this z-score, a difference could well be chance.
const LEAST_Z: f32 = 1.5;
const LONGEST_EXAMPLE: usize = 160;
const MOST_CANDIDATES: usize = 2000;

/// A word that one side of a corpus uses more than the other.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Candidate {
    /// The word or phrase.
    pub word: String,
    /// The proposed score, from -1 to 1.
    pub score: f32,
    /// The log-odds ratio over its standard error.
    pub z: f32,
    /// The numbers of positive and of negative texts that use it, not counting negated uses.
    pub texts: [usize; 2],
    /// What the model says now.
    pub verdict: Verdict,
    /// A sentence that uses it, from its own side.
    pub example: String,
}

impl Candidate {
    /// The proposed label.
    pub fn label(&self) -> Label {
        Label::of_score(self.score)
    }

    /// Whether the texts use the word against the model's label.
    pub fn is_against_dictionary(&self) -> bool {
        self.verdict.label.sign() * self.score < 0.0
    }
}

impl Corpus {
    /// The words that tell the sides apart, surest first, less the seeds that already agree.
    ///
    /// They are ranked by the log-odds ratio with a prior, after Monroe, Colaresi and Quinn (2008).
    pub fn distinctive_words(&self, model: &Model) -> Result<Vec<Candidate>> {
        self.check_sides()?;
        let documents = Documents::new(self, model);
        // For each word and side: the number of texts, and the last of them.
        let mut uses = vec![[(0, usize::MAX); 2]; documents.words.len()];
        for text in (0..self.len()).filter(|&text| self.label(text).is_polar()) {
            for &word in documents.texts[text].iter().filter(|&&word| word != GAP) {
                let (count, last) = &mut uses[word as usize][self.label(text) as usize];
                (*count, *last) = (*count + usize::from(*last != text), text);
            }
        }
        // Counting against all uses of words allows for one side's texts being longer.
        let totals =
            [0, 1].map(|side| uses.iter().map(|uses| uses[side].0).sum::<usize>().max(1) as f32);
        let weigh = |(word, uses): (&str, &[(usize, usize); 2])| {
            let smoothed = [0, 1].map(|side| {
                uses[side].0 as f32 + PRIOR_USES * totals[side] / (totals[0] + totals[1])
            });
            let log_odds = (smoothed[0] / totals[0]).ln() - (smoothed[1] / totals[1]).ln();
            let z = log_odds / (smoothed[0].recip() + smoothed[1].recip()).sqrt();
            let is_content = || {
                word.contains(char::is_alphabetic)
                    && !word.starts_with(NEGATED)
                    && !is_stop_word(word)
                    && cue(word).is_none()
            };
            let verdict =
                (z.abs() >= LEAST_Z && is_content()).then(|| model.classify(word, None))?;
            let score = (log_odds / 2.5).tanh();
            let candidate = Candidate {
                word: word.into(),
                score,
                z,
                texts: uses.map(|uses| uses.0),
                verdict,
                example: String::new(),
            };
            let is_known = verdict.source == Source::Seed && verdict.label == candidate.label();
            (!is_known).then(|| (uses[candidate.label() as usize].1, candidate))
        };
        let mut found: Vec<_> = documents.words.iter().zip(&uses).filter_map(weigh).collect();
        found.sort_by(|a, b| b.1.z.abs().total_cmp(&a.1.z.abs()));
        let with_example = |(text, candidate): (usize, Candidate)| {
            let example = if text < self.len() {
                example(self.text(text), &candidate.word)
            } else {
                String::new()
            };
            Candidate { example, ..candidate }
        };
        Ok(found.into_iter().take(MOST_CANDIDATES).map(with_example).collect())
    }
}

/// The sentence that has `word`, cut to the part around it.
fn example(text: &str, word: &str) -> String {
    let first = word.split(' ').next().unwrap_or(word);
    let is_it = |chunk: &&str| {
        chunk
            .to_lowercase()
            .split(|letter: char| !letter.is_alphanumeric())
            .any(|part| part == first)
    };
    let sentences =
        || sentences(text).map(|span| text[span].split_whitespace().collect::<Vec<_>>());
    let chunks = sentences()
        .find(|chunks| chunks.iter().any(is_it))
        .or_else(|| sentences().next())
        .unwrap_or_default();
    let skipped = chunks.iter().position(is_it).unwrap_or(0).saturating_sub(12);
    let rest = chunks[skipped..].join(" ");
    let shown: String = rest.chars().take(LONGEST_EXAMPLE).collect();
    [if skipped > 0 { "…" } else { "" }, &shown, if shown.len() < rest.len() { "…" } else { "" }]
        .concat()
}
