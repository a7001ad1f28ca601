//! Lists that file words under many categories, of which a few mean positive or negative.

use hashbrown::HashSet;

use super::draft::{Draft, Value};
use crate::{
    error::{Error, Result, quoted},
    lexicon::{Label, Lexicon, ReadOptions},
};

/// The names that published lists give to the two sides.
const USUAL: [&[&str]; 2] = [
    &["positive", "positiv", "posemo", "tone_pos"],
    &["negative", "negativ", "negemo", "tone_neg"],
];

/// Whether a category is the one `wanted`, which may start or end in `*`.
fn matches(wanted: &str, name: &str) -> bool {
    let (wanted, name) = (wanted.to_lowercase(), name.to_lowercase());
    wanted == name
        || wanted.strip_prefix('*').is_some_and(|ending| name.ends_with(ending))
        || wanted.strip_suffix('*').is_some_and(|start| name.starts_with(start))
}

/// The side of each category in `names`. Fails if a wanted one is missing, or none has a side.
pub(super) fn sides(
    file: &str,
    names: &[&str],
    options: &ReadOptions,
) -> Result<Vec<Option<Label>>> {
    let chosen = [&options.positive_categories, &options.negative_categories];
    let chosen = chosen.map(|side| side.iter().map(String::as_str).collect::<Vec<_>>());
    let wanted =
        if chosen.iter().all(Vec::is_empty) { USUAL } else { [&chosen[0][..], &chosen[1][..]] };
    let side_of = |name: &&str| {
        let side =
            wanted.iter().position(|side| side.iter().any(|wanted| matches(wanted, name)))?;
        Some([Label::Positive, Label::Negative][side])
    };
    let sides: Vec<_> = names.iter().map(side_of).collect();
    let missing =
        chosen.iter().flatten().find(|wanted| !names.iter().any(|name| matches(wanted, name)));
    let problem = match missing {
        Some(wanted) => format!("there is no category {}", quoted(wanted)),
        None if sides.iter().any(Option::is_some) => return Ok(sides),
        None => "choose the sides with --positive-categories and --negative-categories".into(),
    };
    let listed: Vec<String> = names.iter().take(40).map(|name| quoted(name)).collect();
    let more = if names.len() > listed.len() { ", …" } else { "" };
    Err(Error::in_file(file, format!("{problem}; the categories are {}{more}", listed.join(", "))))
}

/// Gathers words by side, and counts those that have none.
pub(super) struct Filing {
    pub(super) draft: Draft,
    has_side: HashSet<String>,
    words: HashSet<String>,
}

impl Filing {
    pub(super) fn new(file: &str) -> Self {
        Self { draft: Draft::new(file), has_side: HashSet::new(), words: HashSet::new() }
    }

    pub(super) fn file(
        &mut self,
        line: usize,
        word: &str,
        sides: impl IntoIterator<Item = Label>,
    ) -> Result<(), String> {
        self.words.get_or_insert_with(word, str::to_owned);
        sides.into_iter().try_for_each(|side| {
            self.has_side.get_or_insert_with(word, str::to_owned);
            self.draft.push(line, word, None, Value::Label(side))
        })
    }

    pub(super) fn finish(mut self) -> Result<Lexicon> {
        let skipped = self.words.len() - self.has_side.len();
        if skipped > 0 {
            self.draft.notice(format_args!(
                "{skipped} words are in neither side's categories, and are skipped"
            ));
        }
        self.draft.finish(None).map(Lexicon::unordered)
    }
}
