//! Solved slices as a solution.

mod probes;
mod select;

use std::fmt;
use std::ops::Range;
use std::path::Path;

use probes::OpenSlices;
use select::Reachable;

use super::Sliced;
use super::files::{Files, Store};
use super::plan::Task;
use super::span::{Layout, Span};
use crate::solution::moves::value_of;
use crate::solution::verify::{self, Finding};
use crate::study::Classes;
use crate::study::indexed::{IndexedClasses, Stored};
use crate::support::memory::{Budget, spare};
use crate::table::{CACHE_BYTES, Error, Table};
use crate::tablebase::indexed::{is_open, quick_rules, spread_indexes};
use crate::{
    Move, Moves, Notation, Outcome, Selection, Summary, TryNamed, TrySolved, Value, game, tablebase,
};

/// A [`Sliced`] game whose values are in a folder, in one table or in memory. See [`TrySolved`].
///
/// A slice is read as it is needed. A folder's that is missing, damaged or foreign gives
/// [`Error::InFolder`], and never an answer. Its [positions](TrySolved::try_positions) are those of
/// the slices that it was last solved for, though it answers from any other that it has.
pub struct Solution<G: Sliced> {
    files: Files<G>,
    /// The position that it was solved from, unless it has every slice.
    from: Option<G::Position>,
    /// The groups and the slices that it was solved for.
    groups: Vec<usize>,
    wanted: Layout,
    open: OpenSlices,
    budget: Budget,
}

impl<G: Sliced> Solution<G> {
    /// Reads the folder's manifest alone.
    ///
    /// # Errors
    ///
    /// If that is missing or damaged, or the folder is another game's.
    pub fn open(folder: impl AsRef<Path>, game: G) -> Result<Self, Error> {
        let files = Files::new(game, Store::folder(folder.as_ref())?)?;
        let from = files.read_manifest(folder.as_ref())?;
        Self::new(files, from, Budget::default())
    }

    /// The solution in a table that [`save`](Self::save) made.
    ///
    /// # Errors
    ///
    /// If it was saved for another game or other rules.
    pub fn in_table(table: Table, game: G) -> Result<Self, Error> {
        let budget = table.budget;
        let store = Store::table(table, &game)?;
        Self::new(Files::new(game, store)?, None, budget)
    }

