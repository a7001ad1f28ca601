//! The native half of the Python package. It converts values, and leaves all else to the library.

mod convert;
mod model;
mod runtime;
mod training;

use std::ffi::OsString;

use pyo3::prelude::*;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Runs the command line and returns its exit status.
#[pyfunction]
fn main(py: Python, arguments: Vec<OsString>) -> u8 {
    py.detach(|| glosspol::cli::run(arguments))
}

#[pymodule]
fn _native(module: &Bound<PyModule>) -> PyResult<()> {
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    module.add_class::<model::Model>()?;
    module.add_class::<training::Lexicon>()?;
    module.add_class::<training::Corpus>()?;
    module.add_function(wrap_pyfunction!(training::evaluate, module)?)?;
    module.add_function(wrap_pyfunction!(main, module)?)
}
