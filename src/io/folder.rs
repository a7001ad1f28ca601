//! The files of a folder.

use std::path::{Path, PathBuf};

use crate::error::{Error, Result};

/// A folder's entries in order of name, less the hidden ones.
pub(crate) fn listing(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = folder.read_dir().and_then(Iterator::collect::<std::io::Result<Vec<_>>>);
    let entries = entries.map_err(|cause| Error::io(folder.display(), cause))?;
    let visible =
        entries.iter().filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    let mut paths: Vec<PathBuf> = visible.map(|entry| entry.path()).collect();
    paths.sort();
    Ok(paths)
}
