//! Mū tōrere, on an array of its nine points.

use crate::{Game, Moves, Notation};

/// The Māori game of mū tōrere, on a ring of eight points round a centre.
///
/// A piece moves to the empty point: along the ring by one, out of the centre, or
/// into the centre if it stands next to an enemy on the ring. Whoever can't move loses.
///
/// A position is the ring's points 1 to 8, the centre and the mover, as in
/// `wwwwbbbb/./w`. A move is the point that the piece leaves, or `c` for the centre.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct MuTorere;

/// A position of [`MuTorere`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct MuTorereBoard {
    /// What stands on each point of the ring, clockwise, and then on the centre.
    points: [u8; RING + 1],
    mover: u8,
}

/// How many points the ring has.
const RING: usize = 8;
const CENTRE: usize = RING;

// A piece is kept as its letter.
const WHITE: u8 = b'w';
const BLACK: u8 = b'b';
const EMPTY: u8 = b'.';

fn enemy(piece: u8) -> u8 {
    match piece {
        WHITE => BLACK,
        BLACK => WHITE,
        _ => EMPTY,
    }
}

impl MuTorereBoard {
    fn empty_point(&self) -> usize {
        let point = self.points.iter().position(|&piece| piece == EMPTY);
        point.expect("eight pieces leave a point empty")
    }

    /// Whether the mover's piece on `from` may go to the `empty` point.
    fn allows(&self, from: usize, empty: usize) -> bool {
        if from == CENTRE {
            return true;
        }
        let neighbours = [(from + 1) % RING, (from + RING - 1) % RING];
        if empty == CENTRE {
            neighbours.iter().any(|&point| self.points[point] == enemy(self.mover))
        } else {
            neighbours.contains(&empty)
        }
    }

    fn is_legal(&self) -> bool {
        let mut sorted = self.points;
        sorted.sort_unstable();
        sorted == *b".bbbbwwww" && matches!(self.mover, WHITE | BLACK)
    }
}

impl Game for MuTorere {
    type Position = MuTorereBoard;

    fn start(&self) -> MuTorereBoard {
        MuTorereBoard { points: *b"wwwwbbbb.", mover: WHITE }
    }

    fn moves(&self, board: &MuTorereBoard, moves: &mut Moves<MuTorereBoard>) {
        let empty = board.empty_point();
        for (from, &piece) in board.points.iter().enumerate() {
            if piece == board.mover && board.allows(from, empty) {
                let mut points = board.points;
                points.swap(from, empty);
                moves.push(MuTorereBoard { points, mover: enemy(board.mover) });
            }
        }
    }

    /// The least of the ring's rotations and reflections, with the colours swapped if need be so
    /// that white is to move.
    fn canonical(&self, board: MuTorereBoard) -> MuTorereBoard {
        let points = if board.mover == WHITE { board.points } else { board.points.map(enemy) };
        let mut least = points;
        for rotation in 0..RING {
            let mut image = points;
            image[..RING].rotate_left(rotation);
            least = least.min(image);
            image[..RING].reverse();
            least = least.min(image);
        }
        MuTorereBoard { points: least, mover: WHITE }
    }
}

impl Notation for MuTorere {
    fn name(&self, board: &MuTorereBoard) -> String {
        let [ring @ .., centre] = board.points.map(char::from);
        format!("{}/{centre}/{}", String::from_iter(ring), char::from(board.mover))
    }

    fn parse(&self, text: &str) -> Result<MuTorereBoard, String> {
        const REMEDY: &str = "write the ring, the centre and the mover, with four w and four b, \
            such as wwwwbbbb/./w";
        let letters = text.to_ascii_lowercase().replace(['/', ' '], "").into_bytes();
        if let Some((&points, &[mover])) = letters.split_first_chunk() {
            let board = MuTorereBoard { points, mover };
            if board.is_legal() {
                return Ok(board);
            }
        }
        Err(REMEDY.to_owned())
    }

    fn move_name(
        &self,
        _from: &MuTorereBoard,
        to: &MuTorereBoard,
        _index: usize,
        _swapped: bool,
    ) -> Option<String> {
        // The point that the piece left is the one that is empty afterwards.
        Some(match to.empty_point() {
            CENTRE => "c".to_owned(),
            point => (point + 1).to_string(),
        })
    }

    /// The board as a square, with the names of its points beside it.
    fn picture(&self, board: &MuTorereBoard, _swapped: bool) -> Option<String> {
        let row = |points: [usize; 3]| {
            let [left, middle, right] = points.map(|point| char::from(board.points[point]));
            format!("{left} - {middle} - {right}")
        };
        let lines = [
            format!("{}     1 2 3", row([0, 1, 2])),
            r"| \ | / |".to_owned(),
            format!("{}     8 c 4", row([7, CENTRE, 3])),
            r"| / | \ |".to_owned(),
            format!("{}     7 6 5   {} to move", row([6, 5, 4]), char::from(board.mover)),
        ];
        Some(lines.join("\n"))
    }
}
