//! Files in and out: lines, tables and safe writes.

mod delimited;
mod lines;
mod row;
mod table;

pub use lines::Encoding;
pub(crate) use lines::Lines;
pub(crate) use row::{Row, parse_number};
pub(crate) use table::Table;

/// Whether two paths name one existing file.
pub(crate) fn is_same_file(one: &std::path::Path, other: &std::path::Path) -> bool {
    one.canonicalize().is_ok_and(|one| other.canonicalize().is_ok_and(|other| one == other))
}
