//! Do the values follow from the rules?

use std::io::Read;

use loopwise_games::{Message, Outcome, Value};
use serde::{Serialize, Serializer};

use crate::Report;
use crate::games::solution::{CheckClaims, Finding};
use crate::games::words::{positions, shown};
use crate::games::{Error, Solution};

/// Whether all the answers are right and, if not, one that is certainly wrong.
#[derive(Clone, Debug)]
pub struct Verdict {
    finding: Finding,
    is_of_a_sample: bool,
}

/// Someone's answers for a game, from [`Solution::read_claims`].
pub struct Claims<'a> {
    check: CheckClaims<'a>,
    notes: Vec<Message>,
}

impl Solution {
    /// Refuses a game whose check would take minutes or more, for a front end that can't wait.
    pub fn check_verifiable(&self) -> Result<(), Error> {
        self.check_moves_for("verify")
    }

    /// Checks its own values against the rules, by forward moves alone.
    pub fn verify(&self) -> Result<Verdict, Error> {
        self.probes.verify().map(Verdict::of_all)
    }

    /// The same for about so many positions, spread over its slices. With no slices, it checks all.
    pub fn verify_sample(&self, positions: u64) -> Result<Verdict, Error> {
        match &self.sampler {
            Some(sampler) => Ok(Verdict { finding: sampler(positions)?, is_of_a_sample: true }),
            None => self.verify(),
        }
    }

    /// Reads someone's answers, in the form that [`csv`](Self::csv) writes.
    pub fn read_claims(&self, mut input: impl Read) -> Result<Claims<'_>, Error> {
        let (check, notes) = self.probes.read_claims(&mut input)?;
        Ok(Claims { check, notes })
    }
}

impl Claims<'_> {
    /// Says which columns were left unread.
    pub fn notes(&self) -> &[Message] {
        &self.notes
    }

    /// Checks their values and their best moves against the rules.
    pub fn verify(self) -> Result<Verdict, Error> {
        (self.check)().map(Verdict::of_all)
    }
}

impl Verdict {
    fn of_all(finding: Finding) -> Self {
        Self { finding, is_of_a_sample: false }
    }

    /// The number of positions if all are right, or else the name of one that is not.
    pub fn result(&self) -> Result<usize, &str> {
        match &self.finding {
            Finding::Right { positions } => Ok(*positions),
            Finding::Missing { position }
            | Finding::WrongValue { position, .. }
            | Finding::WrongBestMove { position, .. } => Err(position),
        }
    }

    /// One line, which starts with `Right` or `Wrong`.
    pub fn report(&self) -> Report {
        let mut report = Report::default();
        report.line(match &self.finding {
            Finding::Right { positions: count } => format!(
                "Right: every outcome and distance follows from the rules, for {}{}.",
                if self.is_of_a_sample { "a sample of " } else { "" },
                positions(count)
            ),
            Finding::Missing { position } => format!("Wrong: {} has no answer.", shown(position)),
            Finding::WrongValue { position, claimed, implied, witness } => format!(
                "Wrong: {} is given as `{claimed}`, but {}.",
                shown(position),
                reason(*implied, witness.as_deref())
            ),
            Finding::WrongBestMove { position, best } => format!(
                "Wrong: {} has the right value, but no best move leads to {}.",
                shown(position),
                shown(best)
            ),
        });
        report
    }
}

/// Why a position must have the value `implied`.
fn reason(implied: Value, witness: Option<&str>) -> String {
    let Some(to) = witness.map(shown) else {
        let noun = match implied.outcome() {
            Outcome::Win => "win",
            Outcome::Lose => "loss",
            Outcome::Draw => "draw",
        };
        return format!("the game is over there, as a {noun} for the player to move");
    };
    let consequence = match implied {
        Value::Win(_) => format!("its fastest win is through {to}, a {implied}"),
        Value::Draw => format!("no move wins, and the move to {to} draws"),
        Value::Lose(plies) => format!("every move loses, at the slowest in {plies} through {to}"),
    };
    format!("by the other answers {consequence}")
}

impl Serialize for Verdict {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Fields<'a> {
            positions: Option<usize>,
            wrong: Option<&'a str>,
        }
        Fields { positions: self.result().ok(), wrong: self.result().err() }.serialize(serializer)
    }
}
