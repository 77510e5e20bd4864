//! A game in which the players keep to strategies, such as rules of thumb.

use std::ops::Range;

use super::{Game, Indexed, Notation, Payoff, Step};

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Seat {
    /// The player who is to move at the start.
    First,
    /// The other one.
    Second,
}

impl Seat {
    /// Who is to move after this player's step.
    #[inline(always)]
    fn after<P>(self, step: &Step<P>) -> Self {
        if (self == Self::First) == step.again { Self::First } else { Self::Second }
    }
}

/// A game in which each player follows a strategy. Its positions also say who is to move.
///
/// A strategy gives the place of its move among a position's moves, from 0. Where it gives `None`,
/// the player is free, and the solver picks the best move. So `|_| None` makes the best reply to the
/// other strategy, and [`Solution::strategy`](super::Solution::strategy) is best play against anyone.
///
/// ```
/// use loopwise_games::catalog::{Pig, PigPosition};
/// use loopwise_games::chance::{Matchup, solve};
///
/// let hold_at_10 = |at: &PigPosition| Some(if at.total() < 10 { Pig::ROLL } else { Pig::HOLD });
/// let best_reply = solve(Matchup::new(Pig::new(20)?, |_| None, hold_at_10))?;
/// assert!(best_reply.start()?.win_chance() > Some(0.63));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Panics
///
/// Solving it panics if a strategy picks a move that isn't there.
#[derive(Clone, Copy, Debug)]
pub struct Matchup<G, A, B> {
    game: G,
    first: A,
    second: B,
}

impl<G: Game, A, B> Matchup<G, A, B>
where
    A: Fn(&G::Position) -> Option<usize>,
    B: Fn(&G::Position) -> Option<usize>,
{
    /// `first` is the strategy of the player who starts.
    pub fn new(game: G, first: A, second: B) -> Self {
        Self { game, first, second }
    }

    #[inline(always)]
    fn chosen(&self, position: &G::Position, seat: Seat) -> Option<usize> {
        match seat {
            Seat::First => (self.first)(position),
            Seat::Second => (self.second)(position),
        }
    }
}

impl<G: Game, A, B> Game for Matchup<G, A, B>
where
    A: Fn(&G::Position) -> Option<usize>,
    B: Fn(&G::Position) -> Option<usize>,
{
    type Position = (G::Position, Seat);

    fn start(&self) -> Self::Position {
        (self.game.start(), Seat::First)
    }

    #[inline(always)]
    fn roll(
        &self,
        (position, seat): &Self::Position,
        mut add: impl FnMut(u128, Step<Self::Position>),
    ) {
        self.game.roll(
            position,
            #[inline(always)]
            |weight, step| add(weight, seated(*seat, step)),
        );
    }

    #[inline(always)]
    fn moves(&self, (position, seat): &Self::Position, mut add: impl FnMut(Step<Self::Position>)) {
        let chosen = self.chosen(position, *seat);
        let mut moves = 0;
        self.game.moves(
            position,
            #[inline(always)]
            |step| {
                if chosen.is_none_or(|chosen| chosen == moves) {
                    add(seated(*seat, step));
                }
                moves += 1;
            },
        );
        if let Some(chosen) = chosen.filter(|&chosen| 0 < moves && moves <= chosen) {
            no_such_move(position.clone(), chosen);
        }
    }

    #[inline(always)]
    fn ending(&self, (position, _): &Self::Position) -> Option<Payoff> {
        self.game.ending(position)
    }
}

#[cold]
fn no_such_move(position: impl std::fmt::Debug, chosen: usize) -> ! {
    panic!("a strategy picks move {chosen} at {position:?}, which has no such move")
}

#[inline(always)]
fn seated<P>(mover: Seat, step: Step<P>) -> Step<(P, Seat)> {
    let next = mover.after(&step);
    step.map(|to| (to, next))
}

/// A position's name is the game's own, and then ` 1` or ` 2` for who is to move.
impl<G: Notation, A, B> Notation for Matchup<G, A, B>
where
    A: Fn(&G::Position) -> Option<usize>,
    B: Fn(&G::Position) -> Option<usize>,
{
    fn name(&self, (position, seat): &Self::Position) -> String {
        format!("{} {}", self.game.name(position), *seat as u8 + 1)
    }

    fn parse(&self, text: &str) -> Result<Self::Position, String> {
        match text.rsplit_once(' ') {
            Some((name, "1")) => Ok((self.game.parse(name)?, Seat::First)),
            Some((name, "2")) => Ok((self.game.parse(name)?, Seat::Second)),
            _ => Err("end it with a space and then 1 or 2, for who is to move".to_owned()),
        }
    }

    fn step_name(&self, (from, seat): &Self::Position, index: usize) -> Option<String> {
        let mut is_roll = false;
        self.game.roll(from, |_, _| is_roll = true);
        let chosen = if is_roll { None } else { self.chosen(from, *seat) };
        self.game.step_name(from, chosen.unwrap_or(index))
    }

    fn picture(&self, (position, seat): &Self::Position, _swapped: bool) -> Option<String> {
        self.game.picture(position, *seat == Seat::Second)
    }
}

/// Each of the game's indexes becomes two, one for each player to move.
impl<G: Indexed, A, B> Indexed for Matchup<G, A, B>
where
    A: Fn(&G::Position) -> Option<usize> + Sync,
    B: Fn(&G::Position) -> Option<usize> + Sync,
{
    fn title(&self) -> String {
        format!("a matchup in {}", self.game.title())
    }

    fn size(&self) -> u64 {
        2 * self.game.size()
    }

    #[inline(always)]
    fn index(&self, (position, seat): &Self::Position) -> Option<u64> {
        Some(2 * self.game.index(position)? + *seat as u64)
    }

    fn position(&self, index: u64) -> Option<Self::Position> {
        let seat = if index.is_multiple_of(2) { Seat::First } else { Seat::Second };
        Some((self.game.position(index / 2)?, seat))
    }

    #[inline(always)]
    fn positions(&self, indexes: Range<u64>) -> impl Iterator<Item = Option<Self::Position>> {
        let mut positions = self.game.positions(indexes.start / 2..indexes.end.div_ceil(2));
        let mut position = if indexes.start % 2 == 1 { positions.next().flatten() } else { None };
        indexes.map(move |index| {
            if index % 2 == 1 {
                return Some((position.take()?, Seat::Second));
            }
            position = positions.next().flatten();
            Some((position.clone()?, Seat::First))
        })
    }

    fn slice_ends(&self) -> Vec<u64> {
        self.game.slice_ends().into_iter().map(|end| 2 * end).collect()
    }
}
