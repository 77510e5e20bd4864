//! [`Solved`] and [`Named`] for a solution that may fail to answer, such as one in a table.

use std::hash::Hash;

use super::{moves, selection, verify};
use crate::study::Classes;
use crate::study::listed::ListedClasses;
use crate::table::Error;
use crate::{Fault, Move, Moves, Named, Outcome, Selection, Solved, Summary, Value};

/// As [`Solved`], but every probe returns a `Result`.
///
/// A [table](crate::table) is read as it is needed, so any question may meet a damaged block.
/// Every [`Solved`] has this trait too, so code that is written for it serves both.
pub trait TrySolved {
    /// What identifies a position.
    type Position: Clone + Eq + Hash;

    /// As [`Solved::start`].
    fn try_start(&self) -> Result<Option<Self::Position>, Error>;

    /// As [`Solved::positions`].
    fn try_positions(&self) -> impl Iterator<Item = Result<Self::Position, Error>>;

    /// As [`Solved::value`].
    fn try_value(&self, position: &Self::Position) -> Result<Option<Value>, Error>;

    /// As [`Solved::rules`].
    fn try_rules(
        &self,
        position: &Self::Position,
        moves: &mut Moves<Self::Position>,
    ) -> Result<Option<Outcome>, Error>;

    /// As [`Solved::canonical`].
    fn try_canonical(&self, position: Self::Position) -> Result<Self::Position, Error> {
        Ok(position)
    }

    /// As [`Solved::values`].
    fn try_values(&self) -> impl Iterator<Item = Result<Value, Error>> {
        self.try_positions().map(|position| moves::value_of(self, &position?))
    }

    /// As [`Solved::is_over`].
    fn try_is_over(&self, position: &Self::Position) -> Result<bool, Error> {
        Ok(self.try_rules(position, &mut Moves::default())?.is_some())
    }

    /// As [`Solved::ranked_moves`].
    fn try_ranked_moves(
        &self,
        position: &Self::Position,
    ) -> Result<Vec<Move<Self::Position>>, Error> {
        moves::ranked(self, position)
    }

    /// As [`Solved::best_move`].
    fn try_best_move(
        &self,
        position: &Self::Position,
    ) -> Result<Option<Move<Self::Position>>, Error> {
        moves::best(self, position)
    }

    /// As [`Solved::trickiest_move`].
    fn try_trickiest_move(
        &self,
        position: &Self::Position,
    ) -> Result<Option<Move<Self::Position>>, Error> {
        moves::trickiest(self, position)
    }

    /// As [`Solved::best_line`]. It ends after an error.
    fn try_best_line(
        &self,
        position: &Self::Position,
    ) -> impl Iterator<Item = Result<Move<Self::Position>, Error>> {
        moves::best_line(self, position)
    }

    /// As [`Solved::select`].
    fn try_select(
        &self,
        selection: Selection<Self::Position>,
    ) -> Result<impl Iterator<Item = Result<Self::Position, Error>>, Error> {
        selection::select(self, selection)
    }

    /// As [`Solved::count`].
    fn try_count(&self, selection: Selection<Self::Position>) -> Result<Summary, Error> {
        self.try_select(selection)?.map(|position| moves::value_of(self, &position?)).collect()
    }

    /// As [`Solved::verify`]. The outer error means that the check could not be finished.
    fn try_verify(&self) -> Result<Result<usize, Fault<Self::Position>>, Error> {
        verify::check_all(self, |position| self.try_value(position))
    }

    /// As [`Solved::verify_claims`]. The outer error means that the check could not be finished.
    fn try_verify_claims(
        &self,
        claim: impl Fn(&Self::Position) -> Option<Value>,
    ) -> Result<Result<usize, Fault<Self::Position>>, Error> {
        verify::check_all(self, |position| Ok(claim(position)))
    }

    /// As [`try_rules`](Self::try_rules), but it replaces the list, the order may be any, and each
    /// move leads to a canonical position. A solution may have a much quicker way to that.
    #[doc(hidden)]
    fn try_class_rules(
        &self,
        position: &Self::Position,
        moves: &mut Moves<Self::Position>,
    ) -> Result<Option<Outcome>, Error> {
        moves.clear();
        let ending = self.try_rules(position, moves)?;
        for (to, _) in &mut moves.0 {
            *to = self.try_canonical(to.clone())?;
        }
        Ok(ending)
    }

    /// As [`Solved::listed_place`].
    #[doc(hidden)]
    fn try_listed_place(&self, _position: &Self::Position) -> Option<u32> {
        None
    }

    /// Numbers the sets of symmetric positions, for a [`Study`](crate::study::Study).
    #[doc(hidden)]
    fn try_classes(&self) -> Result<Box<dyn Classes<Self::Position> + '_>, Error> {
        Ok(Box::new(ListedClasses::new(self)?))
    }
}

