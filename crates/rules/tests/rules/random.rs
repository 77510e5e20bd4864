//! Random rules files, which use every part of the language on boards small enough to search.

use fastrand::Rng;

/// A board, its cells, and the directions that it has.
const BOARDS: [(&str, &str, &[&str]); 6] = [
    ("grid = '3x3'", "a1 a2 a3 b1 b2 b3 c1 c2 c3", GRID_WAYS),
    ("grid = '4x2'", "a1 a2 b1 b2 c1 c2 d1 d2", GRID_WAYS),
    ("grid = '2x4'", "a1 a2 a3 a4 b1 b2 b3 b4", GRID_WAYS),
    ("hex = '3x3'\ncells = 'hexagon'", "a2 a3 b1 b2 b3 c1 c2", &["all", "sideways", "diagonal"]),
    (
        "lines = ['a1 b1 c1 c2 c3 a3 a1', 'a1 b2 c3']",
        "a1 b1 c1 c2 c3 a3 b2",
        &["all", "orthogonal"],
    ),
    ("grid = '6x1'", "a1 b1 c1 d1 e1 f1", &["all", "left", "right"]),
];
const GRID_WAYS: &[&str] = &[
    "all",
    "all",
    "orthogonal",
    "diagonal",
    "forward sideways",
    "forward-diagonal",
    "knight",
    "up",
];
const REGIONS: &[&str] =
    &["far", "near", "edge", "corners", "all except near", "left", "dark", "middle"];
const COUNTS: &[&str] =
    &["mine < 2", "mine >= 2", "theirs = 1", "mine > theirs", "empty < 4", "my man = 0"];

pub(crate) fn rules_file(seed: u64) -> String {
    let mut rng = Rng::with_seed(seed);
    let (board, cells, ways) = rng.choice(BOARDS).unwrap();
    let mut cells = Vec::from_iter(cells.split(' '));
    rng.shuffle(&mut cells);
    let text = format!("format = 1\nname = 'random'\n[board]\n{board}\n");
    let mut writer = Writer {
        rng,
        text,
        cells,
        ways,
        pieces: vec!["mine", "man"],
        has_royal: false,
        has_hand: false,
    };
    writer.write();
    writer.text
}

struct Writer {
    rng: Rng,
    text: String,
    /// Those on which no piece starts yet.
    cells: Vec<&'static str>,
    ways: &'static [&'static str],
    pieces: Vec<&'static str>,
    has_royal: bool,
    has_hand: bool,
}

impl Writer {
    fn one_in(&mut self, chances: u8) -> bool {
        self.rng.u8(..chances) == 0
    }

    fn line(&mut self, line: &str) {
        self.text += line;
        self.text += "\n";
    }

    /// Writes a key once in so many times. A choice that starts with `=` is written without quotes.
    fn key(&mut self, chances: u8, key: &str, choices: &[&str]) {
        if self.one_in(chances) {
            let choice = self.rng.choice(choices).unwrap();
            let value = choice.strip_prefix('=').map_or(format!("'{choice}'"), str::to_owned);
            self.line(&format!("{key} = {value}"));
        }
    }

    fn start(&mut self, each: usize) {
        let [x, o] = [(); 2].map(|()| self.cells.split_off(self.cells.len() - each).join(" "));
        self.line(&format!("start = {{ x = '{x}', o = '{o}' }}"));
    }

    fn write(&mut self) {
        if self.one_in(12) {
            self.line("[pieces.man]\n[[moves]]\nmove = 'drop'");
            self.key(2, "directions", &["left", "right"]);
        } else {
            self.write_pieces();
            (0..self.rng.u8(1..5)).for_each(|_| self.write_move());
        }
        if !self.has_royal && self.one_in(5) {
            self.line("[mill]");
            self.key(1, "line", &["=2", "=3"]);
            self.key(3, "protects", &["=false"]);
            self.key(4, "when", COUNTS);
            self.key(5, "side", &["x"]);
        }
        (0..self.rng.u8(..4)).for_each(|_| self.write_ending());
    }

