//! Ur's positions, moves and board as text.

use super::{HOME, ROSETTES, SHARED, SQUARES, Side, Ur, UrPosition};
use crate::chance::Notation;

const REMEDY: &str = "write the squares of the mover's pieces and then the other's, with 0 for a waiting one, \
                      and perhaps the roll, as in 0,3/0,12 or 0,3/0,12=2";
/// A side with no pieces left.
const ALL_HOME: &str = "home";

/// The squares of a side's own row of the board, from left to right.
const OWN_ROW: [Option<u32>; 8] =
    [Some(4), Some(3), Some(2), Some(1), None, None, Some(14), Some(13)];

fn bit(square: u32) -> u32 {
    1 << (square - 1)
}

impl Side {
    fn has(self, square: u32) -> bool {
        self.squares() & bit(square) != 0
    }

    fn name(self) -> String {
        let waiting = (0..self.waiting()).map(|_| 0);
        let squares = waiting.chain((1..=SQUARES).filter(|&square| self.has(square)));
        let name = Vec::from_iter(squares.map(|square| square.to_string())).join(",");
        if name.is_empty() { ALL_HOME.to_owned() } else { name }
    }

    fn parse(text: &str, pieces: u8) -> Result<Self, String> {
        let mut side = Self::new(0, 0);
        for square in text.split(',').filter(|_| text != ALL_HOME) {
            let squares = match square.trim().parse() {
                _ if side.left() == u32::from(pieces) => {
                    return Err(format!("give a side at most {pieces} of its pieces"));
                }
                Ok(0) => side.squares(),
                Ok(square @ 1..=SQUARES) if side.has(square) => {
                    return Err(format!("put only one piece on square {square}"));
                }
                Ok(square @ 1..=SQUARES) => side.squares() | bit(square),
                _ => return Err(REMEDY.to_owned()),
            };
            side = Self::new(side.left() + 1, squares);
        }
        Ok(side)
    }
}

impl Notation for Ur {
    fn name(&self, at: &UrPosition) -> String {
        let roll = if at.roll == 0 { String::new() } else { format!("={}", at.roll) };
        format!("{}/{}{roll}", at.mover.name(), at.other.name())
    }

    fn parse(&self, text: &str) -> Result<UrPosition, String> {
        let (sides, roll) = match text.split_once('=').map(|(sides, roll)| (sides, roll.parse())) {
            None => (text, 0),
            Some((sides, Ok(roll @ 1..=4))) => (sides, roll),
            Some(_) => return Err("give a roll of 1 to 4".to_owned()),
        };
        let (mover, other) = sides.split_once('/').ok_or(REMEDY)?;
        let mover = Side::parse(mover, self.pieces)?;
        let other = Side::parse(other, self.pieces)?;
        if mover.squares() & other.squares() & SHARED != 0 {
            return Err("put only one piece on each of the shared squares, 5 to 12".to_owned());
        } else if mover.left() == 0 {
            return Err("leave the mover a piece, since bearing off passes the turn".to_owned());
        }
        Ok(UrPosition { mover, other, roll })
    }

    fn step_name(&self, from: &UrPosition, index: usize) -> Option<String> {
        if from.roll == 0 {
            return Some(index.to_string());
        }
        let mut landings = (1..=SQUARES + 1).filter(|&square| from.landings() & bit(square) != 0);
        Some(match landings.nth(index) {
            None => "pass".to_owned(),
            Some(to) if bit(to) == HOME => format!("{}-home", to - from.roll),
            Some(to) => format!("{}-{to}", to - from.roll),
        })
    }

    /// The first player is x, and has the top row. An empty square shows its number, with `*` for a rosette.
    fn picture(&self, at: &UrPosition, swapped: bool) -> Option<String> {
        let mut sides = [at.mover, at.other];
        sides.rotate_left(usize::from(swapped));
        let [x, o] = [(sides[0], "x"), (sides[1], "o")];
        let cell = |square: u32, owners: &[(Side, &str)]| {
            let owner = owners.iter().find(|(side, _)| side.has(square));
            let content = owner.map_or_else(|| square.to_string(), |(_, mark)| (*mark).to_owned());
            format!("[{content:>2}{}]", if bit(square) & ROSETTES == 0 { ' ' } else { '*' })
        };
        let own_row = |(side, mark): (Side, &str)| {
            let cells = OWN_ROW
                .map(|square| square.map_or(" ".repeat(5), |square| cell(square, &[(side, mark)])));
            let home = u32::from(self.pieces) - side.left();
            format!("{}  {mark}: {} waiting, {home} home", cells.concat(), side.waiting())
        };
        let shared_row = String::from_iter((5..=12).map(|square| cell(square, &[x, o])));
        let roll = if at.roll == 0 { String::new() } else { format!("  roll {}", at.roll) };
        Some(format!("{}\n{shared_row}{roll}\n{}", own_row(x), own_row(o)))
    }
}
