//! Standard output and standard error.

use std::io::{self, Write};

use loopwise_text::Message;

use crate::Failure;
use crate::terms::worded;

/// Runs `writer` on standard output, which it must buffer for itself.
pub(crate) fn write(writer: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Failure> {
    writer(&mut unbuffered()?).map_err(Failure::of_output)
}

/// `io::stdout` searches all it is given for line ends, which takes longer than
/// making a ring's output does.
#[cfg(unix)]
pub(crate) fn unbuffered() -> Result<impl Write, Failure> {
    use std::os::fd::AsFd;
    io::stdout().as_fd().try_clone_to_owned().map(std::fs::File::from).map_err(Failure::of_output)
}

#[cfg(not(unix))]
pub(crate) fn unbuffered() -> Result<impl Write, Failure> {
    Ok(io::stdout())
}

/// Tells the user something that is no part of the answer.
pub(crate) fn note(message: &str) {
    // An answer is worth giving even if standard error has failed.
    let _ = writeln!(io::stderr(), "note: {message}");
}

pub(crate) fn notes(messages: &[Message]) {
    messages.iter().for_each(|message| note(&worded(message)));
}
