//! LIWC's `.dic`: numbered categories between two `%` lines, then words with their numbers.

use super::categories::{Filing, sides};
use crate::{
    error::{Result, count_and_name, quoted},
    io::Lines,
    lexicon::{Lexicon, ReadOptions},
};

pub(super) fn read(mut lines: Lines, options: &ReadOptions) -> Result<Lexicon> {
    let categories = read_categories(&mut lines)?;
    let sides = sides(
        lines.name(),
        &categories.iter().map(|(_, name)| name.as_str()).collect::<Vec<_>>(),
        options,
    )?;
    let (mut filing, mut conditional) = (Filing::new(lines.name()), Vec::new());
    lines.for_each(|line| {
        let line = line.trim();
        if line.is_empty() {
            return Ok(());
        }
        let (word, numbers) =
            split_entry(line).ok_or_else(|| format!("{} has no category", quoted(line)))?;
        let mut word_sides = Vec::new();
        for number in numbers.split_whitespace() {
            // LIWC 2007 makes a few categories depend on the words around, as in `<of>131/125`.
            if numbers.contains('/') {
                conditional.push(word.to_owned());
                break;
            }
            let category = categories.iter().position(|category| number.parse() == Ok(category.0));
            word_sides.extend(
                sides
                    [category.ok_or_else(|| format!("there is no category {}", quoted(number)))?],
            );
        }
        filing.file(0, word, word_sides)
    })?;
    if !conditional.is_empty() {
        filing.draft.notice(format_args!(
            "entries that depend on context are skipped: {}",
            count_and_name(&conditional)
        ));
    }
    filing.finish()
}

fn read_categories(lines: &mut Lines) -> Result<Vec<(u32, String)>> {
    let (mut categories, mut marks) = (Vec::new(), 0);
    while let Some(line) = lines.next_line()? {
        let mut fields = line.split_whitespace();
        match (fields.next(), fields.next()) {
            (None, _) => {}
            (Some("%"), None) if marks == 1 => return Ok(categories),
            (Some("%"), None) => marks += 1,
            (Some(number), name) => match number.parse().ok().zip(name.map(str::to_owned)) {
                Some(category) => categories.push(category),
                None => return Err(lines.error("expected a category's number and name")),
            },
        }
    }
    Err(lines.error("the categories are not closed by a line with %"))
}

/// A tab ends the word if there is one, since the word may be a phrase.
fn split_entry(line: &str) -> Option<(&str, &str)> {
    let word = line.trim_end_matches(|letter: char| letter.is_ascii_digit() || letter == ' ');
    line.split_once('\t')
        .or_else(|| line[word.len()..].starts_with(' ').then(|| line.split_at(word.len())))
}
