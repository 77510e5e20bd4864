//! Retrograde analysis over an index, in bulk-synchronous rounds.
//!
//! Each index has a *cell*, which holds a code from the [`Legend`]. First a *survey* looks at
//! every position's moves, and gives its cell either a value or a count of moves. Then come the
//! *levels*, one for each distance. The positions that were decided at a level's distance are its
//! *frontier*, and each sends a message to every position that has a move to it.
//!
//! A level takes one or more rounds of two phases. In the first, the workers only read cells,
//! and write messages. In the second, each takes whole shards of cells and delivers their
//! messages. So no cell is ever shared, and between rounds the [`State`] is all that a checkpoint needs.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::Stage;
use super::indexed::Indexed;
use super::legend::{self, Legend};
use super::outbox::Outbox;
use super::shard::{self, LevelCodes, MarkedPage, Shard, Shards};
use super::worker::{FrontierCode, Worker};
use crate::support::memory::{Budget, shortage};
use crate::support::parallel::{self, CachePadded};
use crate::{Error, Value};

/// The longest distance that is allowed, so that distances and codes fit in 32 bits.
const MAX_LEVEL: u32 = 1_000_000_000;
/// A rough time for listing one position's moves or un-moves, in nanoseconds.
pub(super) const POSITION_COST: u64 = 200;
/// A rough time for delivering one message, in nanoseconds.
const MESSAGE_COST: u64 = 3;
/// A round of the survey covers this many shards for each worker.
const SURVEY_SHARDS: usize = 12;
/// A worker takes pages of the frontier until they have this many marked lines.
const BATCH_LINES: u32 = 64;
/// So many pages of the frontier are enough to tell whether a round is worth sharing among threads.
const SAMPLED_PAGES: usize = 1000;

/// All that a solve has found so far.
pub(super) struct State {
    pub(super) shards: Shards,
    pub(super) legend: Legend,
    /// The level in hand, or `None` during the survey.
    pub(super) level: Option<u32>,
    /// The first index that the survey or the level has not dealt with.
    pub(super) cursor: u64,
}

/// A solve in progress, which [advances](Self::advance) a round at a time.
pub(super) struct Search<'a, G: Indexed> {
    pub(super) state: State,
    budget: Budget,
    /// The bytes in a cell.
    width: u64,
    workers: Vec<CachePadded<Worker<'a, G>>>,
    /// The pages that hold the level's frontier.
    frontier: Vec<MarkedPage>,
    /// How many of those pages have sent their messages.
    pages_done: usize,
    /// Up to this level, a cell may have been decided without being marked, so every cell is searched.
    last_unmarked_level: u32,
}

/// The memory for a solve over `size` indexes, whose cells have `width` bytes.
pub(super) fn bytes(size: u64, width: u64) -> u64 {
    // No machine could hold this many, and the cap keeps the arithmetic from overflowing.
    const MOST_SHARDS: usize = 1 << 40;
    let shards = size.div_ceil(1 << Shards::bits(size)) as usize;
    let threads = parallel::threads(size.saturating_mul(POSITION_COST)) as u64;
    let cells = size.saturating_mul(width);
    let marks_and_frontier = size / 100;
    let outboxes = threads.saturating_mul(Outbox::bytes(shards.min(MOST_SHARDS)));
    cells.saturating_add(marks_and_frontier).saturating_add(outboxes)
}

impl State {
    /// The state before the survey, if the budget and the system allow a byte for each index.
    pub(super) fn new(size: u64, budget: Budget) -> Result<Self, Error> {
        budget.allow(bytes(size, 1), 0)?;
        let shards = Shards::new(size).ok_or_else(|| shortage(bytes(size, 1), None))?;
        Ok(Self { shards, legend: Legend::default(), level: None, cursor: 0 })
    }

    /// How many indexes have their cells so far.
    pub(super) fn filled(&self) -> u64 {
        if self.level.is_some() { self.shards.size } else { self.cursor }
    }
}

