//! The two contest problems: the judge's output, and the reasons for it.

use loopwise_answers::contest::{Problem, explain_judge};
use loopwise_dice::Judge;
use loopwise_games::ring::{Player, Ring};
use loopwise_pictures::games::ring_svg_after;
use serde::Deserialize;
use serde_json::json;

use crate::reply::{MOST_ROWS, blocks, json};
use crate::{Failure, Reply};

const MOST_CELLS: usize = 1_000_000;

#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "kebab-case")]
pub(crate) enum Request {
    Ring {
        input: String,
        claim: String,
    },
    /// The ring after so many rounds of the search, or else at its end.
    RingPicture {
        input: String,
        rounds: Option<u32>,
    },
    ThirdDie {
        input: String,
        claim: String,
    },
}

impl Request {
    /// A `claim` is the user's own output, if they have given one.
    pub(crate) fn answer(self) -> Reply {
        match self {
            Self::Ring { input, claim } => {
                let solution = read_ring(&input)?.solve_with_distances();
                let mut output = Vec::new();
                solution.outcomes().write_judge_output(&mut output)?;
                let cells = 0..solution.ring().cells();
                let rounds = cells.flat_map(|cell| {
                    [Player::One, Player::Two].map(|mover| solution.distance(cell, mover))
                });
                let problem = Problem::ring_within(MOST_CELLS).map_err(Failure::new)?;
                json(&json!({
                    "output": String::from_utf8_lossy(&output),
                    "rounds": rounds.flatten().max(),
                    "verdict": verdict(&problem, &input, &claim)?,
                }))
            }
            Self::RingPicture { input, rounds } => {
                let solution = read_ring(&input)?.solve_with_distances();
                json(&ring_svg_after(&solution, rounds.unwrap_or(u32::MAX)))
            }
            Self::ThirdDie { input, claim } => {
                let judge = Judge::new(4, 1..=10)?;
                let mut output = Vec::new();
                judge.answer(input.as_bytes())?.write_judge_output(&mut output)?;
                let cases = explain_judge(&judge, &mut input.as_bytes())?.take(MOST_ROWS);
                json(&json!({
                    "output": String::from_utf8_lossy(&output),
                    "cases": Vec::from_iter(cases.map(|report| blocks(&report))),
                    "verdict": verdict(&Problem::third_die(), &input, &claim)?,
                }))
            }
        }
    }
}

pub(crate) fn read_ring(input: &str) -> Result<Ring, Failure> {
    let ring = Ring::read_judge_input(input.as_bytes())?;
    if ring.cells() > MOST_CELLS {
        return Err(Failure {
            command: Some("loopwise ring input.txt".to_owned()),
            ..Failure::new(format!("a ring of over {MOST_CELLS} cells is too large for a browser"))
        });
    }
    Ok(ring)
}

/// Why the claim is wrong, which is empty if it is right.
fn verdict(
    problem: &Problem,
    input: &str,
    claim: &str,
) -> Result<Option<Vec<serde_json::Value>>, Failure> {
    if claim.trim().is_empty() {
        return Ok(None);
    }
    let wrong = problem.read(input.as_bytes())?.check(claim);
    Ok(Some(wrong.map(|wrong| blocks(&wrong.report())).unwrap_or_default()))
}
