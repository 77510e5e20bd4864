//! Several methods that work on one task side by side.
//!
//! As in a chart's portfolio, they go in rounds of counted work, so the answer doesn't depend on timing.

use fastrand::Rng;

use super::annealing::Annealing;
use super::catalogue::Catalogue;
use super::task::{Target, Task};
use super::{Request, ceiling, check, tidy};
use crate::design::chart::LocalSearch;
use crate::design::cycle::Threshold;
use crate::design::sat::SatSearch;
use crate::design::session::Session;
use crate::design::spec::{Draft, Spec, Verdict};
use crate::design::{Design, Status};
use crate::support::parallel;
use crate::{Beats, Die};

const FIRST_ROUND_NANOS: f64 = 5e4;
const LONGEST_ROUND_NANOS: f64 = 1e8;
const ROUND_GROWTH: f64 = 1.25;
const NANOS_TO_ADD_A_CLAUSE: f64 = 200.0;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Aim {
    /// Any dice will do.
    Any,
    /// Each design is published, and must then be beaten.
    Strongest,
}

/// Searches for dice with so many `faces`, for an amount of work that takes about `most_nanos`.
pub(super) fn run(
    request: &Request<'_>,
    faces: &[usize],
    aim: Aim,
    most_nanos: f64,
    session: &Session<'_>,
) -> Design {
    let Some(task) = Task::new(request, faces) else { return Design::default().proved() };
    let bound = ceiling::best_cycle(session.designer, &request.shortest_cycle, &task.faces);
    let mut search = Search {
        request,
        task: &task,
        session,
        aim,
        targets: task.targets(None),
        best: Design::default(),
    };
    if bound.dice.len() == task.faces.len() {
        search.offer_cycle(&bound);
    }

    let mut methods = methods(&task, session.designer.seed);
    let mut nanos = FIRST_ROUND_NANOS;
    let mut spent_nanos = 0.0;
    loop {
        if aim == Aim::Any && search.best.status == Status::Found {
            return search.best;
        } else if search.is_out_of_reach(&bound) {
            return search.best.proved();
        } else if session.is_over() || spent_nanos > most_nanos {
            return search.best;
        }
        let round = Round { task: &task, session, targets: &search.targets, nanos, spent_nanos };
        let active = Vec::from_iter(methods.iter_mut().filter(|method| method.is_ready(&round)));
        let verdicts = parallel::map(active, 2.0 * nanos, |method| method.run(&round));
        spent_nanos += nanos;

        let mut has_improved = false;
        for verdict in verdicts.into_iter().flatten() {
            match verdict {
                Verdict::Found(ranks) => has_improved |= search.offer(task.with_values(ranks)),
                Verdict::Impossible => return search.best.proved(),
            }
        }
        if has_improved {
            methods.iter_mut().for_each(|method| method.raise(&search.targets));
        } else {
            nanos = LONGEST_ROUND_NANOS.min(ROUND_GROWTH * nanos);
        }
    }
}

struct Search<'a> {
    request: &'a Request<'a>,
    task: &'a Task<'a>,
    session: &'a Session<'a>,
    aim: Aim,
    /// What each link must win in the next design.
    targets: Vec<Target>,
    best: Design,
}

impl Search<'_> {
    /// Takes a draft if it passes the check and is stronger than the best, and tells whether it did.
    fn offer(&mut self, draft: Draft) -> bool {
        for form in tidy::forms(self.task, draft) {
            let Ok(dice) = form.into_iter().map(Die::new).collect::<Result<Vec<_>, _>>() else {
                continue;
            };
            let weakest_link = check::weakest_link(self.request, &dice);
            if weakest_link > self.best.weakest_link {
                self.targets = self.task.targets(weakest_link.as_ref());
                self.best =
                    Design { status: Status::Found, dice, weakest_link, ..Design::default() };
                if self.aim == Aim::Strongest {
                    self.session.publish(self.best.clone());
                }
                return true;
            }
        }
        false
    }

    /// The best cycle with no brief often meets one, as it is or with no value used twice.
    fn offer_cycle(&mut self, cycle: &Design) {
        let mut draft = vec![Vec::new(); cycle.dice.len()];
        for (&place, die) in self.request.shortest_cycle.iter().zip(&cycle.dice) {
            draft[place] = die.faces().collect();
        }
        if !self.offer(draft.clone()) {
            self.offer(tidy::spread(draft, self.task.values[0]));
        }
    }

    /// Whether the targets can't be met, by themselves or because the shortest cycle has this `bound`.
    fn is_out_of_reach(&self, bound: &Design) -> bool {
        let passes_the_bound = match (bound.status, &bound.weakest_link) {
            (Status::Optimal, Some(ceiling)) => {
                let ceiling = Threshold::of(ceiling);
                self.targets.iter().all(|target| target.least >= ceiling.least_wins(target.rolls))
            }
            (status, _) => status == Status::Impossible,
        };
        passes_the_bound
            || self.targets.is_empty() && self.best.status == Status::Found
            || self.targets.iter().any(|target| target.least > target.most)
    }
}

