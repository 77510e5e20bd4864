//! Where a table is written.

use std::io::Cursor;
use std::path::Path;

use loopwise_system::Replacement;

use super::Error;
use super::writer::Output;

/// A file or memory. It serves the other loopwise crates, and may change.
pub enum Destination<'a> {
    /// The file there is replaced all at once.
    Path(&'a Path),
    /// The same, for a file that has been claimed already.
    Claimed(Replacement),
    /// It must be empty.
    Memory(&'a mut Vec<u8>),
}

impl Destination<'_> {
    pub(super) fn fill(
        self,
        write: impl FnOnce(&mut dyn Output) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let replacement = match self {
            Self::Path(path) => Replacement::begin(path).map_err(Error::Write)?,
            Self::Claimed(replacement) => replacement,
            Self::Memory(bytes) => return write(&mut Cursor::new(bytes)),
        };
        write(&mut replacement.file())?;
        replacement.commit().map_err(Error::Write)
    }
}

impl<'a> From<&'a Path> for Destination<'a> {
    fn from(path: &'a Path) -> Self {
        Self::Path(path)
    }
}

impl From<Replacement> for Destination<'_> {
    fn from(replacement: Replacement) -> Self {
        Self::Claimed(replacement)
    }
}
