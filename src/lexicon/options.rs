use std::str::FromStr;

use crate::{
    error::{Error, quoted},
    io::Encoding,
};

/// A format of word lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LexiconFormat {
    /// Bare words, in a file whose name says which side they are on.
    Liu,
    /// MPQA's subjectivity clues.
    Mpqa,
    /// The General Inquirer's table of categories.
    Inquirer,
    /// SentiWordNet.
    Sentiwordnet,
    /// VADER's ratings, from -4 to 4.
    Vader,
    /// AFINN's ratings, from -5 to 5.
    Afinn,
    /// Pattern's XML.
    Pattern,
    /// NRC's rows of word, category and flag.
    Nrc,
    /// LIWC's `.dic`, with wildcards.
    Liwc,
    /// Any CSV, TSV, JSON, JSON Lines or xlsx table of words with labels or scores.
    Table,
}

impl FromStr for LexiconFormat {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        Ok(match name.to_lowercase().as_str() {
            "liu" => Self::Liu,
            "mpqa" => Self::Mpqa,
            "inquirer" => Self::Inquirer,
            "sentiwordnet" => Self::Sentiwordnet,
            "vader" => Self::Vader,
            "afinn" => Self::Afinn,
            "pattern" => Self::Pattern,
            "nrc" => Self::Nrc,
            "liwc" => Self::Liwc,
            "table" | "csv" | "tsv" | "json" | "jsonl" | "xlsx" => Self::Table,
            _ => {
                let names =
                    "liu, mpqa, inquirer, sentiwordnet, vader, afinn, pattern, nrc, liwc or table";
                return Err(Error::invalid(format!("{} is not {names}", quoted(name))));
            }
        })
    }
}

/// How to read a word list, where the file itself does not say.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The format, if it is not to be recognised from the content.
    pub format: Option<LexiconFormat>,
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
