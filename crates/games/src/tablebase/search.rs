//! Retrograde analysis over an index.
//!
//! Each index has a *cell*, which holds a [`Status`]. First a *survey* looks at every position's
//! moves to positions whose values are known already. Then come the *levels*, one for each
//! distance. The positions at a level's distance are its *frontier*, and each tells those with a
//! move to it whether that move wins. A winning move decides a position, and so does the last of
//! its moves to lose.
//!
//! To know the last, a position's moves are counted. That is put off until the first level at
//! which it could be lost, which lets one cell stand for both the count and its slowest exit.
//!
//! The threads share the cells, and take the index a page at a time. They stop together after
//! each *round* of some pages. Only then does the legend change, or anyone else see the [`State`].

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::Stage;
use super::exits::Exits;
use super::indexed::{Indexed, is_open, sample_indexes, settled};
use super::legend::Status;
use super::marks::{MarkedPage, Marks};
use super::state::{POSITION_COST, Phase, State};
use super::worker::{InnerMoves, Pass, Shared, Worker};
use crate::support::parallel::{self, CachePadded};
use crate::{Error, Moves, Value};

/// The longest distance that is allowed, so that distances and codes fit in 32 bits.
pub(crate) const MAX_LEVEL: u32 = 1_000_000_000;
/// A worker takes pages until they have this many marked lines.
const BATCH_LINES: u32 = 64;
/// A round ends after so many batches for each worker, or once one has so many pending cells.
const ROUND_BATCHES: usize = 256;
const MOST_PENDING: usize = 2000;
/// So many pages are enough to tell whether a round is worth sharing among threads.
const SAMPLED_PAGES: usize = 1000;

/// A solve in progress, which [advances](Self::advance) a round at a time.
pub(crate) struct Search<'a, G: Indexed> {
    pub(crate) state: State,
    game: &'a G,
    /// Without un-moves, each level is found by a sweep over all the open positions.
    has_unmoves: bool,
    pass: Pass,
    inner_moves: InnerMoves,
    workers: Vec<CachePadded<Worker<'a, G>>>,
    marks: Marks,
    /// The pages that the phase must deal with, and how many of them it has.
    pages: Vec<MarkedPage>,
    pages_done: usize,
    /// Up to this level, a cell may have been decided without being marked, so every cell is searched.
    last_unmarked_level: u32,
}

impl<'a, G: Indexed> Search<'a, G> {
    /// Goes on from `state`, which is new or comes from a checkpoint.
    pub(crate) fn new(game: &'a G, state: State, has_unmoves: bool) -> Self {
        let size = state.cells.size();
        let threads = parallel::threads(size * POSITION_COST);
        // A checkpoint keeps no marks, and doesn't say which kinds of move the survey has seen.
        let is_resumed = state.phase != Phase::Survey || state.cursor > 0;
        let pages = Vec::from_iter(MarkedPage::all(size));
        let mut search = Self {
            game,
            has_unmoves,
            pass: Pass { is_first: true, counts_now: false },
            inner_moves: InnerMoves { exist: is_resumed, keep_the_turn: is_resumed },
            workers: (0..threads).map(|_| CachePadded(Worker::new(game, size))).collect(),
            marks: Marks::new(size),
            pages_done: pages.partition_point(|page| page.start < state.cursor),
            pages,
            last_unmarked_level: state.legend.longest(),
            state,
        };
        search.pass.counts_now = search.counts_at_once();
        search
    }

    /// Begins the survey, or begins it again with other exits. Only the last pass may count moves.
    #[cfg(feature = "tables")]
    pub(crate) fn begin_survey(&mut self, is_first: bool, is_last: bool) {
        self.pass = Pass { is_first, counts_now: is_last && self.counts_at_once() };
        self.begin(Phase::Survey, true);
    }

    /// Frees all but the state.
    pub(crate) fn finish(self) -> State {
        self.state
    }