/// As [`Named`], but every probe returns a `Result`. Every [`Named`] has this trait too.
pub trait TryNamed: TrySolved {
    /// As [`Named::name`].
    fn try_name(&self, position: &Self::Position) -> Result<String, Error>;

    /// As [`Named::find`], whose error is then an [`Error::Game`].
    fn try_find(&self, name: &str) -> Result<Self::Position, Error>;

    /// As [`Named::move_name`].
    fn try_move_name(
        &self,
        from: &Self::Position,
        choice: &Move<Self::Position>,
        swapped: bool,
    ) -> Result<Option<String>, Error>;

    /// As [`Named::picture`].
    fn try_picture(
        &self,
        position: &Self::Position,
        swapped: bool,
    ) -> Result<Option<String>, Error> {
        let _ = (position, swapped);
        Ok(None)
    }
}

/// Every method is passed on, since a solution may have a faster way than the default.
impl<S: Solved + ?Sized> TrySolved for S {
    type Position = <S as Solved>::Position;

    fn try_start(&self) -> Result<Option<Self::Position>, Error> {
        Ok(self.start())
    }

    fn try_positions(&self) -> impl Iterator<Item = Result<Self::Position, Error>> {
        self.positions().map(Ok)
    }

    #[inline]
    fn try_value(&self, position: &Self::Position) -> Result<Option<Value>, Error> {
        Ok(self.value(position))
    }

    #[inline]
    fn try_rules(
        &self,
        position: &Self::Position,
        moves: &mut Moves<Self::Position>,
    ) -> Result<Option<Outcome>, Error> {
        Ok(self.rules(position, moves))
    }

    #[inline]
    fn try_canonical(&self, position: Self::Position) -> Result<Self::Position, Error> {
        Ok(self.canonical(position))
    }

    #[inline]
    fn try_listed_place(&self, position: &Self::Position) -> Option<u32> {
        self.listed_place(position)
    }

    fn try_values(&self) -> impl Iterator<Item = Result<Value, Error>> {
        self.values().map(Ok)
    }

    #[inline]
    fn try_is_over(&self, position: &Self::Position) -> Result<bool, Error> {
        Ok(self.is_over(position))
    }

    fn try_ranked_moves(
        &self,
        position: &Self::Position,
    ) -> Result<Vec<Move<Self::Position>>, Error> {
        Ok(self.ranked_moves(position))
    }

    #[inline]
    fn try_best_move(
        &self,
        position: &Self::Position,
    ) -> Result<Option<Move<Self::Position>>, Error> {
        Ok(self.best_move(position))
    }

    fn try_trickiest_move(
        &self,
        position: &Self::Position,
    ) -> Result<Option<Move<Self::Position>>, Error> {
        Ok(self.trickiest_move(position))
    }

    fn try_best_line(
        &self,
        position: &Self::Position,
    ) -> impl Iterator<Item = Result<Move<Self::Position>, Error>> {
        self.best_line(position).map(Ok)
    }

    fn try_select(
        &self,
        selection: Selection<Self::Position>,
    ) -> Result<impl Iterator<Item = Result<Self::Position, Error>>, Error> {
        Ok(self.select(selection)?.map(Ok))
    }

    fn try_count(&self, selection: Selection<Self::Position>) -> Result<Summary, Error> {
        Ok(self.count(selection)?)
    }

    fn try_verify(&self) -> Result<Result<usize, Fault<Self::Position>>, Error> {
        Ok(self.verify())
    }

    fn try_verify_claims(
        &self,
        claim: impl Fn(&Self::Position) -> Option<Value>,
    ) -> Result<Result<usize, Fault<Self::Position>>, Error> {
        Ok(self.verify_claims(claim))
    }
}

impl<S: Named + ?Sized> TryNamed for S {
    #[inline]
    fn try_name(&self, position: &Self::Position) -> Result<String, Error> {
        Ok(self.name(position))
    }

    fn try_find(&self, name: &str) -> Result<Self::Position, Error> {
        Ok(self.find(name)?)
    }

    fn try_move_name(
        &self,
        from: &Self::Position,
        choice: &Move<Self::Position>,
        swapped: bool,
    ) -> Result<Option<String>, Error> {
        Ok(self.move_name(from, choice, swapped))
    }

    fn try_picture(
        &self,
        position: &Self::Position,
        swapped: bool,
    ) -> Result<Option<String>, Error> {
        Ok(self.picture(position, swapped))
    }
}

/// The answer from a [`Solved`], which has nothing to read and so no way to fail.
#[inline]
#[track_caller]
pub(crate) fn infallibly<T>(answer: Result<T, Error>) -> T {
    answer.expect("a solution has a value for each of its positions, and for their moves")
}
