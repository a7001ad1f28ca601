//! The library's one error type.

use std::{fmt::Display, io};

/// A result whose error is glosspol's [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// What can go wrong. Each message names the cause and, for a file, the place.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A file could not be opened, read or written.
    #[error("{path}: {cause}")]
    Io {
        /// The file, as the caller named it.
        path: String,
        /// What the system reported.
        cause: io::Error,
    },
    /// A file was read, but its content is not what it should be.
    #[error("{path}{}: {cause}", line.map(|line| format!(", line {line}")).unwrap_or_default())]
    Content {
        /// The file, as the caller named it.
        path: String,
        /// The line, counted from 1, if the fault lies in one.
        line: Option<usize>,
        /// What is wrong.
        cause: String,
    },
    /// The request cannot be met, such as training with no negative seed.
    #[error("{0}")]
    Invalid(String),
}

impl Error {
    pub(crate) fn io(path: impl Display, cause: io::Error) -> Self {
        Self::Io { path: path.to_string(), cause }
    }

    pub(crate) fn in_file(path: impl Display, cause: impl Display) -> Self {
        Self::Content { path: path.to_string(), line: None, cause: cause.to_string() }
    }

    pub(crate) fn at_line(path: impl Display, line: usize, cause: impl Display) -> Self {
        Self::Content { path: path.to_string(), line: Some(line), cause: cause.to_string() }
    }

    pub(crate) fn invalid(cause: impl Display) -> Self {
        Self::Invalid(cause.to_string())
    }
}

/// Quotes users' text for a message: short, and free of terminal control codes.
pub(crate) fn quoted(text: &str) -> String {
    const LONGEST: usize = 40;
    let shown: String = text.chars().take(LONGEST).collect();
    let ellipsis = if shown.len() < text.len() { "…" } else { "" };
    format!("{shown:?}{ellipsis}")
}

/// Counts `words` and names the first few, as in `7 (a, b, c, d, e and 2 more)`.
pub(crate) fn count_and_name<S: AsRef<str>>(words: &[S]) -> String {
    const NAMED: usize = 8;
    let named: Vec<_> = words.iter().take(NAMED).map(|word| quoted(word.as_ref())).collect();
    match words.len().saturating_sub(NAMED) {
        0 => format!("{} ({})", words.len(), named.join(", ")),
        more => format!("{} ({} and {more} more)", words.len(), named.join(", ")),
    }
}
