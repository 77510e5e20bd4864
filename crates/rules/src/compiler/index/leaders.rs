//! Sorts the placings of a few pieces, the *leaders*, into classes of images.
//!
//! One look at a table then says how to turn a board so that its leaders stand as they do in
//! their class's first placing. The other pieces need only be ranked as they then stand.

use fearless_simd::Level;
use foldhash::HashMap;

use super::TRIVIAL;
use super::squeeze::{spread, squeeze};
use super::subsets::{Ranker, binomial, in_order};
use crate::compiler::symmetry::Symmetries;
use crate::model::{Cell, CellSet};

/// So many pieces of one type, within their domain.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Squad {
    pub(super) domain: CellSet,
    pub(super) count: usize,
}

pub(super) struct Leaders {
    squads: Vec<Squad>,
    entries: Entries,
    /// For each class, the symmetries that keep its first placing, and then each squad's cells there.
    records: Vec<u64>,
}

/// The [`Entry`] of each placing.
enum Entries {
    /// By the ranks of the squads.
    Ranked(Keys, Vec<Entry>),
    /// By the cells of the one squad, of whose placings only a few can occur.
    Listed(HashMap<CellSet, Entry>),
}

/// A class, above the symmetry that takes a placing to that class's first.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Entry(u32);

impl Entry {
    const UNKNOWN: Self = Self(u32::MAX);
    const SYMMETRY_BITS: u32 = 6;

    #[inline(always)]
    fn unpack(self) -> (usize, usize) {
        ((self.0 >> Self::SYMMETRY_BITS) as usize, self.0 as usize % (1 << Self::SYMMETRY_BITS))
    }
}

impl Squad {
    #[inline(always)]
    pub(super) fn placings(self) -> u64 {
        binomial(self.domain.len(), self.count)
    }
}

/// Gives each placing of some squads a number of its own, whether or not their pieces clash.
struct Keys {
    squads: Vec<(Squad, Ranker)>,
    level: Level,
}

impl Keys {
    fn new(squads: &[Squad]) -> Self {
        let with_ranker = |&squad: &Squad| (squad, Ranker::new(squad.domain.len(), squad.count));
        Self { squads: squads.iter().map(with_ranker).collect(), level: Level::new() }
    }

    #[inline(always)]
    fn of(&self, cells_of: impl Fn(usize) -> CellSet) -> usize {
        let mut key = 0;
        for (place, (squad, ranker)) in self.squads.iter().enumerate() {
            let squeezed = squeeze(self.level, cells_of(place), squad.domain);
            key = key * squad.placings() + ranker.rank(squeezed);
        }
        key as usize
    }
}

impl Leaders {
    /// For every way to place some squads.
    pub(super) fn of_squads(squads: &[Squad], symmetries: &Symmetries) -> Self {
        let placings: u64 = squads.iter().map(|squad| squad.placings()).product();
        let entries = Entries::Ranked(Keys::new(squads), vec![Entry::UNKNOWN; placings as usize]);
        let mut leaders = Self { squads: squads.to_vec(), entries, records: Vec::new() };
        leaders.place_rest(&mut Vec::new(), symmetries);
        leaders
    }

    /// For every way to fill so many cells, if each of some columns fills from its end.
    pub(super) fn of_stacks(columns: &[Vec<Cell>], count: usize, symmetries: &Symmetries) -> Self {
        let mut fillings = vec![CellSet::NONE];
        let mut room: usize = columns.iter().map(Vec::len).sum();
        for column in columns {
            room -= column.len();
            let stacks = Vec::from_iter(
                (0..=column.len()).map(|height| CellSet::of(&column[column.len() - height..])),
            );
            let with_each = |filled: CellSet| stacks.iter().map(move |&stack| filled | stack);
            let may_fit = |filled: &CellSet| (filled.len()..=filled.len() + room).contains(&count);
            fillings = fillings.into_iter().flat_map(with_each).filter(may_fit).collect();
        }
        let squads = vec![Squad { domain: columns.concat().into_iter().collect(), count }];
        let mut leaders =
            Self { squads, entries: Entries::Listed(HashMap::default()), records: Vec::new() };
        fillings.into_iter().for_each(|filled| leaders.add(&[filled], symmetries));
        leaders
    }

