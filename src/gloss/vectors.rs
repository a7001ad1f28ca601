//! Word vectors, as word2vec, GloVe and fastText write them in text.

use std::path::Path;

use rayon::prelude::*;

use crate::{
    collections::{Interner, Lanes, Strings, by_row},
    error::{Error, Result, quoted},
    io::Lines,
    wordnet::key_in,
};

const MOST_DIMENSIONS: usize = 8192;
/// In numbers, which are kept as one byte each.
const MOST_NUMBERS: usize = 2 << 30;
/// Blocks of lines that are parsed side by side.
const BLOCKS_AT_ONCE: usize = 32;

/// A vector for each of many words.
///
/// Only directions matter, so each vector is kept in bytes, at a quarter of the memory. Vectors are
/// used less their mean and at unit length, because what all words share says nothing of any.
pub struct Vectors {
    words: Interner,
    dimensions: usize,
    numbers: Vec<i8>,
    mean: Vec<f32>,
    /// For each word: the factor of its bytes, and that of the mean.
    factors: Vec<[f32; 2]>,
}

/// The lines of one block.
#[derive(Default)]
struct Parsed {
    keys: Strings,
    numbers: Vec<i8>,
}

fn is_number(field: &str) -> bool {
    field.parse::<f32>().is_ok()
}

impl Parsed {
    fn push(
        &mut self,
        line: &str,
        dimensions: usize,
        numbers: &mut Vec<f32>,
        buffer: &mut String,
    ) -> Result<(), String> {
        numbers.clear();
        let mut word_end = line.find([' ', '\t']).unwrap_or(line.len());
        let mut rest = line[word_end..].trim_ascii_start();
        while !rest.is_empty() {
            let parsed = fast_float2::parse_partial::<f32, _>(rest).ok();
            let whole = parsed.filter(|&(_, length)| {
                rest.as_bytes().get(length).is_none_or(u8::is_ascii_whitespace)
            });
            let length = whole
                .map_or_else(|| rest.find([' ', '\t']).unwrap_or(rest.len()), |(_, length)| length);
            match whole {
                Some((number, _)) if number.is_finite() => numbers.push(number),
                // A few of GloVe's words have spaces in them.
                None if numbers.is_empty()
                    && rest.split_ascii_whitespace().count() > dimensions =>
                {
                    word_end = line.len() - rest.len() + length
                }
                _ => return Err(format!("{} is not a finite number", quoted(&rest[..length]))),
            }
            rest = rest[length..].trim_ascii_start();
        }
        if numbers.len() != dimensions {
            return Err(format!(
                "{} has {} numbers, but the vectors have {dimensions}",
                quoted(&line[..word_end]),
                numbers.len()
            ));
        }
        let scale =
            127.0 / numbers.iter().fold(1e-30, |largest: f32, number| largest.max(number.abs()));
        self.numbers.extend(
            numbers.iter().map(|number| (number * scale + 0.5_f32.copysign(*number)) as i8),
        );
        self.keys.push(key_in(&line[..word_end], buffer));
        Ok(())
    }
}

