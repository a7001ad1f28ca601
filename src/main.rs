//! The `glosspol` command.

fn main() -> std::process::ExitCode {
    glosspol::cli::run(std::env::args_os()).into()
}
