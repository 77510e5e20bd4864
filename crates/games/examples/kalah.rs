//! Kalah with three houses a side and three seeds in each, a game with extra turns.
//!
//! Run it with `cargo run --release --example kalah`.

use std::cmp::Ordering;
use std::mem::take;

use loopwise_games::{Game, Moves, Outcome, Solved, Summary, solve};

const HOUSES: usize = 3;
const SEEDS: u8 = 3;
/// The mover's store, which follows their houses.
const STORE: usize = HOUSES;
/// The pits of one player: their houses and their store.
const SIDE: usize = HOUSES + 1;

/// The seeds in each pit. The mover's houses come first, then their store, and then the same for the opponent.
type Pits = [u8; 2 * SIDE];

struct Kalah;

/// Empties a house, and drops its seeds one by one in the pits that follow. Returns the last pit.
fn sow(pits: &mut Pits, house: usize) -> usize {
    let mut last = house;
    for _ in 0..take(&mut pits[house]) {
        // The opponent's store is the last pit of all, and is skipped.
        last = (last + 1) % (pits.len() - 1);
        pits[last] += 1;
    }
    last
}

/// A last seed that falls in an empty house of the mover's captures the seeds opposite, if any.
fn capture(pits: &mut Pits, last: usize) {
    let opposite = 2 * HOUSES - last;
    if last < HOUSES && pits[last] == 1 && pits[opposite] > 0 {
        pits[STORE] += take(&mut pits[last]) + take(&mut pits[opposite]);
    }
}

impl Game for Kalah {
    type Position = Pits;

    fn start(&self) -> Pits {
        std::array::from_fn(|pit| if pit % SIDE == STORE { 0 } else { SEEDS })
    }

    fn moves(&self, pits: &Pits, moves: &mut Moves<Pits>) {
        for house in (0..HOUSES).filter(|&house| pits[house] > 0) {
            let mut next = *pits;
            let last = sow(&mut next, house);
            if last == STORE {
                moves.push_again(next);
            } else {
                capture(&mut next, last);
                // The opponent moves next, so their pits must come first.
                next.rotate_left(SIDE);
                moves.push(next);
            }
        }
    }

    /// When either side's houses are empty, each player keeps the seeds on their side.
    fn ending(&self, pits: &Pits) -> Option<Outcome> {
        let (mover, opponent) = pits.split_at(SIDE);
        let has_empty_houses = |side: &[u8]| side[..HOUSES] == [0; HOUSES];
        if !has_empty_houses(mover) && !has_empty_houses(opponent) {
            return None;
        }
        let seeds = |side: &[u8]| side.iter().sum::<u8>();
        Some(match seeds(mover).cmp(&seeds(opponent)) {
            Ordering::Greater => Outcome::Win,
            Ordering::Equal => Outcome::Draw,
            Ordering::Less => Outcome::Lose,
        })
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let solution = solve(Kalah)?;
    let summary = Summary::from_iter(solution.values());
    println!("{} positions, all checked; {} are wins.", solution.verify()?, summary.wins());
    for choice in solution.ranked_moves(&Kalah.start()) {
        let again = if choice.again { ", and moves again" } else { "" };
        println!("From house {}: {}{again}.", choice.index + 1, choice.value);
    }
    Ok(())
}

/// No position repeats, so plain minimax can solve it too.
#[test]
fn minimax_agrees() {
    fn score(outcome: Outcome) -> i32 {
        match outcome {
            Outcome::Win => 1,
            Outcome::Draw => 0,
            Outcome::Lose => -1,
        }
    }

    fn minimax(pits: &Pits) -> i32 {
        if let Some(outcome) = Kalah.ending(pits) {
            return score(outcome);
        }
        let mut moves = Moves::default();
        Kalah.moves(pits, &mut moves);
        let scores = moves.iter().map(|(to, again)| if again { minimax(to) } else { -minimax(to) });
        scores.max().unwrap()
    }

    let solution = solve(Kalah).unwrap();
    assert!(solution.verify().is_ok());
    for choice in solution.ranked_moves(&Kalah.start()) {
        let outcome = solution.value(&choice.to).unwrap().outcome();
        assert_eq!(score(outcome), minimax(&choice.to));
    }
}
