use std::path::PathBuf;

use anyhow::Result;

use crate::{
    Model, Pos,
    cli::{
        options::{ModelArgs, PosArg},
        output::{Cell, FormatArgs, Output},
        pipeline,
    },
    model::Scope,
};

const COLUMNS: [&str; 6] = ["word", "pos", "label", "score", "confidence", "source"];

/// Label words as positive, negative, neutral or unknown
#[derive(clap::Args)]
#[command(after_help = "Example:\n  glosspol classify --pos adj toothsome dreary")]
pub(in crate::cli) struct Args {
    /// The words; with none, one per line from --input or standard input
    #[arg(value_name = "WORD")]
    words: Vec<String>,

    /// A file with one word per line
    #[arg(short, long, value_name = "FILE", conflicts_with = "words")]
    input: Option<PathBuf>,

    /// adj, adv, noun or verb; any is the word as a whole
    #[arg(long, default_value = "any")]
    pos: PosArg,

    #[command(flatten)]
    output: FormatArgs,

    #[command(flatten)]
    model: ModelArgs,
}

impl Args {
    pub(in crate::cli) fn run(self) -> Result<()> {
        let mut output = Output::new(self.output.format(), &COLUMNS);
        let pos = self.pos.0;
        if self.words.is_empty() {
            let mut lines =
                self.model.training.reading.stream(&self.input.unwrap_or("-".into()))?;
            let (model, encoder) = (self.model.model(Scope::Everything)?, output.encoder());
            let classify_block = |block: String| {
                let mut rows = Vec::with_capacity(6 * block.len());
                block.lines().for_each(|word| encoder.encode(row(&model, word, pos), &mut rows));
                rows
            };
            pipeline::run(
                move || Ok(lines.next_block()?),
                || classify_block,
                |rows| Ok(output.write(&rows)?),
            )?;
        } else {
            let words: Vec<&str> = self.words.iter().map(String::as_str).collect();
            let model = self.model.model(Scope::Only(&words))?;
            words.iter().try_for_each(|word| output.row(row(&model, word, pos)))?;
        }
        Ok(output.finish()?)
    }
}

#[inline]
fn row<'a>(model: &Model, word: &'a str, pos: Option<Pos>) -> [Cell<'a>; 6] {
    let [label, score, confidence, source] = Cell::of_verdict(model.classify(word, pos));
    [Cell::Text(word), Cell::Name(Pos::name_or_any(pos)), label, score, confidence, source]
}
