//! The strongest cycle, found by asking for a stronger one until there is none.

use std::f64::consts::PI;
use std::ops::RangeInclusive;

use super::brief::{Brief, Link, Verdict};
use super::prover::Prover;
use super::session::Session;
use super::spiral::Spiral;
use super::{Design, Designer};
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

    fn set_by(design: &Design) -> Option<Self> {
        let (over, under) = design.weakest_link()?.lowest_terms();
        Some(Self { over: over.to_u64()?, under: under.to_u64()? })
    }

    fn is_under_half(self) -> bool {
        2 * self.over < self.under
    }

    fn least_wins(self, rolls: usize) -> usize {
        (rolls as u64 * self.over / self.under) as usize + 1
    }

    fn spiral(self, brief: &Brief<'_>, most_values: usize) -> Spiral {
        let bar = if self.is_under_half() { Self::HALF } else { self };
        let rolls = brief.links.iter().map(|&link| brief.rolls(link));
        let losses = rolls.map(|rolls| (rolls - bar.least_wins(rolls)) as i64);
        Spiral::new(&brief.faces, losses.collect(), most_values)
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
    // Between two faces of the other dice, the biggest die needs only one value.
    let others = faces.iter().sum::<usize>() - faces.iter().max().unwrap_or(&0);
    let values = Some(width.min(2 * others + 1));
    let brief = Brief { faces: faces.to_vec(), links: &links, rule: designer.rule, values };
    // With three values, dice rank by one ratio. With two faces, a winner is no lower face for face.
    if width <= 3 || faces.iter().all(|&faces| faces <= 2) {
        return Ok(session.proved());
    }
    begin(&session, &brief, width)?;

    let lowest =
        if designer.rule == Beats::MoreOften { Bar { over: 0, under: 1 } } else { Bar::HALF };
    let (mut prover, mut is_spiral_spent) = (None, false);
    loop {
        let bar = Bar::set_by(&session.best()).unwrap_or(lowest);
        if !is_spiral_spent {
            match bar.spiral(&brief, width).search(&session) {
                Some(Verdict::Dice(draft)) => {
                    session.accept(draft)?;
                    continue;
                }
                Some(Verdict::Impossible) => is_spiral_spent = true,
                None => return Ok(session.best()),
            }
        }
        // What is left rests on ties, which the range forces or the rule allows.
        if !bar.is_under_half() {
            let is_narrow = width < faces.iter().sum();
            match is_narrow.then(|| bar.spiral(&brief, usize::MAX).search(&session)) {
                None | Some(Some(Verdict::Impossible)) => return Ok(session.proved()),
                Some(Some(Verdict::Dice(_))) => {}
                Some(None) => return Ok(session.best()),
            }
        }
        let brief = Brief {
            rule: if bar.is_under_half() { brief.rule } else { Beats::OverHalf },
            faces: faces.to_vec(),
            ..brief
        };
        if !Prover::fits(&brief) {
            let is_empty = session.best().dice().is_empty();
            return if is_empty { Err(Error::TooNarrow) } else { Ok(session.best()) };
        }
        let prover = prover.get_or_insert_with(|| Prover::new(&brief, || session.is_over()));
        prover.demand(|rolls| bar.least_wins(rolls));
        match prover.work(None) {
            Some(Verdict::Dice(draft)) => session.accept(draft)?,
            Some(Verdict::Impossible) => return Ok(session.proved()),
            None => return Ok(session.best()),
        }
    }
}

/// Starts from the best spiral of one round, which is seldom far from the best of all.
fn begin(session: &Session<'_>, brief: &Brief<'_>, width: usize) -> Result<(), Error> {
    let under: u64 = 1 << 24;
    let (mut low, mut high, mut best) = (under / 2, under * 3 / 4, None);
    while low < high {
        let over = low.midpoint(high);
        match (Bar { over, under }).spiral(brief, width).at_once() {
            Some(draft) => (low, best) = (over + 1, Some(draft)),
            None => high = over,
        }
    }
    best.map_or(Ok(()), |draft| session.accept(draft))
}