    /// Saves all the slices in one file.
    ///
    /// # Errors
    ///
    /// If a slice is missing or unfit, or the file can't be written.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(), Error> {
        self.save_to(path.as_ref().into())
    }

    #[doc(hidden)]
    pub fn save_to(&self, destination: crate::table::Destination<'_>) -> Result<(), Error> {
        (0..self.game().slices()).try_for_each(|slice| self.files.open(slice, 0)?.check())?;
        self.files.save_whole(destination)
    }

    pub(super) fn new(
        files: Files<G>,
        from: Option<G::Position>,
        budget: Budget,
    ) -> Result<Self, Error> {
        let groups = files.plan.groups_from(&files.game, from.as_ref())?;
        let wanted = Layout::new(&files.game, files.plan.slices_of(&groups));
        let open = open_all(&files.game, &wanted, budget);
        Ok(Self { files, from, groups, wanted, open, budget })
    }

    /// Sets the memory budget, for the cache and for going through every position. The cache
    /// otherwise takes up to 256 MB.
    #[must_use]
    pub fn megabytes(self, megabytes: u64) -> Self {
        let budget = Budget::of_megabytes(Some(megabytes));
        Self { open: open_all(self.game(), &self.wanted, budget), budget, ..self }
    }

    /// The game that was solved.
    pub fn game(&self) -> &G {
        &self.files.game
    }

    /// The position that it was last solved from, unless that was for every slice.
    pub fn solved_from(&self) -> Option<&G::Position> {
        self.from.as_ref()
    }

    /// Reads every slice that it was solved for, to check every byte.
    pub fn check(&self) -> Result<(), Error> {
        self.wanted.parts().iter().try_for_each(|part| self.files.open(part.slice, 0)?.check())
    }

    /// As [`try_count`](TrySolved::try_count), with each slice's name and its own counts. The files
    /// keep those, so it is quick unless the selection asks what is reachable.
    pub fn try_count_slices(
        &self,
        selection: Selection<G::Position>,
    ) -> Result<Vec<(String, Summary)>, Error> {
        let name = |slice| self.game().slice_name(slice);
        let Some(from) = selection.from.clone() else {
            let count =
                |slice| Ok((name(slice), self.files.read_tally(slice)?.summary(&selection)));
            return self.wanted.parts().iter().map(|part| count(part.slice)).collect();
        };
        let mut summaries = vec![Summary::default(); self.game().slices()];
        let layout = self.layout_to_reach(&from)?;
        for (slice, position) in
            Reachable::new(self.files.span(layout), from, selection, self.budget)?
        {
            summaries[slice].add(value_of(self, &position)?, 1);
        }
        Ok(layout
            .parts()
            .iter()
            .map(|part| (name(part.slice), summaries[part.slice].clone()))
            .collect())
    }

    /// As [`try_verify`](TrySolved::try_verify), for about so many positions. They are spread evenly
    /// over the slices, with some from every one, and are the same each time.
    pub fn try_verify_sample(&self, positions: u64) -> Result<Finding<G::Position>, Error> {
        if positions >= self.wanted.size() {
            return self.try_verify();
        }
        let game = self.game();
        let share = positions as f64 / self.wanted.size().max(1) as f64;
        let mut sample = Vec::new();
        for part in self.wanted.parts() {
            let indexes = spread_indexes(part.size, (share * part.size as f64).ceil() as u64);
            let found = indexes.filter_map(|index| game.position_in(part.slice, index));
            let symmetries = (0..game.symmetries()).cycle();
            sample.extend(found.zip(symmetries).map(|(position, way)| game.image(&position, way)));
        }
        tablebase::verify_in_pieces(sample.len() as u64, |Range { start, end }| {
            let positions = sample[start as usize..end as usize].iter().cloned().map(Ok);
            verify::check(self, positions, |position| self.try_value(position))
        })
    }

    /// Slices that have all that play can reach from a position.
    fn layout_to_reach(&self, from: &G::Position) -> Result<&Layout, Error> {
        self.try_value(from)?;
        let is_settled = !is_open(&self.files.span(&self.wanted), from);
        Ok(if is_settled || self.is_wanted(from) { &self.wanted } else { self.open.layout() })
    }

    fn is_wanted(&self, position: &G::Position) -> bool {
        self.game().slice_of(position).is_some_and(|slice| self.wanted.part(slice).is_some())
    }

    /// Checks one group. The slices that it needs are opened for it alone, so the cache holds only those.
    fn verify_group(&self, task: &Task) -> Result<Finding<G::Position>, Error> {
        let layout = Layout::new(self.game(), task.slices().iter().chain(&task.exits).copied());
        let of_system = || spare().map_or(CACHE_BYTES, |spare| spare / 2);
        let cache_bytes =
            self.budget.0.map_or_else(of_system, |bytes| bytes.saturating_sub(task.fixed_bytes()));
        let indexes = layout.size();
        let open = OpenSlices::new(layout, cache_bytes, indexes);
        tablebase::verify_in_pieces(task.indexes(), |piece: Range<u64>| {
            let positions =
                select::indexed(self.files.span(open.layout()), piece, Selection::all());
            verify::check(self, positions.map(Ok), |position| open.value(&self.files, position))
        })
    }
}

fn open_all(game: &impl Sliced, wanted: &Layout, budget: Budget) -> OpenSlices {
    OpenSlices::new(
        Layout::new(game, 0..game.slices()),
        budget.0.unwrap_or(CACHE_BYTES),
        wanted.size(),
    )
}

impl<G: Sliced> TrySolved for Solution<G> {
    type Position = G::Position;

    fn try_start(&self) -> Result<Option<G::Position>, Error> {
        let start = self.from.clone().unwrap_or_else(|| self.game().start());
        let has_value = self.is_wanted(&start) || !is_open(&self.files.span(&self.wanted), &start);
        Ok(has_value.then_some(start))
    }

    fn try_positions(&self) -> impl Iterator<Item = Result<G::Position, Error>> {
        select::indexed(self.files.span(&self.wanted), 0..self.wanted.size(), Selection::all())
            .map(Ok)
    }

    #[inline]
    fn try_value(&self, position: &G::Position) -> Result<Option<Value>, Error> {
        let was_never_asked_for =
            |slice| self.wanted.part(slice).is_none() && !self.files.has(slice);
        match self.open.value(&self.files, position) {
            Err(_) if self.game().slice_of(position).is_some_and(was_never_asked_for) => Ok(None),
            value => value,
        }
    }

