//! Writing files safely.

use std::{
    io::{self, Write},
    path::Path,
};

use atomic_write_file::AtomicWriteFile;

use crate::error::{Error, Result};

/// Replaces a file whole or not at all, even if the disk fills or the process is killed.
pub(crate) fn write_atomically(path: &Path, content: &[u8]) -> Result<()> {
    let write = || -> io::Result<()> {
        // A rename would replace a device such as `/dev/stdout`, or a link rather than its target.
        if path.exists() && !path.is_file() {
            return std::fs::write(path, content);
        }
        let mut file = AtomicWriteFile::open(path.canonicalize().unwrap_or_else(|_| path.into()))?;
        file.write_all(content)?;
        file.commit()
    };
    write().map_err(|cause| Error::io(path.display(), cause))
}

/// Whether two paths name one existing file.
pub(crate) fn is_same_file(one: &Path, other: &Path) -> bool {
    one.canonicalize().is_ok_and(|one| other.canonicalize().is_ok_and(|other| one == other))
}
