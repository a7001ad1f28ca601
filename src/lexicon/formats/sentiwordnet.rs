//! SentiWordNet: a positive and a negative share for each synset, with its `word#rank` members.
//!
//! The members are named on each row, so the offsets, which belong to one WordNet version, go unused.

use super::draft::Senses;
use crate::{
    error::{Result, quoted},
    io::{Lines, parse_number},
    lexicon::Lexicon,
    wordnet::Pos,
};

pub(super) fn is_entry(line: &str) -> bool {
    let cells: Vec<&str> = line.split('\t').map(str::trim).collect();
    matches!(cells[..], [pos, _, _, _, members, ..] if pos.len() == 1 && members.contains('#'))
}

pub(super) fn read(mut lines: Lines) -> Result<Lexicon> {
    let mut senses = Senses::new(lines.name());
    lines.for_each(|line| {
        // The published file ends in a row of tabs and a `#`.
        if line.trim().is_empty() || line.trim_start().starts_with('#') {
            return Ok(());
        }
        let mut cells = line.split('\t').map(str::trim);
        let [pos, _, positive, negative, members] =
            [(); 5].map(|()| cells.next().unwrap_or_default());
        let pos: Pos = pos.parse().map_err(|error: crate::Error| error.to_string())?;
        let share = |cell: &str| {
            let share = parse_number(cell).filter(|share| (0.0..=1.0).contains(share));
            share.ok_or_else(|| format!("{} is not a share from 0 to 1", quoted(cell)))
        };
        let score = share(positive)? - share(negative)?;
        members.split(' ').try_for_each(|member| {
            let ranked = member
                .rsplit_once('#')
                .and_then(|(word, rank)| Some((word, rank.parse::<u16>().ok()?)));
            let (word, rank) =
                ranked.ok_or_else(|| format!("{} is not of the form word#rank", quoted(member)))?;
            senses.push(&word.replace('_', " "), Some(pos), score, f32::from(rank.max(1)).recip())
        })
    })?;
    senses.finish()
}
