//! Replaces a file all at once or not at all.
//!
//! The new bytes go to a partial file beside it, which is renamed once it is on the disk. That
//! file has a fixed name, so what a killed process leaves is cleared by the next. Its writer holds
//! a lock on it, and only the holder of that lock may rename or remove it.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use same_file::Handle;

/// A file's next contents. If it is dropped without a [`commit`](Self::commit), the file is as it was.
#[derive(Debug)]
pub struct Replacement {
    file: File,
    /// The rename that is still to be done. A special file is written in place, and has none.
    pending: Option<Rename>,
    flushes: bool,
}

#[derive(Debug)]
struct Rename {
    from: PathBuf,
    to: PathBuf,
}

impl Replacement {
    /// Claims the right to replace `path`.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::ResourceBusy`] if another process has that claim, or any error in making a file there.
    pub fn begin(path: &Path) -> io::Result<Self> {
        if is_special(path) {
            return Ok(Self { file: File::create(path)?, pending: None, flushes: true });
        }
        let rename = Rename { from: partial_path(path), to: past_links(path) };
        if let Ok(left_behind) = File::open(&rename.from) {
            lock(&left_behind, &rename.from)?;
            fs::remove_file(&rename.from)?;
        }
        let file = File::create_new(&rename.from).map_err(|error| match error.kind() {
            ErrorKind::AlreadyExists => busy(),
            _ => error,
        })?;
        lock(&file, &rename.from)?;
        if let Ok(earlier) = rename.to.metadata() {
            // Some file systems keep no permissions.
            let _ = file.set_permissions(earlier.permissions());
        }
        Ok(Self { file, pending: Some(rename), flushes: true })
    }

    /// Fails if `path` couldn't be replaced now, or is read-only. It leaves nothing behind.
    pub fn check(path: &Path) -> io::Result<()> {
        // Opening a pipe only to close it would tell its reader that there is no more.
        if is_special(path) && !path.is_dir() {
            return Ok(());
        } else if path.exists() {
            File::options().write(true).open(path)?;
        }
        Self::begin(path).map(drop)
    }

    /// Where to write the new contents.
    pub fn file(&self) -> &File {
        &self.file
    }

    /// Lets the [`commit`](Self::commit) go on without waiting for the disk. A power cut may then
    /// leave the file damaged, so this is for one that has checksums and is quick to make again.
    #[must_use]
    pub fn without_flushing(mut self) -> Self {
        self.flushes = false;
        self
    }

    /// Puts the new contents in the file's place.
    pub fn commit(mut self) -> io::Result<()> {
        let Some(Rename { from, to }) = &self.pending else { return Ok(()) };
        if self.flushes {
            self.file.sync_all()?;
        }
        fs::rename(from, to)?;
        if self.flushes {
            // The new name should be on the disk too before a checkpoint is removed, but not every
            // system can promise that.
            let folder = to.parent().filter(|folder| !folder.as_os_str().is_empty());
            let _ =
                File::open(folder.unwrap_or(Path::new("."))).and_then(|folder| folder.sync_all());
        }
        self.pending = None;
        Ok(())
    }
}

impl Drop for Replacement {
    fn drop(&mut self) {
        if let Some(rename) = &self.pending {
            // One that stays is cleared by the next writer.
            let _ = fs::remove_file(&rename.from);
        }
    }
}

/// Where the new contents of `path` are written before they take its place.
pub fn partial_path(path: &Path) -> PathBuf {
    beside(&past_links(path), ".partial")
}

/// `table.lw` and `.partial` make `table.lw.partial`.
pub fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// Whether it is a device such as `/dev/null`, or a pipe. Those are written to, and never replaced.
pub fn is_special(path: &Path) -> bool {
    path.metadata().is_ok_and(|file| !file.is_file())
}

/// A symbolic link stays a link, and the file that it names is replaced, or made.
fn past_links(path: &Path) -> PathBuf {
    const MOST_LINKS: usize = 40;
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(target) = path.read_link() else { break };
        path.set_file_name(target);
    }
    path
}

/// Locks a partial file. On a file system without locks, it goes ahead.
fn lock(file: &File, path: &Path) -> io::Result<()> {
    if let Err(TryLockError::WouldBlock) = file.try_lock() {
        return Err(busy());
    }
    // Between the opening and the locking, another process may have renamed or removed it.
    let ours = Handle::from_file(file.try_clone()?)?;
    if Handle::from_path(path).is_ok_and(|named| named == ours) { Ok(()) } else { Err(busy()) }
}

fn busy() -> io::Error {
    io::Error::new(ErrorKind::ResourceBusy, "another process is writing it")
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;

    fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
        let replacement = Replacement::begin(path)?;
        replacement.file().write_all(bytes)?;
        replacement.commit()
    }

    #[test]
    fn a_second_writer_is_refused_and_an_abandoned_one_changes_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("file");
        fs::write(partial_path(&path), "left by a killed process").unwrap();
        replace(&path, b"first").unwrap();

        let abandoned = Replacement::begin(&path).unwrap();
        abandoned.file().write_all(b"half").unwrap();
        assert_eq!(replace(&path, b"second").unwrap_err().kind(), ErrorKind::ResourceBusy);
        drop(abandoned);
        assert_eq!(fs::read(&path).unwrap(), b"first");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }

    #[test]
    fn racing_writers_are_refused_or_end_whole() {
        let folder = tempfile::tempdir().unwrap();
        let path = &folder.path().join("file");
        let race = |byte: u8| {
            for _ in 0..200 {
                match replace(path, &[byte; 5000]) {
                    Ok(()) => {
                        let bytes = fs::read(path).unwrap();
                        assert_eq!(bytes, [bytes[0]; 5000]);
                    }
                    Err(error) => assert_eq!(error.kind(), ErrorKind::ResourceBusy),
                }
            }
        };
        std::thread::scope(|scope| {
            for byte in 0..4 {
                scope.spawn(move || race(byte));
            }
        });
    }

    #[cfg(unix)]
    #[test]
    fn a_link_stays_a_link() {
        let folder = tempfile::tempdir().unwrap();
        let link = folder.path().join("link");
        std::os::unix::fs::symlink("target", &link).unwrap();
        replace(&link, b"new").unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read(folder.path().join("target")).unwrap(), b"new");
    }
}
