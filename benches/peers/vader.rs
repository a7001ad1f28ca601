//! Scores each line of a file with the vader-sentimental crate: the peer for `glosspol score`.
//!
//! `speed.py` builds it outside the project, whose only binary must be glosspol's own.

use std::io::{self, BufRead, BufReader, BufWriter, Write};

fn main() -> io::Result<()> {
    let path = std::env::args().nth(1).expect("a file of texts");
    let analyzer = vader_sentimental::SentimentIntensityAnalyzer::new();
    let mut out = BufWriter::new(io::stdout().lock());
    for line in BufReader::new(std::fs::File::open(path)?).lines() {
        writeln!(out, "{:.4}", analyzer.polarity_scores(&line?).compound)?;
    }
    out.flush()
}
