//! How well the machine plays.

use fastrand::Rng;
use loopwise_games::Value;

use crate::games::Choice;

/// At each level under the perfect one, the most plies ahead at which the machine sees a win or a loss.
const HORIZONS: [u32; 4] = [1, 2, 4, 8];
/// In a game with dice or scores, how often it picks any move at all at each of those levels.
const LAPSES: [f64; 4] = [0.7, 0.4, 0.2, 0.08];

/// The machine as a player: its level, and the seed of its choices and of any dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opponent {
    level: u8,
    pub(in crate::games) seed: u64,
}

impl Opponent {
    /// The level of perfect play. A beginner's is 1.
    pub const PERFECT: u8 = 5;

    /// There is none unless the level is from 1 to 5. The same seed and moves give the same game.
    pub fn new(level: u8, seed: u64) -> Option<Self> {
        (1..=Self::PERFECT).contains(&level).then_some(Self { level, seed })
    }

    /// One that never errs. Its seed is only for dice.
    pub fn perfect(seed: u64) -> Self {
        Self { level: Self::PERFECT, seed }
    }

    pub(in crate::games) fn is_perfect(self) -> bool {
        self.level == Self::PERFECT
    }

    pub(in crate::games) fn level(self) -> u8 {
        self.level
    }

    /// Each turn has numbers of its own, so a move that is taken back gets the same reply again.
    fn numbers_for(self, turn: usize) -> Rng {
        Rng::with_seed(Rng::with_seed(self.seed).u64(..).wrapping_add(turn as u64)).fork()
    }

    /// One of the moves that look best, when a win or a loss beyond the horizon looks like a draw.
    pub(super) fn choose(self, moves: &[Choice], turn: usize) -> Option<&Choice> {
        let horizon = HORIZONS.get(usize::from(self.level) - 1).copied().unwrap_or(u32::MAX);
        let looks = |choice: &Choice| match choice.value.distance() {
            Some(distance) if distance <= horizon => choice.value,
            _ => Value::Draw,
        };
        let best = moves.iter().map(looks).max()?;
        let candidates = Vec::from_iter(moves.iter().filter(|choice| looks(choice) == best));
        self.numbers_for(turn).choice(candidates)
    }

    /// The place of its move among so many with dice or scores, of which the best is first.
    pub(in crate::games) fn choose_among(self, moves: usize, turn: usize) -> usize {
        let mut numbers = self.numbers_for(turn);
        let lapse = LAPSES.get(usize::from(self.level) - 1).copied().unwrap_or(0.0);
        if numbers.f64() < lapse { numbers.usize(..moves) } else { 0 }
    }
}
