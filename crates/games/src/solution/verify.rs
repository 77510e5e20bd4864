//! The checker. It uses forward moves only, and shares no logic with the solvers.
//!
//! Each position's claim must be just what its moves' claims imply. By induction
//! on the distance, the claims are then all true: a win that circles for ever has
//! no distance that fits, and a false draw lies next to a decided position.
//!
//! A wrong claim makes its neighbours look wrong too. Of all that don't fit, the
//! one with the least distance, claimed or implied, rests on true claims alone.

use std::fmt;

use crate::{Moves, Outcome, Value};

/// A position whose claimed value is wrong or missing, from [`Solved::verify`](crate::Solved::verify).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault<P> {
    /// Which it is.
    pub position: P,
    /// What was claimed for it, if anything.
    pub claimed: Option<Value>,
    /// What the rules and the other claims imply. `None` if the claim is missing.
    pub implied: Option<Value>,
    /// Where the move that implies it leads, unless the game is over.
    pub witness: Option<P>,
}

impl<P> Fault<P> {
    /// The least of several faults is the one to name.
    pub(crate) fn level(&self) -> Option<u32> {
        [self.claimed, self.implied].iter().flatten().filter_map(|value| value.distance()).min()
    }
}

impl<P: fmt::Debug> fmt::Display for Fault<P> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.claimed.zip(self.implied) {
            Some((claimed, implied)) => {
                write!(
                    formatter,
                    "{:?} is claimed as {claimed}, but the rules imply {implied}",
                    self.position
                )
            }
            None => write!(formatter, "{:?} has no value", self.position),
        }
    }
}

impl<P: fmt::Debug> std::error::Error for Fault<P> {}

pub(crate) fn check<P: Clone>(
    positions: impl Iterator<Item = P>,
    rules: impl Fn(&P, &mut Moves<P>) -> Option<Outcome>,
    claim: impl Fn(&P) -> Option<Value>,
) -> Result<usize, Fault<P>> {
    let claim = |position: &P| {
        claim(position).ok_or_else(|| Fault {
            position: position.clone(),
            claimed: None,
            implied: None,
            witness: None,
        })
    };
    let (mut count, mut moves, mut first) = (0, Moves::default(), None);
    for position in positions {
        count += 1;
        moves.0.clear();
        let (claimed, ending) = (claim(&position)?, rules(&position, &mut moves));
        let (mut fastest_win, mut slowest_loss, mut draw) = (None, None, None);
        for (to, again) in moves.iter() {
            match (claim(to)?, again) {
                (Value::Draw, _) => draw = draw.or(Some(to)),
                (Value::Lose(left), false) | (Value::Win(left), true) => {
                    fastest_win =
                        fastest_win.filter(|&(best, _)| best <= left).or(Some((left, to)));
                }
                (Value::Win(left), false) | (Value::Lose(left), true) => {
                    slowest_loss =
                        slowest_loss.filter(|&(best, _)| best >= left).or(Some((left, to)));
                }
            }
        }
        let (implied, witness) = match (ending, fastest_win, draw, slowest_loss) {
            (Some(Outcome::Win), ..) => (Value::Win(0), None),
            (Some(Outcome::Draw), ..) => (Value::Draw, None),
            (None, Some((left, to)), ..) => (Value::Win(left.saturating_add(1)), Some(to)),
            (None, None, Some(to), _) => (Value::Draw, Some(to)),
            (None, None, None, Some((left, to))) => (Value::Lose(left.saturating_add(1)), Some(to)),
            _ => (Value::Lose(0), None),
        };
        // A distance that had to stop growing would fit itself.
        if claimed != implied || claimed.distance() == Some(u32::MAX) {
            let (claimed, implied, witness) = (Some(claimed), Some(implied), witness.cloned());
            let fault = Fault { position, claimed, implied, witness };
            if first.as_ref().is_none_or(|first: &Fault<P>| fault.level() < first.level()) {
                first = Some(fault);
            }
        }
    }
    first.map_or(Ok(count), Err)
}
