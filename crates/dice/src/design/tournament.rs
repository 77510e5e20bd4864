//! Dice for a chart, at one size or at the least.

use super::brief::{Brief, Verdict};
use super::chart::{Chart, Core};
use super::construction::{construct, least_faces};
use super::race::{Patience, race};
use super::session::Session;
use super::{Design, Designer};
use crate::{Beats, Error};

/// With fewer, a die beats another only by being no lower face for face, so there is no cycle.
const FEWEST_FOR_A_CYCLE: usize = 3;

pub(super) fn with_faces(
    designer: &Designer,
    chart: &Chart,
    faces: usize,
) -> Result<Design, Error> {
    let (core, session) = (Core::of(chart), Session::new(designer, chart.links(), 1));
    let verdict = if core.dice.is_empty() {
        Some(Verdict::Dice(Vec::new()))
    } else if faces < FEWEST_FOR_A_CYCLE {
        Some(Verdict::Impossible)
    } else {
        let built = construct(core.dice.len(), &core.links, faces).map(Verdict::Dice);
        built.or_else(|| Some(search(&core, &[faces], Patience::Endless, &session)?.1))
    };
    match verdict {
        Some(Verdict::Dice(draft)) => session.accept(core.complete(draft, faces))?,
        Some(Verdict::Impossible) => return Ok(session.proved()),
        None => {}
    }
    Ok(session.best())
}

pub(super) fn with_fewest_faces(designer: &Designer, chart: &Chart) -> Result<Design, Error> {
    let (core, session) = (Core::of(chart), Session::new(designer, chart.links(), 1));
    let mut best = least_faces(core.dice.len());
    let built = construct(core.dice.len(), &core.links, best).expect("that is the least");
    session.accept(core.complete(built, best))?;

    // Odd sizes need the least lead. Quick tries at those close in from both sides, starting at
    // one that is easy for a random chart: a link is a bit, and a face's place about log₂ n.
    let dice = core.dice.len().max(2);
    let easy = (3 * core.links.len() / dice / dice.ilog2() as usize) | 1;
    let (mut untried, mut refuted) = (FEWEST_FOR_A_CYCLE, Vec::new());
    loop {
        let is_open = |&faces: &usize| {
            faces >= FEWEST_FOR_A_CYCLE
                && !refuted.iter().any(|&more| can_grow(faces, more, designer.rule))
        };
        let (sizes, patience) = if untried < best {
            (vec![(2 * untried - 3).max(easy).min(untried.midpoint(best - 2) | 1)], Patience::Brief)
        } else {
            // Any fewer could grow into one of these two.
            ((best.saturating_sub(2)..best).filter(is_open).collect(), Patience::Endless)
        };
        if sizes.is_empty() {
            return Ok(session.proved());
        }
        match search(&core, &sizes, patience, &session) {
            Some((faces, Verdict::Dice(draft))) => {
                best = faces;
                session.accept(core.complete(draft, faces))?;
                continue;
            }
            Some((faces, Verdict::Impossible)) => refuted.push(faces),
            None if session.is_over() => return Ok(session.best()),
            None => {}
        }
        untried = untried.max(sizes[0] + 2);
    }
}

/// Whether dice for a chart can always be given `more` faces and still serve.
///
/// Two new faces on top, ranked in opposite orders, change no lead. Nor does one that all
/// share, though that is a tie. And an even size has a lead of two, which can spare one.
fn can_grow(faces: usize, more: usize, rule: Beats) -> bool {
    faces <= more && (rule == Beats::MoreOften || faces.is_multiple_of(2) || more % 2 == 1)
}

fn search(
    core: &Core,
    sizes: &[usize],
    patience: Patience,
    session: &Session<'_>,
) -> Option<(usize, Verdict)> {
    let brief = |&faces: &usize| Brief {
        faces: vec![faces; core.dice.len()],
        links: &core.links,
        rule: session.designer.rule,
        values: None,
    };
    let (which, verdict) = race(&Vec::from_iter(sizes.iter().map(brief)), patience, session)?;
    Some((sizes[which], verdict))
}
