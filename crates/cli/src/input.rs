//! A command's FILE argument.

use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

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
    /// The file's path, unless the input is standard input.
    pub(crate) fn path(&self) -> Option<&Path> {
        self.file.as_deref().filter(|path| *path != "-")
    }

    pub(crate) fn name(&self) -> String {
        match self.path() {
            Some(path) => printable(&path.to_string_lossy()),
            None => "standard input".to_owned(),
        }
    }

    /// Runs `reader` on the input, and puts the input's name in any error.
    pub(crate) fn read<T>(
        &self,
        reader: impl FnOnce(&mut dyn Read) -> Result<T, ReadError>,
    ) -> Result<T, Failure> {
        reader(&mut self.stream()?).map_err(|error| self.failure(error))
    }

    pub(crate) fn stream(&self) -> Result<Box<dyn Read>, Failure> {
        if let Some(file) = self.file()? {
            return Ok(Box::new(file));
        }
        if io::stdin().is_terminal() {
            let key = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
            let _ = writeln!(io::stderr(), "Type the input, and end it with {key}.");
        }
        Ok(Box::new(io::stdin().lock()))
    }

    /// Opens the file, unless the input is standard input.
    pub(crate) fn file(&self) -> Result<Option<File>, Failure> {
        self.path().map(File::open).transpose().map_err(|error| self.failure(error.into()))
    }

    /// Puts the input's name in an error.
    pub(crate) fn failure(&self, error: ReadError) -> Failure {
        let name = self.name();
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
}
