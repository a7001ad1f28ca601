//! Any input as numbered lines of UTF-8.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
    str::FromStr,
};

use encoding_rs_io::DecodeReaderBytesBuilder;
use memchr::{memchr, memchr_iter, memrchr};

use crate::error::{Error, Result, quoted};

const MEGABYTE: usize = 1 << 20;
/// The most that is read from a file whose content is kept in memory, after any unpacking.
pub(super) const LARGEST_KEPT: usize = 256 * MEGABYTE;
const READ_SIZE: usize = 256 << 10;

/// A character encoding, parsed from a name such as `latin1` or `big5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(&'static encoding_rs::Encoding);

impl FromStr for Encoding {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        [name.to_owned(), name.replace(['-', '_'], "")]
            .iter()
            .find_map(|label| encoding_rs::Encoding::for_label_no_replacement(label.as_bytes()))
            .map(Self)
            .ok_or_else(|| Error::invalid(format!("unknown encoding {}", quoted(name))))
    }
}

/// Reads lines that end in LF, CRLF or, in a file with no LF, CR.
pub(crate) struct Lines {
    name: String,
    source: Box<dyn Read + Send>,
    longest_line: usize,
    largest_file: usize,
    bytes_read: usize,
    /// Bytes that have been read but are not yet known to be whole, valid lines.
    pending: Vec<u8>,
    /// Whole lines, ready to hand out from `cursor` on.
    ready: String,
    cursor: usize,
    ends_in_cr: Option<bool>,
    at_end: bool,
    unterminated: bool,
    number: usize,
}

impl Lines {
    /// Reads `source` as UTF-8, or as its byte-order mark or `encoding` says.
    pub(crate) fn new(
        name: impl ToString,
        source: impl Read + Send + 'static,
        encoding: Option<Encoding>,
    ) -> Self {
        // UTF-8 passes through undecoded, so that a bad byte is reported rather than replaced.
        let encoding = encoding.map(|named| named.0).filter(|&named| named != encoding_rs::UTF_8);
        let decoded = DecodeReaderBytesBuilder::new()
            .encoding(encoding)
            .utf8_passthru(encoding.is_none())
            .strip_bom(true)
            .bom_override(true)
            .build(source);
        Self {
            name: name.to_string(),
            source: Box::new(decoded),
            longest_line: 64 * MEGABYTE,
            largest_file: LARGEST_KEPT,
            bytes_read: 0,
            pending: Vec::new(),
            ready: String::new(),
            cursor: 0,
            ends_in_cr: None,
            at_end: false,
            unterminated: false,
            number: 0,
        }
    }

