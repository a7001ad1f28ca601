//! A model's lexicon in other tools' formats.

use std::{fmt::Write, path::Path, str::FromStr};

use crate::{
    error::{Error, Result, quoted},
    io::write_atomically,
    lexicon::Label,
    model::{Listed, Method, Model, Verdict},
    wordnet::{Pos, Synset, WordNet},
};

/// A format that a lexicon can be written in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum ExportFormat {
    /// glosspol's own seed file, with labels, scores and parts of speech.
    #[default]
    Tsv,
    /// Ratings from -4 to 4, as vaderSentiment reads them.
    Vader,
    /// Whole ratings from -5 to 5.
    Afinn,
    /// A folder with a list of positive words and a list of negative words.
    Liu,
    /// Positive and negative shares for each synset; the rest of each is objective.
    Sentiwordnet,
}

impl FromStr for ExportFormat {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let formats = [Self::Tsv, Self::Vader, Self::Afinn, Self::Liu, Self::Sentiwordnet];
        let found =
            formats.into_iter().find(|format| format!("{format:?}").eq_ignore_ascii_case(name));
        found.ok_or_else(|| {
            Error::invalid(format!(
                "{} is not tsv, vader, afinn, liu or sentiwordnet",
                quoted(name)
            ))
        })
    }
}

/// What to export, and in which format.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Export {
    /// The format.
    pub format: ExportFormat,
    /// Only this part of speech.
    pub pos: Option<Pos>,
    /// Only scores at least this far from zero.
    pub min_strength: f32,
    /// Only answers with at least this confidence.
    pub min_confidence: f32,
}

impl Export {
    fn passes(&self, verdict: Verdict) -> bool {
        verdict.score.is_some_and(|score| score.abs() >= self.min_strength)
            && verdict.confidence.is_none_or(|confidence| confidence >= self.min_confidence)
    }

    /// The rows that pass the filters, in alphabetical order.
    pub fn rows<'a>(&self, model: &'a Model) -> Result<Vec<Listed<'a>>> {
        if self.min_confidence > 0.0 && !model.has_confidence() {
            return Err(Error::invalid(format!(
                "a {} model has no confidence to filter by",
                model.method()
            )));
        }
        let mut rows: Vec<Listed> = match (self.format, self.pos) {
            (ExportFormat::Tsv, None) => model.distinct_rows().collect(),
            (_, pos) => model.words(pos).collect(),
        };
        rows.retain(|row| self.passes(row.verdict));
        rows.sort_by_key(|row| row.word);
        Ok(rows)
    }

    /// Writes the file or, in Liu's format, the folder. Only SentiWordNet's format calls `wordnet`.
    pub fn save<'a>(
        &self,
        model: &Model,
        wordnet: impl FnOnce() -> Result<&'a WordNet>,
        path: &Path,
    ) -> Result<()> {
        if self.format != ExportFormat::Liu {
            return write_atomically(path, self.text(model, wordnet)?.as_bytes());
        }
        let rows = self.rows(model)?;
        std::fs::create_dir_all(path).map_err(|cause| Error::io(path.display(), cause))?;
        for (side, title) in [(Label::Positive, "Positive"), (Label::Negative, "Negative")] {
            let mut text = format!("; Opinion Lexicon: {title}\n; Made by glosspol.\n\n");
            rows.iter()
                .filter(|row| row.verdict.label == side)
                .for_each(|row| text.extend([&*one_line(row.word), "\n"]));
            write_atomically(&path.join(format!("{side}-words.txt")), text.as_bytes())?;
        }
        Ok(())
    }

    /// The content of the file, in any format but Liu's.
    pub fn text<'a>(
        &self,
        model: &Model,
        wordnet: impl FnOnce() -> Result<&'a WordNet>,
    ) -> Result<String> {
        let mut text = String::new();
        let rows = self.rows(model)?;
        // Those tools take every listed word for an opinion, which stops "not" and "very" from working.
        let rated = rows
            .iter()
            .filter(|row| row.verdict.label.is_polar() || model.method() == Method::Lexicon);
        let mut rated = rated.map(|row| (one_line(row.word), row.verdict));
        match self.format {
            ExportFormat::Tsv => write_tsv(&rows, &mut text),
            ExportFormat::Vader => rated.try_for_each(|(word, verdict)| {
                let rating = rating(verdict, 400.0) / 100.0;
                writeln!(text, "{word}\t{rating}\t0\t[{}]", rating.round() as i8)
            }),
            ExportFormat::Afinn => rated
                .try_for_each(|(word, verdict)| writeln!(text, "{word}\t{}", rating(verdict, 5.0))),
            ExportFormat::Sentiwordnet => {
                let wordnet = wordnet()?;
                model.check_senses(wordnet)?;
                self.write_sentiwordnet(model, wordnet, &mut text)
            }
            ExportFormat::Liu => {
                return Err(Error::invalid(
                    "Liu's format is two files; name a folder for them with -o",
                ));
            }
        }
        .expect("writing to memory cannot fail");
        Ok(text)
    }

    fn write_sentiwordnet(
        &self,
        model: &Model,
        wordnet: &WordNet,
        text: &mut String,
    ) -> std::fmt::Result {
        writeln!(
            text,
            "# Made by glosspol from {}.\n# ObjScore = 1 - (PosScore + NegScore)",
            wordnet.edition().name
        )?;
        writeln!(text, "# POS\tID\tPosScore\tNegScore\tSynsetTerms\tGloss")?;
        for pos in [Pos::Adj, Pos::Noun, Pos::Adv, Pos::Verb]
            .into_iter()
            .filter(|&pos| self.pos.is_none_or(|only| only == pos))
        {
            let verdicts = wordnet
                .synsets()
                .filter(|synset| synset.pos() == pos)
                .map(|synset| (synset, model.classify_synset(synset)));
            for (synset, verdict) in verdicts.filter(|&(_, verdict)| self.passes(verdict)) {
                let share = |side| {
                    if verdict.label == side { rating(verdict, 1000.0).abs() / 1000.0 } else { 0.0 }
                };
                let (positive, negative, members) =
                    (share(Label::Positive), share(Label::Negative), members(wordnet, synset));
                writeln!(
                    text,
                    "{}\t{:08}\t{positive}\t{negative}\t{members}\t{}",
                    pos.letter(),
                    synset.offset(),
                    one_line(synset.gloss())
                )?;
            }
        }
        Ok(())
    }
}

