//! How many moves a player has to choose from. It is given as the positions with each number of moves.

use loopwise_pictures::bars::Bars;
use serde::Serialize;

use super::grouped;
use super::sections::MOST_BARS;
use crate::Report;

pub(super) fn total_moves(by_moves: &[u64]) -> u64 {
    (0..).zip(by_moves).map(|(moves, positions)| moves * positions).sum()
}

/// The same as JSON has it.
#[derive(Serialize)]
pub(in crate::games) struct Branching {
    pub(super) mean: f64,
    fewest: usize,
    pub(super) most: usize,
    by_moves: Vec<Count>,
}

#[derive(Serialize)]
struct Count {
    moves: usize,
    positions: u64,
}

impl Branching {
    /// There is none if no position has a move.
    pub(in crate::games) fn of(by_moves: &[u64]) -> Option<Self> {
        let counts = by_moves.iter().enumerate().filter(|&(_, &positions)| positions > 0);
        let counts = Vec::from_iter(counts.map(|(moves, &positions)| Count { moves, positions }));
        Some(Self {
            mean: total_moves(by_moves) as f64 / by_moves.iter().sum::<u64>() as f64,
            fewest: counts.first()?.moves,
            most: counts.last()?.moves,
            by_moves: counts,
        })
    }
}

/// `counted` says which positions these are.
pub(in crate::games) fn add_to(report: &mut Report, by_moves: &[u64], counted: &str) {
    let Some(Branching { mean, fewest, most, .. }) = Branching::of(by_moves) else { return };
    report.heading("Branching");
    report.line(format!(
        "Over {counted}, the player to move has {mean:.2} moves on average, {fewest} at the fewest and {most} at the most."
    ));
    let rows = Vec::from_iter(by_moves.iter().map(|&positions| vec![positions]));
    let chart = Bars {
        title: "Branching",
        axis: "Moves to choose from",
        series: &["Positions"],
        bars: &grouped(&rows, fewest, MOST_BARS),
        shows_shares: false,
    };
    report.chart(chart.svg());
}
