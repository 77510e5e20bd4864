//! Retrograde analysis over an index, in rounds.
//!
//! A survey gives each cell its first code. Then each level's decided positions
//! are announced to those with a move to them. In a round, threads first read
//! cells and write messages, and then each takes whole shards and delivers theirs.
//! So no cell is shared, and between rounds the cells and a cursor are all the state there is.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::Stage;
use super::indexed::Indexed;
use super::legend::{self, LAST_MOVE, Legend, NOTHING};
use super::outbox::Outbox;
use super::shard::{self, LINE, PAGE, Shard, Shards, Verdicts};
use super::worker::Worker;
use crate::support::bits::ones;
use crate::support::memory::{Budget, shortage};
use crate::support::parallel::{self, Apart};
use crate::{Error, Value};

/// Distances and codes then fit in 32 bits.
const MAX_LEVEL: u32 = 1_000_000_000;
/// A rough time for a position, in nanoseconds.
pub(super) const POSITION_COST: u64 = 200;

/// All that a solve has found so far.
pub(super) struct State {
    pub(super) shards: Shards,
    pub(super) legend: Legend,
    /// `None` during the survey.
    pub(super) level: Option<u32>,
    /// The first index that the survey or the level has not dealt with.
    pub(super) cursor: u64,
}

pub(super) struct Search<'a, G: Indexed> {
    pub(super) state: State,
    budget: Budget,
    /// The bytes in a cell.
    width: u64,
    crew: Vec<Apart<Hand<'a, G>>>,
    /// The level's pages, each with marks on the lines that hold its positions.
    frontier: Vec<(u64, u64)>,
    /// How many of those are done.
    announced: usize,
    /// The last level whose cells may have been decided without being marked.
    unmarked: u32,
}

struct Hand<'a, G: Indexed> {
    worker: Worker<'a, G>,
    codes: Vec<u32>,
    greatest_code: u32,
    /// The first that it met, and at which index.
    error: Option<(u64, Error)>,
}

/// The memory for a solve whose cells have `width` bytes.
pub(super) fn bytes(size: u64, width: u64) -> u64 {
    let shards = size.div_ceil(1 << Shards::bits(size)) as usize;
    let threads = parallel::threads(size.saturating_mul(POSITION_COST)) as u64;
    let outboxes = threads.saturating_mul(Outbox::bytes(shards.min(1 << 40)));
    size.saturating_mul(width).saturating_add(size / 100).saturating_add(outboxes)
}

impl State {
    /// The indexes that have cells.
    pub(super) fn filled(&self) -> u64 {
        if self.level.is_some() { self.shards.size } else { self.cursor }
    }

    pub(super) fn new(size: u64, budget: Budget) -> Result<Self, Error> {
        budget.allow(bytes(size, 1), 0)?;
        let shards = Shards::new(size).ok_or_else(|| shortage(bytes(size, 1), None))?;
        Ok(Self { shards, legend: Legend::default(), level: None, cursor: 0 })
    }
}

impl<'a, G: Indexed> Search<'a, G> {
    pub(super) fn new(game: &'a G, state: State, budget: Budget) -> Result<Self, Error> {
        let Shards { size, bits, ref list } = state.shards;
        let hand = |_| {
            let worker = Worker::new(game, bits, list.len());
            Apart(Hand { worker, codes: Vec::new(), greatest_code: NOTHING, error: None })
        };
        let crew = (0..parallel::threads(size * POSITION_COST)).map(hand).collect();
        // The survey leaves no marks, and a checkpoint keeps none.
        let unmarked = state.level.map_or(0, |level| level + 1).max(2);
        let mut search =
            Self { state, budget, width: 1, crew, frontier: Vec::new(), announced: 0, unmarked };
        search.make_room()?;
        if let Some(level) = search.state.level {
            search.begin(level, search.state.cursor);
        }
        Ok(search)
    }

    /// The stage in hand, and the share of it that is done.
    pub(super) fn progress(&self) -> (Stage, f64) {
        match self.state.level {
            None => {
                (Stage::Survey, self.state.cursor as f64 / self.state.shards.size.max(1) as f64)
            }
            Some(level) => {
                (Stage::Level(level), self.announced as f64 / self.frontier.len().max(1) as f64)
            }
        }
    }

    /// Does a round, and says whether there is more to do.
    pub(super) fn advance(&mut self) -> Result<bool, Error> {
        match self.state.level {
            None if self.state.cursor < self.state.shards.size => self.survey()?,
            None => self.begin(0, 0),
            Some(level) if self.announced < self.frontier.len() => {
                self.announce(level)?;
                self.deliver(level)?;
            }
            Some(level) if !self.state.legend.reaches(level + 1) => return Ok(false),
            Some(MAX_LEVEL..) => return Err(Error::TooDeep),
            Some(level) => self.begin(level + 1, 0),
        }
        Ok(true)
    }

