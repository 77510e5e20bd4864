//! Dice for a chart with a given number of faces, or with the fewest that can be found.

use super::Chart;
use super::construction::{self, construct};
use super::cyclic_part::CyclicPart;
use super::portfolio::{self, Effort, Finding};
use crate::design::session::Session;
use crate::design::spec::{Spec, Verdict};
use crate::design::{Design, Designer};
use crate::{Beats, Error};

/// With fewer faces, a die beats another only by being no lower face for face, so there is no cycle.
const FEWEST_FOR_A_CYCLE: usize = 3;
const LOWEST_FACE: i64 = 1;

pub(in crate::design) fn with_faces(
    designer: &Designer,
    chart: &Chart,
    faces: usize,
) -> Result<Design, Error> {
    let part = CyclicPart::of(chart);
    let session = Session::new(designer, chart.links(), LOWEST_FACE);
    let verdict = if part.dice.is_empty() {
        Some(Verdict::Found(Vec::new()))
    } else if faces < FEWEST_FOR_A_CYCLE {
        Some(Verdict::Impossible)
    } else if let Some(draft) = construct(part.dice.len(), &part.links, faces) {
        Some(Verdict::Found(draft))
    } else {
        search(&part, &[faces], Effort::Unlimited, &session).map(|finding| finding.verdict)
    };
    match verdict {
        Some(Verdict::Found(draft)) => {
            session.accept(part.extend_to_chart(draft, faces))?;
            Ok(session.best())
        }
        Some(Verdict::Impossible) => Ok(session.proved()),
        None => Ok(session.best()),
    }
}

/// It starts from the construction. Quick tries then close in on the fewest faces from both sides,
/// and the rest of the time goes to the two sizes just under the best.
pub(in crate::design) fn with_fewest_faces(
    designer: &Designer,
    chart: &Chart,
) -> Result<Design, Error> {
    let part = CyclicPart::of(chart);
    let session = Session::new(designer, chart.links(), LOWEST_FACE);
    let mut sizes = Sizes::new(&part, designer.rule);
    let draft = construct(part.dice.len(), &part.links, sizes.best);
    let draft = draft.expect("the best size starts as the construction's");
    session.accept(part.extend_to_chart(draft, sizes.best))?;

    loop {
        let (tried, effort) = match sizes.next_quick_try() {
            Some(faces) => (vec![faces], Effort::Quick),
            None => (sizes.left_to_refute(), Effort::Unlimited),
        };
        if tried.is_empty() {
            return Ok(session.proved());
        }
        match search(&part, &tried, effort, &session) {
            Some(Finding { index, verdict: Verdict::Found(draft) }) => {
                sizes.best = tried[index];
                session.accept(part.extend_to_chart(draft, sizes.best))?;
            }
            Some(Finding { index, verdict: Verdict::Impossible }) => {
                sizes.refuted.push(tried[index]);
                sizes.skip_past(tried[0]);
            }
            None if session.is_over() => return Ok(session.best()),
            None => sizes.skip_past(tried[0]),
        }
    }
}

/// What is known about each size of dice, which is their number of faces.
struct Sizes {
    rule: Beats,
    /// The least size at which dice have been found.
    best: usize,
    /// The least odd size that is still worth a quick try.
    least_untried: usize,
    /// An odd size at which a random chart with as many dice and links would be easy.
    easy: usize,
    /// The sizes at which it is proved that there are no dice.
    refuted: Vec<usize>,
}

impl Sizes {
    fn new(part: &CyclicPart, rule: Beats) -> Self {
        // A link is one bit of information, and the place of a face holds about log₂ n bits.
        // Three times the faces that this calls for are easy to find.
        let dice = part.dice.len().max(2);
        let easy = 3 * part.links.len() / dice / dice.ilog2() as usize;
        Self {
            rule,
            best: construction::fewest_faces(part.dice.len()),
            least_untried: FEWEST_FOR_A_CYCLE,
            easy: round_up_to_odd(easy),
            refuted: Vec::new(),
        }
    }

    /// The size for the next quick try, if any is left. It is odd, since a link can then hold by a
    /// single roll. The tries double from the easy size until one succeeds, and then they bisect.
    fn next_quick_try(&self) -> Option<usize> {
        if self.least_untried >= self.best {
            return None;
        }
        let doubled = (2 * self.least_untried - 3).max(self.easy);
        let halfway = round_up_to_odd(self.least_untried.midpoint(self.best - 2));
        Some(doubled.min(halfway))
    }

    /// Makes no more quick tries at this size, or at smaller ones.
    fn skip_past(&mut self, faces: usize) {
        self.least_untried = self.least_untried.max(faces + 2);
    }

    /// The sizes that must yet be refuted to prove that the best is the least. Smaller dice could
    /// grow to one of the two sizes under the best, so no others matter.
    fn left_to_refute(&self) -> Vec<usize> {
        let least = self.best.saturating_sub(2).max(FEWEST_FOR_A_CYCLE);
        let is_refuted = |faces| self.refuted.iter().any(|&more| self.can_grow(faces, more));
        (least..self.best).filter(|&faces| !is_refuted(faces)).collect()
    }

    /// Whether any dice that fit a chart with so many `faces` can be given `more`, and still fit.
    fn can_grow(&self, faces: usize, more: usize) -> bool {
        if faces > more {
            return false;
        }
        match self.rule {
            // A new highest face that all the dice share changes no die's wins minus its losses.
            Beats::MoreOften => true,
            // Nor do two new highest faces that rank the dice in opposite orders. And at an even
            // size every link holds by two rolls, so it can spare one for a single new face.
            Beats::OverHalf => faces.is_multiple_of(2) || !more.is_multiple_of(2),
        }
    }
}

fn round_up_to_odd(number: usize) -> usize {
    number | 1
}

/// Searches at each of the `sizes` side by side, and gives the first verdict.
fn search(
    part: &CyclicPart,
    sizes: &[usize],
    effort: Effort,
    session: &Session<'_>,
) -> Option<Finding> {
    let spec = |&faces: &usize| Spec {
        faces: vec![faces; part.dice.len()],
        links: &part.links,
        rule: session.designer.rule,
        most_values: None,
    };
    portfolio::run(&Vec::from_iter(sizes.iter().map(spec)), effort, session)
}
