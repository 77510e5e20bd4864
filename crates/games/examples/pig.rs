//! Pig on the public traits, in as few lines as will do. `docs/chance.md` goes through it.

use loopwise_games::chance::{Game, Indexed, Length, Matchup, Payoff, Solver, Step, Unit, solve};

const GOAL: u64 = 100;

struct Pig;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
struct At {
    mine: u64,
    theirs: u64,
    total: u64,
    is_rolling: bool,
}

/// The other player's turn, after so many points are banked.
fn bank(at: At, points: u64) -> Step<At> {
    Step::pass(At { mine: at.theirs, theirs: at.mine + points, ..At::default() })
}

impl Game for Pig {
    type Position = At;

    fn start(&self) -> At {
        At::default()
    }

    fn roll(&self, &at: &At, mut add: impl FnMut(u128, Step<At>)) {
        if at.is_rolling {
            add(1, bank(at, 0));
            for face in 2..=6 {
                add(1, Step::again(At { total: at.total + face, is_rolling: false, ..at }));
            }
        }
    }

    fn moves(&self, &at: &At, mut add: impl FnMut(Step<At>)) {
        add(Step::again(At { is_rolling: true, ..at }));
        if at.total > 0 {
            add(bank(at, at.total));
        }
    }

    fn ending(&self, at: &At) -> Option<Payoff> {
        (at.mine + at.total >= GOAL).then_some(Payoff::Win)
    }
}

impl Indexed for Pig {
    fn title(&self) -> String {
        format!("my pig to {GOAL}")
    }

    fn size(&self) -> u64 {
        2 * GOAL * GOAL * GOAL
    }

    // Higher scores and totals are nearer the end, so they get the lower indexes.
    fn index(&self, at: &At) -> Option<u64> {
        let rank = ((at.mine + at.theirs) * GOAL + at.mine) * GOAL + at.total;
        (!at.is_rolling && at.mine + at.total < GOAL).then(|| self.size() - 1 - rank)
    }

    fn position(&self, index: u64) -> Option<At> {
        let rank = self.size() - 1 - index;
        let mine = rank / GOAL % GOAL;
        let theirs = (rank / GOAL / GOAL).checked_sub(mine)?;
        let at = At { mine, theirs, total: rank % GOAL, is_rolling: false };
        (theirs < GOAL && mine + at.total < GOAL).then_some(at)
    }

    // The sum of the scores never falls, so each sum is a slice.
    fn slice_ends(&self) -> Vec<u64> {
        (1..=2 * GOAL).map(|slices| slices * GOAL * GOAL).collect()
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let solution = Solver::new().solve_indexed(Pig)?;
    let best = solution.strategy()?;
    let hold_at_20 = |at: &At| Some(usize::from(at.total >= 20));

    let against_best = solve(Matchup::new(Pig, best, hold_at_20))?;
    let against_reply = solve(Matchup::new(Pig, |_| None, hold_at_20))?;
    let rolls = solve(Length::new(Matchup::new(Pig, best, best), Unit::Rolls))?;

    println!("Best play is worth {:.6}.", solution.start()?.estimate());
    println!("Against hold at 20 it is worth {:.6}.", against_best.start()?.estimate());
    println!("The best reply to that is worth {:.6}.", against_reply.start()?.estimate());
    println!("A game of best play lasts {:.3} rolls.", rolls.start()?.estimate());
    Ok(())
}

#[test]
fn it_is_worth_what_the_built_in_game_is() {
    let solution = Solver::new().solve_indexed(Pig).unwrap();
    assert!(solution.start().unwrap().bounds().contains(2.0 * 0.530592725274 - 1.0));
}
