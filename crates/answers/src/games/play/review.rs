//! Looks back over a game for the moves that changed its result.

use loopwise_games::Outcome;

use super::history::History;
use super::{MOVE_WIDTH, Side};
use crate::Report;
use crate::games::{Error, Solution};

/// The result that best play leads to: who wins, unless it is a draw.
fn winner(outcome: Outcome, mover: Side) -> Option<Side> {
    match outcome {
        Outcome::Win => Some(mover),
        Outcome::Lose => Some(mover.other()),
        Outcome::Draw => None,
    }
}

fn in_words(winner: Option<Side>) -> &'static str {
    match winner {
        Some(Side::User) => "a win for you",
        Some(Side::Machine) => "a win for me",
        None => "a draw",
    }
}

/// Says where the result with best play changed, and which move would have held it. It is empty
/// if no move has been made.
pub(super) fn review(solution: &Solution, history: &History) -> Result<Report, Error> {
    let mut report = Report::default();
    let History { turns, moves, .. } = history;
    if moves.is_empty() {
        return Ok(report);
    }
    let mut result = winner(solution.entry(&turns[0].position)?.value.outcome(), turns[0].mover);
    report.gap();
    report.line(format!("Review: with best play it began as {}.", in_words(result)));

    let mut has_changed = false;
    for (ply, (turn, made)) in (1..).zip(turns.iter().zip(moves)) {
        let after = winner(made.value.outcome(), turn.mover);
        if after == result {
            continue;
        }
        let best = solution.probes.ranking(&turn.position, turn.mover != turns[0].mover, 1)?.best;
        let held = best.first().map(|best| {
            format!("; {} would have held {}", best.shown(MOVE_WIDTH), in_words(result))
        });
        report.line(format!(
            "At ply {ply}, {} {} made it {}{}.",
            if turn.mover == Side::User { "your" } else { "my" },
            made.shown(MOVE_WIDTH),
            in_words(after),
            held.unwrap_or_default()
        ));
        result = after;
        has_changed = true;
    }
    if history.has_repeated() && result.is_some() {
        report.line(format!(
            "At ply {}, the repetition ended as a draw what was still {}.",
            moves.len(),
            in_words(result)
        ));
    } else if !has_changed {
        report.line("No move changed that.");
    }
    Ok(report)
}
