//! Numbers Python's positions, as a dict would.
//!
//! Unlike a dict, it hashes a new position once and makes no `int` for it. That is most of
//! a solve's own time. It holds no object, so the garbage collector need not know of it.

use hashbrown::HashTable;
use pyo3::prelude::*;
use pyo3::types::PyList;

/// Each position's hash, with its place in a list that the caller keeps.
#[pyclass(frozen, module = "loopwise._native")]
#[derive(Default)]
pub(crate) struct Numbering(HashTable<(isize, u32)>);

/// An `int` is its own hash. This spreads those, but keeps neighbours together in cache.
fn spread(hash: isize) -> u64 {
    let (run, place) = (hash as u64 >> 6, hash as u64 & 63);
    let product = u128::from(run) * 0x9E37_79B9_7F4A_7C15;
    (product as u64 ^ (product >> 64) as u64).wrapping_add(place | place << 57)
}

impl Numbering {
    #[inline]
    pub(crate) fn find(
        &self,
        hash: isize,
        position: &Bound<'_, PyAny>,
        positions: &Bound<'_, PyList>,
    ) -> PyResult<Option<u32>> {
        for &(_, number) in self.0.iter_hash(spread(hash)).filter(|entry| entry.0 == hash) {
            let known = positions.get_item(number as usize)?;
            if known.is(position) || known.eq(position)? {
                return Ok(Some(number));
            }
        }
        Ok(None)
    }

    #[inline]
    pub(crate) fn insert(&mut self, hash: isize, number: u32) {
        self.0.insert_unique(spread(hash), (hash, number), |entry| spread(entry.0));
    }
}

#[pymethods]
impl Numbering {
    fn get(
        &self,
        position: Bound<'_, PyAny>,
        positions: Bound<'_, PyList>,
    ) -> PyResult<Option<u32>> {
        self.find(position.hash()?, &position, &positions)
    }
}
