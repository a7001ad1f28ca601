//! One list of positive words and one of negative words, as Hu and Liu publish theirs.

use std::path::Path;

use super::draft::{Draft, Value};
use crate::{
    error::{Error, Result},
    io::{Lines, listing},
    lexicon::{Label, Lexicon, ReadOptions},
};

/// Comments start with `;` or `#`, but so do some emoticons and hashtags.
fn is_comment(line: &str) -> bool {
    matches!(line, ";" | "#")
        || ["; ", ";;", ";\t", "# "].iter().any(|start| line.starts_with(start))
}

/// The side that a name such as `positive-words.txt` or `NEG_list.txt` gives its file.
fn side_of_name(path: &Path) -> Option<Label> {
    let name = path.file_name()?.to_string_lossy().to_lowercase();
    let names = |side: Label| {
        let mut parts = name.split(|letter: char| !letter.is_alphabetic());
        name.contains(side.name()) || parts.any(|part| Label::parse(part) == Some(side))
    };
    match (names(Label::Positive), names(Label::Negative)) {
        (true, false) => Some(Label::Positive),
        (false, true) => Some(Label::Negative),
        _ => None,
    }
}

/// The side of a file of bare words, if its name or Liu's header gives one.
pub(super) fn side_of_list(name: &str, head: &[String]) -> Option<Label> {
    let from_header =
        head.iter().find_map(|line| Label::parse(line.strip_prefix("; Opinion Lexicon:")?.trim()));
    let mut words = head.iter().map(|line| line.trim()).filter(|line| !is_comment(line));
    let is_bare = !words.any(has_value);
    from_header
        .or_else(|| side_of_name(Path::new(name)))
        .filter(|_| is_bare || from_header.is_some())
}

/// Whether a line ends in a label or a score, as a table's rows do.
fn has_value(line: &str) -> bool {
    let mut cells = line.split(['\t', ',', ';', '|']).skip(1);
    line.contains('\t') || cells.any(|cell| super::table::parse_value(cell.trim()).is_some())
}

/// Opens any list. Liu's own negative list is ASCII but for one Latin-1 letter, in *naïve*.
pub(super) fn open(path: &Path, options: &ReadOptions) -> Result<Lines> {
    let is_as_published = || {
        let is_candidate = side_of_name(path) == Some(Label::Negative)
            && path.metadata().is_ok_and(|file| file.is_file() && file.len() < 1 << 16);
        is_candidate
            && std::fs::read(path).is_ok_and(|bytes| {
                [&b"; Opinion Lexicon: Negative"[..], b"\nna\xefve"]
                    .iter()
                    .all(|mark| memchr::memmem::find(&bytes, mark).is_some())
            })
    };
    Lines::open(
        path,
        options.encoding.or_else(|| is_as_published().then(|| "latin1".parse().ok())?),
    )
}

pub(super) fn read_folder(folder: &Path, options: &ReadOptions) -> Result<Lexicon> {
    let files = listing(folder)?;
    let sides = files.iter().rev().filter(|file| file.is_file()).filter_map(|file| {
        let side = side_of_name(file)?;
        Some(open(file, options).map(|lines| (side, lines)))
    });
    let sides: Vec<_> = sides.collect::<Result<_>>()?;
    if sides.is_empty() {
        let cause = "no file in this folder has \"positive\" or \"negative\" in its name";
        return Err(Error::in_file(folder.display(), cause));
    }
    read_sides(sides)
}

pub(in crate::lexicon) fn read_sides(sides: Vec<(Label, Lines)>) -> Result<Lexicon> {
    let names: Vec<&str> = sides.iter().map(|(_, lines)| lines.name()).collect();
    let mut draft = Draft::new(&names.join(" and "));
    for (side, mut lines) in sides {
        // Under Liu's own header, comments end at the first empty line, and the rest are all words.
        let (mut is_first, mut has_header, mut is_literal) = (true, false, false);
        lines.for_each(|line| {
            let word = line.trim();
            has_header |= word.starts_with("; Opinion Lexicon:");
            is_literal |= has_header && word.is_empty();
            if word.is_empty() || !is_literal && is_comment(word) {
                return Ok(());
            }
            let is_header = std::mem::take(&mut is_first) && super::table::is_word_header(word);
            match word {
                _ if is_header && !is_literal => Ok(()),
                _ if has_value(word) && !is_literal => {
                    Err(format!("a list of {side} words holds one word to a line"))
                }
                _ => draft.push(0, word, None, Value::Label(side)),
            }
        })?;
    }
    draft.finish(None).map(Lexicon::unordered)
}
