//! Interval iteration: guarantees that start out true, and rise until the bounds meet.
//!
//! It is slower than sweeps with a margin, but it copes with end components, and it can stop at any time.

use super::certain::{raise_by_forcing, raise_by_stalling};
use super::{Arena, bounds};
use crate::Error;
use crate::chance::solver::pace::{Effort, Pace, Watch};

/// Raises true guarantees until no bounds are further apart than `widest`, or until it crawls.
/// The component must have no inner points.
pub(in crate::chance::solver) fn narrow(
    arena: &Arena<'_>,
    guarantees: &mut [f64],
    widest: f64,
    effort: Effort,
    watch: &mut Watch<'_>,
) -> Result<(), Error> {
    // The searches of the graph cost as much as many sweeps do.
    const SWEEPS_A_SEARCH: u32 = 8;
    let mut pace = Pace::new(effort);
    for sweep in 0_u32.. {
        if sweep.is_multiple_of(SWEEPS_A_SEARCH) {
            raise_by_forcing(arena, guarantees);
            raise_by_stalling(arena, guarantees);
        }
        for node in arena.nodes() {
            guarantees[node] = guarantees[node].max(arena.backup(node, guarantees));
        }
        watch.tick(10 * arena.edges.len() as u64)?;

        let too_wide =
            bounds(guarantees).map(|bounds| bounds.width()).filter(|&width| width > widest);
        let error: f64 = too_wide.sum();
        if error == 0.0 || pace.is_crawling(error, widest) {
            break;
        }
    }
    Ok(())
}
