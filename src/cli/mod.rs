//! The command line: arguments in, rows out.

mod commands;
mod options;
mod output;
mod pipeline;
mod review;

use std::{ffi::OsString, fmt::Display, io::Write};

use clap::{CommandFactory, Parser, Subcommand};

pub use self::commands::explain::describe;
use self::commands::{
    build, classify, compare, evaluate, explain, export, learn, manuals, profile, score, suggest,
};

const BAD_INPUT: u8 = 1;
const BAD_USAGE: u8 = 2;

/// Tells whether a word is positive or negative from its WordNet glosses.
#[derive(Parser)]
#[command(name = "glosspol", bin_name = "glosspol", version, max_term_width = 100)]
#[command(after_help = "Example:\n  glosspol classify toothsome dreary table")]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Classify(classify::Args),
    Explain(explain::Args),
    Evaluate(evaluate::Args),
    Build(build::Args),
    Export(export::Args),
    Suggest(suggest::Args),
    Compare(compare::Args),
    Score(score::Args),
    Learn(learn::Args),
    Profile(profile::Args),
    Completions(manuals::Completions),
    Man(manuals::Man),
}

/// Runs the command and returns its exit status.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    let outcome = Cli::try_parse_from(arguments).map_err(anyhow::Error::from).and_then(|cli| {
        match cli.command {
            Command::Classify(args) => args.run(),
            Command::Explain(args) => args.run(),
            Command::Evaluate(args) => args.run(),
            Command::Build(args) => args.run(),
            Command::Completions(args) => args.run(Cli::command()),
            Command::Man(args) => args.run(Cli::command()),
            Command::Learn(args) => args.run(),
            Command::Profile(args) => args.run(),
            Command::Score(args) => args.run(),
            Command::Export(args) => args.run(),
            Command::Suggest(args) => args.run(),
            Command::Compare(args) => args.run(),
        }
    });
    let Err(error) = outcome else { return 0 };
    if let Some(usage) = error.downcast_ref::<clap::Error>() {
        // There is nowhere left to report a failure to print.
        let _ = usage.print();
        return if usage.use_stderr() { BAD_USAGE } else { 0 };
    }
    if error
        .downcast_ref::<std::io::Error>()
        .is_some_and(|error| error.kind() == std::io::ErrorKind::BrokenPipe)
    {
        return 0;
    }
    tell("error", format_args!("{error:#}"));
    BAD_INPUT
}

/// A mistake in the arguments that clap cannot see by itself.
fn usage_error(message: impl Display) -> anyhow::Error {
    clap::Error::raw(clap::error::ErrorKind::ArgumentConflict, format!("{message}\n")).into()
}

fn notice(message: impl Display) {
    tell("note", message);
}

fn tell(kind: &str, message: impl Display) {
    // Unlike `eprintln!`, this does not panic when standard error is closed.
    let _ = writeln!(std::io::stderr(), "{kind}: {message}");
}