impl<'a, G: Indexed> Search<'a, G> {
    /// Goes on from `state`, which is new or comes from a checkpoint.
    pub(super) fn new(game: &'a G, state: State, budget: Budget) -> Result<Self, Error> {
        let threads = parallel::threads(state.shards.size * POSITION_COST);
        let workers = (0..threads).map(|_| CachePadded(Worker::new(game, &state.shards))).collect();
        // The survey marks none of the cells that it decides. A checkpoint keeps no marks either,
        // and may have cells of the level in hand and of the next.
        let last_restored_level = state.level.map_or(0, |level| level + 1);
        let mut search = Self {
            state,
            budget,
            width: 1,
            workers,
            frontier: Vec::new(),
            pages_done: 0,
            last_unmarked_level: last_restored_level.max(legend::EARLY_DISTANCE),
        };
        search.widen_cells_if_needed()?;
        if let Some(level) = search.state.level {
            search.begin_level(level, search.state.cursor);
        }
        Ok(search)
    }

    /// The stage in hand, and the share of it that is done.
    pub(super) fn progress(&self) -> (Stage, f64) {
        let share = |done: u64, all: u64| done as f64 / all.max(1) as f64;
        match self.state.level {
            None => (Stage::Survey, share(self.state.cursor, self.state.shards.size)),
            Some(level) => {
                (Stage::Level(level), share(self.pages_done as u64, self.frontier.len() as u64))
            }
        }
    }

    /// Does a round, and says whether there is more to do.
    pub(super) fn advance(&mut self) -> Result<bool, Error> {
        match self.state.level {
            None if self.state.cursor < self.state.shards.size => self.survey()?,
            None => self.begin_level(0, 0),
            Some(level) if self.pages_done < self.frontier.len() => {
                self.send_messages(level)?;
                self.deliver_messages(level)?;
            }
            Some(level) if !self.state.legend.reaches(level + 1) => return Ok(false),
            Some(MAX_LEVEL..) => return Err(Error::TooDeep),
            Some(level) => self.begin_level(level + 1, 0),
        }
        Ok(true)
    }

    /// Gives the cells of the next few shards their first codes.
    fn survey(&mut self) -> Result<(), Error> {
        let State { shards, legend, cursor, .. } = &mut self.state;
        let size = shards.size;
        let first = (*cursor >> shards.bits) as usize;
        let end = shards.list.len().min(first + SURVEY_SHARDS * self.workers.len());
        let numbered_shards = (first..).zip(&mut shards.list[first..end]);
        parallel::work_queue(
            size * POSITION_COST,
            &mut self.workers,
            numbered_shards,
            |CachePadded(worker), (number, shard)| {
                let out_of_memory = || shortage(bytes(size, 2), None);
                worker.survey_shard(shard, Shards::range(size, number), out_of_memory);
            },
        );
        *cursor = Shards::range(size, end - 1).end;
        for CachePadded(worker) in &self.workers {
            legend.allow_counts_up_to(worker.greatest_code());
        }
        self.first_error()?;
        self.widen_cells_if_needed()
    }

    /// Gathers a level's frontier, of which the indexes before `cursor` are done already.
    fn begin_level(&mut self, level: u32, cursor: u64) {
        if level <= self.last_unmarked_level {
            self.state.shards.list.iter_mut().for_each(Shard::mark_all);
        }
        self.state.shards.take_marks(&mut self.frontier);
        self.pages_done = self.frontier.partition_point(|page| page.start < cursor);
        self.state.level = Some(level);
        self.state.cursor = cursor;
    }

