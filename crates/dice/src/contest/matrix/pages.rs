//! Zeroed memory for a table.
//!
//! Touching a big table's pages for the first time takes longer than filling
//! them does, unless they are huge pages.

use bytemuck::Pod;

#[derive(Debug)]
pub(super) enum Pages<T> {
    Heap(Vec<T>),
    #[cfg(all(feature = "huge-pages", target_os = "linux"))]
    Huge(memmap2::MmapMut),
}

impl<T: Pod> Pages<T> {
    pub(super) fn new(length: usize) -> Self {
        #[cfg(all(feature = "huge-pages", target_os = "linux"))]
        if length * size_of::<T>() > 4 << 20
            && let Ok(map) = memmap2::MmapMut::map_anon(length * size_of::<T>())
            && map.advise(memmap2::Advice::HugePage).is_ok()
        {
            return Self::Huge(map);
        }
        Self::Heap(vec![T::zeroed(); length])
    }

    #[inline]
    pub(super) fn get(&self) -> &[T] {
        match self {
            Self::Heap(cells) => cells,
            #[cfg(all(feature = "huge-pages", target_os = "linux"))]
            Self::Huge(map) => bytemuck::cast_slice(map),
        }
    }

    pub(super) fn get_mut(&mut self) -> &mut [T] {
        match self {
            Self::Heap(cells) => cells,
            #[cfg(all(feature = "huge-pages", target_os = "linux"))]
            Self::Huge(map) => bytemuck::cast_slice_mut(map),
        }
    }
}

impl<T: Pod> Clone for Pages<T> {
    fn clone(&self) -> Self {
        Self::Heap(self.get().to_vec())
    }
}
