//! Scoring a batch of texts into rows of output.

use std::io::Write;

use serde_json::json;

use super::{
    Args,
    input::{Batch, Texts},
};
use crate::{
    Label, Model,
    cli::{
        notice,
        output::{BOLD, Cell, DIM, Encoder, Format, paint, printable, style_of},
    },
    decimal,
    io::{Row, Value, lines_of},
    report::TextReport,
    score::{Extractor, Scorer, TextScore, Trigger, sentences},
};

const COLUMNS: [&str; 6] = ["label", "score", "sum", "positive", "negative", "matches"];

pub(super) struct Done {
    pub(super) rows: Vec<u8>,
    pub(super) report: TextReport,
    pub(super) bytes_read: usize,
}

pub(super) struct RowWriter<'a> {
    args: &'a Args,
    format: Format,
    input_columns: Vec<String>,
}

/// The work on one batch.
struct Job<'a, 'm, 's> {
    writer: &'a RowWriter<'a>,
    scorer: &'a mut Scorer<&'m Model>,
    extractor: Option<&'a mut Extractor<&'s Model>>,
    encoder: Encoder,
    done: Done,
}

impl<'a> RowWriter<'a> {
    pub(super) fn new(args: &'a Args, format: Format, input_columns: Vec<String>) -> Self {
        let writer = Self { args, format, input_columns: input_columns.clone() };
        for (old, new) in input_columns
            .iter()
            .zip(writer.columns(input_columns.clone()))
            .filter(|(old, new)| *old != new)
        {
            notice(format_args!("the input's column {old:?} is written as {new:?}"));
        }
        writer
    }

    /// Whether each text is shown with its triggers marked, in place of a row.
    pub(super) fn is_for_people(&self) -> bool {
        self.args.explain && self.format == Format::Table
    }

    /// All the columns. The scores keep their names, so an input column that clashes is renamed.
    pub(super) fn columns(&self, mut input: Vec<String>) -> Vec<String> {
        let is_by_line = self.args.column.is_none() && !self.args.whole;
        let sentence = (self.args.sentences && !is_by_line).then_some("sentence");
        if self.args.sentences && is_by_line {
            input.insert(input.len() - 1, "line".into());
        }
        let own: Vec<&str> = sentence
            .into_iter()
            .chain(COLUMNS)
            .chain(self.args.subjective.as_ref().map(|_| "kept"))
            .chain(self.args.explain.then_some("triggers"))
            .collect();
        for column in 0..input.len() {
            let is_taken = |name: &String, others: &[String]| {
                own.contains(&name.as_str()) || !name.is_empty() && others.contains(name)
            };
            if is_taken(&input[column], &input[..column]) {
                let mut names = std::iter::successors(Some(input[column].clone()), |name| {
                    Some(format!("input_{name}"))
                });
                input[column] = names.find(|name| !is_taken(name, &input)).unwrap_or_default();
            }
        }
        input.into_iter().chain(own.into_iter().map(str::to_owned)).collect()
    }

    pub(super) fn write(
        &self,
        batch: &Batch,
        scorer: &mut Scorer<&Model>,
        extractor: Option<&mut Extractor<&Model>>,
    ) -> Done {
        let input_columns = match &batch.texts {
            Texts::Rows { header, .. } if self.format.is_json() => {
                batch.file.iter().map(|_| "file").chain(header.cells()).map(str::to_owned).collect()
            }
            _ => self.input_columns.clone(),
        };
        let (width, bytes_read) = (input_columns.len(), batch.texts.size());
        let done = Done {
            rows: Vec::with_capacity(bytes_read * 3 / 2),
            report: TextReport::default(),
            bytes_read,
        };
        let mut job = Job {
            writer: self,
            extractor,
            scorer,
            encoder: Encoder::new(self.format, &self.columns(input_columns)),
            done,
        };
        let file = batch.file.as_deref().map(Cell::Text).into_iter();
        match &batch.texts {
            Texts::Lines { block, first_number } if self.args.sentences => {
                (*first_number..).zip(lines_of(block)).for_each(|(number, line)| {
                    job.text(file.clone().chain([Cell::Count(number)]), line)
                });
            }
            Texts::Lines { block, .. } => lines_of(block)
                .for_each(|line| job.row(file.clone().chain([Cell::Text(line)]), line)),
            Texts::Whole(text) => job.text(file, text),
            Texts::Rows { column, rows, .. } => {
                for row in rows {
                    job.text(
                        file.clone().chain((0..).map(|column| cell(row, column))).take(width),
                        row.cell(*column),
                    );
                }
            }
        }
        job.done
    }
}

fn cell(row: &Row, column: usize) -> Cell<'_> {
    match row.typed(column) {
        Value::Text(text) => Cell::Text(text),
        Value::Json(json) => Cell::Json(json),
        Value::Absent => Cell::Absent,
    }
}

