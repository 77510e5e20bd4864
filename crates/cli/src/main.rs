//! The `loopwise` command.

#[global_allocator]
static ALLOCATOR: loopwise_system::Allocator = loopwise_system::Allocator;

fn main() -> std::process::ExitCode {
    loopwise::run(std::env::args_os()).into()
}