    /// Whether the survey has more to do in this pass.
    #[cfg(feature = "tables")]
    pub(crate) fn is_surveying(&self) -> bool {
        self.state.phase == Phase::Survey && self.pages_done < self.pages.len()
    }

    /// Counting in the survey saves listing the moves twice. But while nothing is counted, the wins
    /// at once need no un-moves, which saves more if a sample finds many of them.
    fn counts_at_once(&self) -> bool {
        let game = self.game;
        let positions =
            sample_indexes(self.state.cells.size()).filter_map(|index| game.position(index));
        let mut moves = Moves::default();
        let mut open = 0;
        let mut won = 0;
        for position in positions.filter(|position| is_open(game, position)) {
            moves.clear();
            game.moves(&position, &mut moves);
            let wins = |(to, again)| {
                settled(game, to).map(|value| value.before(again)) == Some(Value::Win(1))
            };
            open += 1;
            won += usize::from(moves.iter().any(wins));
        }
        self.has_unmoves && 5 * won < open
    }

    /// The stage in hand, and the share of it that is done.
    pub(crate) fn progress(&self) -> (Stage, f64) {
        let share = self.pages_done as f64 / self.pages.len().max(1) as f64;
        match self.state.phase {
            Phase::Survey => (Stage::Survey, share),
            Phase::Count(level) | Phase::Level(level) => (Stage::Level(level), share),
        }
    }

    /// Does a round, and says whether there is more to do.
    pub(crate) fn advance(&mut self, exits: &impl Exits<G::Position>) -> Result<bool, Error> {
        if self.pages_done < self.pages.len() {
            return self.do_round(exits).map(|()| true);
        }
        match self.state.phase {
            Phase::Survey if !self.inner_moves.exist => return Ok(false),
            Phase::Survey => {
                self.last_unmarked_level = self.state.legend.longest();
                self.begin_level(0);
            }
            Phase::Count(level) => {
                self.state.legend.remove(Status::Deferred(level));
                self.begin_level(level);
            }
            Phase::Level(level) if level >= self.state.legend.longest() => return Ok(false),
            Phase::Level(MAX_LEVEL..) => return Err(Error::TooDeep),
            Phase::Level(level) => self.begin_level(level + 1),
        }
        Ok(true)
    }

    fn begin_level(&mut self, level: u32) {
        let has = |status| self.state.legend.code(status).is_some();
        let has_frontier = self.frontier(level).any(|value| has(Status::Known(value)));
        if !self.has_unmoves {
            self.begin(Phase::Level(level), has_frontier || has(Status::Deferred(level + 1)));
        } else if has(Status::Deferred(level)) {
            self.begin(Phase::Count(level), true);
        } else {
            self.begin(Phase::Level(level), has_frontier && level <= self.last_unmarked_level);
            // With no frontier to announce, the marks are only cleared.
            self.pages.retain(|_| has_frontier);
        }
    }

    /// Begins a phase, which deals with every page or else with those that are marked.
    fn begin(&mut self, phase: Phase, takes_every_page: bool) {
        self.pages.clear();
        self.marks.take(&mut self.pages);
        if takes_every_page {
            self.pages.clear();
            self.pages.extend(MarkedPage::all(self.state.cells.size()));
        }
        self.pages_done = 0;
        self.state.phase = phase;
        self.state.cursor = 0;
    }

    /// The values at a level that anything needs to hear of. A move into a win only lowers a
    /// count, unless it keeps the turn.
    fn frontier(&self, level: u32) -> impl Iterator<Item = Value> + Clone + Sync + use<G> {
        let has_counts = self.state.legend.most_moves() > 0;
        let wins_matter = has_counts || self.inner_moves.keep_the_turn || !self.has_unmoves;
        [Value::Lose(level), Value::Win(level)].into_iter().take(1 + usize::from(wins_matter))
    }

