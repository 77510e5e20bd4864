//! Where a table's bytes come from.

use std::io::{self, ErrorKind, Read, Seek, SeekFrom};
use std::sync::{Arc, Mutex, PoisonError};

/// Bytes that can be read at any offset, such as a file or a slice.
///
/// There is no cursor to share, so threads don't wait for each other, and neither does a forked
/// process disturb its parent.
pub trait ReadAt: Send + Sync {
    /// The number of bytes.
    fn size(&self) -> io::Result<u64>;

    /// Fills `buffer` with the bytes from `offset` on.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::UnexpectedEof`] if there are too few.
    fn fill_at(&self, offset: u64, buffer: &mut [u8]) -> io::Result<()>;
}

impl ReadAt for [u8] {
    fn size(&self) -> io::Result<u64> {
        Ok(self.len() as u64)
    }

    fn fill_at(&self, offset: u64, buffer: &mut [u8]) -> io::Result<()> {
        let rest = usize::try_from(offset).ok().and_then(|offset| self.get(offset..));
        rest.ok_or(ErrorKind::UnexpectedEof)?.read_exact(buffer)
    }
}

/// Implements the trait for a type that only holds or points to the bytes.
macro_rules! pass_on {
    ($($header:tt)*) => {
        $($header)* {
            fn size(&self) -> io::Result<u64> {
                (**self).size()
            }

            fn fill_at(&self, offset: u64, buffer: &mut [u8]) -> io::Result<()> {
                (**self).fill_at(offset, buffer)
            }
        }
    };
}

pass_on!(impl ReadAt for Vec<u8>);
pass_on!(impl<T: ReadAt + ?Sized> ReadAt for &T);
pass_on!(impl<T: ReadAt + ?Sized> ReadAt for Box<T>);
pass_on!(impl<T: ReadAt + ?Sized> ReadAt for Arc<T>);

#[cfg(feature = "tables")]
impl ReadAt for std::fs::File {
    fn size(&self) -> io::Result<u64> {
        Ok(self.metadata()?.len())
    }

    #[cfg(unix)]
    fn fill_at(&self, offset: u64, buffer: &mut [u8]) -> io::Result<()> {
        std::os::unix::fs::FileExt::read_exact_at(self, buffer, offset)
    }

    #[cfg(windows)]
    fn fill_at(&self, offset: u64, buffer: &mut [u8]) -> io::Result<()> {
        let mut filled = 0;
        while filled < buffer.len() {
            let rest = &mut buffer[filled..];
            match std::os::windows::fs::FileExt::seek_read(self, rest, offset + filled as u64)? {
                0 => return Err(ErrorKind::UnexpectedEof.into()),
                read => filled += read,
            }
        }
        Ok(())
    }

    /// A browser has no such files.
    #[cfg(not(any(unix, windows)))]
    fn fill_at(&self, _: u64, _: &mut [u8]) -> io::Result<()> {
        Err(ErrorKind::Unsupported.into())
    }
}

/// A reader with one cursor, at which threads must take turns.
pub(crate) struct Seeking<R>(pub(crate) Mutex<R>);

impl<R: Read + Seek + Send> ReadAt for Seeking<R> {
    fn size(&self) -> io::Result<u64> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).seek(SeekFrom::End(0))
    }

    fn fill_at(&self, offset: u64, buffer: &mut [u8]) -> io::Result<()> {
        let mut reader = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        reader.seek(SeekFrom::Start(offset))?;
        reader.read_exact(buffer)
    }
}