    /// The first phase of a round. It goes on through the frontier until some outbox is full.
    fn send_messages(&mut self, level: u32) -> Result<(), Error> {
        let State { shards, legend, .. } = &self.state;
        let codes = [
            legend.code(Value::Lose(level)).map(|code| FrontierCode { code, is_won: false }),
            legend.code(Value::Win(level)).map(|code| FrontierCode { code, is_won: true }),
        ];
        let mut pages_left = &self.frontier[self.pages_done..];
        let sample = pages_left.iter().take(SAMPLED_PAGES);
        let marked_lines: u64 = sample.map(|page| u64::from(page.marked_lines())).sum();

        // A batch that has been taken is always finished, so the pages that are done stay a prefix.
        let is_full = AtomicBool::new(false);
        let batches = std::iter::from_fn(|| {
            if is_full.load(Relaxed) { None } else { take_batch(&mut pages_left) }
        });
        let cost = marked_lines * POSITION_COST;
        parallel::work_queue(cost, &mut self.workers, batches, |CachePadded(worker), batch| {
            for &page in batch {
                worker.send_from_page(shards, page, codes);
            }
            if worker.outbox.is_full() {
                is_full.store(true, Relaxed);
            }
        });
        self.pages_done = self.frontier.len() - pages_left.len();
        self.state.cursor = pages_left.first().map_or(shards.size, |page| page.start);
        self.first_error()
    }

    /// The second phase of a round. It empties the outboxes into the cells.
    fn deliver_messages(&mut self, level: u32) -> Result<(), Error> {
        let codes = self.codes_after(level);
        self.widen_cells_if_needed()?;

        let outboxes =
            Vec::from_iter(self.workers.iter().map(|CachePadded(worker)| &worker.outbox));
        let messages: usize = outboxes.iter().map(|outbox| outbox.len()).sum();
        let has_messages = |number| outboxes.iter().any(|outbox| outbox.has_messages_for(number));
        let numbered_shards = self.state.shards.list.iter_mut().enumerate();
        let recipients = numbered_shards.filter(|&(number, _)| has_messages(number));
        // Delivering needs no state of a thread's own.
        let mut threads = vec![(); outboxes.len()];
        let cost = MESSAGE_COST * messages as u64;
        parallel::work_queue(cost, &mut threads, recipients, |(), (number, shard)| {
            for outbox in &outboxes {
                for messages in outbox.messages_for(number) {
                    shard.receive(messages, codes);
                }
            }
        });
        for CachePadded(worker) in &mut self.workers {
            worker.outbox.clear();
        }
        Ok(())
    }

    /// The codes that this level's messages can lead to. Codes are scarce, so a value joins the
    /// legend only if some message could give it.
    fn codes_after(&mut self, level: u32) -> LevelCodes {
        let legend = &mut self.state.legend;
        let outboxes = || self.workers.iter().map(|CachePadded(worker)| &worker.outbox);
        let mut codes =
            LevelCodes { counts: legend.counts, win: legend::NOTHING, lose: legend::NOTHING };
        if outboxes().any(Outbox::has_winning_move) {
            codes.win = legend.add(Value::Win(level + 1));
        }
        if outboxes().any(Outbox::has_losing_move) {
            codes.lose = legend.add(Value::Lose(level + 1));
        }
        codes
    }

    /// Widens the cells if the legend has outgrown them.
    fn widen_cells_if_needed(&mut self) -> Result<(), Error> {
        let width = shard::width(self.state.legend.greatest_code());
        if width > self.width {
            let needed = bytes(self.state.shards.size, width);
            let in_use = self.state.filled() * self.width;
            self.budget.allow(needed, in_use)?;
            for shard in &mut self.state.shards.list {
                shard.widen(width).ok_or_else(|| shortage(needed, None))?;
            }
            self.width = width;
        }
        Ok(())
    }

    /// Fails with the error at the least index, so that it doesn't matter which worker met which.
    fn first_error(&mut self) -> Result<(), Error> {
        let failures =
            self.workers.iter_mut().filter_map(|CachePadded(worker)| worker.failure.take());
        match failures.min_by_key(|failure| failure.index) {
            Some(failure) => Err(failure.error),
            None => Ok(()),
        }
    }
}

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
