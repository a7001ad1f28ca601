//! What a scorer knows about a word before it sees the context.

use super::Rules;
use crate::{
    model::{Chain, Gist, Guessing, Model, Source, Verdict},
    text::{Role, cue, is_emoji, is_stop_word, negated_auxiliary},
    wordnet::Pos,
};

/// Guessed words count for less than seeds, and the faintest of them for almost nothing.
const GUESS_WEIGHT: f32 = 0.85;
const GUESS_THRESHOLD: f32 = 0.05;
/// One strong word outweighs two mild ones. A word of middling strength keeps its score.
const MIDDLING: f32 = 0.4;
const STRENGTH_POWER: f32 = 1.25;
/// Verbs and nouns describe events and things as often as they judge them.
const VERB_PRAISE: f32 = 0.65;
const NOUN_WEIGHT: f32 = 0.8;
/// People add an emoji in order to say how they feel.
const EMOJI_WEIGHT: f32 = 1.5;
const NAMED_EMOJI_WEIGHT: f32 = 0.8;

/// The bits of [`Lexeme::traits`].
pub(super) mod traits {
    /// One bit for each part of speech that the word can be, and above them one for each usual one.
    pub(in crate::score) const fn can_be(pos: crate::Pos) -> u16 {
        1 << pos as u16
    }

    pub(in crate::score) const fn usually(pos: crate::Pos) -> u16 {
        16 << pos as u16
    }

    /// Some part of speech has another polarity than the word as a whole.
    pub(in crate::score) const AMBIGUOUS: u16 = 1 << 8;
    pub(in crate::score) const COMPARATIVE: u16 = 1 << 9;
    pub(in crate::score) const STRETCHED: u16 = 1 << 10;
    pub(in crate::score) const SEED: u16 = 1 << 11;
    /// The model has an entry for it, or it is a cue.
    pub(in crate::score) const LISTED: u16 = 1 << 12;
    pub(in crate::score) const COMMON: u16 = 1 << 13;
    /// *Dont* or *cannot*, which is read as two words.
    pub(in crate::score) const CONTRACTED: u16 = 1 << 14;
    pub(in crate::score) const GROUP: u16 = 1 << 15;
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Lexeme {
    /// The hashes of the word and of its lemma.
    pub(super) forms: [Chain; 2],
    /// Zero for a word that is neutral or unknown.
    pub(super) weight: f32,
    /// The weight as an adjective, adverb, noun or verb.
    pub(super) by_pos: [f32; 4],
    /// The cue's number.
    pub(super) value: f32,
    pub(super) traits: u16,
    pub(super) role: Role,
}

/// What a verdict weighs in a text.
pub(super) fn weight_of(model: &Model, rules: Rules, verdict: Verdict) -> f32 {
    let Some(score) = verdict.score.filter(|_| verdict.label.is_polar()) else { return 0.0 };
    let side = verdict.label.sign();
    match rules {
        Rules::Count => side,
        Rules::Full if model.is_induced() => {
            let discounted = GUESS_WEIGHT * (score.abs() - GUESS_THRESHOLD).max(0.2 * score.abs());
            let strength = if verdict.source == Source::Seed { score.abs() } else { discounted };
            side * MIDDLING * (strength / MIDDLING).powf(STRENGTH_POWER)
        }
        _ => score,
    }
}

impl Lexeme {
    pub(super) fn has(&self, traits: u16) -> bool {
        self.traits & traits != 0
    }

    /// Looks a word up. Returns too its plain spelling (*sooo* is *so*) and its lemma, if they differ.
    pub(super) fn of_word(
        model: &Model,
        rules: Rules,
        key: &str,
        may_guess: bool,
    ) -> (Self, [Option<String>; 2]) {
        let (as_written, lemma) = Self::listed(model, rules, key, may_guess && !is_stretched(key));
        if as_written.has(traits::LISTED) || !is_stretched(key) {
            return (as_written, [None, lemma]);
        }
        let meant = unstretched(key).map(|word| (model.gist(&word, Guessing::Wary), word));
        let likelihood = |(gist, word): &(Option<Gist>, String)| match (cue(word), gist) {
            (Some(_), _) => Some((true, u8::MAX)),
            (_, gist) => {
                gist.as_ref().map(|gist| (gist.verdict.source == Source::Seed, gist.count))
            }
        };
        match meant.max_by_key(likelihood).filter(|meant| likelihood(meant).is_some()) {
            Some((_, word)) => {
                let (lexeme, lemma) = Self::listed(model, rules, &word, false);
                (Self { traits: lexeme.traits | traits::STRETCHED, ..lexeme }, [Some(word), lemma])
            }
            None => (as_written, [None, lemma]),
        }
    }

