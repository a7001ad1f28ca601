//! Word lists in the forms that people have them, one file per format.

mod draft;
mod liu;
mod table;

use std::path::Path;

pub(super) use self::liu::read_sides;
use super::{Lexicon, ReadOptions};
use crate::{error::Result, io::Lines};

pub(super) fn read(path: &Path, options: &ReadOptions) -> Result<Lexicon> {
    if path.is_dir() {
        return liu::read_folder(path, options);
    }
    read_lines(Lines::open(path, options.encoding)?, options)
}

pub(super) fn read_lines(mut lines: Lines, options: &ReadOptions) -> Result<Lexicon> {
    let head = lines.peek(100, |_| false)?;
    match liu::side_of_list(lines.name(), &head) {
        Some(side) => read_sides(vec![(side, lines)]),
        None => table::read(lines, options),
    }
}
