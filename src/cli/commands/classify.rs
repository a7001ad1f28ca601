use std::path::PathBuf;

use anyhow::Result;

use crate::{
    Classifier, Model, Pos, Verdict, WordNet,
    cli::{
        options::{ModelArgs, PosArg},
        output::{Cell, Encoder, FormatArgs, Output},
        pipeline,
    },
    io::lines_of,
    model::Scope,
};

const COLUMNS: [&str; 8] =
    ["word", "pos", "label", "score", "confidence", "source", "id", "definition"];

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

    /// Give a row for each sense, with its WordNet id and definition
    #[arg(long)]
    senses: bool,

    #[command(flatten)]
    output: FormatArgs,

    #[command(flatten)]
    model: ModelArgs,
}

impl Args {
    pub(in crate::cli) fn run(self) -> Result<()> {
        let choice = self.model.resolve()?;
        let open = || self.model.reading.stream(self.input.as_deref().unwrap_or("-".as_ref()));
        let lines = self.words.is_empty().then(open).transpose()?;
        let words: Vec<&str> = self.words.iter().map(String::as_str).collect();
        let model =
            choice.model(if lines.is_some() { Scope::Everything } else { Scope::Only(&words) })?;
        let wordnet = self.senses.then(|| choice.wordnet()).transpose()?;
        wordnet.iter().try_for_each(|wordnet| model.check_senses(wordnet))?;

        let columns = if self.senses { &COLUMNS[..] } else { &COLUMNS[..6] };
        let mut output = Output::new(self.output.format(), columns);
        let (pos, encoder) = (self.pos.0, output.encoder());
        let new_rows = || Rows {
            model: &model,
            classifier: Classifier::new(&model, pos),
            wordnet,
            pos,
            encoder: encoder.clone(),
        };
        match lines {
            None => output.write(&new_rows().encode(words.into_iter(), 0))?,
            Some(mut lines) => {
                let new_worker = || {
                    let mut rows = new_rows();
                    move |block: String| rows.encode(lines_of(&block), 6 * block.len())
                };
                pipeline::run(
                    move || Ok(lines.next_block()?),
                    new_worker,
                    |rows| Ok(output.write(&rows)?),
                )?;
            }
        }
        Ok(output.finish()?)
    }
}

struct Rows<'a> {
    model: &'a Model,
    classifier: Classifier<'a>,
    /// Given if there is to be a row for each sense.
    wordnet: Option<&'a WordNet>,
    pos: Option<Pos>,
    encoder: Encoder,
}

impl Rows<'_> {
    fn encode<'a>(&mut self, words: impl Iterator<Item = &'a str>, capacity: usize) -> Vec<u8> {
        let mut rows = Vec::with_capacity(capacity);
        for word in words {
            let senses = self
                .wordnet
                .and_then(|wordnet| self.model.classify_senses(wordnet, word, self.pos).ok());
            for &(synset, verdict) in senses.iter().flatten() {
                let id = synset.to_string();
                let sense = [Cell::Text(&id), Cell::Text(synset.definition())];
                self.encoder.encode(
                    row(word, Some(synset.pos()), verdict).into_iter().chain(sense),
                    &mut rows,
                );
            }
            if senses.is_none_or(|senses| senses.is_empty()) {
                let cells = row(word, self.pos, self.classifier.classify(word));
                self.encoder.encode(cells.into_iter().chain([Cell::Score(None); 2]), &mut rows);
            }
        }
        rows
    }
}

#[inline]
fn row(word: &str, pos: Option<Pos>, verdict: Verdict) -> [Cell<'_>; 6] {
    let [label, score, confidence, source] = Cell::of_verdict(verdict);
    [Cell::Text(word), Cell::Name(Pos::name_or_any(pos)), label, score, confidence, source]
}