    fn survey(&mut self) -> Result<(), Error> {
        let State { shards: Shards { size, bits, list }, cursor, legend, .. } = &mut self.state;
        let (size, first) = (*size, (*cursor >> *bits) as usize);
        let last = list.len().min(first + 12 * self.crew.len());
        let shards = (first..).zip(&mut list[first..last]);
        parallel::deal(
            size * POSITION_COST,
            &mut self.crew,
            shards,
            |Apart(hand), (number, shard)| {
                let range = Shards::range(size, number);
                let result = range.clone().step_by(PAGE).try_for_each(|start| {
                    hand.codes.clear();
                    for index in start..range.end.min(start + PAGE as u64) {
                        hand.codes.push(hand.worker.survey(index)?);
                    }
                    hand.greatest_code =
                        hand.codes.iter().copied().fold(hand.greatest_code, u32::max);
                    shard.extend(&hand.codes).ok_or_else(|| shortage(bytes(size, 2), None))
                });
                hand.note(range.start, result);
            },
        );
        *cursor = Shards::range(size, last - 1).end;
        for Apart(hand) in &self.crew {
            legend.counts = legend.counts.max((hand.greatest_code + 1).saturating_sub(LAST_MOVE));
        }
        self.first_error()?;
        self.make_room()
    }

    fn begin(&mut self, level: u32, cursor: u64) {
        if level <= self.unmarked {
            self.state.shards.list.iter_mut().for_each(Shard::mark_all);
        }
        self.state.shards.take_marks(&mut self.frontier);
        self.announced = self.frontier.partition_point(|&(start, _)| start < cursor);
        (self.state.level, self.state.cursor) = (Some(level), cursor);
    }

    /// Goes on through the frontier until an outbox is full.
    fn announce(&mut self, level: u32) -> Result<(), Error> {
        let State { shards, legend, .. } = &self.state;
        let codes = [(Value::Lose(level), false), (Value::Win(level), true)];
        let codes = codes.map(|(value, is_won)| Some((legend.code(value)?, is_won)));
        let (is_full, quota) = (AtomicBool::new(false), Outbox::quota(shards.list.len()));
        let left = &self.frontier[self.announced..];
        let lines: u64 =
            left.iter().take(1000).map(|(_, marks)| u64::from(marks.count_ones())).sum();
        // Pages are dealt in bundles of about equal work, and all that are dealt are finished.
        let (mut rest, announced) = (left, &mut self.announced);
        let bundles = std::iter::from_fn(|| {
            let mut lines = 0;
            let pages = rest.iter().take_while(|(_, marks)| {
                let has_room = lines < 64;
                lines += marks.count_ones();
                has_room
            });
            let pages = if is_full.load(Relaxed) { 0 } else { pages.count() };
            *announced += pages;
            rest.split_off(..pages).filter(|bundle| !bundle.is_empty())
        });
        parallel::deal(lines * POSITION_COST, &mut self.crew, bundles, |Apart(hand), bundle| {
            for &(page, marks) in bundle {
                let result = ones(marks).try_for_each(|line| {
                    let start = page + (line * LINE) as u64;
                    codes.into_iter().flatten().try_for_each(|(code, is_won)| {
                        ones(shards.search(start, code))
                            .try_for_each(|cell| hand.worker.announce(start + cell as u64, is_won))
                    })
                });
                hand.note(page, result);
            }
            if hand.worker.outbox.len() >= quota {
                is_full.store(true, Relaxed);
            }
        });
        self.state.cursor = rest.first().map_or(shards.size, |&(start, _)| start);
        self.first_error()
    }

    fn deliver(&mut self, level: u32) -> Result<(), Error> {
        let mut code = |value, wins: bool| {
            let is_needed = self.crew.iter().any(|hand| hand.0.worker.has_sent[usize::from(wins)]);
            if is_needed { self.state.legend.add(value) } else { legend::NOTHING }
        };
        let (win, lose) = (code(Value::Win(level + 1), true), code(Value::Lose(level + 1), false));
        let verdicts = Verdicts { counts: self.state.legend.counts, win, lose };
        self.make_room()?;

        let outboxes = Vec::from_iter(self.crew.iter().map(|hand| &hand.0.worker.outbox));
        let cost = 3 * outboxes.iter().map(|outbox| outbox.len() as u64).sum::<u64>();
        let shards = self.state.shards.list.iter_mut().enumerate();
        let shards = shards
            .filter(|(number, _)| outboxes.iter().any(|outbox| outbox.has_messages_for(*number)));
        parallel::deal(cost, &mut vec![(); outboxes.len()], shards, |(), (number, shard)| {
            let envelopes = outboxes.iter().flat_map(|outbox| outbox.messages_for(number));
            envelopes.for_each(|messages| shard.receive(messages, verdicts));
        });
        for Apart(Hand { worker, .. }) in &mut self.crew {
            worker.outbox.clear();
            worker.has_sent = [false; 2];
        }
        Ok(())
    }

    /// Widens the cells, if the legend has outgrown them.
    fn make_room(&mut self) -> Result<(), Error> {
        let (size, width) =
            (self.state.shards.size, shard::width(self.state.legend.greatest_code()));
        if width > self.width {
            self.budget.allow(bytes(size, width), self.state.filled() * self.width)?;
            let widened =
                self.state.shards.list.iter_mut().try_for_each(|shard| shard.widen(width));
            widened.ok_or_else(|| shortage(bytes(size, width), None))?;
            self.width = width;
        }
        Ok(())
    }

    /// The error at the least index, whichever thread met it.
    fn first_error(&mut self) -> Result<(), Error> {
        let errors = self.crew.iter_mut().filter_map(|hand| hand.0.error.take());
        errors.min_by_key(|(index, _)| *index).map_or(Ok(()), |(_, error)| Err(error))
    }
}

impl<G: Indexed> Hand<'_, G> {
    fn note(&mut self, index: u64, result: Result<(), Error>) {
        if let Err(error) = result {
            self.error.get_or_insert((index, error));
        }
    }
}
