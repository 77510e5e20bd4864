//! Do the bounds follow from the rules?

use std::io::Read;

use loopwise_games::answers::Disagreement;
use loopwise_games::chance::Fault;

use crate::Report;
use crate::games::Error;
use crate::games::chance::Solution;
use crate::games::chance::probes::{Checked, Finding};
use crate::games::words::{positions, shown};

/// Whether all the answers stand and, if not, one that doesn't.
#[derive(Clone, Debug)]
pub struct Verdict {
    finding: Result<Checked, Finding>,
}

impl Solution {
    /// Proves its own bounds and best moves afresh, apart from the solver.
    pub fn verify(&self) -> Result<Verdict, Error> {
        Ok(Verdict { finding: self.probes.check(None)? })
    }

    /// Does that, and then holds someone's answers against them. Those are in the form that
    /// [`write_csv`](Self::write_csv) writes.
    pub fn verify_claims(&self, mut claims: impl Read) -> Result<Verdict, Error> {
        Ok(Verdict { finding: self.probes.check(Some(&mut claims))? })
    }
}

impl Verdict {
    /// The number of positions if all stand, or else a sentence on one that doesn't.
    pub fn result(&self) -> Result<u64, String> {
        self.finding.as_ref().map(|checked| checked.positions).map_err(|finding| match finding {
            Finding::Fault(Fault::Circles(at)) => {
                format!(
                    "at {} a player is promised more than 0, but play can circle for ever",
                    shown(at)
                )
            }
            Finding::Fault(Fault::Unsupported(at)) => {
                format!("the bounds of {} don't follow from those of the next positions", shown(at))
            }
            Finding::Fault(Fault::Missing(at))
            | Finding::Disagreement(Disagreement::Missing(at)) => {
                format!("{} has no answer", shown(at))
            }
            Finding::Disagreement(Disagreement::Value(at)) => {
                format!("the value of {} is not between the bounds that are given", shown(at))
            }
            Finding::Disagreement(Disagreement::BestMove(at)) => {
                format!("{} has the right value, but not the right best move", shown(at))
            }
        })
    }

    /// One line, which starts with `Right` or `Wrong`.
    pub fn report(&self) -> Report {
        let mut report = Report::default();
        let widest_claim = self.finding.as_ref().ok().and_then(|checked| checked.widest_claim);
        report.line(match (self.result().map(positions), widest_claim) {
            (Err(fault), _) => format!("Wrong: {fault}."),
            (Ok(count), None) => format!("Right: every bound and best move follows from the rules, for {count}."),
            (Ok(count), Some(widest)) => {
                format!("Right: the answers for {count} agree with what is proved. Their own bounds are up to {widest:.1e} apart.")
            }
        });
        report
    }
}
