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
    points: [u8; 9],
    mover: u8,
}

const CENTRE: usize = 8;
const EMPTY: u8 = b'.';

fn enemy(piece: u8) -> u8 {
    match piece {
        b'w' => b'b',
        b'b' => b'w',
        _ => EMPTY,
    }
}

impl MuTorereBoard {
    fn gap(&self) -> usize {
        self.points
            .iter()
            .position(|&point| point == EMPTY)
            .expect("eight pieces leave a point empty")
    }
}

impl Game for MuTorere {
    type Position = MuTorereBoard;

    fn start(&self) -> MuTorereBoard {
        MuTorereBoard { points: *b"wwwwbbbb.", mover: b'w' }
    }

    fn moves(&self, board: &MuTorereBoard, moves: &mut Moves<MuTorereBoard>) {
        let (MuTorereBoard { points, mover }, gap) = (*board, board.gap());
        for from in (0..9).filter(|&from| points[from] == mover) {
            let beside = [(from + 1) % 8, (from + 7) % 8];
            let can_move = match gap {
                CENTRE => beside.iter().any(|&point| points[point] == enemy(mover)),
                _ => from == CENTRE || beside.contains(&gap),
            };
            if can_move {
                let mut points = points;
                points.swap(from, gap);
                moves.push(MuTorereBoard { points, mover: enemy(mover) });
            }
        }
    }

    /// Turns and reflections of the ring, with the colours swapped so that white is to move.
    fn canonical(&self, board: MuTorereBoard) -> MuTorereBoard {
        let points = if board.mover == b'w' { board.points } else { board.points.map(enemy) };
        let turned = |symmetry: usize| {
            let mut points = points;
            points[..CENTRE].rotate_left(symmetry % 8);
            if symmetry >= 8 {
                points[..CENTRE].reverse();
            }
            points
        };
        MuTorereBoard { points: (0..16).map(turned).fold(points, Ord::min), mover: b'w' }
    }
}

impl Notation for MuTorere {
    fn name(&self, board: &MuTorereBoard) -> String {
        let [ring @ .., centre] = board.points.map(char::from);
        format!("{}/{centre}/{}", String::from_iter(ring), char::from(board.mover))
    }

    fn parse(&self, text: &str) -> Result<MuTorereBoard, String> {
        let marks = text.to_ascii_lowercase().replace(['/', ' '], "").into_bytes();
        let board = marks.split_first_chunk().and_then(|(&points, rest)| {
            let mut sorted: [u8; 9] = points;
            sorted.sort_unstable();
            (sorted == *b".bbbbwwww" && matches!(rest, b"w" | b"b"))
                .then(|| MuTorereBoard { points, mover: rest[0] })
        });
        board.ok_or_else(|| "write the ring, the centre and the mover, with four w and four b, such as wwwwbbbb/./w".to_owned())
    }

    fn move_name(
        &self,
        _: &MuTorereBoard,
        to: &MuTorereBoard,
        _: usize,
        _: bool,
    ) -> Option<String> {
        Some(if to.gap() == CENTRE { "c".to_owned() } else { (to.gap() + 1).to_string() })
    }

    fn picture(&self, board: &MuTorereBoard, _: bool) -> Option<String> {
        let row = |[left, middle, right]: [usize; 3]| {
            [left, middle, right]
                .map(|point| char::from(board.points[point]).to_string())
                .join(" - ")
        };
        let [top, middle, bottom] = [[0, 1, 2], [7, CENTRE, 3], [6, 5, 4]].map(row);
        let mover = char::from(board.mover);
        Some(format!(
            "{top}     1 2 3\n| \\ | / |\n{middle}     8 c 4\n| / | \\ |\n{bottom}     7 6 5   {mover} to move"
        ))
    }
}
