use std::fmt::Write;

use anyhow::Result;

use crate::{
    Explanation, Label, Pos, Reading, Share,
    cli::{
        options::{ModelArgs, PosArg, train},
        output::{
            BOLD, Cell, DIM, Format, FormatArgs, Output, paint, print, print_json, printable,
            style_of,
        },
    },
    model::Scope,
};

const SHARES_SHOWN: usize = 8;

/// Show why a word gets its label
#[derive(clap::Args)]
#[command(after_help = "Example:\n  glosspol explain toothsome")]
pub(in crate::cli) struct Args {
    /// The word or phrase
    word: String,

    /// adj, adv, noun or verb; any is the word as a whole
    #[arg(long, default_value = "any")]
    pos: PosArg,

    /// How many terms to list before the rest are summed [default: 8 in a table, otherwise all]
    #[arg(long, value_name = "N")]
    top: Option<usize>,

    #[command(flatten)]
    output: FormatArgs,

    #[command(flatten)]
    model: ModelArgs,
}

impl Args {
    pub(in crate::cli) fn run(self) -> Result<()> {
        let choice = self.model.resolve()?;
        let (trainer, words) = (choice.trainer()?, [self.word.as_str()]);
        let model = match choice.ready_model() {
            Some(model) => model,
            None => train(&trainer, Scope::Only(&words), &choice.seeds()?)?,
        };
        let mut explanation = trainer.explain(&model, &self.word, self.pos.0)?;
        let format = self.output.format();
        if let Some(top) = self.top.or((format == Format::Table).then_some(SHARES_SHOWN)) {
            explanation.shorten(top);
        }
        match format {
            Format::Table => print(&for_people(&explanation)?)?,
            Format::Json | Format::Jsonl => print_json(format, &explanation)?,
            Format::Tsv | Format::Csv => print_rows(format, &explanation)?,
        }
        Ok(())
    }
}

/// An explanation as a terminal shows it, without the colours.
pub fn describe(mut explanation: Explanation) -> String {
    explanation.shorten(SHARES_SHOWN);
    anstream::adapter::strip_str(&for_people(&explanation).unwrap_or_default()).to_string()
}

fn signed(number: f32) -> String {
    paint(style_of(Label::of_score(number)), format_args!("{number:+.4}"))
}

fn for_people(explanation: &Explanation) -> Result<String> {
    let Explanation { word, pos, verdict, readings } = explanation;
    let label = paint(style_of(verdict.label), verdict.label);
    let mut text =
        format!("{} ({}) is {label}", paint(BOLD, printable(word)), Pos::name_or_any(*pos));
    match verdict.score {
        Some(score) => write!(text, ": score {}, source {}", signed(score), verdict.source.name())?,
        None if readings.is_empty() => text += ": the dictionary does not have it",
        None => text += ": its glosses have nothing in common with the seeds'",
    }
    if let Some(confidence) = verdict.confidence {
        write!(text, ", confidence {confidence:.2}")?;
    }
    text.push('\n');
    for reading in readings {
        describe_reading(reading, &mut text)?;
    }
    Ok(text)
}

fn describe_reading(reading: &Reading, text: &mut String) -> std::fmt::Result {
    let entry = format!("{} ({})", printable(&reading.word), Pos::name_or_any(reading.pos));
    writeln!(text, "\n{} adds {}", paint(BOLD, entry), signed(reading.contribution))?;
    if reading.is_group {
        writeln!(text, "  It names people or a place, so it is neutral whatever follows.")?;
    } else if let Some(given) = reading.given {
        writeln!(text, "  It is given as {}, which overrides what follows.", signed(given))?;
    }
    if let Some(cosines) = reading.cosines {
        writeln!(
            text,
            "  Cosine with the positive seeds {:.4}, with the negative {:.4}",
            cosines.positive, cosines.negative
        )?;
    }
    if !reading.senses.is_empty() {
        writeln!(text, "  Senses")?;
    }
    for sense in &reading.senses {
        let contribution = sense.contribution.map(|share| signed(share) + "  ").unwrap_or_default();
        let id = if sense.id.is_empty() { String::new() } else { paint(DIM, &sense.id) + "  " };
        writeln!(text, "    {contribution}{id}{}", printable(&sense.definition))?;
    }
    list("Terms of the gloss vector", &reading.terms, text)?;
    list("Nearest seeds", &reading.seeds, text)
}

fn list(heading: &str, shares: &[Share], text: &mut String) -> std::fmt::Result {
    if !shares.is_empty() {
        writeln!(text, "  {heading}")?;
    }
    for Share { name, weight, contribution } in shares {
        let weight = weight
            .map(|weight| paint(DIM, format_args!(" × {}", (weight * 100.0).round() / 100.0)));
        writeln!(
            text,
            "    {}  {}{}",
            signed(*contribution),
            printable(name),
            weight.unwrap_or_default()
        )?;
    }
    Ok(())
}

fn print_rows(format: Format, explanation: &Explanation) -> std::io::Result<()> {
    let mut output = Output::new(
        format,
        &["word", "pos", "kind", "name", "weight", "contribution", "definition"],
    );
    let mut row = |word: &str, pos, kind, name: &str, weight, contribution, definition: &str| {
        let (word, pos, kind) =
            (Cell::Text(word), Cell::Name(Pos::name_or_any(pos)), Cell::Name(kind));
        output.row([
            word,
            pos,
            kind,
            Cell::Text(name),
            Cell::Score(weight),
            Cell::Score(contribution),
            Cell::Text(definition),
        ])
    };
    let Explanation { word, pos, verdict, readings } = explanation;
    row(word, *pos, "verdict", verdict.label.name(), None, verdict.score, "")?;
    for reading in readings {
        let (word, pos) = (&reading.word, reading.pos);
        let origin = if reading.given.is_some() { "given" } else { "gloss" };
        row(word, pos, "reading", origin, reading.given, Some(reading.contribution), "")?;
        for (side, cosine) in reading
            .cosines
            .iter()
            .flat_map(|both| [("positive", both.positive), ("negative", both.negative)])
        {
            row(word, pos, "cosine", side, Some(cosine), None, "")?;
        }
        for sense in &reading.senses {
            row(word, pos, "sense", &sense.id, None, sense.contribution, &sense.definition)?;
        }
        for (kind, shares) in [("term", &reading.terms), ("seed", &reading.seeds)] {
            shares.iter().try_for_each(|share| {
                row(word, pos, kind, &share.name, share.weight, Some(share.contribution), "")
            })?;
        }
    }
    output.finish()
}
