//! Files in and out: lines, tables and safe writes.

mod delimited;
mod folder;
mod json;
mod lines;
mod number;
mod row;
mod table;
mod workbook;
mod write;
mod xml;

pub(crate) use folder::listing;
pub use lines::Encoding;
pub(crate) use lines::{Lines, lines_of};
pub use number::decimal;
pub(crate) use number::parse_number;
pub(crate) use row::{Row, Value};
pub(crate) use table::Table;
pub(crate) use write::{is_same_file, write_atomically};
pub(crate) use xml::{Element, Node, for_each_node};
