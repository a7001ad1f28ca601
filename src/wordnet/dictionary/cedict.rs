//! CC-CEDICT: `traditional simplified [pinyin] /gloss/gloss/`.

use hashbrown::HashMap;

use super::Builder;
use crate::{error::Result, io::Lines};

/// Glosses that say something about the word, not about what it means.
const NOTES: [&str; 6] =
    ["CL:", "classifier for", "(CL:", "Taiwan pr.", "also pr.", "also written"];
/// A chain of variants is followed this far.
const MOST_HOPS: usize = 3;

fn parse(line: &str) -> Option<([&str; 2], &str)> {
    let (words, rest) = line.trim().split_once(" [")?;
    let (traditional, simplified) = words.split_once(' ')?;
    Some(([traditional, simplified], rest.split_once("] /")?.1.strip_suffix('/')?))
}

pub(super) fn is_entry(line: &str) -> bool {
    parse(line).is_some()
}

/// The headword that a gloss such as "old variant of 愛|爱[ai4]" only points to.
fn referent(gloss: &str) -> Option<&str> {
    let target = gloss
        .split_once("variant of ")
        .map(|(_, target)| target)
        .or_else(|| gloss.strip_prefix("see "))?;
    let target = target.trim_start_matches("also ").split(['|', '[', ',', ' ']).next()?;
    (!target.is_ascii()).then_some(target)
}

/// A gloss without the Chinese and pinyin that it cites, or its classifiers.
fn english(gloss: &str) -> String {
    let gloss = gloss.split("(CL:").next().unwrap_or(gloss);
    let outside = gloss.split(['[', ']']).step_by(2).flat_map(str::chars);
    outside
        .filter(|&letter| letter < '\u{2e80}' && letter != '|')
        .collect::<String>()
        .trim()
        .to_owned()
}

pub(super) fn read(mut lines: Lines, builder: &mut Builder) -> Result<()> {
    let mut variants: Vec<(String, String)> = Vec::new();
    lines.for_each(|line| {
        if line.trim().is_empty() || line.starts_with('#') {
            return Ok(());
        }
        let (words, glosses) =
            parse(line).ok_or("expected: traditional simplified [pinyin] /gloss/")?;
        let words = &words[..if words[0] == words[1] { 1 } else { 2 }];
        let mut own = Vec::new();
        for gloss in
            glosses.split('/').filter(|gloss| !NOTES.iter().any(|note| gloss.starts_with(note)))
        {
            if let Some(target) = referent(gloss) {
                variants.extend(words.iter().map(|&word| (word.into(), target.into())));
            } else {
                own.push(english(gloss));
            }
        }
        own.retain(|gloss| !gloss.is_empty());
        if own.is_empty() { Ok(()) } else { builder.define(words, &own.join("; "), None).map(drop) }
    })?;
    follow(variants, builder).map_err(|cause| lines.error(cause))
}

/// Gives each variant the senses of the word that it points to.
fn follow(mut variants: Vec<(String, String)>, builder: &mut Builder) -> Result<(), String> {
    for _ in 0..MOST_HOPS {
        let id = |word: &str| builder.vocabulary.keys.id(&crate::wordnet::key(word));
        let mut synsets: HashMap<u32, Vec<u32>> =
            variants.iter().filter_map(|(_, target)| Some((id(target)?, Vec::new()))).collect();
        for (word, sense) in &builder.senses {
            synsets
                .get_mut(word)
                .into_iter()
                .filter(|synsets| synsets.len() < 32)
                .for_each(|synsets| synsets.push(sense.synset));
        }
        let found: Vec<_> = variants
            .extract_if(.., |(_, target)| id(target).is_some())
            .filter_map(|(word, target)| Some((word, id(&target)?)))
            .collect();
        for (word, target) in found {
            synsets[&target].iter().try_for_each(|&synset| builder.link(&word, synset as usize))?;
        }
    }
    Ok(())
}
