use crate::io::Encoding;

/// How to read a word list, where the file itself does not say.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The encoding of a file that is not UTF-8 and has no byte-order mark.
    pub encoding: Option<Encoding>,
    /// The header of the column of words.
    pub word_column: Option<String>,
    /// The header of the column of labels or scores.
    pub value_column: Option<String>,
    /// The header of the column of parts of speech.
    pub pos_column: Option<String>,
    /// The ends of the rating scale, whose middle is neutral. Scores of one sign need it.
    pub range: Option<(f32, f32)>,
    /// The categories, or the values of a label column, that count as positive.
    pub positive_categories: Vec<String>,
    /// Those that count as negative.
    pub negative_categories: Vec<String>,
}
