//! A breadth-first search over the classes, on every thread and at a byte a class.
//!
//! Only the pieces that have some class of a depth are looked at, so a long forced line doesn't take
//! a pass over the whole game for each of its moves.

use std::ops::{ControlFlow, Range};
use std::sync::atomic::{AtomicBool, AtomicU8, Ordering::Relaxed};

use foldhash::HashMap;

use super::classes::{PIECE, PIECE_COST};
use super::{ClassGraph, Node};
use crate::support::memory::{reserve, shortage};
use crate::support::parallel::{self, CachePadded};
use crate::table::Error;

const BATCH: usize = 32 * PIECE as usize;

// A class's *stamp* is one more than its depth, up to the deepest that is told apart. Past that,
// two stamps take turns for the classes that are waiting, and one more is for those that are done.
const UNREACHED: u8 = 0;
const DEEPEST: u32 = 251;
const DEEP_AND_WAITING: [u8; 2] = [253, 254];
const DEEP_AND_DONE: u8 = 255;

fn stamp(depth: u32) -> u8 {
    if depth <= DEEPEST { depth as u8 + 1 } else { DEEP_AND_WAITING[depth as usize % 2] }
}

/// How many plies each class is from the start, at the fewest.
pub(super) struct Depths {
    stamps: Vec<u8>,
}

/// What one thread keeps during the search.
#[derive(Default)]
struct Worker<T> {
    tally: T,
    /// The pieces in which it was the first to find a class of the next depth.
    next_pieces: Vec<u64>,
    failure: Option<Error>,
}

struct Search<'a> {
    graph: &'a dyn ClassGraph,
    stamps: Vec<AtomicU8>,
    is_waiting: Vec<AtomicBool>,
}