impl Vectors {
    /// Reads a file with a word and its numbers on each line, under an optional line of two counts.
    ///
    /// Of words that differ only in case, the first is kept.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        let mut lines = Lines::open(path.as_ref(), None)?.streamed();
        let (promised, dimensions) = read_header(&mut lines)?;
        let (mut words, mut numbers, mut count) = (Interner::default(), Vec::new(), 0);
        let name = lines.name().to_owned();
        let parse = |(first_line, block): &(usize, String)| {
            let (mut parsed, mut numbers, mut buffer) =
                (Parsed::default(), Vec::new(), String::new());
            for (number, line) in
                (*first_line..).zip(block.lines()).filter(|(_, line)| !line.trim_ascii().is_empty())
            {
                parsed
                    .push(line, dimensions, &mut numbers, &mut buffer)
                    .map_err(|cause| Error::at_line(&name, number, cause))?;
            }
            Ok(parsed)
        };
        let mut read_blocks = || {
            let next = || Some((lines.number() + 1, lines.next_block().transpose()?));
            std::iter::from_fn(next)
                .take(BLOCKS_AT_ONCE)
                .map(|(line, block)| Ok((line, block?)))
                .collect::<Result<Vec<_>>>()
        };
        let mut blocks = read_blocks()?;
        while !blocks.is_empty() {
            let (next, parsed): (_, Vec<Result<Parsed>>) =
                rayon::join(&mut read_blocks, || blocks.par_iter().map(parse).collect());
            for parsed in parsed {
                let parsed = parsed?;
                count += parsed.keys.len();
                for (row, vector) in parsed.numbers.chunks(dimensions).enumerate() {
                    let key = &parsed.keys[row];
                    if (1..=255).contains(&key.len())
                        && words.intern(key) as usize * dimensions == numbers.len()
                    {
                        numbers.extend_from_slice(vector);
                    }
                }
            }
            if numbers.len() > MOST_NUMBERS {
                return Err(Error::in_file(&name, "more than the limit of two billion numbers"));
            }
            blocks = next?;
        }
        match promised {
            Some(promised) if promised != count => Err(Error::at_line(
                name,
                1,
                format!("it promises {promised} vectors, but there are {count}"),
            )),
            _ => Ok(Self::centred(words, dimensions, numbers)),
        }
    }

    fn centred(words: Interner, dimensions: usize, numbers: Vec<i8>) -> Self {
        let row = |word: usize| &numbers[word * dimensions..][..dimensions];
        let units = by_row(words.len(), |word| {
            (row(word).iter().map(|&number| i32::from(number).pow(2)).sum::<i32>().max(1) as f32)
                .sqrt()
                .recip()
        });
        let mut mean = vec![0.0; dimensions];
        // One imagined word at the origin keeps a tiny file's vectors from cancelling out.
        let share = (words.len() as f32 + 1.0).recip();
        for (word, unit) in units.iter().enumerate() {
            mean.iter_mut()
                .zip(row(word))
                .for_each(|(mean, &number)| *mean += f32::from(number) * unit * share);
        }
        let factors = by_row(words.len(), |word| {
            let squares = row(word)
                .iter()
                .zip(&mean)
                .map(|(&number, mean)| (f32::from(number) * units[word] - mean).powi(2));
            let factor = if row(word).iter().any(|&number| number != 0) {
                squares.sum::<f32>().sqrt().max(1e-6).recip()
            } else {
                0.0
            };
            [units[word] * factor, factor]
        });
        Self { words, dimensions, numbers, mean, factors }
    }

    pub(crate) fn len(&self) -> usize {
        self.words.len()
    }

    /// The number of a word whose vector is not zero, given as a key.
    pub(crate) fn find(&self, key: &str) -> Option<usize> {
        self.words.id(key).map(|id| id as usize).filter(|&word| self.factors[word][1] > 0.0)
    }

    pub(crate) fn key(&self, word: usize) -> &str {
        &self.words[word as u32]
    }

    fn row(&self, word: usize) -> impl Iterator<Item = f32> {
        self.numbers[word * self.dimensions..][..self.dimensions]
            .iter()
            .map(|&number| number.into())
    }

    /// The sum of the words' vectors, each as many times as its amount.
    pub(crate) fn sum<const N: usize>(
        &self,
        words: &[usize],
        amounts: &[Lanes<N>],
    ) -> Vec<Lanes<N>> {
        let add_up = |(words, amounts): (&[usize], &[Lanes<N>])| {
            let (mut sum, mut means) = (vec![Lanes::ZERO; self.dimensions], Lanes::ZERO);
            for (&word, &amount) in words.iter().zip(amounts) {
                let [own, mean] = self.factors[word].map(|factor| amount * factor);
                sum.iter_mut().zip(self.row(word)).for_each(|(sum, number)| *sum += own * number);
                means += mean;
            }
            sum.into_iter()
                .zip(&self.mean)
                .map(|(sum, &mean)| sum - means * mean)
                .collect::<Vec<_>>()
        };
        // Runs of a fixed length keep the order of addition the same on any number of threads.
        let sums: Vec<_> = words.par_chunks(512).zip(amounts.par_chunks(512)).map(add_up).collect();
        (0..self.dimensions)
            .map(|dimension| sums.iter().fold(Lanes::ZERO, |total, sum| total + sum[dimension]))
            .collect()
    }

    /// Each word's dot product with `weights`.
    pub(crate) fn dot<const N: usize>(
        &self,
        words: &[usize],
        weights: &[Lanes<N>],
    ) -> Vec<Lanes<N>> {
        let dot = |numbers: &mut dyn Iterator<Item = f32>| {
            numbers.zip(weights).fold(Lanes::ZERO, |sum, (number, &weight)| sum + weight * number)
        };
        let of_mean = dot(&mut self.mean.iter().copied());
        by_row(words.len(), |place| {
            let [own, mean] = self.factors[words[place]];
            self.row(words[place])
                .zip(weights)
                .fold(Lanes::ZERO, |sum, (number, &weight)| sum + weight * number)
                * own
                - of_mean * mean
        })
    }
}

/// The number of vectors, if the file states it, and their dimensions.
fn read_header(lines: &mut Lines) -> Result<(Option<usize>, usize)> {
    let head = lines.peek(100, |line| !line.trim().is_empty())?;
    let fields: Vec<&str> =
        head.last().map(|line| line.split_ascii_whitespace().collect()).unwrap_or_default();
    let (promised, dimensions) =
        match fields.iter().map(|field| field.parse().ok()).collect::<Vec<_>>()[..] {
            [Some(count), Some(dimensions)] => (Some(count), dimensions),
            _ => (None, fields.len().saturating_sub(1)),
        };
    if !(1..=MOST_DIMENSIONS).contains(&dimensions)
        || promised.is_none() && !fields.last().copied().is_some_and(is_number)
    {
        let cause =
            format!("expected a word and from 1 to {MOST_DIMENSIONS} numbers, separated by spaces");
        return Err(Error::at_line(lines.name(), head.len().max(1), cause));
    }
    (0..promised.map_or(0, |_| head.len())).try_for_each(|_| lines.next_line().map(drop))?;
    Ok((promised, dimensions))
}

impl std::fmt::Debug for Vectors {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "Vectors({} by {})", self.len(), self.dimensions)
    }
}
