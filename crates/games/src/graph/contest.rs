//! A contest's list: `n m`, and then m moves among the positions 1 to n, or 0 to n − 1.

use loopwise_text::{ReadError, Rows, Setting, message, quote};

use super::{Builder, Graph, Reader};

/// A count alone must not be able to claim all the memory.
const MOST_UNLINKED: usize = 10_000_000;

/// The numbers may be wrapped in any way, unless columns are picked.
pub(super) fn read(reader: &Reader, rows: &mut Rows<'_>) -> Result<Graph, ReadError> {
    let mut list = List::default();
    let columns = reader.columns.iter().flatten().take(2);
    let columns =
        Vec::from_iter(columns.map(|pick| pick.parse().unwrap_or(0_usize).wrapping_sub(1)));
    rows.each(&|_| false, |line, cells| {
        if columns.is_empty() || list.counts.len() < 2 {
            return cells
                .iter()
                .flat_map(|cell| cell.split(' '))
                .try_for_each(|cell| list.add(line, cell));
        }
        columns.iter().try_for_each(|&column| list.add(line, cells.get(column).unwrap_or(&"")))
    })?;
    let [positions, moves] = list.counts[..] else {
        return Err(ReadError::at(1, "the two counts are missing", SHAPE));
    };
    if list.ends.len() < 2 * moves {
        let cause = format!("the input ends after {} of its {moves} moves", list.ends.len() / 2);
        return Err(ReadError::at(list.last_line, cause, SHAPE));
    } else if positions > list.ends.len() + MOST_UNLINKED {
        let cause =
            format!("over {MOST_UNLINKED} of the {positions} positions have no move in or out");
        return Err(ReadError::at(1, cause, "check the first count"));
    }
    let first = u32::from(!list.has_zero);
    let mut builder = Builder::new(reader.undirected);
    for position in 0..positions as u32 {
        builder.names.number(itoa::Buffer::new().format(first + position));
    }
    for ends in list.ends.chunks(2) {
        builder.add_link(ends[0] - first, ends[1] - first, false, "");
    }
    builder.check_size(list.last_line)?;
    Ok(builder.finish())
}

const SHAPE: &str =
    "give the number of positions, the number of moves, and then each move's two ends";

#[derive(Default)]
struct List {
    counts: Vec<usize>,
    ends: Vec<u32>,
    has_zero: bool,
    has_last: bool,
    last_line: u64,
}

impl List {
    fn add(&mut self, line: u64, cell: &str) -> Result<(), ReadError> {
        self.last_line = line;
        let Some(number) = cell.parse::<u32>().ok().filter(|&number| number <= 1_000_000_000)
        else {
            let cause = format!("`{}` is not a whole number from 0 to 1000000000", quote(cell));
            return Err(ReadError::at(line, cause, SHAPE));
        };
        let [positions, moves] = self.counts[..] else {
            self.counts.push(number as usize);
            return Ok(());
        };
        self.has_zero |= number == 0;
        self.has_last |= number as usize == positions;
        if self.ends.len() == 2 * moves {
            let remedy = "correct the second count, or leave weights out, as with ";
            let remedy = message![remedy, Setting::Columns("1,2".to_owned())];
            return Err(ReadError::at(
                line,
                format!("there is more than the {moves} moves"),
                remedy,
            ));
        } else if number as usize > positions || self.has_zero && self.has_last {
            let cause = format!("{number} is not among the {positions} positions");
            let remedy = "number them all from 1 or all from 0, or leave weights out, as with ";
            return Err(ReadError::at(
                line,
                cause,
                message![remedy, Setting::Columns("1,2".to_owned())],
            ));
        }
        self.ends.push(number);
        Ok(())
    }
}