    /// Adds each placing that starts with the squads that are `placed`.
    fn place_rest(&mut self, placed: &mut Vec<CellSet>, symmetries: &Symmetries) {
        let Some(&squad) = self.squads.get(placed.len()) else {
            return self.add(placed, symmetries);
        };
        let level = Level::new();
        for squeezed in in_order(squad.count).take(squad.placings() as usize) {
            let own = spread(level, squeezed, squad.domain);
            if !placed.iter().any(|other| other.meets(own)) {
                placed.push(own);
                self.place_rest(placed, symmetries);
                placed.pop();
            }
        }
    }

    /// Starts a class with a placing, unless it is in one already.
    fn add(&mut self, placing: &[CellSet], symmetries: &Symmetries) {
        if *self.entry_mut(|squad| placing[squad]) != Entry::UNKNOWN {
            return;
        }
        let class = self.classes() as u32;
        let mut stabilizer = 0;
        for symmetry in 0..symmetries.plain() {
            let entry = self.entry_mut(|squad| symmetries.cells(symmetry, placing[squad]));
            if *entry == Entry::UNKNOWN {
                *entry = Entry(class << Entry::SYMMETRY_BITS | symmetries.inverse(symmetry) as u32);
            }
            stabilizer |= u64::from(*entry == Entry(class << Entry::SYMMETRY_BITS)) << symmetry;
        }
        self.records.push(stabilizer);
        self.records.extend(placing.iter().map(|cells| cells.0));
    }

    fn entry_mut(&mut self, cells_of: impl Fn(usize) -> CellSet) -> &mut Entry {
        match &mut self.entries {
            Entries::Ranked(keys, entries) => &mut entries[keys.of(cells_of)],
            Entries::Listed(entries) => entries.entry(cells_of(0)).or_insert(Entry::UNKNOWN),
        }
    }

    /// The class of a placing, and a symmetry that takes it to that class's first. `cells_of` gives
    /// the cells of each squad.
    #[inline(always)]
    pub(super) fn find(&self, cells_of: impl Fn(usize) -> CellSet) -> Option<(usize, usize)> {
        let entry = match &self.entries {
            Entries::Ranked(keys, entries) => entries[keys.of(cells_of)],
            Entries::Listed(entries) => *entries.get(&cells_of(0))?,
        };
        Some(entry.unpack())
    }

    /// Its tables, if it has just one squad and that may stand anywhere in its domain.
    #[inline(always)]
    pub(super) fn one_squad(&self) -> Option<OneSquad<'_>> {
        let Entries::Ranked(keys, entries) = &self.entries else { return None };
        let [(squad, ranker)] = &keys.squads[..] else { return None };
        Some(OneSquad {
            domain: squad.domain,
            level: keys.level,
            ranker,
            entries,
            records: self.records.as_chunks().0,
        })
    }

    pub(super) fn classes(&self) -> usize {
        self.records.len() / (self.squads.len() + 1)
    }

    /// The symmetries that keep a class's first placing, at a bit each, and each squad's cells there.
    #[inline(always)]
    pub(super) fn record(&self, class: usize) -> Option<(u64, &[u64])> {
        let width = self.squads.len() + 1;
        let (&stabilizer, cells) =
            self.records.get(class * width..(class + 1) * width)?.split_first()?;
        Some((stabilizer, cells))
    }
}

/// The tables of [`Leaders`] that are all of one type.
pub(super) struct OneSquad<'a> {
    domain: CellSet,
    level: Level,
    ranker: &'a Ranker,
    entries: &'a [Entry],
    records: &'a [[u64; 2]],
}

impl OneSquad<'_> {
    /// As [`Leaders::find`], and then the class's first placing. `None` if a symmetry keeps that.
    #[inline(always)]
    pub(super) fn find_lopsided(&self, cells: CellSet) -> Option<(usize, usize, CellSet)> {
        let key = self.ranker.rank(squeeze(self.level, cells, self.domain));
        let (class, turn) = self.entries[key as usize].unpack();
        let [stabilizer, placing] = self.records[class];
        (stabilizer == TRIVIAL).then_some((class, turn, CellSet(placing)))
    }
}
