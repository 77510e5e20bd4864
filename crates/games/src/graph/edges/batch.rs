//! Moves between names that are yet to be looked up.
//!
//! One thread can fill a batch while another empties the last, and the lookups
//! of a batch can wait for memory together.

use crate::explicit::index::Hasher;
use crate::graph::Builder;
use crate::graph::names::Key;

const MOVES: usize = 4096;
/// Lookups whose memory stays in the nearest cache.
const AT_ONCE: usize = 128;

pub(super) struct Batch {
    /// The names that aren't small numbers, and the labels, end to end.
    text: String,
    keys: Vec<[Key; 2]>,
    moves: Vec<Move>,
    pub(super) last_line: u64,
}

struct Move {
    again: bool,
    /// Where its two names and its label end in the batch's text.
    ends: [u32; 3],
}

impl Default for Batch {
    fn default() -> Self {
        Self {
            text: String::new(),
            keys: Vec::with_capacity(MOVES),
            moves: Vec::with_capacity(MOVES),
            last_line: 0,
        }
    }
}

impl Batch {
    #[inline(always)]
    pub(super) fn push(&mut self, hasher: &Hasher, [from, to, label]: [&str; 3], again: bool) {
        let keys = [Key::of(from, hasher), Key::of(to, hasher)];
        let mut add = |text: &str, needed: bool| {
            if needed {
                self.text += text;
            }
            self.text.len() as u32
        };
        let hashed = |key| matches!(key, Key::Hash(_));
        let ends =
            [add(from, hashed(keys[0])), add(to, hashed(keys[1])), add(label, !label.is_empty())];
        self.keys.push(keys);
        self.moves.push(Move { again, ends });
    }

    #[inline]
    pub(super) fn is_full(&self) -> bool {
        self.moves.len() == MOVES || self.text.len() > 100 * MOVES
    }

    pub(super) fn add_to(&self, builder: &mut Builder) {
        let mut start = 0;
        for (moves, keys) in self.moves.chunks(AT_ONCE).zip(self.keys.chunks(AT_ONCE)) {
            builder.names.fetch(keys.as_flattened());
            for (&Move { again, ends }, keys) in moves.iter().zip(keys) {
                let [from, to, label] = ends.map(|end| end as usize);
                let source = builder.names.number_by(keys[0], || &self.text[start..from]);
                let target = builder.names.number_by(keys[1], || &self.text[from..to]);
                builder.add_link(source, target, again, &self.text[to..label]);
                start = label;
            }
        }
    }
}
