//! Standard output, standard error and files.

use std::io::{self, Write};
use std::path::Path;

use loopwise_text::{Message, printable};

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

/// Refuses a `flag`'s file before the work is done, if it plainly can't be saved.
pub(crate) fn check_destination(
    flag: &str,
    path: &Path,
    input: Option<&Path>,
) -> Result<(), Failure> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    let real = |path: &Path| path.canonicalize().ok();
    let fault = if path == Path::new("-") {
        "is taken by the answer; name a file"
    } else if path.is_dir() || folder.is_some_and(|folder| !folder.is_dir()) {
        "can't be written; name a file in a folder that exists"
    } else if real(path).is_some() && real(path) == input.and_then(real) {
        "would overwrite the input; name another file"
    } else {
        return Ok(());
    };
    Err(Failure::Refused(format!("{flag} {} {fault}", printable(&path.to_string_lossy()))))
}

pub(crate) fn save(path: &Path, content: &str) -> Result<(), Failure> {
    let name = printable(&path.to_string_lossy());
    std::fs::write(path, content).map_err(|error| Failure::of_writing(&name, error))
}

/// Tells the user something that is no part of the answer.
pub(crate) fn note(message: &str) {
    // An answer is worth giving even if standard error has failed.
    let _ = writeln!(io::stderr(), "note: {message}");
}

pub(crate) fn notes(messages: &[Message]) {
    messages.iter().for_each(|message| note(&worded(message)));
}