    /// Opens a file, unpacking it if its name ends in `.gz`.
    pub(crate) fn open(path: &Path, encoding: Option<Encoding>) -> Result<Self> {
        let file = File::open(path).map_err(|cause| Error::io(path.display(), cause))?;
        Ok(if path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("gz")) {
            Self::new(path.display(), flate2::read::MultiGzDecoder::new(file), encoding)
        } else {
            Self::new(path.display(), file, encoding)
        })
    }

    /// Lifts the limit on the whole input, for a caller that does not keep what it reads.
    pub(crate) fn streamed(self) -> Self {
        Self { longest_line: LARGEST_KEPT, largest_file: usize::MAX, ..self }
    }

    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    /// Whether a line can be had without waiting for input.
    pub(super) fn has_line_at_hand(&self) -> bool {
        self.cursor < self.ready.len()
    }

    /// The number of the line last read.
    pub(crate) fn number(&self) -> usize {
        self.number
    }

    /// Whether the last line read was cut off before its line ending.
    pub(crate) fn ended_mid_line(&self) -> bool {
        self.unterminated
    }

    /// An error about the line last read.
    pub(crate) fn error(&self, cause: impl std::fmt::Display) -> Error {
        Error::at_line(&self.name, self.number, cause)
    }

    /// The next line, without its ending.
    pub(crate) fn next_line(&mut self) -> Result<Option<&str>> {
        if !self.fill()? {
            return Ok(None);
        }
        let rest = &self.ready[self.cursor..];
        let length = memchr(b'\n', rest.as_bytes()).unwrap_or(rest.len());
        self.cursor += rest.len().min(length + 1);
        self.number += 1;
        self.unterminated = length == rest.len();
        Ok(Some(rest[..length].trim_end_matches('\r')))
    }

    /// Up to `count` of the coming lines, which stay unread. Stops early at a line that is `enough`.
    pub(crate) fn peek(
        &mut self,
        count: usize,
        enough: impl Fn(&str) -> bool,
    ) -> Result<Vec<String>> {
        let mut lines: Vec<String> = Vec::new();
        while lines.len() < count && !lines.last().is_some_and(|line| enough(line)) {
            let Some(line) = self.next_line()? else { break };
            lines.push(line.to_owned());
        }
        let unread: String = lines.iter().flat_map(|line| [line, "\n"]).collect();
        self.ready.replace_range(..std::mem::take(&mut self.cursor), &unread);
        self.number -= lines.len();
        Ok(lines)
    }

    /// Calls `read` on each remaining line, and puts the file and line before any complaint.
    pub(crate) fn for_each(
        &mut self,
        mut read: impl FnMut(&str) -> Result<(), String>,
    ) -> Result<()> {
        while let Some(line) = self.next_line()? {
            read(line).map_err(|cause| self.error(cause))?;
        }
        Ok(())
    }

    /// All the whole lines that are at hand, waiting only if there are none.
    pub(crate) fn next_block(&mut self) -> Result<Option<String>> {
        if !self.fill()? {
            return Ok(None);
        }
        let mut block = std::mem::take(&mut self.ready);
        block.drain(..std::mem::take(&mut self.cursor));
        self.number += memchr_iter(b'\n', block.as_bytes()).count();
        Ok(Some(block))
    }

    /// Everything that is left, within the limit for what is kept.
    pub(crate) fn read_whole(mut self) -> Result<String> {
        (self.longest_line, self.largest_file) = (LARGEST_KEPT, LARGEST_KEPT);
        let mut text = String::new();
        while let Some(block) = self.next_block()? {
            text += &block;
        }
        Ok(text)
    }

    /// Makes sure that a line is ready, unless the input has ended.
    fn fill(&mut self) -> Result<bool> {
        if self.has_line_at_hand() {
            return Ok(true);
        }
        let end = self.read_to_line_end()?;
        let rest = self.pending.split_off(end);
        let block = std::mem::replace(&mut self.pending, rest);
        self.cursor = 0;
        self.ready = match String::from_utf8(block) {
            Ok(text) => text,
            Err(invalid) => self.lines_before(invalid)?,
        };
        Ok(!self.ready.is_empty())
    }

    /// Hands out the good lines before a bad byte, and fails once they are used up.
    fn lines_before(&mut self, invalid: std::string::FromUtf8Error) -> Result<String> {
        let bytes = invalid.as_bytes();
        let Some(last) = memrchr(b'\n', &bytes[..invalid.utf8_error().valid_up_to()]) else {
            let cause = "not valid UTF-8; save the file as UTF-8, or name its encoding, \
                         as in --encoding latin1";
            return Err(Error::at_line(&self.name, self.number + 1, cause));
        };
        self.pending.splice(..0, bytes[last + 1..].iter().copied());
        Ok(String::from_utf8_lossy(&bytes[..=last]).into_owned())
    }

    /// Reads until `pending` holds a whole line, and returns the length of all its whole lines.
    fn read_to_line_end(&mut self) -> Result<usize> {
        let mut searched = 0;
        loop {
            searched = self.translate_line_ends(searched);
            let fresh = &self.pending[searched..];
            let first_line = searched + memchr(b'\n', fresh).unwrap_or(fresh.len());
            if first_line > self.longest_line {
                let limit = self.longest_line / MEGABYTE;
                let cause = format!("the line is longer than the limit of {limit} MB");
                return Err(Error::at_line(&self.name, self.number + 1, cause));
            }
            if let Some(last) = memrchr(b'\n', fresh) {
                return Ok(searched + last + 1);
            }
            if self.at_end {
                return Ok(self.pending.len());
            }
            searched = self.pending.len();
            self.read_more()?;
        }
    }

    /// Turns CR into LF once it is clear that the input uses CR alone. Returns where to search.
    fn translate_line_ends(&mut self, mut from: usize) -> usize {
        if self.ends_in_cr.is_none() {
            if memchr(b'\n', &self.pending[from..]).is_some() {
                self.ends_in_cr = Some(false);
            } else if self.at_end || self.pending.len() >= READ_SIZE {
                self.ends_in_cr = Some(self.pending.trim_ascii_end().contains(&b'\r'));
                from = 0;
            }
        }
        if self.ends_in_cr == Some(true) {
            let fresh = &mut self.pending[from..];
            fresh.iter_mut().filter(|byte| **byte == b'\r').for_each(|byte| *byte = b'\n');
        }
        from
    }

    fn read_more(&mut self) -> Result<()> {
        let filled = self.pending.len();
        self.pending.resize(filled + READ_SIZE, 0);
        let count = loop {
            match self.source.read(&mut self.pending[filled..]) {
                Err(cause) if cause.kind() == io::ErrorKind::Interrupted => {}
                result => break result.map_err(|cause| Error::io(&self.name, cause))?,
            }
        };
        self.pending.truncate(filled + count);
        self.at_end = count == 0;
        self.bytes_read += count;
        if self.bytes_read > self.largest_file {
            let limit = self.largest_file / MEGABYTE;
            return Err(Error::in_file(&self.name, format!("larger than the limit of {limit} MB")));
        }
        Ok(())
    }
}

