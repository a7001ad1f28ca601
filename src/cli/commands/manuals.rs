//! Shell completions and manual pages, generated from the arguments' own definitions.

use std::{io::Write, path::PathBuf};

use anyhow::{Context, Result};
use clap::Command;

/// Print a script that completes glosspol's arguments in a shell
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  glosspol completions bash > ~/.local/share/bash-completion/completions/glosspol"
)]
pub(in crate::cli) struct Completions {
    /// The shell
    shell: clap_complete::Shell,
}

impl Completions {
    pub(in crate::cli) fn run(self, mut command: Command) -> Result<()> {
        // The generator panics if it cannot write.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut command, "glosspol", &mut script);
        Ok(std::io::stdout().write_all(&script)?)
    }
}

/// Print the manual page, or write one for each command
#[derive(clap::Args)]
#[command(after_help = "Example:\n  glosspol man -o ~/.local/share/man/man1")]
pub(in crate::cli) struct Man {
    /// The folder for the pages
    #[arg(short, long, value_name = "FOLDER")]
    output: Option<PathBuf>,
}

impl Man {
    pub(in crate::cli) fn run(self, command: Command) -> Result<()> {
        let Some(folder) = self.output else {
            return Ok(clap_mangen::Man::new(command).render(&mut std::io::stdout())?);
        };
        std::fs::create_dir_all(&folder)
            .and_then(|()| clap_mangen::generate_to(command, &folder))
            .with_context(|| folder.display().to_string())
    }
}
