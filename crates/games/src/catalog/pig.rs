//! Pig, the simplest game of pushing your luck.

use std::ops::Range;

use crate::chance::{Game, Indexed, Notation, Payoff, Step};

const HIGHEST_GOAL: u16 = 1000;

/// Roll as often as you like, and add up the faces. The lowest face loses the turn's total, holding
/// banks it, and reaching the goal wins at once. A turn starts with a roll.
///
/// A position is written `20,35,8`: the mover's score, the other's, and the turn's total. It ends in
/// `:roll` while the die is in the air. Only the others have an index.
#[derive(Clone, Debug)]
pub struct Pig {
    goal: u16,
    /// The lowest face, and how many sides show it.
    bust: (i64, u128),
    others: Vec<Face>,
    /// The two scores of each slice, with the lower first, and the index at which it starts.
    slices: Vec<(u16, u16, u64)>,
    /// The first index of the positions with each pair of scores, with the mover's as the row.
    first_indexes: Vec<u64>,
    size: u64,
}

#[derive(Clone, Copy, Debug)]
struct Face {
    number: i64,
    /// The same, but no more than the goal.
    gain: u16,
    sides: u128,
}

/// A position of [`Pig`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PigPosition {
    mine: u16,
    theirs: u16,
    total: u16,
    is_rolling: bool,
}

impl PigPosition {
    /// What the player to move has banked.
    pub fn mine(self) -> u16 {
        self.mine
    }

    /// What the other player has.
    pub fn theirs(self) -> u16 {
        self.theirs
    }

    /// The turn's total so far.
    pub fn total(self) -> u16 {
        self.total
    }
}

/// Why there is no such game of [`Pig`]. Each displays its cause and a remedy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PigError {
    /// The goal is out of range.
    #[error("Pig can't have that goal; use 1 to {HIGHEST_GOAL}")]
    Goal,
    /// The die has no sides, or over 10³⁸ with one face.
    #[error("the die has no sides, or too many; give each face 1 to 10^38 of them")]
    Sides,
    /// A face that scores is under 0.
    #[error("the die has a negative face that doesn't bust; let only its lowest face be under 0")]
    NegativeFace,
}

impl Pig {
    /// The place of the move that rolls, among a position's moves.
    pub const ROLL: usize = 0;
    /// The place of the move that holds, which is there once the turn's total is above 0.
    pub const HOLD: usize = 1;

    /// The game with an ordinary die, to a goal of 1 to 1,000.
    pub fn new(goal: u16) -> Result<Self, PigError> {
        Self::with_die(goal, (1..=6).map(|face| (face, 1)))
    }

    /// The game with any die, given as each face and the number of sides that show it.
    pub fn with_die(
        goal: u16,
        die: impl IntoIterator<Item = (i64, u128)>,
    ) -> Result<Self, PigError> {
        if !(1..=HIGHEST_GOAL).contains(&goal) {
            return Err(PigError::Goal);
        }
        let mut sides_by_face = std::collections::BTreeMap::<i64, u128>::new();
        for (face, sides) in die.into_iter().filter(|&(_, sides)| sides > 0) {
            let all = sides_by_face.entry(face).or_default();
            *all = all.checked_add(sides).ok_or(PigError::Sides)?;
        }
        let bust = sides_by_face.pop_first().ok_or(PigError::Sides)?;
        let face = |(number, sides): (i64, u128)| {
            let gain =
                u16::try_from(number.min(goal.into())).map_err(|_| PigError::NegativeFace)?;
            Ok(Face { number, gain, sides })
        };
        let others = sides_by_face.into_iter().map(face).collect::<Result<_, _>>()?;
        let first_indexes = vec![0; usize::from(goal).pow(2)];
        let mut pig = Self { goal, bust, others, slices: Vec::new(), first_indexes, size: 0 };
        pig.lay_out_slices();
        Ok(pig)
    }

    /// Scores never fall, so each pair of them is a slice, and the higher pairs come first. Within a
    /// slice, each player's turn totals run from the highest down, since rolling raises them.
    fn lay_out_slices(&mut self) {
        for higher in (0..self.goal).rev() {
            for lower in (0..=higher).rev() {
                self.slices.push((lower, higher, self.size));
                self.add_turn(lower, higher);
                if lower < higher {
                    self.add_turn(higher, lower);
                }
            }
        }
    }

    fn add_turn(&mut self, mine: u16, theirs: u16) {
        let pair = self.pair(mine, theirs);
        self.first_indexes[pair] = self.size;
        self.size += u64::from(self.goal - mine);
    }

    #[inline(always)]
    fn pair(&self, mine: u16, theirs: u16) -> usize {
        usize::from(mine) * usize::from(self.goal) + usize::from(theirs)
    }

    /// The position that is so far into the slice with these scores.
    #[inline(always)]
    fn position_in(&self, lower: u16, higher: u16, offset: u16) -> PigPosition {
        let (mine, theirs, offset) = match offset.checked_sub(self.goal - lower) {
            None => (lower, higher, offset),
            Some(offset) => (higher, lower, offset),
        };
        PigPosition { mine, theirs, total: self.goal - 1 - mine - offset, is_rolling: false }
    }

