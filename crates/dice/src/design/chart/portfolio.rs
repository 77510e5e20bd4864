//! A portfolio of solvers that run side by side. Local searches find dice, and SAT can prove that
//! there are none.
//!
//! The answer must not depend on timing. So the solvers go in rounds of counted work, and if
//! several have a verdict in one round, the earliest in the list wins. The clock decides only when
//! to give up.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use fastrand::Rng;

use super::local_search::LocalSearch;
use crate::design::sat::SatSearch;
use crate::design::session::Session;
use crate::design::spec::{Spec, Verdict};
use crate::support::parallel;

// The rounds grow longer, so that an easy search ends soon and a hard one seldom waits.
const FIRST_ROUND_NANOS: f64 = 2e5;
const LONGEST_ROUND_NANOS: f64 = 1e9;
const ROUND_GROWTH: f64 = 1.25;

/// How long to go on without a verdict.
#[derive(Clone, Copy)]
pub(super) enum Effort {
    /// About as long as an easy search takes.
    Quick,
    /// Until the session is over.
    Unlimited,
}

/// A verdict, with the index of the specification that it is on.
pub(super) struct Finding {
    pub(super) index: usize,
    pub(super) verdict: Verdict,
}

/// Gives the first verdict on any of the `specs`. In each of them, all the dice have one size.
pub(super) fn run(specs: &[Spec<'_>], effort: Effort, session: &Session<'_>) -> Option<Finding> {
    let most_nanos = match effort {
        Effort::Quick => (500.0 * LocalSearch::sweep_nanos(&specs[0])).clamp(3e8, 3e9),
        Effort::Unlimited => f64::INFINITY,
    };
    let shared = Shared { specs, session, first_with_verdict: AtomicUsize::new(usize::MAX) };
    let threads = parallel::threads().max(specs.len());
    let mut solvers = solvers(specs, threads, session.designer.seed);

    let mut round = Round { number: 0, nanos: FIRST_ROUND_NANOS };
    let mut spent_nanos = 0.0;
    loop {
        let active = round.choose(&mut solvers, specs, threads);
        let findings =
            parallel::map(active, round.nanos, |solver| solver.run(round.nanos, &shared));
        if let Some(finding) = findings.into_iter().flatten().next() {
            return Some(finding);
        }
        spent_nanos += round.nanos;
        if session.is_over() || spent_nanos > most_nanos {
            return None;
        }
        round = round.next();
    }
}

/// Makes a local search for each thread, shared out among the `specs`, and then a SAT search for
/// each of the `specs`.
fn solvers<'a>(specs: &[Spec<'_>], threads: usize, seed: u64) -> Vec<Solver<'a>> {
    let mut rng = Rng::with_seed(seed);
    let mut solvers = Vec::new();
    for place in 0..threads {
        let spec = place % specs.len();
        let method = Method::Local(LocalSearch::new(&specs[spec], rng.fork()));
        solvers.push(Solver { place, spec, method });
    }
    for spec in 0..specs.len() {
        solvers.push(Solver { place: threads + spec, spec, method: Method::Sat(None) });
    }
    solvers
}

/// What all the solvers can see.
struct Shared<'a> {
    specs: &'a [Spec<'a>],
    session: &'a Session<'a>,
    /// The earliest place of a solver that has a verdict. Those after it can't win, so they stop.
    first_with_verdict: AtomicUsize,
}

struct Solver<'a> {
    /// Its place in the list of solvers.
    place: usize,
    /// The index of the specification that it works on.
    spec: usize,
    method: Method<'a>,
}

enum Method<'a> {
    Local(LocalSearch),
    /// The formula is built in the first round in which it is run.
    Sat(Option<SatSearch<'a>>),
}

impl<'a> Solver<'a> {
    /// Goes on for one round, which is about so long.
    fn run(&mut self, nanos: f64, shared: &'a Shared<'_>) -> Option<Finding> {
        let place = self.place;
        let should_stop =
            move || shared.first_with_verdict.load(Relaxed) < place || shared.session.is_over();
        let verdict = match &mut self.method {
            Method::Local(search) => Verdict::Found(search.run_for(nanos, &should_stop)?),
            Method::Sat(_) if should_stop() => return None,
            Method::Sat(search) => {
                let build = || SatSearch::new(&shared.specs[self.spec], should_stop);
                search.get_or_insert_with(build).run_for(nanos)?
            }
        };
        shared.first_with_verdict.fetch_min(place, Relaxed);
        Some(Finding { index: self.spec, verdict })
    }
}

#[derive(Clone, Copy)]
struct Round {
    number: usize,
    /// The estimated time for which each solver runs.
    nanos: f64,
}

impl Round {
    fn next(self) -> Self {
        Self { number: self.number + 1, nanos: LONGEST_ROUND_NANOS.min(ROUND_GROWTH * self.nanos) }
    }

    /// The solvers that run in this round. Each SAT search that runs takes the thread of a local
    /// search, but every one of the `specs` keeps a local search.
    fn choose<'s, 'a>(
        self,
        solvers: &'s mut [Solver<'a>],
        specs: &[Spec<'_>],
        threads: usize,
    ) -> Vec<&'s mut Solver<'a>> {
        let sat_searches = specs.iter().filter(|spec| self.runs_sat(spec)).count();
        let local_searches = (threads - sat_searches).max(specs.len());
        let runs = |solver: &Solver<'_>| match solver.method {
            Method::Local(_) => solver.place < local_searches,
            Method::Sat(_) => self.runs_sat(&specs[solver.spec]),
        };
        solvers.iter_mut().filter(|solver| runs(solver)).collect()
    }

    fn runs_sat(self, spec: &Spec<'_>) -> bool {
        /// The local searches go first, because their dice never tie.
        const HEAD_START_NANOS: f64 = 4e6;
        const NANOS_TO_ADD_A_CLAUSE: f64 = 200.0;
        /// A big formula is seldom solved, so it sits out a round for each so many clauses.
        const CLAUSES_A_SKIPPED_ROUND: f64 = 3e5;

        let clauses = SatSearch::estimate_clauses(spec);
        let is_long_enough = self.nanos > HEAD_START_NANOS + NANOS_TO_ADD_A_CLAUSE * clauses;
        let period = 1 + (clauses / CLAUSES_A_SKIPPED_ROUND) as usize;
        is_long_enough && self.number.is_multiple_of(period) && SatSearch::can_take(spec)
    }
}
