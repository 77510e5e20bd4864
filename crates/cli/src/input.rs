//! A command's FILE argument.

use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read, Write};
use std::path::PathBuf;

use loopwise_text::{ReadError, printable};

use crate::Failure;
use crate::terms::worded;

#[derive(clap::Args)]
pub(crate) struct Input {
    /// The file to read; with none, or with -, standard input
    file: Option<PathBuf>,
}

impl From<PathBuf> for Input {
    fn from(file: PathBuf) -> Self {
        Self { file: Some(file) }
    }
}

impl Input {
    pub(crate) fn name(&self) -> String {
        match &self.file {
            Some(path) if path != "-" => printable(&path.to_string_lossy()),
            _ => "standard input".to_owned(),
        }
    }

    /// Runs `reader` on the input, and puts the input's name in any error.
    pub(crate) fn read<T>(
        &self,
        reader: impl FnOnce(&mut dyn Read) -> Result<T, ReadError>,
    ) -> Result<T, Failure> {
        match &self.file {
            Some(path) if path.as_os_str() != "-" => File::open(path)
                .map_err(ReadError::from)
                .and_then(|mut file| reader(&mut file))
                .map_err(|error| failure(&self.name(), error)),
            _ => {
                if io::stdin().is_terminal() {
                    let key = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
                    let _ = writeln!(io::stderr(), "Type the input, and end it with {key}.");
                }
                reader(&mut io::stdin().lock()).map_err(|error| failure(&self.name(), error))
            }
        }
    }
}

fn failure(name: &str, error: ReadError) -> Failure {
    let ReadError::Io(error) = error else {
        return Failure::Refused(format!("{name}, {}", worded(&error.message())));
    };
    match error.kind() {
        ErrorKind::NotFound | ErrorKind::NotADirectory | ErrorKind::InvalidFilename => {
            Failure::Refused(format!("{name}: there is no such file; check its name"))
        }
        ErrorKind::IsADirectory => {
            Failure::Refused(format!("{name}: this is a folder; name a file in it"))
        }
        _ => Failure::System(format!("{name}: {error}; check that you can read it")),
    }
}