    fn slice_with(&self, index: u64) -> (u16, u16, u64) {
        self.slices[self.slices.partition_point(|&(.., start)| start <= index) - 1]
    }
}

impl Game for Pig {
    type Position = PigPosition;

    fn start(&self) -> PigPosition {
        PigPosition { mine: 0, theirs: 0, total: 0, is_rolling: false }
    }

    #[inline(always)]
    fn roll(&self, &at: &PigPosition, mut add: impl FnMut(u128, Step<PigPosition>)) {
        if !at.is_rolling {
            return;
        }
        add(
            self.bust.1,
            Step::pass(PigPosition {
                mine: at.theirs,
                theirs: at.mine,
                total: 0,
                is_rolling: false,
            }),
        );
        for face in &self.others {
            // All the ways to reach the goal lead to one position.
            let total = (at.total + face.gain).min(self.goal - at.mine);
            add(face.sides, Step::again(PigPosition { total, is_rolling: false, ..at }));
        }
    }

    #[inline(always)]
    fn moves(&self, &at: &PigPosition, mut add: impl FnMut(Step<PigPosition>)) {
        add(Step::again(PigPosition { is_rolling: true, ..at }));
        if at.total > 0 {
            add(Step::pass(PigPosition {
                mine: at.theirs,
                theirs: at.mine + at.total,
                total: 0,
                is_rolling: false,
            }));
        }
    }

    #[inline(always)]
    fn ending(&self, at: &PigPosition) -> Option<Payoff> {
        (at.mine + at.total >= self.goal).then_some(Payoff::Win)
    }
}

impl Indexed for Pig {
    /// Its second line is the die, with each face as `face:sides`.
    fn title(&self) -> String {
        let faces =
            [self.bust].into_iter().chain(self.others.iter().map(|face| (face.number, face.sides)));
        let faces = Vec::from_iter(faces.map(|(face, sides)| format!("{face}:{sides}")));
        format!("pig:{}\n{}", self.goal, faces.join(","))
    }

    fn size(&self) -> u64 {
        self.size
    }

    #[inline(always)]
    fn index(&self, at: &PigPosition) -> Option<u64> {
        if at.is_rolling || at.mine + at.total >= self.goal {
            return None;
        }
        let offset = self.goal - 1 - at.mine - at.total;
        Some(self.first_indexes[self.pair(at.mine, at.theirs)] + u64::from(offset))
    }

    fn position(&self, index: u64) -> Option<PigPosition> {
        let (lower, higher, start) = self.slice_with(index);
        (index < self.size).then(|| self.position_in(lower, higher, (index - start) as u16))
    }

    #[inline(always)]
    fn positions(&self, indexes: Range<u64>) -> impl Iterator<Item = Option<PigPosition>> {
        let (lower, higher, start) = self.slice_with(indexes.start);
        indexes.map(move |index| Some(self.position_in(lower, higher, (index - start) as u16)))
    }

    fn slice_ends(&self) -> Vec<u64> {
        self.slices[1..].iter().map(|&(.., start)| start).chain([self.size]).collect()
    }
}

impl Notation for Pig {
    fn name(&self, at: &PigPosition) -> String {
        format!(
            "{},{},{}{}",
            at.mine,
            at.theirs,
            at.total,
            if at.is_rolling { ":roll" } else { "" }
        )
    }

    fn parse(&self, text: &str) -> Result<PigPosition, String> {
        let numbers = text.strip_suffix(":roll");
        let is_rolling = numbers.is_some();
        let numbers: Result<Vec<u16>, _> =
            numbers.unwrap_or(text).split(',').map(|number| number.trim().parse()).collect();
        let Ok(&[mine, theirs, total]) = numbers.as_deref() else {
            return Err(
                "write the mover's score, the other's and the turn's total, as in 4,7,2".to_owned()
            );
        };
        if mine.max(theirs) >= self.goal {
            return Err(format!("keep both scores under the goal of {}", self.goal));
        }
        Ok(PigPosition { mine, theirs, total: total.min(self.goal - mine), is_rolling })
    }

    fn step_name(&self, from: &PigPosition, index: usize) -> Option<String> {
        Some(match (from.is_rolling, index) {
            (false, Self::ROLL) => "roll".to_owned(),
            (false, _) => "hold".to_owned(),
            (true, 0) => self.bust.0.to_string(),
            (true, _) => self.others.get(index - 1)?.number.to_string(),
        })
    }

    /// A bar for each player, with `#` for what is banked and `+` for the turn's total.
    fn picture(&self, at: &PigPosition, swapped: bool) -> Option<String> {
        let width = usize::from(self.goal.min(40));
        let cells = |points: u16| usize::from(points) * width / usize::from(self.goal);
        let row = |banked: u16, total: u16| {
            let bar =
                "#".repeat(cells(banked)) + &"+".repeat(cells(banked + total) - cells(banked));
            let at_stake = if total > 0 { format!(" + {total}") } else { String::new() };
            format!("[{bar:.<width$}] {banked}{at_stake} of {}", self.goal)
        };
        let mut rows = [row(at.mine, at.total), row(at.theirs, 0)];
        rows.rotate_left(usize::from(swapped));
        Some(format!("x {}\no {}", rows[0], rows[1]))
    }
}
