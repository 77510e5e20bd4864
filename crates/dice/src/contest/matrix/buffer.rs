//! Zeroed memory for a matrix, in huge pages if it is big and the system has them.
//!
//! With ordinary pages, touching a big matrix for the first time takes longer than filling it.

use bytemuck::Pod;

#[derive(Debug)]
pub(super) enum Buffer<T> {
    Heap(Vec<T>),
    #[cfg(all(feature = "huge-pages", target_os = "linux"))]
    HugePages(memmap2::MmapMut),
}

impl<T: Pod> Buffer<T> {
    pub(super) fn zeroed(length: usize) -> Self {
        #[cfg(all(feature = "huge-pages", target_os = "linux"))]
        {
            const TWO_HUGE_PAGES: usize = 4 << 20;
            let bytes = length * size_of::<T>();
            if bytes > TWO_HUGE_PAGES
                && let Ok(map) = memmap2::MmapMut::map_anon(bytes)
                && map.advise(memmap2::Advice::HugePage).is_ok()
            {
                return Self::HugePages(map);
            }
        }
        Self::Heap(vec![T::zeroed(); length])
    }

    #[inline]
    pub(super) fn as_slice(&self) -> &[T] {
        match self {
            Self::Heap(cells) => cells,
            #[cfg(all(feature = "huge-pages", target_os = "linux"))]
            Self::HugePages(map) => bytemuck::cast_slice(map),
        }
    }

    pub(super) fn as_mut_slice(&mut self) -> &mut [T] {
        match self {
            Self::Heap(cells) => cells,
            #[cfg(all(feature = "huge-pages", target_os = "linux"))]
            Self::HugePages(map) => bytemuck::cast_slice_mut(map),
        }
    }
}

impl<T: Pod> Clone for Buffer<T> {
    fn clone(&self) -> Self {
        Self::Heap(self.as_slice().to_vec())
    }
}
