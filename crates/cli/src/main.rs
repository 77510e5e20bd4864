//! The `loopwise` command.

fn main() -> std::process::ExitCode {
    loopwise::run(std::env::args_os()).into()
}
