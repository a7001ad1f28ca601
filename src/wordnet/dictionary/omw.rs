//! The Open Multilingual Wordnet's tab files: `00013887-a`, `cmn:lemma`, a word.

use hashbrown::HashMap;

use super::Builder;
use crate::{
    error::{Error, Result, quoted},
    io::Lines,
    wordnet::Pos,
};

fn parse(line: &str) -> Option<((Pos, u32), &str, &str)> {
    let mut cells = line.split('\t').map(str::trim);
    let (offset, pos) = cells.next()?.split_once('-').filter(|(offset, _)| offset.len() == 8)?;
    Some(((Pos::from_letter(pos)?, offset.parse().ok()?), cells.next()?, cells.next()?))
}

pub(super) fn is_entry(line: &str) -> bool {
    parse(line).is_some()
}

pub(super) fn read(mut lines: Lines, builder: &mut Builder) -> Result<()> {
    if !builder.wordnet.has_offsets_of_3_0() {
        let cause = format!(
            "its synsets are WordNet 3.0's offsets, which mean other things in {}",
            builder.wordnet.edition()
        );
        return Err(Error::in_file(lines.name(), cause));
    }
    let synsets: HashMap<_, _> = builder
        .wordnet
        .synsets()
        .map(|synset| ((synset.pos(), synset.offset()), synset.index()))
        .collect();
    lines.for_each(|line| {
        if line.trim().is_empty() || line.starts_with('#') {
            return Ok(());
        }
        let ((pos, offset), kind, word) = parse(line).ok_or_else(|| {
            format!("expected a synset, a type and a word, but found {}", quoted(line))
        })?;
        let synset = *synsets
            .get(&(pos, offset))
            .ok_or_else(|| format!("WordNet 3.0 has no synset {offset:08}-{}", pos.letter()))?;
        if !kind.ends_with("lemma") {
            return Ok(());
        }
        // The Chinese wordnet marks a particle that may be left off: 快乐+的.
        if let Some((stem, _)) = word.split_once('+').filter(|(stem, _)| !stem.is_ascii()) {
            builder.link(stem, synset)?;
            return builder.link(&word.replace('+', ""), synset);
        }
        builder.link(word, synset)
    })
}
