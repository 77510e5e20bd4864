//! Local searches, which find dice, side by side with SAT, which can prove that there are none.
//!
//! They go in rounds of counted work, and the first in line to finish a round with a
//! verdict wins. So the clock decides only when to give up.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use fastrand::Rng;

use super::brief::{Brief, Verdict};
use super::prover::Prover;
use super::session::Session;
use super::walk::Walk;
use crate::support::parallel;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Patience {
    /// About as long as an easy search takes.
    Brief,
    Endless,
}

/// In nanoseconds, roughly.
const FIRST_ROUND: f64 = 2e5;
const LONGEST_ROUND: f64 = 1e9;

/// One search for one of the briefs.
struct Runner<'a> {
    /// Of the brief.
    index: usize,
    method: Method<'a>,
}

enum Method<'a> {
    Walk(Walk),
    /// It is built at its first turn.
    Prover(Option<Prover<'a>>),
}

/// The first verdict on any of the briefs, with its index. Each is for dice of one size.
pub(super) fn race(
    briefs: &[Brief<'_>],
    patience: Patience,
    session: &Session<'_>,
) -> Option<(usize, Verdict)> {
    let winner = &AtomicUsize::new(usize::MAX);
    let (mut rng, lanes) =
        (Rng::with_seed(session.designer.seed), parallel::threads().max(briefs.len()));
    let walk = |index: usize| Runner {
        index,
        method: Method::Walk(Walk::new(&briefs[index], rng.fork())),
    };
    let walks = (0..briefs.len()).cycle().take(lanes).map(walk);
    let provers = (0..briefs.len()).map(|index| Runner { index, method: Method::Prover(None) });
    let mut runners = Vec::from_iter(walks.chain(provers));

    let enough = (500.0 * Walk::sweep_nanos(&briefs[0])).clamp(3e8, 3e9);
    let (mut nanos, mut spent) = (FIRST_ROUND, 0.0);
    for round in 0.. {
        let provers =
            Vec::from_iter(briefs.iter().map(|brief| is_provers_turn(brief, round, nanos)));
        let walks =
            (lanes - provers.iter().filter(|&&has_turn| has_turn).count()).max(briefs.len());
        let turns = (0..lanes).map(|lane| lane < walks).chain(provers);
        let turns = runners.iter_mut().enumerate().zip(turns).filter(|(_, has_turn)| *has_turn);
        let verdicts = parallel::map(turns.collect(), nanos, |((place, runner), _)| {
            let halts = move || winner.load(Relaxed) < place || session.is_over();
            let verdict = match &mut runner.method {
                Method::Walk(walk) => walk.work(nanos, &halts).map(Verdict::Dice),
                Method::Prover(_) if halts() => None,
                Method::Prover(prover) => prover
                    .get_or_insert_with(|| Prover::new(&briefs[runner.index], halts))
                    .work(Some(nanos)),
            }?;
            winner.fetch_min(place, Relaxed);
            Some((runner.index, verdict))
        });
        if let Some(verdict) = verdicts.into_iter().flatten().next() {
            return Some(verdict);
        }
        spent += nanos;
        if session.is_over() || patience == Patience::Brief && spent > enough {
            break;
        }
        nanos = LONGEST_ROUND.min(1.25 * nanos);
    }
    None
}

/// A prover waits until a round is long enough to build it, and the walks, whose dice never tie, have had
/// a start. A big one seldom finishes, so it has few turns.
fn is_provers_turn(brief: &Brief<'_>, round: usize, nanos: f64) -> bool {
    let clauses = Prover::clauses(brief);
    Prover::fits(brief)
        && 4e6 + 200.0 * clauses < nanos
        && round.is_multiple_of(1 + (clauses / 3e5) as usize)
}
