//! Running the command, and what the tests share.

use std::{fs, sync::LazyLock};

use assert_cmd::{Command, cargo::cargo_bin_cmd};
use glosspol::WordNet;
use serde_json::Value;
use tempfile::TempDir;

pub(crate) static WORDNET: LazyLock<WordNet> = LazyLock::new(WordNet::embedded);

pub(crate) const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures");

/// The options that choose the tiny wordnet, its seeds and the paper's method.
pub(crate) const TINY: &str = "--wordnet @tiny-wordnet --seeds @tiny-seeds.tsv --method level1";

/// A scratch folder in which commands run.
pub(crate) struct Sandbox(TempDir);

pub(crate) struct Run {
    pub(crate) status: i32,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

impl Sandbox {
    pub(crate) fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub(crate) fn path(&self, name: &str) -> std::path::PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn with(self, name: &str, content: impl AsRef<[u8]>) -> Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
        self
    }

    /// The command with `line`'s arguments. `@name` is a fixture, and `~` a space.
    pub(crate) fn command(&self, line: &str) -> Command {
        let expand = |argument: &str| match argument.strip_prefix('@') {
            Some(fixture) => format!("{FIXTURES}/{fixture}"),
            None => argument.replace('~', " "),
        };
        let mut command = cargo_bin_cmd!("glosspol");
        command.current_dir(self.0.path()).args(line.split_whitespace().map(expand));
        command
    }

    pub(crate) fn run(&self, line: &str) -> Run {
        self.pipe(line, "")
    }

    pub(crate) fn pipe(&self, line: &str, input: impl Into<Vec<u8>>) -> Run {
        let output = self.command(line).write_stdin(input).output().unwrap();
        Run {
            status: output.status.code().unwrap(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

pub(crate) fn run(line: &str) -> Run {
    Sandbox::new().run(line)
}

impl Run {
    #[track_caller]
    pub(crate) fn ok(self) -> Self {
        assert_eq!(self.status, 0, "{}", self.stderr);
        self
    }

    /// Asserts that the input was refused with a message that holds every one of `parts`.
    #[track_caller]
    pub(crate) fn refused(self, parts: &[&str]) -> Self {
        assert_eq!(self.status, 1, "{}{}", self.stdout, self.stderr);
        assert!(parts.iter().all(|part| self.stderr.contains(part)), "{}", self.stderr);
        self
    }

    /// One column of tab-separated output.
    #[track_caller]
    pub(crate) fn column(&self, name: &str) -> Vec<&str> {
        let mut rows = self.stdout.lines().map(|line| line.split('\t'));
        let column = rows.next().and_then(|mut header| header.position(|cell| cell == name));
        let column =
            column.unwrap_or_else(|| panic!("no {name} in {}{}", self.stdout, self.stderr));
        rows.map(|mut row| row.nth(column).unwrap()).collect()
    }

    #[track_caller]
    pub(crate) fn numbers(&self, name: &str) -> Vec<f64> {
        self.column(name).iter().map(|cell| cell.parse().unwrap_or(f64::NAN)).collect()
    }

    #[track_caller]
    pub(crate) fn json(self) -> Value {
        serde_json::from_str(&self.ok().stdout).unwrap()
    }
}

#[track_caller]
pub(crate) fn assert_close(actual: impl Into<f64>, expected: f64, tolerance: f64) {
    let actual = actual.into();
    assert!(
        (actual - expected).abs() <= tolerance,
        "{actual} is not within {tolerance} of {expected}"
    );
}

/// Property tests try the same cases on every run.
pub(crate) fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(2015);
    proptest::test_runner::Config {
        cases,
        rng_seed,
        failure_persistence: None,
        ..Default::default()
    }
}
