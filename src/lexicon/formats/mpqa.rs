//! MPQA's subjectivity clues: `type=weaksubj len=1 word1=abandon pos1=verb ... priorpolarity=negative`.

use super::draft::{Draft, Value};
use crate::{
    error::{Result, count_and_name},
    io::Lines,
    lexicon::{Label, Lexicon},
    wordnet::Pos,
};

pub(super) fn is_entry(line: &str) -> bool {
    line.to_ascii_lowercase().contains("word1=")
}

pub(super) fn read(mut lines: Lines) -> Result<Lexicon> {
    let (mut draft, mut untidy) = (Draft::new(lines.name()), Vec::new());
    lines.for_each(|line| {
        if line.trim().is_empty() || line.starts_with('#') {
            return Ok(());
        }
        let fields = || line.split_whitespace().map(|field| field.split_once('='));
        let field = |name: &str| {
            let found = fields().flatten().find(|(other, _)| other.eq_ignore_ascii_case(name));
            found.map(|(_, value)| value).ok_or_else(|| format!("there is no {name}= field"))
        };
        let word = field("word1")?;
        if fields().any(|field| field.is_none()) {
            untidy.push(word.to_owned());
        }
        let polarity = field("priorpolarity")?.to_lowercase();
        let label = match polarity.trim_start_matches("weak").trim_start_matches("strong") {
            "both" => Label::Unknown,
            label => label.parse().map_err(|error: crate::Error| error.to_string())?,
        };
        let pos = Pos::parse_or_any(field("pos1").unwrap_or_default())
            .map_err(|error| error.to_string())?;
        draft.push(0, word, pos, Value::Label(label))
    })?;
    if !untidy.is_empty() {
        draft.notice(format_args!(
            "a stray token was ignored in these entries: {}",
            count_and_name(&untidy)
        ));
    }
    draft.finish(None).map(Lexicon::unordered)
}