fn one_line(word: &str) -> std::borrow::Cow<'_, str> {
    if word.contains(['\t', '\r', '\n']) {
        word.replace(['\t', '\r', '\n'], " ").into()
    } else {
        word.into()
    }
}

/// The score as a whole number up to `scale`. A polar word never rounds to zero.
fn rating(verdict: Verdict, scale: f32) -> f32 {
    (verdict.score.unwrap_or(0.0).abs() * scale).round().max(1.0) * verdict.label.sign()
}

fn write_tsv(rows: &[Listed], text: &mut String) -> std::fmt::Result {
    writeln!(text, "word\tlabel\tscore\tpos\tconfidence\tsource")?;
    for Listed { word, pos, verdict } in rows {
        // The reader would take these for a comment, or strip their quotes.
        let quote = if word.starts_with("# ") || word.starts_with('"') { "\"" } else { "" };
        let [score, confidence] = [verdict.score, verdict.confidence]
            .map(|number| number.map(|number| number.to_string()).unwrap_or_default());
        let (word, label, pos, source) =
            (one_line(word), verdict.label, Pos::name_or_any(*pos), verdict.source.name());
        writeln!(text, "{quote}{word}{quote}\t{label}\t{score}\t{pos}\t{confidence}\t{source}")?;
    }
    Ok(())
}

/// A synset's words as `word#rank`.
fn members(wordnet: &WordNet, synset: Synset) -> String {
    let ranked = synset.words().map(|member| {
        let mut senses = wordnet.word(member).into_iter().flat_map(|word| word.senses());
        let rank = senses
            .find(|sense| sense.synset.index() == synset.index())
            .map_or(0, |sense| sense.rank);
        format!("{}#{}", member.to_lowercase().replace(' ', "_"), u32::from(rank) + 1)
    });
    ranked.collect::<Vec<_>>().join(" ")
}
