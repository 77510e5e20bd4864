//! How a game ends when both sides pick evenly among their moves, and an estimate of that by sampling.

use fastrand::Rng;

use super::bounds::weight_as_float;
use super::{Bounds, Game, Payoff, Turn};

/// A sample of this many games has an error of half a percentage point at most.
const MOST_GAMES: u64 = 40_000;
/// Fewer games are played if they are long, but never fewer than the least.
const MOST_STEPS: u64 = 10_000_000;
const LEAST_GAMES: u64 = 100;
/// A game that lasts longer is given up.
const LONGEST_GAME: u64 = 100_000;
/// So many standard errors each way make an interval of 95%.
const STANDARD_ERRORS: f64 = 1.96;

/// The result of random play, for the player who starts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RandomPlay {
    /// The expected payoff.
    pub value: f64,
    /// The chances of a win, a loss and a draw, unless the game has scores or points.
    pub chances: Option<[f64; 3]>,
    /// How far off any chance may be or, if there are none, the value. That is proved unless there
    /// is a sample, and then it holds with a confidence of 95%.
    pub error: f64,
    /// The games that were played, if it is an estimate.
    pub sample: Option<Sample>,
}

/// The games that an estimate comes from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sample {
    /// How many there were.
    pub games: u64,
    /// Those that were given up. They count as draws, and their share is added to the error.
    pub unfinished: u64,
}

impl RandomPlay {
    /// `decided` is the chance that anyone wins. The value is the chance of a win less that of a loss.
    pub(super) fn of_bounds(value: Bounds, decided: Option<Bounds>) -> Self {
        let Some(decided) = decided else {
            return Self {
                value: value.middle(),
                chances: None,
                error: value.width() / 2.0,
                sample: None,
            };
        };
        let wins = (decided.middle() + value.middle()) / 2.0;
        let losses = (decided.middle() - value.middle()) / 2.0;
        let chances = [wins, losses, 1.0 - decided.middle()].map(|chance| chance.clamp(0.0, 1.0));
        let error = value.width().max(decided.width()) / 2.0 + f64::EPSILON;
        Self { value: value.middle(), chances: Some(chances), error, sample: None }
    }

    /// Plays many games from a position. The seed is fixed, so the estimate is the same every time.
    pub fn sample<G: Game>(game: &G, start: &G::Position, is_scored: bool) -> Self {
        let mut rng = Rng::with_seed(1);
        let mut sample = Sample::default();
        let mut payoffs = Vec::new();
        let mut steps = 0;
        while sample.games < MOST_GAMES && (steps < MOST_STEPS || sample.games < LEAST_GAMES) {
            let (payoff, length) = play_once(game, start.clone(), &mut rng);
            payoffs.push(payoff);
            steps += length;
            sample.games += 1;
            sample.unfinished += u64::from(length == LONGEST_GAME);
        }

        let games = sample.games as f64;
        let value = payoffs.iter().sum::<f64>() / games;
        let share =
            |wanted| payoffs.iter().filter(|&&payoff| payoff == wanted).count() as f64 / games;
        let variance = if is_scored {
            payoffs.iter().map(|payoff| (payoff - value).powi(2)).sum::<f64>() / (games - 1.0)
        } else {
            // No chance has a greater variance than an even one, and this holds for one never seen too.
            0.25
        };
        Self {
            value,
            chances: (!is_scored).then(|| [1.0, -1.0, 0.0].map(share)),
            error: STANDARD_ERRORS * (variance / games).sqrt() + sample.unfinished as f64 / games,
            sample: Some(sample),
        }
    }
}

/// Gives the starter's payoff, and the number of steps.
fn play_once<G: Game>(game: &G, mut position: G::Position, rng: &mut Rng) -> (f64, u64) {
    let mut payoff = 0.0;
    // This is 1 while the starter is to move, and otherwise −1.
    let mut sign = 1.0;
    for steps in 0..LONGEST_GAME {
        let step = match Turn::at(game, &position) {
            Turn::Over(ending) => return (payoff + sign * worth(ending), steps),
            Turn::Moves(mut moves) => moves.swap_remove(rng.usize(..moves.len())),
            Turn::Roll(mut outcomes) => {
                let weights = outcomes.iter().map(|&(weight, _)| weight_as_float(weight));
                let mut left = rng.f64() * weights.clone().sum::<f64>();
                let place = weights.into_iter().position(|weight| {
                    left -= weight;
                    left < 0.0
                });
                outcomes.swap_remove(place.unwrap_or(0)).1
            }
        };
        payoff += sign * worth(Payoff::Score(step.points));
        sign = if step.again { sign } else { -sign };
        position = step.to;
    }
    (payoff, LONGEST_GAME)
}

fn worth(payoff: Payoff) -> f64 {
    Bounds::of_score(payoff.score()).middle()
}
