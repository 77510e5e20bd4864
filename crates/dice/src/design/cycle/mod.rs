//! The strongest cycle, found by asking for a stronger one until there is none.
//!
//! It starts from the best cycle that can be built without a search. The [`round_robin`] search
//! then improves on that, and settles the question if the range is wide and each link wins over
//! half of its rolls. Otherwise ties may help, and [SAT](super::sat) does the rest.

mod round_robin;
mod segments;
mod threshold;

use std::f64::consts::PI;
use std::ops::RangeInclusive;

use super::sat::SatSearch;
use super::session::Session;
use super::spec::{Link, Spec, Verdict};
use super::{Design, Designer};
use crate::{Beats, Error};
use round_robin::RoundRobin;
pub(super) use threshold::Threshold;

/// The chance that no cycle of so many dice, from three up, can pass on every link,
/// whatever their faces: 1 − 1 / (4 cos²(π / (n + 2))), by Trybuła, Bogdanov and Komisarski.
///
/// ```
/// assert!((loopwise_dice::cycle_ceiling(4) - 2.0 / 3.0).abs() < 1e-15);
/// ```
pub fn cycle_ceiling(dice: usize) -> f64 {
    1.0 - 0.25 / (PI / (dice as f64 + 2.0)).cos().powi(2)
}

/// Each of so many dice beats the next, and the last beats the first.
pub(super) fn links(dice: usize) -> Vec<Link> {
    (0..dice).map(|die| (die, (die + 1) % dice)).collect()
}

/// Designs the strongest cycle of dice with these numbers of `faces`.
pub(super) fn strongest(
    designer: &Designer,
    faces: &[usize],
    range: RangeInclusive<i64>,
) -> Result<Design, Error> {
    let links = links(faces.len());
    let session = Session::new(designer, &links, *range.start());
    let width = usize::try_from(range.end() - range.start() + 1).unwrap_or(usize::MAX);
    if is_too_small_for_a_cycle(faces, width) {
        return Ok(session.proved());
    }
    let most_values = Some(width.min(most_useful_values(faces)));
    let spec = Spec { faces: faces.to_vec(), links: &links, rule: designer.rule, most_values };

    start_without_search(&session, &spec, width)?;
    let search = |threshold| RoundRobin::new(&spec, threshold, width).search(&session);
    let ended_in_time = improve(&session, search)?;
    let is_proved = ended_in_time && try_ties(&session, spec, width)?;
    Ok(if is_proved { session.proved() } else { session.best() })
}

/// Whether there is plainly no cycle of dice with so many `faces`, in a range of this `width`.
fn is_too_small_for_a_cycle(faces: &[usize], width: usize) -> bool {
    // With three values, dice are ranked by one ratio: their faces over the lowest value, to their
    // faces under the highest.
    if width <= 3 {
        return true;
    }
    // Among dice of two faces, a winner is no lower face for face. One bigger die doesn't help.
    faces.iter().filter(|&&faces| faces > 2).count() <= 1
}

/// More values than this are of no use, since the biggest die needs only one value between any
/// two faces of the other dice.
fn most_useful_values(faces: &[usize]) -> usize {
    let biggest = faces.iter().max().unwrap_or(&0);
    let other_faces = faces.iter().sum::<usize>() - biggest;
    2 * other_faces + 1
}

/// Finds, by bisection, the strongest cycle that can be built without a search. That is seldom
/// far from the strongest of all.
fn start_without_search(session: &Session<'_>, spec: &Spec<'_>, width: usize) -> Result<(), Error> {
    const DENOMINATOR: u64 = 1 << 24;

    // No cycle reaches 3/4 on every link.
    let mut low = DENOMINATOR / 2;
    let mut high = DENOMINATOR * 3 / 4;
    let mut best = None;
    while low < high {
        let middle = low.midpoint(high);
        let threshold = Threshold::new(middle, DENOMINATOR);
        let in_one_round = RoundRobin::new(spec, threshold, width).in_one_round();
        match in_one_round.or_else(|| segments::join(spec, threshold, width)) {
            Some(draft) => {
                best = Some(draft);
                low = middle + 1;
            }
            None => high = middle,
        }
    }
    match best {
        Some(draft) => session.accept(draft),
        None => Ok(()),
    }
}

/// Asks `search` for a stronger cycle for as long as it finds one. It tells whether that ended
/// before the time was up.
fn improve(
    session: &Session<'_>,
    mut search: impl FnMut(Threshold) -> Option<Verdict>,
) -> Result<bool, Error> {
    loop {
        match search(Threshold::to_beat(session)) {
            Some(Verdict::Found(draft)) => session.accept(draft)?,
            Some(Verdict::Impossible) => return Ok(true),
            None => return Ok(false),
        }
    }
}

/// Looks for the stronger cycles that the round-robin search can miss, which are those with ties.
/// It tells whether the best design is then proved to be the strongest.
fn try_ties(session: &Session<'_>, spec: Spec<'_>, width: usize) -> Result<bool, Error> {
    let threshold = Threshold::to_beat(session);
    if threshold.is_under_half() {
        // A link that wins no more than half of its rolls can hold only if it has ties.
        return improve_by_sat(session, &spec);
    }
    if width >= spec.total_faces() {
        // There is room to break every tie, and that takes no win from any link.
        return Ok(true);
    }
    // If no range has a stronger cycle, this one doesn't.
    match RoundRobin::new(&spec, threshold, usize::MAX).search(session) {
        Some(Verdict::Impossible) => Ok(true),
        Some(Verdict::Found(_)) => improve_by_sat(session, &Spec { rule: Beats::OverHalf, ..spec }),
        None => Ok(false),
    }
}

/// Improves on the best design by SAT, and tells whether it is then proved to be the strongest.
///
/// If the dice are too big for SAT, it designs smaller ones and repeats their faces. That keeps
/// their odds, but proves nothing.
fn improve_by_sat(session: &Session<'_>, spec: &Spec<'_>) -> Result<bool, Error> {
    let mut is_proved = false;
    if let Some((smaller, repeats)) = shrink_for_sat(spec) {
        let mut sat = SatSearch::new(&smaller, || session.is_over());
        let ended_in_time = improve(session, |threshold| {
            sat.require_wins(|rolls| threshold.least_wins(rolls));
            let mut verdict = sat.run()?;
            if let Verdict::Found(draft) = &mut verdict {
                for faces in draft {
                    *faces = faces.repeat(repeats);
                }
            }
            Some(verdict)
        })?;
        is_proved = ended_in_time && repeats == 1;
    }
    if !is_proved && !session.is_over() && session.best().dice().is_empty() {
        return Err(Error::TooNarrow);
    }
    Ok(is_proved)
}

/// Divides every die's faces by the least number that makes the dice small enough for SAT, and
/// gives that number too.
fn shrink_for_sat<'a>(spec: &Spec<'a>) -> Option<(Spec<'a>, usize)> {
    for divisor in 1..=spec.faces[0] {
        if spec.faces.iter().all(|faces| faces.is_multiple_of(divisor)) {
            let faces = spec.faces.iter().map(|faces| faces / divisor).collect();
            let smaller = Spec { faces, ..*spec };
            if SatSearch::can_take(&smaller) {
                return Some((smaller, divisor));
            }
        }
    }
    None
}