impl Texts {
    fn size(&self) -> usize {
        match self {
            Self::Lines { block: text, .. } | Self::Whole(text) => text.len(),
            Self::Rows { rows, .. } => rows.iter().map(Row::size).sum(),
        }
    }
}

impl Job<'_, '_, '_> {
    /// Writes a row for the text, or one for each of its sentences.
    fn text<'c>(&mut self, before: impl Iterator<Item = Cell<'c>> + Clone, text: &'c str) {
        if !self.writer.args.sentences {
            return self.row(before, text);
        }
        // An empty text keeps its row.
        for span in sentences(text).chain(text.trim().is_empty().then_some(0..0)) {
            self.row(before.clone().chain([Cell::Text(&text[span.clone()])]), &text[span]);
        }
    }

    #[inline]
    fn row<'c>(&mut self, before: impl Iterator<Item = Cell<'c>>, text: &str) {
        let Args { explain, report, .. } = self.writer.args;
        if !explain && report.is_none() && self.extractor.is_none() {
            let score = self.scorer.score(text);
            return self.encoder.encode(before.chain(cells(score)), &mut self.done.rows);
        }
        let extract = self.extractor.as_mut().map(|extractor| extractor.extract(text));
        let (score, triggers) =
            self.scorer.explain(extract.as_ref().map_or(text, |extract| &extract.text));
        let kept = extract.map(|extract| {
            Cell::Score(
                (extract.words > 0).then(|| extract.words_kept as f32 / extract.words as f32),
            )
        });
        if report.is_some() {
            self.done.report.add(text, score, &triggers);
        }
        if self.writer.is_for_people() {
            return for_people(text, score, &triggers, &mut self.done.rows)
                .expect("writing to memory cannot fail");
        }
        let is_json = self.writer.format.is_json();
        let listed = if is_json { as_json(text, &triggers) } else { as_text(text, &triggers) };
        let last = if is_json { Cell::Json(&listed) } else { Cell::Text(&listed) };
        let before: Vec<Cell> = before.collect();
        self.encoder.encode(
            before.into_iter().chain(cells(score)).chain(kept).chain([last]),
            &mut self.done.rows,
        );
    }
}

#[inline]
fn cells<'c>(
    TextScore { label, score, sum, positive, negative, matches, .. }: TextScore,
) -> [Cell<'c>; 6] {
    let [sum, positive, negative] = [sum, positive, negative].map(|total| Cell::Score(Some(total)));
    [Cell::Name(label.name()), Cell::Score(score), sum, positive, negative, Cell::Count(matches)]
}

fn as_json(text: &str, triggers: &[Trigger]) -> String {
    let objects = triggers.iter().zip(Trigger::character_spans(text, triggers)).map(
        |(trigger, characters)| {
            json!({
                "text": text[trigger.span.clone()],
                "start": trigger.span.start,
                "end": trigger.span.end,
                "char_start": characters.start,
                "char_end": characters.end,
                "base": decimal(trigger.base),
                "weight": decimal(trigger.weight),
                "rules": trigger.rules.iter().map(|rule| rule.name()).collect::<Vec<_>>(),
            })
        },
    );
    serde_json::Value::from_iter(objects).to_string()
}

fn as_text(text: &str, triggers: &[Trigger]) -> String {
    let describe = |trigger: &Trigger| {
        let Trigger { span, weight, .. } = trigger;
        format!("{} [{span:?}] {weight:+.3} {}", &text[span.clone()], trigger.rule_names())
            .trim_end()
            .to_owned()
    };
    triggers.iter().map(describe).collect::<Vec<_>>().join("; ")
}

fn for_people(
    text: &str,
    score: TextScore,
    triggers: &[Trigger],
    out: &mut Vec<u8>,
) -> std::io::Result<()> {
    let style = |trigger: &Trigger| style_of(Label::of_score(trigger.weight));
    let shown = |piece: &str| printable(&piece.replace(['\n', '\r', '\t'], " ")).into_owned();
    for (piece, trigger) in Trigger::pieces(text, 0..text.len(), triggers) {
        write!(
            out,
            "{}",
            trigger.map_or_else(
                || shown(piece),
                |trigger| paint(style(trigger).underline(), shown(piece))
            )
        )?;
    }
    let figures = score
        .score
        .map(|number| format!(": score {number:+.3}, sum {:+.3}", score.sum))
        .unwrap_or_default();
    writeln!(
        out,
        "\n  {}{figures}",
        paint(style_of(score.label).effects(BOLD.get_effects()), score.label)
    )?;
    for trigger in triggers {
        let (weight, span) =
            (paint(style(trigger), format_args!("{:+.3}", trigger.weight)), &trigger.span);
        let rules = if trigger.rules.is_empty() {
            String::new()
        } else {
            format!(" from {:+.3} by {}", trigger.base, trigger.rule_names())
        };
        writeln!(
            out,
            "  {weight}  {}  {}",
            shown(&text[span.clone()]),
            paint(DIM, format_args!("{span:?}{rules}"))
        )?;
    }
    Ok(())
}
