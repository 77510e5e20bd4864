//! The whole command for Cram: `cargo run --release --example cram -- report`.
//!
//! In a crate of your own this would be `src/main.rs`. Here it is an example, since `cargo install`
//! can take loopwise from a git URL only while the repository has just one binary.

fn main() -> std::process::ExitCode {
    loopwise::run_indexed(cram::Cram)
}
