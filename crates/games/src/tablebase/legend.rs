//! What is known of an index, and the code that stands for that in its cell.
//!
//! Codes are scarce, so a status gets one only when some cell needs it. In many games the winner
//! always makes the last move, and a byte then holds distances up to about 200, and not just 100.
//! Counts take the highest codes, so that one move fewer is always the next code up.

use crate::Value;

/// What is known of an index while a solve is at some level. A distance up to that level is final.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Status {
    /// No open position has this index, or it has a drawn ending. Nothing can change it.
    Nothing,
    /// The position is worth at least this, and no move that is left can change that by losing.
    /// A win may yet be found to be quicker, and a draw to be a win.
    Known(Value),
    /// It can't be lost in fewer plies than this, so its moves needn't be counted until that level.
    Deferred(u32),
    /// So many of its moves aren't yet known to lose. If that is so at the end, it is a draw.
    Count(u32),
}

impl Status {
    /// Its place in a list of all but the counts.
    #[inline(always)]
    fn key(self) -> usize {
        match self {
            Self::Nothing | Self::Count(_) => 0,
            Self::Known(Value::Draw) => 1,
            Self::Known(Value::Win(distance)) => 3 * distance as usize + 2,
            Self::Known(Value::Lose(distance)) => 3 * distance as usize + 3,
            Self::Deferred(distance) => 3 * distance as usize + 4,
        }
    }

    fn distance(self) -> Option<u32> {
        match self {
            Self::Known(value) => value.distance(),
            Self::Deferred(distance) => Some(distance),
            Self::Nothing | Self::Count(_) => None,
        }
    }
}

/// Stands for no code.
const NONE: u32 = u32::MAX;

/// The [openness](Legend::openness) of a count.
const COUNTING: u32 = u32::MAX;
/// The openness of any other status that a win may yet replace.
pub(super) const UNWON: u32 = COUNTING - 1;

pub(super) struct Legend {
    /// The status of each of the low codes. Code 0 is [`Status::Nothing`].
    statuses: Vec<Status>,
    /// The code of each of those, by its key.
    codes: Vec<u32>,
    /// The [`openness`](Self::openness) of each low code, and then that of every count.
    openness: Vec<u32>,
    /// Low codes that no cell has any more.
    free: Vec<u32>,
    /// The greatest count so far.
    most_moves: u32,
    /// The greatest code that a cell can hold, which is that of a count of 1.
    top: u32,
    longest: u32,
}

impl Default for Legend {
    fn default() -> Self {
        Self {
            statuses: vec![Status::Nothing],
            codes: vec![0],
            openness: vec![0, COUNTING],
            free: Vec::new(),
            most_moves: 0,
            top: u8::MAX.into(),
            longest: 0,
        }
    }
}

impl Legend {
    /// The code of a status, if it has one.
    #[inline(always)]
    pub(super) fn code(&self, status: Status) -> Option<u32> {
        match status {
            Status::Count(moves) => (moves <= self.most_moves).then(|| self.top - (moves - 1)),
            _ => self.codes.get(status.key()).copied().filter(|&code| code != NONE),
        }
    }

    #[inline(always)]
    pub(super) fn status(&self, code: u32) -> Status {
        self.statuses
            .get(code as usize)
            .copied()
            .unwrap_or(Status::Count((self.top - code).wrapping_add(1)))
    }

    #[inline(always)]
    pub(super) fn is_count(&self, code: u32) -> bool {
        code as usize >= self.statuses.len()
    }

    /// The code of a count of 1.
    #[inline(always)]
    pub(super) fn last_move(&self) -> u32 {
        self.top
    }

    /// One number that tells, without a branch, which news can change a cell. A win in n plies can if
    /// this is over n, and a losing move can if it is over [`UNWON`]. For a win it is the distance.
    #[inline(always)]
    pub(super) fn openness(&self, code: u32) -> u32 {
        self.openness[(code as usize).min(self.openness.len() - 1)]
    }

    /// The greatest count that any cell has had.
    pub(super) fn most_moves(&self) -> u32 {
        self.most_moves
    }

    /// The greatest distance that any cell has had.
    pub(super) fn longest(&self) -> u32 {
        self.longest
    }

    /// The status of each of the low codes.
    #[cfg(feature = "tables")]
    pub(super) fn statuses(&self) -> &[Status] {
        &self.statuses
    }

    /// Whether the cells are wide enough for one more status.
    pub(super) fn has_room_for(&self, status: Status) -> bool {
        let (low_codes, counts) = match status {
            Status::Count(moves) => (self.statuses.len(), moves),
            _ => (self.statuses.len() + usize::from(self.free.is_empty()), self.most_moves),
        };
        low_codes as u64 + u64::from(counts) <= u64::from(self.top) + 1
    }

    /// Gives a code to a status that has none. There must be room for it.
    pub(super) fn add(&mut self, status: Status) {
        if let Status::Count(moves) = status {
            self.most_moves = moves;
            return;
        }
        let code = self.free.pop().unwrap_or(self.statuses.len() as u32);
        let openness = match status {
            Status::Known(Value::Win(distance) | Value::Lose(distance @ 0)) => distance,
            _ => UNWON,
        };
        put(&mut self.statuses, code as usize, status, Status::Nothing);
        put(&mut self.openness, code as usize, openness, UNWON);
        put(&mut self.openness, self.statuses.len(), COUNTING, UNWON);
        put(&mut self.codes, status.key(), code, NONE);
        self.longest = self.longest.max(status.distance().unwrap_or(0));
    }

    /// Takes back the code of a status that no cell has any more.
    pub(super) fn remove(&mut self, status: Status) {
        if let Some(code) = self.code(status) {
            self.codes[status.key()] = NONE;
            self.statuses[code as usize] = Status::Nothing;
            self.free.push(code);
        }
    }

    /// Moves the counts to the top of cells that are twice as wide, and gives each code's new number.
    pub(super) fn widen(&mut self) -> impl Fn(u32) -> u32 + use<> {
        let old_top = self.top;
        self.top = old_top * (old_top + 2);
        let rise = self.top - old_top;
        let low_codes = self.statuses.len() as u32;
        move |code| if code < low_codes { code } else { code + rise }
    }

    /// The value of each low code once the search is over. Any other code is a draw.
    pub(super) fn values(&self) -> Vec<Value> {
        let value =
            |status: &Status| if let Status::Known(value) = *status { value } else { Value::Draw };
        self.statuses.iter().map(value).collect()
    }
}

/// Sets an item, after making the list long enough with `filler`.
fn put<T: Copy>(list: &mut Vec<T>, place: usize, item: T, filler: T) {
    list.resize(list.len().max(place + 1), filler);
    list[place] = item;
}
