//! What the table reader must do with a file that is damaged, or forged.
//!
//! Random damage never gets past a checksum. So this also packs and unpacks
//! tables itself, from `docs/table-format.md` alone, to forge some that do.

use std::io::Cursor;

use loopwise_games::catalog::{Quixo, Ur};
use loopwise_games::chance::Solution;
use loopwise_games::table::{Error, Kind, Table};
use loopwise_games::{Named, Selection};

use crate::chance;

/// One of each kind.
pub const SAMPLES: [&[u8]; 6] = [
    include_bytes!("../../crates/games/tests/data/format-1/graph.lw"),
    include_bytes!("../../crates/games/tests/data/format-1/mu-torere.lw"),
    include_bytes!("../../crates/games/tests/data/format-1/ring.lw"),
    include_bytes!("../../crates/games/tests/data/format-1/quixo3.lw"),
    include_bytes!("../../crates/games/tests/data/format-1/bounds/gamble.lw"),
    include_bytes!("../../crates/games/tests/data/format-1/bounds/ur1.lw"),
];

/// Changes a sample's bytes as `script` says. It then gives the sample's answers or none.
pub fn damaged(script: &[u8]) -> bool {
    let Some((sample, edits)) = script.split_first() else { return false };
    let sample = SAMPLES[usize::from(*sample) % SAMPLES.len()];
    let bytes = damage(sample, edits);
    let loaded = Table::from_reader(Cursor::new(bytes.clone())).and_then(|table| table.load());
    assert_eq!(loaded.is_ok(), bytes == sample);
    let found = answers(bytes, false);
    assert!(found.is_none() || found == answers(sample.to_vec(), false));
    found.is_some()
}

pub(crate) fn damage(sample: &[u8], edits: &[u8]) -> Vec<u8> {
    let mut bytes = sample.to_vec();
    for &[action, high, low, byte] in edits.as_chunks().0 {
        let place = usize::from(u16::from_be_bytes([high, low])) % bytes.len();
        match action % 8 {
            0 => bytes.truncate(place + 1),
            1 => bytes.insert(place, byte),
            _ => bytes[place] = byte,
        }
    }
    bytes
}

/// Changes a sample's numbers as `script` says, with checksums to match. Nothing may panic or hang.
pub fn forged(script: &[u8]) -> bool {
    let Some((sample, edits)) = script.split_first() else { return false };
    answers(forge(SAMPLES[usize::from(*sample) % SAMPLES.len()], edits), true).is_some()
}

pub(crate) fn forge(sample: &[u8], edits: &[u8]) -> Vec<u8> {
    let mut contents = Contents::unpack(sample);
    for &[action, column, place, number @ ..] in edits.as_chunks::<7>().0 {
        let (column, number) =
            (&mut contents.columns[usize::from(column) % 11], u32::from_le_bytes(number));
        let place = usize::from(place) % (column.len() + 1);
        match (action % 16, column.get_mut(place)) {
            (0, _) => contents.kind = number % 10,
            (1, _) => column.truncate(place),
            (2, _) | (_, None) => column.insert(place, number % 9),
            (3..8, Some(old)) => *old = number,
            (_, Some(old)) => *old = old.wrapping_add(number % 5).wrapping_sub(2),
        }
    }
    contents.pack()
}

/// What some queries give, unless the table is refused.
pub fn answers(bytes: Vec<u8>, is_thorough: bool) -> Option<String> {
    let read = |table: Table| match table.kind() {
        Kind::Graph => table.graph()?.read(|solved| ask(solved, is_thorough)),
        Kind::Ring => table.ring()?.read(|solved| ask(solved, is_thorough)),
        Kind::ChanceGraph => chance::ask(&Solution::graph_in_table(table)?, is_thorough),
        Kind::ChanceIndexed => {
            chance::ask(&Solution::in_table(table, Ur::new(1).unwrap())?, is_thorough)
        }
        _ => table.tablebase(Quixo::new(3).unwrap())?.read(|solved| ask(solved, false)),
    };
    let answers = Table::from_reader(Cursor::new(bytes)).and_then(read);
    answers.inspect_err(|error: &Error| super::check_message(&error.to_string())).ok()
}

