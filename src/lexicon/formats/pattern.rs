//! Pattern's XML: a `<word form pos polarity>` element for each sense.

use super::draft::Senses;
use crate::{
    error::{Result, quoted},
    io::{Lines, Node, for_each_node, parse_number},
    lexicon::Lexicon,
    wordnet::Pos,
};

pub(super) fn read(lines: Lines) -> Result<Lexicon> {
    let mut senses = Senses::new(lines.name());
    for_each_node(lines, |node, _| match node {
        Node::Start(word) if word.name() == "word" => {
            let polarity = word.required("polarity")?;
            let score = parse_number(polarity.trim()).filter(|score| score.abs() <= 1.0);
            let score = score
                .ok_or_else(|| format!("{} is not a polarity from -1 to 1", quoted(&polarity)))?;
            let tag = word.attribute("pos")?.unwrap_or_default().to_uppercase();
            let pos = ["JJ", "RB", "NN", "VB"].iter().position(|penn| tag.starts_with(penn));
            senses.push(&word.required("form")?, pos.map(|pos| Pos::ALL[pos]), score, 1.0)
        }
        _ => Ok(()),
    })?;
    senses.finish()
}