    #[inline]
    fn try_rules(
        &self,
        position: &G::Position,
        moves: &mut Moves<G::Position>,
    ) -> Result<Option<Outcome>, Error> {
        Ok(game::rules(self.game(), position, moves))
    }

    fn try_canonical(&self, position: G::Position) -> Result<G::Position, Error> {
        let game = self.game();
        let indexed = || {
            let part = self.open.layout().part(game.slice_of(&position)?)?;
            game.position_in(part.slice, game.index_in(part.slice, &position)?)
        };
        Ok(indexed().unwrap_or_else(|| game.canonical(position)))
    }

    fn try_select(
        &self,
        selection: Selection<G::Position>,
    ) -> Result<impl Iterator<Item = Result<G::Position, Error>>, Error> {
        let positions: Box<dyn Iterator<Item = G::Position>> = match selection.from.clone() {
            None => Box::new(select::indexed(
                self.files.span(&self.wanted),
                0..self.wanted.size(),
                selection,
            )),
            Some(from) => {
                let span = self.files.span(self.layout_to_reach(&from)?);
                Box::new(
                    Reachable::new(span, from, selection, self.budget)?
                        .map(|(_, position)| position),
                )
            }
        };
        Ok(positions.map(Ok))
    }

    fn try_count(&self, selection: Selection<G::Position>) -> Result<Summary, Error> {
        Ok(self.try_count_slices(selection)?.iter().map(|(_, summary)| summary).sum())
    }

    /// A group is checked after those that it leads to, so its least fault rests on true values alone.
    fn try_verify(&self) -> Result<Finding<G::Position>, Error> {
        let mut positions = 0;
        for &group in &self.groups {
            match self.verify_group(&self.files.plan.groups[group])? {
                Ok(checked) => positions += checked,
                fault => return Ok(fault),
            }
        }
        Ok(Ok(positions))
    }

    fn try_class_rules(
        &self,
        position: &G::Position,
        moves: &mut Moves<G::Position>,
    ) -> Result<Option<Outcome>, Error> {
        let span = self.files.span(self.open.layout());
        let ending = quick_rules(&span, position, moves);
        for (to, _) in &mut moves.0 {
            *to = match self.game().shortcuts() {
                // Such a game has an index for every position, and its own canonical form is that.
                Some(_) => self.game().canonical(to.clone()),
                None => self.try_canonical(to.clone())?,
            };
        }
        Ok(ending)
    }

    fn try_classes(&self) -> Result<Box<dyn Classes<G::Position> + '_>, Error> {
        let stored = (self.files.span(&self.wanted), self);
        Ok(Box::new(IndexedClasses::new(stored, self.budget)))
    }
}

impl<'a, G: Sliced> Stored<Span<'a, G>> for (Span<'a, G>, &Solution<G>) {
    #[inline(always)]
    fn game(&self) -> &Span<'a, G> {
        &self.0
    }

    #[inline(always)]
    fn value(&self, _: u64, position: &G::Position) -> Result<Value, Error> {
        value_of(self.1, position)
    }
}

impl<G: Sliced + Notation> TryNamed for Solution<G> {
    fn try_name(&self, position: &G::Position) -> Result<String, Error> {
        Ok(self.game().name(position))
    }

    fn try_find(&self, name: &str) -> Result<G::Position, Error> {
        let game = self.game();
        let position = game.parse(name).map_err(|remedy| crate::Error::unknown(name, remedy))?;
        let remedy = match (self.try_value(&position)?, game.slice_of(&position)) {
            (Some(_), _) => return Ok(position),
            (None, Some(slice)) if !self.is_wanted(&position) && slice < game.slices() => {
                format!(
                    "this folder lacks its slice, {}, so solve from there",
                    game.slice_name(slice)
                )
            }
            (None, _) => "the index has no place for it".to_owned(),
        };
        Err(crate::Error::unknown(name, remedy).into())
    }

    fn try_move_name(
        &self,
        from: &G::Position,
        choice: &Move<G::Position>,
        swapped: bool,
    ) -> Result<Option<String>, Error> {
        Ok(self.game().move_name(from, &choice.to, choice.index, swapped))
    }

    fn try_picture(&self, position: &G::Position, swapped: bool) -> Result<Option<String>, Error> {
        Ok(self.game().picture(position, swapped))
    }
}

impl<G: Sliced> fmt::Debug for Solution<G> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = formatter.debug_struct("Solution");
        fields.field("game", &self.game().title()).finish_non_exhaustive()
    }
}