    fn do_round(&mut self, exits: &impl Exits<G::Position>) -> Result<(), Error> {
        let pass = self.pass;
        match self.state.phase {
            Phase::Survey => self.share_pages(
                &|worker, shared, page| worker.survey(shared, page, exits, pass),
                None,
            ),
            Phase::Count(level) => self.share_pages(
                &|worker, shared, page| worker.count_deferred(shared, page, exits, level),
                None,
            ),
            Phase::Level(level) if self.has_unmoves => {
                let frontier = self.frontier(level);
                let announce = |worker: &mut Worker<'a, G>, shared: Shared<'_>, page| {
                    frontier.clone().try_for_each(|value| worker.announce(shared, page, value))
                };
                self.share_pages(&announce, Some(level));
            }
            Phase::Level(level) => self.share_pages(
                &|worker, shared, page| worker.sweep(shared, page, exits, level + 1),
                None,
            ),
        }
        self.gather()
    }

    /// Has the workers do a `job` for each of the next pages. If they are announcing a level, they
    /// deliver all that they have gathered before the round ends.
    fn share_pages(&mut self, job: &Job<'_, 'a, G>, announced: Option<u32>) {
        let State { cells, legend, .. } = &self.state;
        let shared = Shared { cells, legend, marks: &self.marks };
        let mut pages_left = &self.pages[self.pages_done..];
        let sample = pages_left.iter().take(SAMPLED_PAGES);
        let marked_lines: u64 = sample.map(|page| u64::from(page.marked_lines())).sum();

        // A batch that has been taken is always finished, so the pages that are done stay a prefix.
        let must_end = AtomicBool::new(false);
        let next_batch = || if must_end.load(Relaxed) { None } else { take_batch(&mut pages_left) };
        let batches = std::iter::from_fn(next_batch).take(ROUND_BATCHES * self.workers.len());
        let cost = 4 * marked_lines * POSITION_COST;
        parallel::work_queue(cost, &mut self.workers, batches, |CachePadded(worker), batch| {
            for &page in batch {
                if worker.failure.is_none() {
                    worker.failure =
                        job(worker, shared, page).err().map(|error| (page.start, error));
                }
            }
            if let Some(level) = announced {
                worker.deliver(shared, level);
            }
            if worker.pending.len() > MOST_PENDING || worker.failure.is_some() {
                must_end.store(true, Relaxed);
            }
        });
        self.pages_done = self.pages.len() - pages_left.len();
        self.state.cursor = pages_left.first().map_or(cells.size(), |page| page.start);
    }

    /// Takes what the workers have left over from a round.
    fn gather(&mut self) -> Result<(), Error> {
        // The error at the least index is the same whichever worker met which.
        let failures =
            self.workers.iter_mut().filter_map(|CachePadded(worker)| worker.failure.take());
        if let Some((_, error)) = failures.min_by_key(|(index, _)| *index) {
            return Err(error);
        }
        for CachePadded(worker) in &mut self.workers {
            self.inner_moves.exist |= worker.inner_moves.exist;
            self.inner_moves.keep_the_turn |= worker.inner_moves.keep_the_turn;
            for (index, status) in std::mem::take(&mut worker.pending) {
                let code = self.state.code_for(status)?;
                self.state.cells.set_alone(index, code);
                self.marks.mark(index);
            }
        }
        Ok(())
    }
}

type Job<'job, 'a, G> =
    dyn Fn(&mut Worker<'a, G>, Shared<'_>, MarkedPage) -> Result<(), Error> + Sync + 'job;

/// Takes a batch off the front of `pages`, unless none are left. Batches take about equal work.
fn take_batch<'a>(pages: &mut &'a [MarkedPage]) -> Option<&'a [MarkedPage]> {
    let mut length = 0;
    let mut lines = 0;
    while length < pages.len() && lines < BATCH_LINES {
        lines += pages[length].marked_lines();
        length += 1;
    }
    pages.split_off(..length).filter(|batch| !batch.is_empty())
}
