//! The words that steer the scoring of a text, read from `cues.txt`.

use std::sync::LazyLock;

use hashbrown::HashMap;

/// What a word does to the words around it. `cues.txt` describes each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Role {
    #[default]
    Content,
    Negator,
    NearNegator,
    Absence,
    Degree,
    Excess,
    Contrast,
    Concession,
    Condition,
    Minimizer,
    Modal,
    Copula,
    Auxiliary,
    Subject,
    Determiner,
    And,
    Or,
    Boundary,
    VerbOnly,
    Filler,
    /// The rest are punctuation, and emoji.
    Comma,
    Pause,
    Stop,
    Question,
    Exclamation,
    Emoji,
}

impl Role {
    /// Whether a word in this role leaves the rules' state as it is, outside a negator's scope.
    #[inline]
    pub(crate) fn is_plain(self) -> bool {
        const PLAIN: u32 = 1 << Role::Content as u32
            | 1 << Role::Filler as u32
            | 1 << Role::Determiner as u32
            | 1 << Role::Subject as u32
            | 1 << Role::Auxiliary as u32;
        PLAIN >> self as u32 & 1 == 1
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Cue {
    pub(crate) role: Role,
    /// The factor of a word of degree, or the reach of a negator.
    pub(crate) value: f32,
}

static CUES: LazyLock<HashMap<String, Cue>> = LazyLock::new(|| {
    let (mut cues, mut current) =
        (HashMap::with_capacity(512), Cue { role: Role::Filler, value: 1.0 });
    for line in include_str!("cues.txt").lines().filter(|line| !line.starts_with('#')) {
        match line.strip_prefix('[').and_then(|line| line.strip_suffix(']')) {
            Some(heading) => {
                current =
                    parse_heading(heading).unwrap_or_else(|| panic!("cues.txt: bad heading {line}"))
            }
            None => {
                cues.extend(line.split_whitespace().map(|word| (word.replace('_', " "), current)))
            }
        }
    }
    cues
});

fn parse_heading(heading: &str) -> Option<Cue> {
    let (name, value) = heading.split_once(' ').unwrap_or((heading, "1"));
    let role = match name {
        "negator" => Role::Negator,
        "near-negator" => Role::NearNegator,
        "absence" => Role::Absence,
        "degree" => Role::Degree,
        "excess" => Role::Excess,
        "contrast" => Role::Contrast,
        "concession" => Role::Concession,
        "condition" => Role::Condition,
        "minimizer" => Role::Minimizer,
        "modal" => Role::Modal,
        "copula" => Role::Copula,
        "auxiliary" => Role::Auxiliary,
        "subject" => Role::Subject,
        "determiner" => Role::Determiner,
        "and" => Role::And,
        "or" => Role::Or,
        "boundary" => Role::Boundary,
        "verb-only" => Role::VerbOnly,
        "filler" => Role::Filler,
        _ => return None,
    };
    Some(Cue { role, value: value.parse().ok()? })
}

/// Words that, whatever their role, show a negation to be a superlative. `superlatives.txt` lists them.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Sign {
    Never,
    Able,
    Comparing,
    Exclaiming,
    Sufficing,
}

impl Sign {
    pub(crate) fn includes(self, word: &str) -> bool {
        static WORDS: LazyLock<Vec<Vec<&str>>> = LazyLock::new(|| {
            let lines = include_str!("superlatives.txt")
                .lines()
                .filter(|line| !line.is_empty() && !line.starts_with('#'));
            lines.map(|line| line.split_whitespace().collect()).collect()
        });
        WORDS[self as usize].iter().any(|listed| listed.eq_ignore_ascii_case(word))
    }
}

/// The cue that a word or phrase is, given as a key.
pub(crate) fn cue(key: &str) -> Option<Cue> {
    CUES.get(key).copied()
}

/// The cues that play one role.
pub(crate) fn cues_of(role: Role) -> impl Iterator<Item = (&'static str, f32)> {
    CUES.iter().filter(move |(_, cue)| cue.role == role).map(|(key, cue)| (key.as_str(), cue.value))
}

/// The cues of more than one word.
pub(crate) fn cue_phrases() -> impl Iterator<Item = &'static str> {
    CUES.keys().map(String::as_str).filter(|key| key.contains(' '))
}
