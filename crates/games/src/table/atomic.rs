//! Replaces a file all at once or not at all.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

/// `table.lw` and `.partial` make `table.lw.partial`.
pub(crate) fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// A device such as `/dev/null` must be written to, and never replaced.
pub(crate) fn is_special(path: &Path) -> bool {
    path.metadata().is_ok_and(|file| !file.is_file())
}

/// Fills a file beside `path`, and renames it once it is on the disk.
///
/// That file has a fixed name, so what a killed process leaves is cleared by the
/// next. A lock tells that apart from one that is still being written.
pub(super) fn write(path: &Path, fill: impl FnOnce(&mut File) -> io::Result<()>) -> io::Result<()> {
    if is_special(path) {
        return fill(&mut File::create(path)?);
    }
    // A link stays a link.
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let partial = beside(&path, ".partial");
    if let Ok(left) = File::open(&partial) {
        claim(&left)?;
        fs::remove_file(&partial)?;
    }
    let mut file = File::create_new(&partial)?;
    claim(&file)?;
    if let Ok(earlier) = path.metadata() {
        // Some file systems keep no permissions.
        let _ = file.set_permissions(earlier.permissions());
    }
    let written = fill(&mut file).and_then(|()| file.sync_all());
    written
        .and_then(|()| fs::rename(&partial, &path))
        .inspect_err(|_| drop(fs::remove_file(&partial)))?;
    // The new name should last before a checkpoint is removed, where the system can promise it.
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    let _ = File::open(folder.unwrap_or(Path::new("."))).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Where there are no locks, it goes ahead.
fn claim(file: &File) -> io::Result<()> {
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => {
            Err(io::Error::new(ErrorKind::ResourceBusy, "another process is writing it"))
        }
        _ => Ok(()),
    }
}
