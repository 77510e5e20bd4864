//! How much memory a solve may take.

use crate::Error;

/// Asking the system takes longer than a job this small does.
pub(crate) const SMALL: u64 = 32_000_000;

/// A limit in bytes, or else what the system has to spare.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Budget(pub(crate) Option<u64>);

impl Budget {
    pub(crate) fn of_megabytes(megabytes: Option<u64>) -> Self {
        Self(megabytes.map(|megabytes| megabytes.saturating_mul(1_000_000)))
    }

    /// Allows `total` bytes, of which `held` are already taken.
    pub(crate) fn allow(self, total: u64, held: u64) -> Result<(), Error> {
        let allowed = match self.0 {
            Some(bytes) => Some(bytes),
            None if total < SMALL => None,
            None => spare().map(|spare| spare + held),
        };
        match allowed {
            Some(allowed) if allowed < total => Err(shortage(total, Some(allowed))),
            _ => Ok(()),
        }
    }
}

pub(crate) fn shortage(needed: u64, allowed: Option<u64>) -> Error {
    let allowed = allowed.map(|bytes| bytes / 1_000_000);
    Error::Memory { megabytes: needed.div_ceil(1_000_000), allowed }
}

/// Room for so many items, unless the system refuses it.
pub(crate) fn reserve<T>(items: usize) -> Option<Vec<T>> {
    let mut room = Vec::new();
    room.try_reserve_exact(items).ok().map(|()| room)
}

#[cfg(feature = "system-memory")]
pub(crate) use loopwise_system::spare_bytes as spare;

#[cfg(not(feature = "system-memory"))]
pub(crate) fn spare() -> Option<u64> {
    None
}
