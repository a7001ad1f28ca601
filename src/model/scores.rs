use super::record::SLOTS;

/// What a method made of one set of seeds, before the seeds' own labels are put back.
#[derive(Clone, Debug, Default)]
pub(super) struct Scores {
    /// For each word in scope, by slot; NaN where there is no evidence.
    pub(super) words: Vec<[f32; SLOTS]>,
    /// For each synset, in methods that score senses.
    pub(super) synsets: Vec<f32>,
}
