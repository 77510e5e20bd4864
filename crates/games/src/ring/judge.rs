//! The input and output of Codeforces 786A.

use std::io::{self, Read, Write};

use loopwise_text::{Field, Lists, Numbers, ReadError};

use super::{MAX_CELLS, Outcomes, Ring, Steps};

const SIZE: Field = Field {
    name: "ring size",
    range: 2..=MAX_CELLS as i64,
    remedy: "give a size in that range, counting the hole",
};
const COUNT: Field = Field {
    name: "step count",
    range: 1..=MAX_CELLS as i64,
    remedy: "start each player's list with the number of steps that follow",
};

impl Ring {
    /// Reads the judge's input: the number of cells and then, for each player, a count and that
    /// many steps.
    ///
    /// The numbers may be wrapped over lines in any way, and `input` needs no buffer.
    ///
    /// # Errors
    ///
    /// At the first number that is missing, extra or outside the limits of
    /// [`Ring::new`], or a count past 100,000,000; or if `input` fails.
    ///
    /// ```
    /// use loopwise_games::ring::Ring;
    ///
    /// let ring = Ring::read_judge_input("5\n2 3 2\n3 1 2 3\n".as_bytes())?;
    /// let mut output = Vec::new();
    /// ring.solve().write_judge_output(&mut output)?;
    /// assert_eq!(output, b"Lose Win Win Loop\nLoop Win Win Win\n");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn read_judge_input(input: impl Read) -> Result<Self, ReadError> {
        let mut numbers = Numbers::new(input);
        let cells = numbers.opening(&SIZE)?;
        let remedy = "make each step at least 1 and less than the ring size";
        let lists = Lists {
            name: |player| format!("player {player}'s list"),
            item: Field { name: "step", range: 1..=cells - 1, remedy },
            if_wrong_length: "make each count match the steps after it".to_owned(),
            if_missing: "add a count and that many steps".to_owned(),
        };
        let first = read_steps(&mut numbers, &lists)?;
        let second = read_steps(&mut numbers, &lists)?;
        numbers.end(&lists, "player 2's steps", "remove it, or correct the counts of steps")?;

        let cells = cells as u32;
        Ok(Self { cells, steps: [Steps::new(cells, first), Steps::new(cells, second)] })
    }
}

fn read_steps(numbers: &mut Numbers<impl Read>, lists: &Lists) -> Result<Vec<u32>, ReadError> {
    numbers.start_list(lists)?;
    let count = numbers.number(&COUNT)? as u64;
    let mut steps = Vec::new();
    numbers.finish_list(lists, count, |step| steps.push(step as u32))?;
    Ok(steps)
}

/// Bytes of output held before they are written.
const BUFFER: usize = 64 * 1024;
/// Room for the words of four cells, rounded up to what copies fastest.
const PHRASE: usize = 32;

impl Outcomes {
    /// Writes the judge's output: a line for each first mover, with `Win`,
    /// `Lose` or `Loop` for every cell but the hole.
    ///
    /// It streams in constant memory, and `output` needs no buffer.
    ///
    /// # Errors
    ///
    /// If `output` fails.
    pub fn write_judge_output(&self, mut output: impl Write) -> io::Result<()> {
        let phrases: [Phrase; 256] = std::array::from_fn(Phrase::new);
        let mut buffer = vec![0; BUFFER + 16 * PHRASE];
        for (unwon, lost) in self.unwon.iter().zip(&self.lost) {
            let mut end = 0;
            let mut cell = 1;
            while cell < self.cells() {
                // Writing first leaves the line's last space in the buffer.
                if end >= BUFFER {
                    output.write_all(&buffer[..end])?;
                    end = 0;
                }
                let mut unwon = unwon.words()[cell / 64];
                let mut lost = lost.words()[cell / 64];
                if cell % 64 == 0 && cell + 64 <= self.cells() {
                    // A whole word of bits goes out four cells at a time.
                    for _ in 0..16 {
                        let phrase = &phrases[Phrase::index(unwon, lost)];
                        buffer[end..end + PHRASE].copy_from_slice(&phrase.text);
                        end += usize::from(phrase.length);
                        unwon >>= 4;
                        lost >>= 4;
                    }
                    cell += 64;
                } else {
                    let text = word(unwon >> (cell % 64), lost >> (cell % 64));
                    buffer[end..end + text.len()].copy_from_slice(text);
                    end += text.len();
                    cell += 1;
                }
            }
            buffer[end - 1] = b'\n';
            output.write_all(&buffer[..end])?;
        }
        output.flush()
    }
}

/// The word for the cell in the lowest bit.
fn word(unwon: u64, lost: u64) -> &'static [u8] {
    match (unwon & 1, lost & 1) {
        (0, _) => b"Win ",
        (_, 1) => b"Lose ",
        _ => b"Loop ",
    }
}

/// The words for four cells in a row.
struct Phrase {
    text: [u8; PHRASE],
    length: u8,
}

impl Phrase {
    /// Where to find the phrase for the cells in the four lowest bits.
    #[inline]
    fn index(unwon: u64, lost: u64) -> usize {
        (unwon & 0b1111 | (lost & 0b1111) << 4) as usize
    }

    /// The phrase that belongs at an [`index`](Self::index).
    fn new(index: usize) -> Self {
        let unwon = index as u64 & 0b1111;
        let lost = index as u64 >> 4;
        let mut text = [0; PHRASE];
        let mut end = 0;
        for cell in 0..4 {
            let word = word(unwon >> cell, lost >> cell);
            text[end..end + word.len()].copy_from_slice(word);
            end += word.len();
        }
        Self { text, length: end as u8 }
    }
}
