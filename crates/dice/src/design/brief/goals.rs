//! Which searches a brief calls for: one size, the fewest faces, or what to loosen.

use super::search::{self, Aim};
use super::sums::Sums;
use super::{Brief, Constraint, ceiling, check};
use crate::design::session::Session;
use crate::design::spec::Link;
use crate::design::{Design, Designer, Status, cycle_ceiling};
use crate::limits::MAX_FACES;
use crate::{Beats, Error};

/// The search for the fewest faces goes no higher than this.
const MOST_FACES_TRIED: usize = 100;
const FIRST_TRY_NANOS: f64 = 5e6;
/// Time is wanted for making the dice strong, so tries at fewer faces end at this length.
const LONGEST_TRY_BEFORE_STRENGTH: f64 = 1e9;
/// How long to look for dice that meet all but one constraint.
const ADVICE_NANOS: f64 = 1e8;

/// A brief, with who is to beat whom.
#[derive(Clone)]
pub(in crate::design) struct Request<'a> {
    pub(super) brief: &'a Brief,
    pub(super) links: &'a [Link],
    pub(super) rule: Beats,
    dice: usize,
    /// It is empty if there is none.
    pub(super) shortest_cycle: Vec<usize>,
}

impl<'a> Request<'a> {
    pub(in crate::design) fn new(
        brief: &'a Brief,
        dice: usize,
        links: &'a [Link],
        rule: Beats,
    ) -> Result<Self, Error> {
        brief.validate(dice)?;
        Ok(Self { brief, links, rule, dice, shortest_cycle: ceiling::shortest_cycle(dice, links) })
    }

    /// Whether a die of so many faces can be summed for each reversal.
    fn can_sum(&self, faces: usize) -> bool {
        self.brief.reversals.iter().all(|&rolls| Sums::fits(faces, rolls))
    }

    /// Whether there are plainly no such dice, whatever their numbers of faces.
    fn is_hopeless(&self) -> bool {
        let brief = self.brief;
        let kept = Vec::from_iter((0..self.dice).map(|die| brief.kept.get(&die)));
        let width = brief.range.as_ref().map_or(i64::MAX, |range| range.end() - range.start() + 1);
        let has_cycle = !self.shortest_cycle.is_empty();
        let least_values = if brief.forbids_ties() { self.dice } else { 1 }
            * (1 + usize::from(brief.has_no_constant));
        let has_bad_bounds = brief.link.as_ref().is_some_and(|link| {
            let needs_a_majority = brief.forbids_ties() || self.rule == Beats::OverHalf;
            // The margin is far more than any rounding error.
            let ceiling = 100.0 * cycle_ceiling(self.shortest_cycle.len()) + 1e-9;
            needs_a_majority && *link.end() <= 50.into()
                || has_cycle && link.start().to_f64() > ceiling
        });
        // A cycle takes four values, as the search for the strongest one shows.
        has_cycle && width < 4
            || width < least_values as i64
            || has_bad_bounds && !self.links.is_empty()
            || !check::could_be_completed(self, &kept)
    }

    /// The number of faces past which no more could help, if there is one.
    fn most_useful_faces(&self) -> Option<usize> {
        let free_dice = self.dice - self.brief.kept.len();
        if free_dice == 0 {
            return Some(1);
        }
        let range = self.brief.range.as_ref().filter(|_| self.brief.has_each_once)?;
        Some((range.end() - range.start() + 1) as usize / free_dice)
    }
}