    fn listed(model: &Model, rules: Rules, key: &str, may_guess: bool) -> (Self, Option<String>) {
        let mut lexeme = Self { forms: [Chain::of(key); 2], value: 1.0, ..Self::default() };
        if negated_auxiliary(key).is_some() {
            lexeme.traits = traits::CONTRACTED;
            return (lexeme, None);
        }
        let (cue, is_function_word) = (cue(key), is_stop_word(key));
        if let Some(cue) = cue {
            (lexeme.role, lexeme.value, lexeme.traits) = (cue.role, cue.value, traits::LISTED);
        } else if is_function_word {
            lexeme.role = Role::Filler;
        }
        if is_function_word && key.len() > 1 || matches!(key, "a" | "i") {
            lexeme.traits |= traits::COMMON;
        }
        let Some(gist) = model.gist(key, if may_guess { Guessing::Seeds } else { Guessing::Wary })
        else {
            return (lexeme, None);
        };
        let is_seed = gist.verdict.source == Source::Seed;
        // In a dictionary "are" is a unit of area and "x" is a drug, and VADER has "182" for hatred.
        let is_trusted = !model.is_induced()
            || key.contains(|letter: char| !letter.is_ascii_digit())
                && (is_seed || !is_function_word && key.len() > 2);
        let is_discounted = rules == Rules::Full && model.is_induced();
        let weigh = |verdict| match weight_of(model, rules, verdict) {
            _ if !is_trusted => 0.0,
            weight => match gist.is_usual {
                [false, false, true, _] if is_discounted => NOUN_WEIGHT * weight,
                [false, false, false, true] if is_discounted && weight > 0.0 => {
                    VERB_PRAISE * weight
                }
                _ => weight,
            },
        };
        // The full rules add a learned model's weights themselves.
        let learned =
            (rules != Rules::Full).then(|| model.learned_verdict(key, gist.verdict)).flatten();
        lexeme.weight = weigh(learned.unwrap_or(gist.verdict));
        for pos in Pos::ALL {
            let verdict = gist.by_pos[pos as usize];
            let differing =
                verdict.filter(|verdict| verdict.label != gist.verdict.label && learned.is_none());
            lexeme.by_pos[pos as usize] = differing.map_or(lexeme.weight, weigh);
            lexeme.set(traits::can_be(pos), verdict.is_some());
            lexeme.set(traits::usually(pos), gist.is_usual[pos as usize]);
            lexeme.set(
                traits::AMBIGUOUS,
                lexeme.by_pos[pos as usize] != lexeme.weight || lexeme.role == Role::VerbOnly,
            );
        }
        lexeme.set(traits::COMPARATIVE, gist.is_comparative);
        lexeme.set(traits::SEED, is_seed);
        lexeme.set(traits::GROUP, gist.verdict.source == Source::Group && !is_function_word);
        lexeme.set(
            traits::LISTED,
            matches!(
                gist.verdict.source,
                Source::Seed | Source::Gloss | Source::Group | Source::Inflection
            ),
        );
        lexeme.set(traits::COMMON, key.len() > 2 && (is_seed || gist.count > 1));
        lexeme.forms[1] = gist.lemma.as_deref().map_or(lexeme.forms[0], Chain::of);
        (lexeme, gist.lemma)
    }

    fn set(&mut self, traits: u16, is_so: bool) {
        self.traits |= if is_so { traits } else { 0 };
    }

    /// An emoticon or emoji weighs what the model says, or else what its Unicode name does.
    pub(super) fn of_emoji(model: &Model, rules: Rules, key: &str) -> Self {
        let weight =
            |key: &str| model.listed_verdict(key).map(|verdict| weight_of(model, rules, verdict));
        let first = key.chars().next().filter(|&first| is_emoji(first));
        let by_name = || {
            let name = unicode_names2::name(first?)?.to_string().to_lowercase();
            // A name is judged by its strongest word.
            let words = name
                .split([' ', '-'])
                .filter(|word| cue(word).is_none() && !NAME_JARGON.contains(word));
            let verdicts =
                words.filter_map(|word| model.gist(word, Guessing::Wary)).map(|gist| gist.verdict);
            let weights = verdicts
                .filter(|verdict| verdict.score.is_some_and(|score| score.abs() > 0.25))
                .map(|verdict| weight_of(model, rules, verdict));
            let strongest = weights.max_by(|a, b| a.abs().total_cmp(&b.abs()))?;
            Some(if rules == Rules::Count { strongest } else { NAMED_EMOJI_WEIGHT * strongest })
        };
        let weight = weight(key)
            .or_else(|| weight(first?.encode_utf8(&mut [0; 4])))
            .or_else(by_name)
            .unwrap_or(0.0);
        let weight =
            if rules == Rules::Full && model.is_induced() { EMOJI_WEIGHT * weight } else { weight };
        Self {
            forms: [Chain::of(key); 2],
            weight,
            role: Role::Emoji,
            traits: traits::SEED,
            ..Self::default()
        }
    }

    pub(super) fn of_mark(mark: u8) -> Self {
        let role = match mark {
            b',' => Role::Comma,
            b';' | b':' | b'(' | b')' | b'-' | b'[' | b']' | b'|' => Role::Pause,
            b'.' => Role::Stop,
            b'?' => Role::Question,
            b'!' => Role::Exclamation,
            b'&' => Role::And,
            b'/' => Role::Or,
            _ => Role::Filler,
        };
        Self { forms: [Chain(u64::from(mark) + 1); 2], role, ..Self::default() }
    }
}

/// Words that Unicode's names use of a symbol's shape.
const NAME_JARGON: [&str; 8] =
    ["heavy", "negative", "squared", "black", "white", "right", "cross", "light"];

fn is_stretched(key: &str) -> bool {
    key.len() <= 64
        && key
            .as_bytes()
            .windows(3)
            .any(|run| run[0].is_ascii_lowercase() && run[0] == run[1] && run[1] == run[2])
}

/// Each spelling with the runs of a letter cut to one or two.
fn unstretched(key: &str) -> impl Iterator<Item = String> {
    const MOST_RUNS: usize = 4;
    let letters: Vec<char> = key.chars().collect();
    let runs: Vec<(char, bool)> =
        letters.chunk_by(char::eq).map(|run| (run[0], run.len() > 1)).collect();
    let repeated = runs.iter().filter(|run| run.1).count().min(MOST_RUNS);
    (0..1_u32 << repeated).map(move |mut choices| {
        let mut word = String::new();
        for &(letter, is_repeated) in &runs {
            word.push(letter);
            if is_repeated {
                word.extend((choices & 1 == 1).then_some(letter));
                choices >>= 1;
            }
        }
        word
    })
}
