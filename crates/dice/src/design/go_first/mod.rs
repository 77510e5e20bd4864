//! Go-first dice, which never tie and make every order of the players equally likely.
//!
//! A design is a *deal*: the die that has the number 1, the die that has 2, and so on. The rolls
//! that come out in some order are then the subsequences of the deal that spell it, which
//! [`orders`] counts. The [`exhaustive`] search settles small cases, and [`annealing`] finds bigger dice.

mod annealing;
mod exhaustive;
mod orders;

use super::session::Session;
use super::{Constraint, Design, Designer, Status};
use crate::{Contest, Die, Error, Orders};
use annealing::Annealing;
use exhaustive::Outcome;
use orders::OrderTable;

/// For each number from the lowest, the die that has it.
type Deal = Vec<usize>;

/// The two searches take turns, and each turn is twice as long as the last.
const FIRST_TURN_STEPS: u64 = 2000;

pub(super) fn design(designer: &Designer, faces: &[usize]) -> Result<Design, Error> {
    let impossible = Design { to_loosen: vec![Constraint::Faces], ..Design::default().proved() };
    let Some(table) = OrderTable::new(faces) else { return Ok(impossible) };
    let session = Session::new(designer, &[], 1);
    let mut annealing = Annealing::new(&table, faces, designer.seed);
    let mut steps = FIRST_TURN_STEPS;
    while !session.is_over() {
        let deal = match exhaustive::search(&table, faces, steps, &session) {
            Outcome::Found(deal) => Some(deal),
            Outcome::Impossible => return Ok(impossible),
            Outcome::Unfinished => annealing.run_for(steps, &session),
        };
        if let Some(deal) = deal {
            return checked(&deal, faces.len());
        }
        steps = steps.saturating_mul(2);
    }
    Ok(Design::default())
}

/// The dice of a deal, once they are checked by a [`Contest`], whose code no search uses.
fn checked(deal: &Deal, dice: usize) -> Result<Design, Error> {
    let numbers_of =
        |die| (1..).zip(deal).filter(move |&(_, &owner)| owner == die).map(|(number, _)| number);
    let dice = (0..dice).map(|die| Die::new(numbers_of(die))).collect::<Result<Vec<_>, _>>()?;
    let together = Contest::new(&dice).together()?;
    assert!(matches!(together.orders(), Orders::Equal(_)), "a search gave unfair dice");
    Ok(Design { status: Status::Found, dice, ..Design::default() })
}
