//! The blocks that have been read, in a bounded amount of memory.
//!
//! Until the bound is reached, a block becomes *resident*: it stays for good, so that finding it
//! again takes no lock and writes nothing. That is what lets probes scale with threads. Any later
//! block goes to a few *recent* slots, where it evicts another.
//!
//! No thread waits here. One that finds a slot in use reads the block for itself.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{OnceLock, RwLock};

use super::CACHE_BYTES;
use crate::table::format::{BLOCK, PAGE};

/// A block's numbers, as [planes](crate::table::format::from_planes) of bytes.
pub(super) type Planes = Box<[u8]>;

const RECENT_SLOTS: usize = 251;
/// What the recent slots can hold, if every block has all four planes.
const RECENT_BYTES: u64 = (RECENT_SLOTS * 4 * BLOCK) as u64;

/// The places for a run of consecutive blocks. It is made when the first of them is kept.
type Page = Box<[OnceLock<Planes>; PAGE]>;

pub(super) struct Cache {
    resident: Box<[OnceLock<Page>]>,
    resident_bytes: AtomicU64,
    /// A block's slot is its number modulo their number, which is prime so that strides spread.
    recent: Box<[RwLock<Option<Recent>>]>,
    bound: AtomicU64,
}

struct Recent {
    block: u64,
    planes: Planes,
}

impl Cache {
    pub(super) fn new(pages: usize) -> Self {
        Self {
            resident: (0..pages).map(|_| OnceLock::new()).collect(),
            resident_bytes: AtomicU64::new(0),
            recent: (0..RECENT_SLOTS).map(|_| RwLock::new(None)).collect(),
            bound: AtomicU64::new(CACHE_BYTES),
        }
    }

    /// The recent slots are used whatever the bound, so in effect it is at least 4 MB.
    pub(super) fn set_bound(&self, bytes: u64) {
        self.bound.store(bytes, Relaxed);
    }

    #[inline]
    pub(super) fn resident(&self, block: u64) -> Option<&[u8]> {
        let page = self.resident[(block / PAGE as u64) as usize].get()?;
        page[block as usize % PAGE].get().map(|planes| &planes[..])
    }

    /// Shows `read` a block, if it is among the recent ones.
    pub(super) fn with_recent<T>(&self, block: u64, read: impl FnOnce(&[u8]) -> T) -> Option<T> {
        let slot = self.recent_slot(block).try_read().ok()?;
        let recent = slot.as_ref().filter(|recent| recent.block == block)?;
        Some(read(&recent.planes))
    }

    pub(super) fn keep(&self, block: u64, planes: Planes) {
        let wanted = self.resident_bytes.load(Relaxed) + (planes.len() + size_of_page()) as u64;
        if wanted + RECENT_BYTES <= self.bound.load(Relaxed) {
            self.make_resident(block, planes);
        } else if let Ok(mut slot) = self.recent_slot(block).try_write() {
            *slot = Some(Recent { block, planes });
        }
    }

    /// Keeps a block for good, whatever the bound.
    pub(super) fn make_resident(&self, block: u64, planes: Planes) {
        let mut bytes = 0;
        let page = self.resident[(block / PAGE as u64) as usize].get_or_init(|| {
            bytes += size_of_page();
            Box::new([const { OnceLock::new() }; PAGE])
        });
        page[block as usize % PAGE].get_or_init(|| {
            bytes += planes.len();
            planes
        });
        self.resident_bytes.fetch_add(bytes as u64, Relaxed);
    }

    pub(super) fn resident_bytes(&self) -> u64 {
        self.resident_bytes.load(Relaxed)
    }

    fn recent_slot(&self, block: u64) -> &RwLock<Option<Recent>> {
        &self.recent[(block % RECENT_SLOTS as u64) as usize]
    }
}

const fn size_of_page() -> usize {
    PAGE * size_of::<OnceLock<Planes>>()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_stays_within_its_bound_and_never_mixes_blocks_up() {
        const BOUND: u64 = 6_000_000;
        let cache = Cache::new(40);
        cache.set_bound(BOUND);
        let planes_of = |block: u64| Planes::from(block.to_le_bytes().repeat(BLOCK / 2));
        let mut rng = fastrand::Rng::with_seed(2);
        for _ in 0..5000 {
            let block = rng.u64(..40 * PAGE as u64);
            let find = || {
                let recent = || cache.with_recent(block, |planes| Planes::from(planes));
                cache.resident(block).map(Planes::from).or_else(recent)
            };
            if find().is_none() {
                cache.keep(block, planes_of(block));
            }
            assert_eq!(find(), Some(planes_of(block)));
        }
        let resident = (0..40 * PAGE as u64).filter_map(|block| cache.resident(block));
        let resident_bytes = resident.map(<[u8]>::len).sum::<usize>() as u64;
        assert!(resident_bytes > 0 && resident_bytes + RECENT_BYTES <= BOUND);
    }
}
