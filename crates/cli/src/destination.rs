//! A file that a flag asks to be written.

use std::io::{self, Write};
use std::path::Path;

use loopwise_games::tablebase::checkpoint_path;
use loopwise_system::{Replacement, partial_path};
use loopwise_text::printable;
use same_file::Handle;

use crate::{Failure, interrupt};

pub(crate) struct Destination<'a> {
    flag: &'static str,
    path: &'a Path,
}

impl<'a> Destination<'a> {
    pub(crate) fn new(flag: &'static str, path: &'a Path) -> Self {
        Self { flag, path }
    }

    /// Refuses a picture's file before the work is done. Among the `inputs`, `-` is standard input.
    pub(crate) fn check_for_picture(&self, inputs: &[&Path]) -> Result<(), Failure> {
        self.check(&[self.path, &partial_path(self.path)], inputs)?;
        Replacement::check(self.path).map_err(|error| self.failure(error))
    }

    /// The same for a table, with its checkpoints. The solve itself checks that it can be written.
    pub(crate) fn check_for_table(&self, inputs: &[&Path]) -> Result<(), Failure> {
        let checkpoint = checkpoint_path(self.path);
        let written =
            [self.path, &partial_path(self.path), &checkpoint, &partial_path(&checkpoint)];
        self.check(&written, inputs)
    }

    /// The same for a folder, which is made if it isn't there.
    pub(crate) fn check_for_folder(&self) -> Result<(), Failure> {
        interrupt::survive_file_limits();
        // Taking it apart drops the last slash, with which a file would not be found.
        if self.path.components().as_path().ancestors().any(Path::is_file) {
            let fault = "is a file, or is inside one; name a folder";
            return Err(Failure::Refused(format!("{} {} {fault}", self.flag, self.name())));
        }
        Ok(())
    }

    fn check(&self, written: &[&Path], inputs: &[&Path]) -> Result<(), Failure> {
        interrupt::survive_file_limits();
        let folder = self.path.parent().filter(|folder| !folder.as_os_str().is_empty());
        let inputs = Vec::from_iter(inputs.iter().copied().filter_map(identity));
        let mut written = written.iter().copied().filter_map(identity);
        let fault = if self.path == "-" {
            "is taken by the answer; name a file"
        } else if self.path.is_dir() || folder.is_some_and(|folder| !folder.is_dir()) {
            "can't be written; name a file in a folder that exists"
        } else if written.any(|file| inputs.contains(&file)) {
            "would overwrite the input; name another file"
        } else {
            return Ok(());
        };
        Err(Failure::Refused(format!("{} {} {fault}", self.flag, self.name())))
    }

    /// Writes the whole of a picture, or else leaves the file as it was.
    pub(crate) fn save(&self, picture: impl AsRef<[u8]>) -> Result<(), Failure> {
        let replace = || {
            let replacement = Replacement::begin(self.path)?;
            replacement.file().write_all(picture.as_ref())?;
            replacement.commit()
        };
        replace().map_err(|error| self.failure(error))
    }

    fn failure(&self, error: io::Error) -> Failure {
        Failure::of_writing(&self.name(), error)
    }

    fn name(&self) -> String {
        printable(&self.path.to_string_lossy())
    }
}

/// What a file is known by under all of its names. A pipe or a device has nothing to lose.
fn identity(path: &Path) -> Option<Handle> {
    if path == "-" {
        let handle = Handle::stdin().ok()?;
        return handle.as_file().metadata().ok()?.is_file().then_some(handle);
    }
    path.is_file().then(|| Handle::from_path(path).ok())?
}