/// The lines of a block from [`Lines::next_block`]. It is `str::lines`, in half the time.
pub(crate) fn lines_of(block: &str) -> impl Iterator<Item = &str> {
    let unterminated = (!block.ends_with('\n') && !block.is_empty()).then_some(block.len());
    let mut start = 0;
    memchr_iter(b'\n', block.as_bytes()).chain(unterminated).map(move |end| {
        let line = &block[std::mem::replace(&mut start, end + 1)..end];
        line.strip_suffix('\r').unwrap_or(line)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(bytes: &[u8]) -> Result<Vec<String>> {
        let mut lines = Vec::new();
        Lines::new("input", io::Cursor::new(bytes.to_vec()), None).for_each(|line| {
            lines.push(line.to_owned());
            Ok(())
        })?;
        Ok(lines)
    }

    #[test]
    fn every_line_ending_gives_the_same_lines() {
        for bytes in [
            &b"a\n\nbc\n"[..],
            b"a\r\n\r\nbc",
            b"a\r\rbc\r",
            b"\xef\xbb\xbfa\n\nbc",
            b"\xff\xfea\0\r\0\n\0\r\0\n\0b\0c\0",
        ] {
            assert_eq!(read(bytes).unwrap(), ["a", "", "bc"], "{bytes:?}");
        }
    }

    #[test]
    fn a_stray_cr_does_not_split_a_line() {
        assert_eq!(read(b"a\rbcd\ne\n").unwrap(), ["a\rbcd", "e"]);
    }

    #[test]
    fn a_bad_byte_names_its_line() {
        let message = read(b"one\ntwo\nna\xefve\n").unwrap_err().to_string();
        assert!(message.starts_with("input, line 3: not valid UTF-8"), "{message}");
    }

    #[test]
    fn an_endless_line_is_refused() {
        let mut lines = Lines::new("input", io::repeat(b'x'), None);
        assert!(lines.next_line().unwrap_err().to_string().contains("limit of 64 MB"));
    }
}
