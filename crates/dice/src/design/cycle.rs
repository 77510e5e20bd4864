//! The strongest cycle, found by asking for a stronger one until there is none.

use std::f64::consts::PI;
use std::ops::RangeInclusive;

use super::brief::{Brief, Link, Verdict};
use super::prover::Prover;
use super::session::Session;
use super::spiral::Spiral;
use super::{Design, Designer, arches};
use crate::{Beats, Error};

/// The chance that no cycle of so many dice, from three up, can pass on every link,
/// whatever their faces: 1 − 1 / (4 cos²(π / (n + 2))), by Trybuła, Bogdanov and Komisarski.
///
/// ```
/// assert!((loopwise_dice::cycle_ceiling(4) - 2.0 / 3.0).abs() < 1e-15);
/// ```
pub fn cycle_ceiling(dice: usize) -> f64 {
    1.0 - 0.25 / (PI / (dice as f64 + 2.0)).cos().powi(2)
}

/// A chance that every link must pass.
#[derive(Clone, Copy)]
struct Bar {
    over: u64,
    under: u64,
}

impl Bar {
    const HALF: Self = Self { over: 1, under: 2 };

    /// The best so far. With none, it is the least that any cycle passes.
    fn next(session: &Session<'_>) -> Self {
        let set_by = |design: Design| {
            let (over, under) = design.weakest_link()?.lowest_terms();
            Some(Self { over: over.to_u64()?, under: under.to_u64()? })
        };
        let over = u64::from(session.designer.rule == Beats::OverHalf);
        set_by(session.best()).unwrap_or(Self { over, ..Self::HALF })
    }

    fn is_under_half(self) -> bool {
        2 * self.over < self.under
    }

    fn least_wins(self, rolls: usize) -> usize {
        (rolls as u64 * self.over / self.under) as usize + 1
    }

    /// What each link can afford, with no ties.
    fn losses(self, brief: &Brief<'_>) -> Vec<i64> {
        let bar = if self.is_under_half() { Self::HALF } else { self };
        let rolls = brief.links.iter().map(|&link| brief.rolls(link));
        rolls.map(|rolls| (rolls - bar.least_wins(rolls)) as i64).collect()
    }

    fn spiral(self, brief: &Brief<'_>, most_values: usize) -> Spiral {
        Spiral::new(&brief.faces, self.losses(brief), most_values)
    }
}

pub(super) fn design(
    designer: &Designer,
    faces: &[usize],
    range: RangeInclusive<i64>,
) -> Result<Design, Error> {
    let links = Vec::<Link>::from_iter((0..faces.len()).map(|die| (die, (die + 1) % faces.len())));
    let session = Session::new(designer, &links, *range.start());
    let width = usize::try_from(range.end() - range.start() + 1).unwrap_or(usize::MAX);
    // With three values, dice rank by one ratio. With two faces, a winner is no lower face for face.
    if width <= 3 || faces.iter().filter(|&&faces| faces > 2).count() <= 1 {
        return Ok(session.proved());
    }
    // Between two faces of the other dice, the biggest die needs only one value.
    let others = faces.iter().sum::<usize>() - faces.iter().max().unwrap_or(&0);
    let values = Some(width.min(2 * others + 1));
    let brief = Brief { faces: faces.to_vec(), links: &links, rule: designer.rule, values };
    begin(&session, &brief, width)?;
    if !climb(&session, |bar| bar.spiral(&brief, width).search(&session))? {
        return Ok(session.best());
    }
    let is_proved = match Bar::next(&session) {
        bar if bar.is_under_half() => by_sat(&session, &brief)?,
        _ if width >= faces.iter().sum() => true,
        bar => match bar.spiral(&brief, usize::MAX).search(&session) {
            Some(Verdict::Dice(_)) => by_sat(&session, &Brief { rule: Beats::OverHalf, ..brief })?,
            verdict => verdict.is_some(),
        },
    };
    Ok(if is_proved { session.proved() } else { session.best() })
}

/// Starts from the best that takes no search, which is seldom far from the best of all.
fn begin(session: &Session<'_>, brief: &Brief<'_>, width: usize) -> Result<(), Error> {
    let under: u64 = 1 << 24;
    let (mut low, mut high, mut best) = (under / 2, under * 3 / 4, None);
    while low < high {
        let bar = Bar { over: low.midpoint(high), under };
        let chain = || arches::chain(&brief.faces, &bar.losses(brief), width);
        match bar.spiral(brief, width).at_once().or_else(chain) {
            Some(draft) => (low, best) = (bar.over + 1, Some(draft)),
            None => high = bar.over,
        }
    }
    best.map_or(Ok(()), |draft| session.accept(draft))
}

/// Asks for a stronger cycle for as long as there is one. It tells whether that ended in time.
fn climb(
    session: &Session<'_>,
    mut search: impl FnMut(Bar) -> Option<Verdict>,
) -> Result<bool, Error> {
    loop {
        match search(Bar::next(session)) {
            Some(Verdict::Dice(draft)) => session.accept(draft)?,
            verdict => return Ok(verdict.is_some()),
        }
    }
}

/// For what is no spiral, since the range is narrow or ties count. It tells whether the best is proved.
///
/// If the dice are too big, it searches smaller ones and repeats their faces, which proves nothing.
fn by_sat(session: &Session<'_>, brief: &Brief<'_>) -> Result<bool, Error> {
    let divides = |repeats: &usize| brief.faces.iter().all(|faces| faces.is_multiple_of(*repeats));
    let shrink = |repeats| {
        (
            repeats,
            Brief { faces: brief.faces.iter().map(|faces| faces / repeats).collect(), ..*brief },
        )
    };
    let mut sizes = (1..=brief.faces[0]).filter(divides).map(shrink);
    let mut is_proved = false;
    if let Some((repeats, small)) = sizes.find(|(_, small)| Prover::fits(small)) {
        let mut prover = Prover::new(&small, || session.is_over());
        let search = |bar: Bar| {
            prover.demand(|rolls| bar.least_wins(rolls));
            Some(match prover.work(None)? {
                Verdict::Dice(draft) => {
                    Verdict::Dice(draft.iter().map(|die| die.repeat(repeats)).collect())
                }
                Verdict::Impossible => Verdict::Impossible,
            })
        };
        is_proved = climb(session, search)? && repeats == 1;
    }
    let is_answered = is_proved || session.is_over() || !session.best().dice().is_empty();
    if is_answered { Ok(is_proved) } else { Err(Error::TooNarrow) }
}
