//! WordNet's lexicographer files, as `lexnames(5WN)` numbers them.

#[rustfmt::skip]
const NAMES: [&str; 45] = [
    "adj.all", "adj.pert", "adv.all", "noun.Tops", "noun.act", "noun.animal", "noun.artifact",
    "noun.attribute", "noun.body", "noun.cognition", "noun.communication", "noun.event", "noun.feeling",
    "noun.food", "noun.group", "noun.location", "noun.motive", "noun.object", "noun.person",
    "noun.phenomenon", "noun.plant", "noun.possession", "noun.process", "noun.quantity", "noun.relation",
    "noun.shape", "noun.state", "noun.substance", "noun.time", "verb.body", "verb.change",
    "verb.cognition", "verb.communication", "verb.competition", "verb.consumption", "verb.contact",
    "verb.creation", "verb.emotion", "verb.motion", "verb.perception", "verb.possession", "verb.social",
    "verb.stative", "verb.weather", "adj.ppl",
];

/// The name of a broad class of synsets, such as `noun.feeling`.
pub(crate) fn class_name(class: usize) -> &'static str {
    NAMES.get(class).copied().unwrap_or("other")
}

/// The number of a class by its name; past them all if it has none.
pub(super) fn class_number(name: &str) -> u8 {
    NAMES.iter().position(|&other| other == name).unwrap_or(NAMES.len()) as u8
}
