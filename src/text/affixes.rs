//! English derivation: what an affix does to the polarity of its base.

/// What an affix makes of its base's polarity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    /// *sinful* to *sinfully*.
    Keeps,
    /// *enjoyable* to *unenjoyable*.
    Reverses,
    /// Being rid of a fault is real praise: *glitch-free*.
    Frees,
    /// The result is bad whatever the base: *mismanage*, *overhyped*.
    Spoils,
}

use Effect::{Keeps, Reverses, Spoils};

/// Each suffix with the endings that its base may have lost; longer suffixes come first.
#[rustfmt::skip]
const SUFFIXES: &[(&str, &[&str], Effect)] = &[
    ("ability", &["able"], Keeps), ("ibility", &["ible"], Keeps), ("ation", &["ate", "e", ""], Keeps),
    ("iness", &["y"], Keeps), ("iless", &["y"], Reverses), ("iful", &["y"], Keeps), ("iest", &["y"], Keeps),
    ("less", &[""], Reverses), ("ness", &[""], Keeps), ("ment", &[""], Keeps), ("ally", &["al", ""], Keeps),
    ("able", &["", "e"], Keeps), ("ably", &["able", "", "e"], Keeps), ("ibly", &["ible"], Keeps),
    ("ance", &["ant", "", "e"], Keeps), ("ence", &["ent"], Keeps), ("some", &[""], Keeps),
    ("ily", &["y"], Keeps), ("ier", &["y"], Keeps), ("ful", &[""], Keeps), ("ing", &["e", ""], Keeps),
    ("ous", &["", "e"], Keeps), ("ish", &["", "e"], Keeps), ("ity", &["", "e"], Keeps), ("ive", &["", "e", "ion"], Keeps),
    ("ion", &["e", ""], Keeps), ("ism", &["", "e", "ist"], Keeps), ("ist", &["", "e", "ism"], Keeps),
    ("ize", &["", "e", "y"], Keeps), ("ise", &["ize"], Keeps), ("est", &["e", ""], Keeps),
    ("ly", &["", "le", "l", "e"], Keeps), ("ed", &["e", ""], Keeps), ("er", &["e", ""], Keeps),
    ("al", &["", "e"], Keeps), ("y", &["", "e"], Keeps),
];

#[rustfmt::skip]
const PREFIXES: &[(&str, Effect)] = &[
    ("under", Spoils), ("super", Keeps), ("ultra", Keeps), ("hyper", Keeps), ("pseudo", Spoils),
    ("over", Spoils), ("anti", Reverses), ("semi", Keeps), ("mega", Keeps), ("out", Keeps),
    ("non", Reverses), ("dis", Reverses), ("mis", Spoils), ("mal", Spoils),
    ("un", Reverses), ("in", Reverses), ("im", Reverses), ("ir", Reverses), ("il", Reverses), ("re", Keeps),
];

/// Shorter bases are mostly accidents of spelling.
const SHORTEST_BASE: usize = 4;

/// The words that `key` would be made from by a suffix, whether or not they exist.
pub(crate) fn without_suffix(key: &str) -> impl Iterator<Item = (String, Effect)> {
    let likely = SUFFIXES.iter().filter(|rule| rule.0.as_bytes().last() == key.as_bytes().last());
    let stems = likely.filter_map(|&(suffix, endings, effect)| {
        Some((key.strip_suffix(suffix)?, endings, effect))
    });
    stems.flat_map(|(stem, endings, effect)| {
        // The doubled consonant of "laggy" shows that "lag" is no accident.
        let undoubled = match stem.as_bytes() {
            [_, _, .., before, last] if before == last && last.is_ascii() => {
                Some(stem[..stem.len() - 1].to_owned())
            }
            _ => None,
        };
        let restored = endings.iter().map(move |ending| [stem, ending].concat());
        restored
            .filter(|base| base.len() >= SHORTEST_BASE)
            .chain(undoubled)
            .map(move |base| (base, effect))
    })
}

/// The words that `key` would be made from by a prefix, whether or not they exist.
pub(crate) fn without_prefix(key: &str) -> impl Iterator<Item = (&str, Effect)> {
    PREFIXES.iter().filter(|rule| rule.0.as_bytes().first() == key.as_bytes().first()).filter_map(
        |&(prefix, effect)| {
            let base = key.strip_prefix(prefix)?.trim_start();
            // These prefixes take their last letter from the base: "immoral", "illegal".
            let fits = match prefix {
                "im" => base.starts_with(['b', 'm', 'p']),
                "ir" | "il" => base.starts_with(&prefix[1..]),
                _ => true,
            };
            (fits && base.len() >= SHORTEST_BASE).then_some((base, effect))
        },
    )
}
