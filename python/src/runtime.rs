//! Running the library's work without the interpreter lock, and raising its errors.

use std::{
    ffi::CString,
    io::ErrorKind,
    process,
    sync::{Mutex, PoisonError},
};

use glosspol::Error;
use pyo3::{exceptions::PyRuntimeError, import_exception, prelude::*};
use rayon::{ThreadPool, ThreadPoolBuilder};

import_exception!(glosspol._errors, FileError);
import_exception!(glosspol._errors, MissingFileError);
import_exception!(glosspol._errors, FormatError);
import_exception!(glosspol._errors, RequestError);
import_exception!(glosspol._errors, SeedWarning);

pub fn raise(error: Error) -> PyErr {
    let message = error.to_string();
    match error {
        Error::Io { cause, .. } if cause.kind() == ErrorKind::NotFound => {
            MissingFileError::new_err(message)
        }
        Error::Io { .. } => FileError::new_err(message),
        Error::Content { .. } => FormatError::new_err(message),
        _ => RequestError::new_err(message),
    }
}

/// What the command line would print as notes.
pub fn warn(py: Python, notices: Vec<String>) -> PyResult<()> {
    notices.into_iter().try_for_each(|notice| {
        PyErr::warn(py, &py.get_type::<SeedWarning>(), &CString::new(notice)?, 2)
    })
}

/// This process's threads. A forked child inherits a pool whose threads are gone, so it starts another.
///
/// The lock is only ever held together with the interpreter's, and so never across a fork.
fn pool(_: Python) -> PyResult<&'static ThreadPool> {
    static POOL: Mutex<Option<(u32, &'static ThreadPool)>> = Mutex::new(None);
    let mut known = POOL.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some((_, pool)) = known.filter(|&(owner, _)| owner == process::id()) {
        return Ok(pool);
    }
    let pool = ThreadPoolBuilder::new()
        .build()
        .map_err(|error| PyRuntimeError::new_err(error.to_string()))?;
    Ok(known.insert((process::id(), Box::leak(Box::new(pool)))).1)
}

/// Does `work` on this process's threads, while other Python threads run.
pub fn in_parallel<T: Send>(
    py: Python,
    work: impl FnOnce() -> glosspol::Result<T> + Send,
) -> PyResult<T> {
    let pool = pool(py)?;
    py.detach(|| pool.install(work)).map_err(raise)
}