fn ask<S: Named>(solved: &S, is_thorough: bool) -> String {
    let mut answers = String::new();
    for position in solved.start().into_iter().chain(solved.positions().take(9)) {
        let name = solved.name(&position);
        let best =
            solved.trickiest_move(&position).map(|best| solved.move_name(&position, &best, true));
        let line = Vec::from_iter(solved.best_line(&position).map(|best| best.value));
        let (found, picture) = (solved.find(&name).is_ok(), solved.picture(&position, true));
        answers += &format!("{name} {found} {best:?} {line:?} {picture:?}\n");
    }
    if is_thorough {
        let selection = solved.start().map_or(Selection::all(), Selection::reachable_from);
        answers += &format!("{:?} {:?}", solved.count(selection.folded()), solved.verify().ok());
    }
    answers
}

/// A table's kind and columns.
pub struct Contents {
    kind: u32,
    columns: Vec<Vec<u32>>,
}

impl Contents {
    /// On trust.
    pub fn unpack(bytes: &[u8]) -> Self {
        let number = |at: usize, width: usize| {
            bytes[at..at + width]
                .iter()
                .rev()
                .fold(0, |number, &byte| number << 8 | usize::from(byte))
        };
        let lengths = Vec::from_iter((0..11).map(|column| number(32 + 8 * column, 8)));
        let blocks: usize = lengths.iter().map(|length| length.div_ceil(4096)).sum();
        let mut entries = (bytes.len() - 4 * blocks.div_ceil(128) - 16 * blocks..).step_by(16);
        let column = |length: usize| {
            let mut column = Vec::new();
            for (first, entry) in (0..length).step_by(4096).zip(&mut entries) {
                let (frame, count) =
                    (&bytes[number(entry, 8)..][..number(entry + 8, 4)], 4096.min(length - first));
                let planes = zstd::bulk::decompress(frame, 4 * count).unwrap();
                let join = |place| {
                    planes
                        .chunks(count)
                        .rev()
                        .fold(0, |all, plane: &[u8]| all << 8 | u32::from(plane[place]))
                };
                column.extend((0..count).map::<u32, _>(|place: usize| join(place)));
            }
            column
        };
        Self { kind: number(24, 4) as u32, columns: lengths.into_iter().map(column).collect() }
    }

    /// Always with four planes, which the writer itself seldom needs.
    pub fn pack(&self) -> Vec<u8> {
        let checksum = |bytes: &[u8]| crc32fast::hash(bytes).to_le_bytes();
        let (mut body, mut directory) = (Vec::new(), Vec::new());
        for block in self.columns.iter().flat_map(|column| column.chunks(4096)) {
            let planes = Vec::from_iter(
                (0..4).flat_map(|byte| block.iter().map(move |number| number.to_le_bytes()[byte])),
            );
            let frame = zstd::bulk::compress(&planes, -5).unwrap();
            directory.extend((124 + body.len() as u64).to_le_bytes());
            directory.extend([(frame.len() as u32).to_le_bytes(), checksum(&frame)].concat());
            body.extend(frame);
        }
        let root = Vec::from_iter(directory.chunks(16 * 128).flat_map(checksum));
        let mut header = b"\x89LOOP\r\n\0\x01\0\0\0".to_vec();
        header.extend(checksum(&header));
        header.extend(((124 + body.len() + directory.len() + root.len()) as u64).to_le_bytes());
        header.extend([self.kind.to_le_bytes(), checksum(&root)].concat());
        header.extend(self.columns.iter().flat_map(|column| (column.len() as u64).to_le_bytes()));
        header.extend(checksum(&header));
        [header, body, directory, root].concat()
    }
}
