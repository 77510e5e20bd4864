//! What the threads of one search share: its clock, and the best design that it has found.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

use web_time::Instant;

use super::spec::{Draft, Link};
use super::{Design, Designer, Status};
use crate::{Contest, Die, Error};

/// The callback is called at most once in each period of this length.
const REPORT_MILLIS: u128 = 20;

pub(super) struct Session<'a> {
    pub(super) designer: &'a Designer,
    /// The links that every design must have.
    links: &'a [Link],
    lowest_face: i64,
    start: Instant,
    /// The last period in which the callback was called. Periods count from 1.
    reported_period: AtomicU64,
    /// Whether the callback has asked for a stop.
    is_stopped: AtomicBool,
    best: Mutex<Design>,
}

impl<'a> Session<'a> {
    pub(super) fn new(designer: &'a Designer, links: &'a [Link], lowest_face: i64) -> Self {
        Self {
            designer,
            links,
            lowest_face,
            start: Instant::now(),
            reported_period: AtomicU64::new(0),
            is_stopped: AtomicBool::new(false),
            best: Mutex::default(),
        }
    }

    /// Whether the time is up, or the callback has asked for a stop. Once true, it stays true.
    ///
    /// Searches ask this often, so it is also where the callback is called.
    pub(super) fn is_over(&self) -> bool {
        let elapsed = self.start.elapsed();
        let period = 1 + (elapsed.as_millis() / REPORT_MILLIS) as u64;
        let is_first_in_period = self.reported_period.fetch_max(period, Relaxed) < period;
        if is_first_in_period && (self.designer.callback)(&self.lock_best()).is_break() {
            self.is_stopped.store(true, Relaxed);
        }
        elapsed >= self.designer.time || self.is_stopped.load(Relaxed)
    }

    /// Makes a draft the best design so far. Its links are first checked by a [`Contest`], whose
    /// code no search uses.
    pub(super) fn accept(&self, mut draft: Draft) -> Result<(), Error> {
        lower_faces(&mut draft, self.links, self.lowest_face);
        let dice = draft.into_iter().map(Die::new).collect::<Result<Vec<_>, _>>()?;
        let matrix = Contest::new(&dice).matrix()?;
        let checked_chance = |&(winner, loser): &Link| {
            let odds = matrix.odds(winner, loser);
            assert!(odds.beats(self.designer.rule), "a search gave a false link");
            odds.win_chance()
        };
        let weakest_link = self.links.iter().map(checked_chance).min();
        self.publish(Design { status: Status::Found, dice, weakest_link, ..Design::default() });
        Ok(())
    }

    /// Makes a design that has been checked the best so far.
    pub(super) fn publish(&self, design: Design) {
        *self.lock_best() = design;
    }

    /// The answer, if there may be something better.
    pub(super) fn best(&self) -> Design {
        self.lock_best().clone()
    }

    /// The answer, if it has been proved that there is nothing better.
    pub(super) fn proved(&self) -> Design {
        self.best().proved()
    }

    fn lock_best(&self) -> MutexGuard<'_, Design> {
        self.best.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Gives each face the lowest value, from `lowest_face` up, that leaves every link's odds as they
/// are. Two dice with no link between them may thus come to share values.
pub(super) fn lower_faces(draft: &mut Draft, links: &[Link], lowest_face: i64) {
    let mut rivals = vec![Vec::new(); draft.len()];
    for &(winner, loser) in links {
        rivals[winner].push(loser);
        rivals[loser].push(winner);
    }

    // For each die, the lowest value that its next face may take.
    let mut floors = vec![lowest_face; draft.len()];
    // Every face with the index of its die, from the lowest.
    let mut all_faces = Vec::new();
    for (die, faces) in draft.iter_mut().enumerate() {
        all_faces.extend(faces.iter_mut().map(|face| (face, die)));
    }
    all_faces.sort_unstable();

    for tied in all_faces.chunk_by_mut(|(face, _), (next_face, _)| face == next_face) {
        let value = tied.iter().map(|&(_, die)| floors[die]).fold(lowest_face, i64::max);
        for (face, die) in tied {
            **face = value;
            floors[*die] = floors[*die].max(value);
            // A rival's later faces were higher than this one, and must stay so.
            for &rival in &rivals[*die] {
                floors[rival] = floors[rival].max(value + 1);
            }
        }
    }
}