/// Designs dice with so many `faces` each or, with no such numbers, with the fewest.
pub(in crate::design) fn design(
    designer: &Designer,
    request: &Request<'_>,
    faces: Option<&[usize]>,
) -> Result<Design, Error> {
    let kept_sizes = request.brief.kept.values().map(|die| die.faces().count());
    if let Some(size) = kept_sizes
        .chain(faces.unwrap_or_default().iter().copied())
        .find(|&size| !request.can_sum(size))
    {
        let cause = format!("dice of {size} faces have too many sums for that reversal");
        return Err(Error::brief(cause, "use fewer faces or fewer rolls"));
    }
    let session = Session::new(designer, request.links, 1);
    let aim = if request.brief.is_strongest { Aim::Strongest } else { Aim::Any };
    let design = match faces {
        _ if request.is_hopeless() => Design::default().proved(),
        Some(faces) => search::run(request, faces, aim, f64::INFINITY, &session),
        None => with_fewest_faces(request, aim, &session),
    };
    Ok(advise(design, designer, request, faces))
}

/// Tries each size briefly, and then goes over those that are still open for longer and longer.
fn with_fewest_faces(request: &Request<'_>, aim: Aim, session: &Session<'_>) -> Design {
    let most_useful = request.most_useful_faces().unwrap_or(usize::MAX);
    let mut open = Vec::from_iter(
        (1..=MOST_FACES_TRIED.min(most_useful)).filter(|&size| request.can_sum(size)),
    );
    let has_every_size = open.len() == most_useful;
    let mut best = Design::default();
    let mut best_size = None;
    let mut sizes_a_pass = 8;
    let mut nanos = FIRST_TRY_NANOS;

    while !open.is_empty() && !session.is_over() {
        if best_size.is_some() && aim == Aim::Strongest && nanos > LONGEST_TRY_BEFORE_STRENGTH {
            break;
        }
        for size in Vec::from_iter(open.iter().copied().take(sizes_a_pass)) {
            let design = search::run(request, &vec![size; request.dice], Aim::Any, nanos, session);
            if design.status == Status::Impossible {
                open.retain(|&other| other != size);
            } else if !design.dice.is_empty() {
                open.retain(|&other| other < size);
                session.publish(design.clone());
                best = design;
                best_size = Some(size);
                break;
            }
        }
        sizes_a_pass += 4;
        nanos *= 3.0;
    }

    let mut is_proved = open.is_empty() && (best_size.is_some() || has_every_size);
    if let Some(size) = best_size.filter(|_| aim == Aim::Strongest) {
        let strongest =
            search::run(request, &vec![size; request.dice], aim, f64::INFINITY, session);
        is_proved &= strongest.status == Status::Optimal;
        if strongest.weakest_link >= best.weakest_link {
            best = Design { status: Status::Found, ..strongest };
        }
    }
    if is_proved { best.proved() } else { best }
}

/// If a design is impossible, adds each constraint without which dice are quickly found.
pub(in crate::design) fn advise(
    mut design: Design,
    designer: &Designer,
    request: &Request<'_>,
    faces: Option<&[usize]>,
) -> Design {
    if design.status != Status::Impossible {
        return design;
    }
    let quiet = Designer { time: designer.time / 4, ..designer.clone() };
    let session = Session::new(&quiet, request.links, 1);
    let has_dice = |brief: &Brief, shapes: &[Vec<usize>]| {
        let looser = Request { brief, ..request.clone() };
        let mut shapes = shapes
            .iter()
            .filter(|shape| shape.iter().all(|&size| size <= MAX_FACES && looser.can_sum(size)));
        !looser.is_hopeless()
            && shapes.any(|shape| {
                !search::run(&looser, shape, Aim::Any, ADVICE_NANOS, &session).dice.is_empty()
            })
    };

    let shapes = match faces {
        Some(faces) => vec![faces.to_vec()],
        None => Vec::from([3, 6, 12].map(|size| vec![size; request.dice])),
    };
    for constraint in request.brief.constraints() {
        if has_dice(&request.brief.without(&constraint), &shapes) {
            design.to_loosen.push(constraint);
        }
    }
    if let Some(faces) = faces {
        let bigger = [1, 2, 6].map(|more| Vec::from_iter(faces.iter().map(|size| size + more)));
        if has_dice(request.brief, &bigger) {
            design.to_loosen.push(Constraint::Faces);
        }
    }
    design
}
