//! One value, as each format writes it.

use std::io::Write;

use super::Format;
use crate::{Verdict, decimal, io::parse_number};

#[derive(Clone, Copy, Debug)]
pub(in crate::cli) enum Cell<'a> {
    /// Users' text, which may hold anything.
    Text(&'a str),
    /// One of our own names, which needs no escaping.
    Name(&'static str),
    /// A JSON value, exactly as it was written.
    Json(&'a str),
    /// A key that JSON leaves out.
    Absent,
    Count(usize),
    /// Four decimals, except in JSON.
    Score(Option<f32>),
    /// Two decimals, except in JSON.
    Percent(Option<f64>),
}

impl Cell<'_> {
    /// The cells `label`, `score`, `confidence` and `source`.
    #[inline]
    pub(in crate::cli) fn of_verdict(verdict: Verdict) -> [Self; 4] {
        let Verdict { label, score, confidence, source } = verdict;
        [
            Self::Name(label.name()),
            Self::Score(score),
            Self::Score(confidence),
            Self::Name(source.name()),
        ]
    }

    #[inline]
    pub(super) fn write(self, format: Format, out: &mut Vec<u8>) {
        match (self, format) {
            (_, Format::Json | Format::Jsonl) => self.write_json(out),
            (Self::Absent | Self::Json("null"), _) => {}
            (Self::Text(text) | Self::Json(text), Format::Csv) => write_csv(text, out),
            (Self::Text(text) | Self::Json(text), _) => write_tsv(text, out),
            (Self::Name(name), _) => out.extend_from_slice(name.as_bytes()),
            (Self::Count(count), _) => {
                out.extend_from_slice(itoa::Buffer::new().format(count).as_bytes())
            }
            (Self::Score(Some(score)), _) => write_fixed::<4>(score.into(), out),
            (Self::Percent(Some(percent)), _) => write_fixed::<2>(percent, out),
            (Self::Score(None) | Self::Percent(None), _) => {}
        }
    }

    fn write_json(self, out: &mut Vec<u8>) {
        match self {
            Self::Text(text) | Self::Name(text) => serde_json::to_writer(out, text),
            Self::Json(json) => {
                return out.extend(json.bytes().filter(|byte| !matches!(byte, b'\n' | b'\r')));
            }
            Self::Absent => Ok(()),
            Self::Count(count) => serde_json::to_writer(out, &count),
            Self::Score(score) => serde_json::to_writer(out, &score.map(decimal)),
            Self::Percent(percent) => serde_json::to_writer(out, &percent),
        }
        .expect("writing to memory cannot fail");
    }
}

/// Several times faster than `{:.4}`. A tiny number keeps its sign, which is the forced answer.
#[inline]
fn write_fixed<const DECIMALS: usize>(number: f64, out: &mut Vec<u8>) {
    if number.abs() >= 1e9 {
        return write!(out, "{number:.DECIMALS$}").expect("writing to memory cannot fail");
    }
    let unit = 10_u64.pow(DECIMALS as u32);
    let mut digits = ((number.abs() * unit as f64 + 0.5) as u64).max(u64::from(number != 0.0));
    if number < 0.0 {
        out.push(b'-');
    }
    match digits / unit {
        whole @ ..10 => out.push(b'0' + whole as u8),
        whole => out.extend_from_slice(itoa::Buffer::new().format(whole).as_bytes()),
    }
    let mut decimals = [0; DECIMALS];
    for decimal in decimals.iter_mut().rev() {
        *decimal = b'0' + (digits % 10) as u8;
        digits /= 10;
    }
    out.push(b'.');
    out.extend_from_slice(&decimals);
}

/// A row must stay on its line, so tabs and line breaks are spelled out.
#[inline]
fn write_tsv(text: &str, out: &mut Vec<u8>) {
    let mut rest = text.as_bytes();
    while let Some(at) = memchr::memchr3(b'\t', b'\n', b'\r', rest) {
        out.extend_from_slice(&rest[..at]);
        out.extend(rest[at].escape_ascii());
        rest = &rest[at + 1..];
    }
    out.extend_from_slice(rest);
}

fn write_csv(text: &str, out: &mut Vec<u8>) {
    let is_formula = text.starts_with(['\t', '\r'])
        || text.trim_start().starts_with(['=', '+', '-', '@'])
            && parse_number(text.trim()).is_none();
    let guard = if is_formula { "'" } else { "" };
    // A semicolon is quoted too, because some spreadsheets split on it.
    if text.bytes().any(|byte| matches!(byte, b',' | b';' | b'"' | b'\t' | b'\n' | b'\r')) {
        ["\"", guard, &text.replace('"', "\"\""), "\""]
            .iter()
            .for_each(|piece| out.extend(piece.as_bytes()));
    } else {
        [guard, text].iter().for_each(|piece| out.extend(piece.as_bytes()));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn written(cell: Cell, format: Format) -> String {
        let mut out = Vec::new();
        cell.write(format, &mut out);
        String::from_utf8(out).unwrap()
    }

    #[test]
    fn scores_round_but_keep_their_sign() {
        for (score, text) in
            [(0.99996, "1.0000"), (-12.5, "-12.5000"), (-1e-7, "-0.0001"), (0.0, "0.0000")]
        {
            assert_eq!(written(Cell::Score(Some(score)), Format::Tsv), text);
        }
    }

    #[test]
    fn only_csv_guards_formulas_and_it_spares_numbers() {
        assert_eq!(written(Cell::Text("=cmd"), Format::Csv), "'=cmd");
        assert_eq!(written(Cell::Text("-1+a,\"b\""), Format::Csv), "\"'-1+a,\"\"b\"\"\"");
        assert_eq!(written(Cell::Text("-1.5"), Format::Csv), "-1.5");
        assert_eq!(written(Cell::Text("=a\tb"), Format::Tsv), "=a\\tb");
    }
}
