//! The figures on the slides of "Constructing Sentiment Sensitive Vectors for Word Polarity
//! Classification" (TAAI 2015), for Hu and Liu's lexicon.

use super::{Group, Kind, Summary};

/// In the order of [`Group::ALL`]: the positive and negative counts, then the positive, negative
/// and overall accuracy of the paper's method and of the one that it compares itself with.
#[rustfmt::skip]
const TABLE: [([usize; 2], [[f64; 3]; 2]); 6] = [
    ([ 841, 1639], [[82.41, 67.68, 72.68], [80.15, 27.45, 45.37]]),
    ([ 275,  451], [[28.73, 80.70, 61.01], [37.09, 71.16, 58.26]]),
    ([ 559, 1606], [[65.47, 75.39, 72.83], [52.37, 50.20, 50.76]]),
    ([ 309,  994], [[64.58, 81.68, 77.62], [41.11, 67.20, 61.02]]),
    ([1984, 4690], [[67.42, 74.54, 72.42], [59.90, 48.21, 51.68]]),
    ([1984, 4690], [[60.30, 76.36, 68.33], [52.68, 54.01, 53.34]]),
];

impl Summary {
    /// The paper's own row and its comparison method's, where the paper gives them.
    pub fn published(group: Group) -> impl Iterator<Item = Self> {
        let row = Group::ALL.iter().zip(TABLE).find(|(other, _)| **other == group);
        row.into_iter().flat_map(move |(_, ([n_positive, n_negative], methods))| {
            ["paper", "comparison"].into_iter().zip(methods).map(
                move |(method, [positive, negative, all])| Self {
                    method,
                    kind: Kind::Published,
                    group,
                    n_positive,
                    n_negative,
                    accuracy_positive: Some(positive),
                    accuracy_negative: Some(negative),
                    accuracy: Some(all),
                    auc: None,
                    coverage: None,
                    correlation: None,
                },
            )
        })
    }
}