/// What every method is given for one round.
struct Round<'a, 't> {
    task: &'a Task<'a>,
    session: &'a Session<'a>,
    targets: &'t [Target],
    nanos: f64,
    /// The length of the earlier rounds. A method that is slow to start waits for as long.
    spent_nanos: f64,
}

enum Method<'a> {
    Annealing(Box<Annealing<'a>>),
    /// The search that charts with no brief use, which is far better on many dice. It heeds only
    /// the least that a link must win, so it rests from when it finds dice until that rises.
    Order {
        search: LocalSearch,
        is_resting: bool,
    },
    /// It heeds neither means nor reversals, so it rests likewise.
    Sat {
        search: Option<SatSearch<'a>>,
        start_nanos: f64,
        is_resting: bool,
    },
    Catalogue {
        search: Option<Catalogue<'a>>,
        start_nanos: f64,
    },
}

fn methods<'a>(task: &'a Task<'a>, seed: u64) -> Vec<Method<'a>> {
    let mut rng = Rng::with_seed(seed);
    let mut methods = Vec::new();
    if let Some(clauses) = SatSearch::clauses_for_task(task) {
        methods.push(Method::Sat {
            search: None,
            start_nanos: NANOS_TO_ADD_A_CLAUSE * clauses,
            is_resting: false,
        });
    }
    if let Some(start_nanos) =
        Catalogue::listing_nanos(task).filter(|_| task.brief.needs_arithmetic())
    {
        methods.push(Method::Catalogue { search: None, start_nanos });
    }
    let has_one_size = task.faces.iter().all(|&faces| faces == task.faces[0]);
    let is_only_about_order = task.brief.kept.is_empty() && !task.brief.needs_arithmetic();
    if has_one_size && is_only_about_order && task.values.len() >= task.total_faces() {
        let spec = Spec {
            faces: task.faces.clone(),
            links: task.links,
            rule: Beats::OverHalf,
            most_values: None,
        };
        methods
            .push(Method::Order { search: LocalSearch::new(&spec, rng.fork()), is_resting: false });
    }
    for _ in 0..parallel::threads().saturating_sub(methods.len()).max(1) {
        methods.push(Method::Annealing(Box::new(Annealing::new(task, rng.fork()))));
    }
    methods
}

impl<'a> Method<'a> {
    fn is_ready(&self, round: &Round<'_, '_>) -> bool {
        match self {
            Self::Annealing(_) => true,
            Self::Order { is_resting, .. } => !is_resting,
            Self::Sat { start_nanos, is_resting, .. } => {
                !is_resting && round.spent_nanos >= *start_nanos
            }
            Self::Catalogue { start_nanos, .. } => round.spent_nanos >= *start_nanos,
        }
    }

    fn run(&mut self, round: &Round<'a, '_>) -> Option<Verdict> {
        let Round { task, session, targets, nanos, .. } = *round;
        match self {
            Self::Annealing(search) => search.run_for(nanos, targets).map(Verdict::Found),
            Self::Order { search, is_resting } => {
                search.require_wins(targets.first().map_or(0, |target| target.least));
                let draft = search.run_for(nanos, &|| session.is_over())?;
                *is_resting = true;
                Some(Verdict::Found(draft))
            }
            Self::Sat { search, is_resting, .. } => {
                let build = || SatSearch::for_task(task, targets, || session.is_over());
                let verdict = search.get_or_insert_with(build).run_for(nanos)?;
                *is_resting = true;
                Some(verdict)
            }
            Self::Catalogue { search, .. } => {
                search.get_or_insert_with(|| Catalogue::new(task)).run_for(nanos, targets)
            }
        }
    }

    fn raise(&mut self, targets: &[Target]) {
        match self {
            Self::Annealing(_) => {}
            Self::Order { is_resting, .. } => *is_resting = false,
            Self::Sat { search, is_resting, .. } => {
                search.iter_mut().for_each(|search| search.require_targets(targets));
                *is_resting = false;
            }
            Self::Catalogue { search, .. } => search.iter_mut().for_each(Catalogue::rewind),
        }
    }
}
