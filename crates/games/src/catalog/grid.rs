//! Square boards whose cells are bits, row by row from the top left.

use crate::support::bits::ones;

#[derive(Clone, Copy)]
pub(super) struct Grid(pub(super) usize);

impl Grid {
    /// The least of a board's eight turns and reflections.
    pub(super) fn least<const N: usize>(self, sets: [u32; N]) -> [u32; N] {
        (0..8).map(|symmetry| sets.map(|set| self.transform(set, symmetry))).fold(sets, Ord::min)
    }

    pub(super) fn transform(self, set: u32, symmetry: usize) -> u32 {
        let flip = |line, bit: usize| if symmetry & bit == 0 { line } else { self.0 - 1 - line };
        ones(set).fold(0, |moved, cell| {
            let (row, column) = (flip(cell / self.0, 1), flip(cell % self.0, 2));
            moved
                | 1 << if symmetry & 4 == 0 { row * self.0 + column } else { column * self.0 + row }
        })
    }

    /// As in chess, `a1` is at the bottom left.
    pub(super) fn cell_name(self, cell: usize) -> String {
        format!("{}{}", char::from(b'a' + (cell % self.0) as u8), self.0 - cell / self.0)
    }

    fn rows<const N: usize>(
        self,
        sets: [u32; N],
        marks: [char; N],
    ) -> impl Iterator<Item = Vec<String>> {
        let mark = move |cell| {
            (0..N).find(|&set| sets[set] >> cell & 1 == 1).map_or('.', |set| marks[set])
        };
        (0..self.0).map(move |row| {
            (0..self.0).map(|column| mark(row * self.0 + column).to_string()).collect()
        })
    }

    pub(super) fn name<const N: usize>(self, sets: [u32; N], marks: [char; N]) -> String {
        Vec::from_iter(self.rows(sets, marks).map(|row| row.concat())).join("/")
    }

    pub(super) fn picture<const N: usize>(self, sets: [u32; N], marks: [char; N]) -> String {
        let rows = self.rows(sets, marks).zip((1..=self.0).rev());
        let files = (b'a'..).take(self.0).map(|file| format!(" {}", char::from(file)));
        String::from_iter(rows.map(|(row, rank)| format!("{rank}  {}\n", row.join(" "))))
            + "  "
            + &String::from_iter(files)
    }

    /// The cells of each mark, in either letter case. The slashes may be left out.
    pub(super) fn parse<const N: usize>(self, text: &str, marks: [char; N]) -> Option<[u32; N]> {
        let given = Vec::from_iter(text.chars().filter(|mark| !"/ ".contains(*mark)));
        let known = |mark: &char| {
            *mark == '.' || marks.iter().any(|other| other.eq_ignore_ascii_case(mark))
        };
        let set = |mark: char| {
            given
                .iter()
                .rev()
                .fold(0, |set, other| set << 1 | u32::from(other.eq_ignore_ascii_case(&mark)))
        };
        (given.len() == self.0 * self.0 && given.iter().all(known)).then(|| marks.map(set))
    }
}