    fn write_pieces(&mut self) {
        self.line("[pieces.man]");
        let each = self.rng.usize(1..3);
        self.start(each);
        self.has_hand = self.one_in(3);
        if self.has_hand {
            self.key(1, "hand", &["=1", "={ x = 2, o = 1 }"]);
        }
        match self.rng.u8(..7) {
            0 => {
                self.line("promote_at = 'far'\npromote_to = 'king'\n[pieces.king]");
                self.key(3, "cells", &["edge", "dark"]);
                self.pieces.push("king");
            }
            1 | 2 => {
                self.line("[pieces.king]\nroyal = true");
                self.start(1);
                self.has_royal = true;
                self.pieces.extend(["mine", "king"]);
            }
            3 => {
                let cell = self.cells[0];
                self.line(&format!("[pieces.ball]\nside = 'neither'\nstart = '{cell}'"));
                self.pieces.extend(["ball", "theirs"]);
            }
            _ => {}
        }
    }

    fn write_move(&mut self) {
        self.line("[[moves]]");
        let kinds = [
            "step", "step", "step", "slide", "slide", "fly", "jump", "jump", "place", "drop",
            "leave", "pass", "change",
        ];
        let kind = self.rng.choice(kinds).unwrap();
        self.line(&format!("move = '{kind}'"));
        let onto = ["empty or theirs", "empty or theirs", "theirs", "any"];
        match kind {
            "pass" => {}
            "change" => self.write_change(),
            "leave" => self.key(1, "from", REGIONS),
            "place" | "drop" => self.key(1, "piece", &["man"]),
            _ => {
                self.key(2, "piece", &self.pieces.clone());
                self.key(6, "from", REGIONS);
                self.key(6, "to", REGIONS);
            }
        }
        match kind {
            "slide" if self.one_in(2) => self.line("distance = 'furthest'"),
            "slide" => {
                self.key(2, "distance", &["=2", "1-2"]);
                self.key(2, "onto", &onto);
            }
            "step" | "fly" => self.key(2, "onto", &onto),
            "place" => self.key(6, "onto", &onto),
            "jump" => {
                self.key(2, "over", &["occupied", "mine"]);
                self.key(3, "capture", &["=false"]);
                self.key(2, "chain", &["may", "must"]);
            }
            _ => {}
        }
        if ["step", "slide", "jump"].contains(&kind) {
            self.key(1, "directions", self.ways);
        }
        self.key(8, "side", &["x", "o"]);
        self.key(6, "compulsory", &["=true"]);
        self.key(6, "when", if self.has_hand { &["mine in hand = 0"] } else { COUNTS });
    }

    fn write_change(&mut self) {
        let changes = [
            "line = 2\nbefore = ['mine', 'theirs']\nafter = [2, 1]",
            "line = 3\nbefore = ['mine', 'occupied', 'empty']\nafter = ['empty', 1, 2]",
            "line = 3\nbefore = ['empty', 'their man', 'mine']\nafter = ['my man', 'my man', 'same']",
            "line = 1\nbefore = ['their man']\nafter = ['my man']",
            "pattern = 'a1 b1 a2'\nbefore = ['my man', 'empty', 'any']\nafter = ['empty', 1, 'same']",
        ];
        let change = self.rng.choice(changes).unwrap();
        self.line(change);
    }

    fn write_ending(&mut self) {
        self.line("[[endings]]");
        match self.rng.u8(..8) {
            0 | 1 => self.key(1, "line", &["=2", "=3", "=3"]),
            2 => self.line("line = 3\nholding = ['mine', 'theirs', 'mine or empty']"),
            3 => self.key(1, "reach", &["far", "right in top"]),
            4 => self.key(
                1,
                "connect",
                &["=['left', 'right']", "={ x = ['left', 'right'], o = ['top', 'bottom'] }"],
            ),
            5 => self.key(
                1,
                "when",
                &["mine = 0", "theirs < 2", "mine in far > theirs in near", "empty = 0"],
            ),
            _ => {
                self.line("no_move = true");
                self.key(
                    2,
                    "when",
                    if self.has_royal { &["in check", "not in check"] } else { COUNTS },
                );
            }
        }
        self.key(1, "result", &["win", "win", "lose", "draw"]);
        self.key(6, "side", &["x", "o"]);
    }
}
