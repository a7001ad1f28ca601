//! Files in and out: lines, tables and safe writes.

mod delimited;
mod json;
mod lines;
mod row;
mod table;
mod workbook;
mod write;
mod xml;

pub use lines::Encoding;
pub(crate) use lines::Lines;
pub(crate) use row::{Row, Value, parse_number};
pub(crate) use table::Table;
pub(crate) use write::{is_same_file, write_atomically};
pub(crate) use xml::{Element, Node, for_each_node};
