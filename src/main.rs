//! The `glosspol` command.

/// Training makes many large, short-lived vectors, which the system allocator maps afresh each time.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    glosspol::cli::run(std::env::args_os()).into()
}
