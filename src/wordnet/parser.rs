//! The wn-parser: one line of each of WordNet's database files, as `wndb(5WN)` describes them.

use super::{
    Pointer, Pos, Relation,
    synset::{Header, Synsets},
};
use crate::error::quoted;

/// A part of speech and an offset in one number, which names a synset until it has an index.
pub(super) fn address(pos: Pos, offset: u32) -> u32 {
    offset << 2 | pos as u32
}

pub(super) fn describe_address(address: u32) -> String {
    format!("synset {:08} of data.{}", address >> 2, Pos::ALL[address as usize & 3])
}

/// Whether a line is empty or belongs to the licence, which is indented.
pub(super) fn is_preamble(line: &str) -> bool {
    line.is_empty() || line.starts_with(' ')
}

/// The space-separated fields of a line.
struct Fields<'a>(&'a str);

impl<'a> Fields<'a> {
    #[inline]
    fn text(&mut self, what: &str) -> Result<&'a str, String> {
        let rest = self.0.trim_ascii_start();
        let (field, rest) =
            rest.split_at(rest.bytes().position(|byte| byte == b' ').unwrap_or(rest.len()));
        self.0 = rest;
        if field.is_empty() { Err(format!("the line ends before its {what}")) } else { Ok(field) }
    }

    #[inline(always)]
    fn number(&mut self, what: &str, radix: u32, largest: u32) -> Result<u32, String> {
        // One pass over the digits: this is where reading WordNet spends its time.
        let rest = self.0.trim_ascii_start();
        let (mut number, mut length) = (0_u64, 0);
        while let Some(digit) =
            rest.as_bytes().get(length).and_then(|&byte| char::from(byte).to_digit(radix))
        {
            (number, length) =
                (number.wrapping_mul(radix.into()).wrapping_add(digit.into()), length + 1);
        }
        if (1..=10).contains(&length)
            && number <= largest.into()
            && matches!(rest.as_bytes().get(length), None | Some(b' '))
        {
            self.0 = &rest[length..];
            return Ok(number as u32);
        }
        Err(invalid(self.text(what)?, what))
    }

    #[inline]
    fn offset(&mut self) -> Result<u32, String> {
        self.number("synset offset", 10, 99_999_999)
    }

    #[inline]
    fn pos(&mut self) -> Result<(Pos, bool), String> {
        let letter = self.text("part of speech")?;
        let pos = Pos::from_letter(letter)
            .ok_or_else(|| format!("{} is not a part of speech", quoted(letter)))?;
        Ok((pos, letter == "s"))
    }
}

#[cold]
fn invalid(field: &str, what: &str) -> String {
    format!("{} is not a valid {what}", quoted(field))
}

/// Adds a line of `data.*` to `synsets`. Its pointers' targets are still [`address`]es.
pub(super) fn data_line(line: &str, file_pos: Pos, synsets: &mut Synsets) -> Result<(), String> {
    let mut fields = Fields(line);
    let offset = fields.offset()?;
    let class = fields.number("lexicographer file number", 10, 255)? as u8;
    let (pos, is_satellite) = fields.pos()?;
    if pos != file_pos {
        return Err(format!("the synset's part of speech is {pos}"));
    }
    for _ in 0..fields.number("word count", 16, 255)? {
        let word = without_marker(fields.text("word")?);
        synsets.push_member(word, fields.number("lex_id", 16, 255)? as u8);
    }
    for _ in 0..fields.number("pointer count", 10, u32::MAX)? {
        let relation = relation(fields.text("pointer symbol")?);
        let offset = fields.offset()?;
        let target = address(fields.pos()?.0, offset);
        let [source_word, target_word] =
            (fields.number("source/target field", 16, 0xffff)? as u16).to_be_bytes();
        let words = source_word.checked_sub(1).zip(target_word.checked_sub(1));
        synsets.pointers.push(Pointer { relation, words, target });
    }
    // Verb frames may stand between the pointers and the gloss.
    let (_, gloss) = fields.0.split_once('|').ok_or("the line ends before its gloss")?;
    synsets.end_synset(Header { offset, pos, is_satellite, class }, gloss.trim_ascii());
    Ok(())
}

/// Drops the marker that says where an adjective may stand.
fn without_marker(word: &str) -> &str {
    ["(a)", "(p)", "(ip)"].iter().find_map(|marker| word.strip_suffix(marker)).unwrap_or(word)
}

fn relation(symbol: &str) -> Relation {
    match symbol {
        "!" => Relation::Antonym,
        "@" => Relation::Hypernym,
        "@i" => Relation::InstanceOf,
        "~" => Relation::Hyponym,
        "&" => Relation::SimilarTo,
        "^" => Relation::AlsoSee,
        "+" => Relation::Derivation,
        "\\" | "<" => Relation::Pertainym,
        ";u" => Relation::Usage,
        _ => Relation::Other,
    }
}

/// Reads a line of `index.*`: returns the lemma, and fills `offsets` with its synsets.
pub(super) fn index_line<'a>(line: &'a str, offsets: &mut Vec<u32>) -> Result<&'a str, String> {
    let mut fields = Fields(line);
    let lemma = fields.text("lemma")?;
    fields.pos()?;
    let senses = fields.number("synset count", 10, u16::MAX.into())?;
    for _ in 0..fields.number("pointer count", 10, u32::MAX)? {
        fields.text("pointer symbol")?;
    }
    fields.number("sense count", 10, u32::MAX)?;
    fields.number("tagged sense count", 10, u32::MAX)?;
    offsets.clear();
    for _ in 0..senses {
        offsets.push(fields.offset()?);
    }
    if senses == 0 { Err("the lemma has no senses".into()) } else { Ok(lemma) }
}

/// A line of `cntlist.rev`: a sense key, and how often that sense was tagged.
pub(super) struct TagCount<'a> {
    pub(super) lemma: &'a str,
    pub(super) class: u8,
    pub(super) lex_id: u8,
    /// The first word of a satellite's head synset; otherwise empty.
    pub(super) head: &'a str,
    pub(super) count: u16,
}

pub(super) fn count_line(line: &str) -> Result<TagCount<'_>, String> {
    let mut fields = Fields(line);
    let key = fields.text("sense key")?;
    fields.text("sense number")?;
    let count = fields.number("tag count", 10, u32::MAX)?.min(u16::MAX.into()) as u16;
    let parse_key = || {
        let (lemma, sense) = key.rsplit_once('%')?;
        let mut parts = sense.split(':').skip(1);
        let (class, lex_id) = (parts.next()?.parse().ok()?, parts.next()?.parse().ok()?);
        Some(TagCount { lemma, class, lex_id, head: without_marker(parts.next()?), count })
    };
    parse_key().ok_or_else(|| format!("{} is not a sense key", quoted(key)))
}