impl Depths {
    /// Searches from a class, if there is one. Each thread has a tally, and shows `count` that with
    /// each class that it takes. After each depth `end_depth` is shown all the tallies, and may
    /// end the search there.
    pub(super) fn search<T: Default + Send>(
        graph: &dyn ClassGraph,
        start: Option<u64>,
        count: impl Fn(&mut T, &Node<'_>) + Sync,
        mut end_depth: impl FnMut(
            u32,
            &mut dyn Iterator<Item = &mut T>,
        ) -> Result<ControlFlow<()>, Error>,
    ) -> Result<(Self, Vec<T>), Error> {
        let search = Search::new(graph)?;
        let threads = parallel::threads(PIECE_COST * search.is_waiting.len() as u64);
        let mut workers = Vec::from_iter((0..threads).map(|_| CachePadded(Worker::default())));
        let mut pieces = Vec::new();
        if let Some(start) = start {
            search.reach(start, stamp(0), &mut pieces);
        }

        let mut depth = 0;
        while !pieces.is_empty() {
            pieces.sort_unstable();
            pieces
                .iter()
                .for_each(|&piece| search.is_waiting[piece as usize].store(false, Relaxed));
            let cost = PIECE_COST * pieces.len() as u64;
            parallel::work_queue(cost, &mut workers, pieces.drain(..), |worker, piece| {
                search.expand(piece, depth, &mut worker.0, &count);
            });
            for CachePadded(worker) in &mut workers {
                worker.failure.take().map_or(Ok(()), Err)?;
                pieces.append(&mut worker.next_pieces);
            }
            if end_depth(depth, &mut workers.iter_mut().map(|worker| &mut worker.0.tally))?
                .is_break()
            {
                break;
            }
            depth += 1;
        }
        let stamps = search.stamps.into_iter().map(AtomicU8::into_inner).collect();
        Ok((Self { stamps }, workers.into_iter().map(|worker| worker.0.tally).collect()))
    }

    pub(super) fn is_reached(&self, class: u64) -> bool {
        self.stamps[class as usize] != UNREACHED
    }

    /// A class's depth, unless it is unreached or too deep to be told.
    pub(super) fn of(&self, class: u64) -> Option<u32> {
        u32::from(self.stamps[class as usize]).checked_sub(1).filter(|&depth| depth <= DEEPEST)
    }

    /// For each target that has a depth, the classes after the start on a shortest way to it.
    pub(super) fn routes(
        &self,
        graph: &dyn ClassGraph,
        targets: &[u64],
    ) -> Result<Vec<Option<Vec<u64>>>, Error> {
        // Each route grows backwards, from its target to the first move.
        let mut routes =
            Vec::from_iter(targets.iter().map(|&target| self.of(target).map(|_| vec![target])));
        let deepest = targets.iter().filter_map(|&target| self.of(target)).max().unwrap_or(0);
        for depth in (0..deepest).rev() {
            let heads = routes.iter().flatten().filter_map(|route| route.last().copied());
            let children = heads.filter(|&head| self.of(head) == Some(depth + 1));
            let parents = self.parents(graph, depth, children)?;
            for route in routes.iter_mut().flatten() {
                route.extend(route.last().and_then(|head| *parents.get(head)?));
            }
        }
        for route in routes.iter_mut().flatten() {
            route.pop();
            route.reverse();
        }
        Ok(routes)
    }

    /// For each child, the least class of some depth that has a move to it.
    fn parents(
        &self,
        graph: &dyn ClassGraph,
        depth: u32,
        children: impl Iterator<Item = u64>,
    ) -> Result<HashMap<u64, Option<u64>>, Error> {
        let mut parents = HashMap::from_iter(children.map(|child| (child, None)));
        let wanted = stamp(depth);
        // Parents are mostly found long before the end, so the classes are taken a batch at a time.
        for (batch, stamps) in (0..).step_by(BATCH).zip(self.stamps.chunks(BATCH)) {
            if !stamps.contains(&wanted) {
                continue;
            }
            let is_orphan = |child: &u64| parents.get(child).is_some_and(Option::is_none);
            let look = |found: &mut Vec<(u64, u64)>, places: Range<u64>| {
                let stamped = places.filter(|&place| stamps[place as usize] == wanted);
                graph.visit(&mut stamped.map(|place| batch + place), None, &mut |node| {
                    let children = node.edges.iter().filter_map(|edge| edge.to).filter(is_orphan);
                    found.extend(children.map(|child| (node.class, child)));
                })
            };
            let cost = PIECE_COST * (stamps.len() as u64 / PIECE);
            let mut found =
                parallel::try_over_ranges(cost, stamps.len() as u64, PIECE, look)?.concat();
            found.sort_unstable();
            for (parent, child) in found {
                parents.entry(child).or_default().get_or_insert(parent);
            }
            if parents.values().all(Option::is_some) {
                break;
            }
        }
        Ok(parents)
    }
}

impl<'a> Search<'a> {
    fn new(graph: &'a dyn ClassGraph) -> Result<Self, Error> {
        let size = graph.size();
        graph.allow(size)?;
        let room = usize::try_from(size).ok().and_then(reserve);
        let mut stamps: Vec<AtomicU8> = room.ok_or_else(|| shortage(size, None))?;
        stamps.resize_with(size as usize, AtomicU8::default);
        let is_waiting = (0..size.div_ceil(PIECE)).map(|_| AtomicBool::new(false)).collect();
        Ok(Self { graph, stamps, is_waiting })
    }

    /// Threads that race to reach a class all give it the same stamp, so no lock is needed.
    #[inline]
    fn reach(&self, class: u64, stamp: u8, pieces: &mut Vec<u64>) {
        if self.stamps[class as usize].load(Relaxed) == UNREACHED {
            self.stamps[class as usize].store(stamp, Relaxed);
            let is_waiting = &self.is_waiting[(class / PIECE) as usize];
            if !is_waiting.load(Relaxed) && !is_waiting.swap(true, Relaxed) {
                pieces.push(class / PIECE);
            }
        }
    }

    /// Follows the moves of a piece's classes that are at some depth.
    fn expand<T>(
        &self,
        piece: u64,
        depth: u32,
        worker: &mut Worker<T>,
        count: &impl Fn(&mut T, &Node<'_>),
    ) {
        let Worker { tally, next_pieces, failure } = worker;
        let [this, next] = [depth, depth + 1].map(stamp);
        let classes = piece * PIECE..(self.stamps.len() as u64).min((piece + 1) * PIECE);
        let mut waiting = classes.filter(|&class| {
            let stamp = &self.stamps[class as usize];
            let is_waiting = stamp.load(Relaxed) == this;
            if is_waiting && depth > DEEPEST {
                stamp.store(DEEP_AND_DONE, Relaxed);
            }
            is_waiting
        });
        let visited = self.graph.visit(&mut waiting, None, &mut |node| {
            count(tally, &node);
            for to in node.edges.iter().filter_map(|edge| edge.to) {
                self.reach(to, next, next_pieces);
            }
        });
        *failure = failure.take().or(visited.err());
    }
}
