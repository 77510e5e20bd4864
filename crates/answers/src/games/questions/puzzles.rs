//! Which positions are won in so many plies, and by just one move?

use std::cell::Cell;

use loopwise_games::study::Puzzle;
use loopwise_text::{Setting, message};
use serde::ser::{Error as _, SerializeSeq};
use serde::{Serialize, Serializer};

use crate::games::solution::FoundPuzzles;
use crate::games::words::{plies, shown};
use crate::games::{Error, Settings, Solution, Step};
use crate::words::counted;
use crate::{Column, Report};

/// With no count, a sheet has this many, which fill three pages.
const FEW_PUZZLES: usize = 18;
/// A sheet with more than this would be too big to open.
const MOST_ON_A_SHEET: usize = 1000;
/// The most plies of a solution that are written out.
const LONGEST_LINE: usize = 60;

/// Some puzzles, from [`Solution::puzzles`]. Their positions are named only as they are wanted.
pub struct Puzzles<'a> {
    solution: &'a Solution,
    win_in: u32,
    /// How many of the best were asked for, unless all were.
    count: Option<usize>,
    found: FoundPuzzles<'a>,
    /// Why writing them as JSON failed, if that was no fault of the output.
    failure: Cell<Option<Error>>,
}

impl Solution {
    /// The positions that are won in exactly so many plies, and in which just one move wins at all.
    /// There is one for each set of symmetric positions.
    ///
    /// With a `count`, it takes the best so many. Those that play can reach come first, and then those
    /// with the most wrong moves that just one reply refutes.
    pub fn puzzles(
        &self,
        win_in: u32,
        count: Option<usize>,
        mut settings: Settings<'_>,
    ) -> Result<Puzzles<'_>, Error> {
        self.check_moves_to_list("finding puzzles")?;
        settings.announce(Step::Puzzles);
        let on_depth = &mut |depth| (settings.callback)(Step::Depth(depth));
        let found = self.probes.puzzles(win_in, count, self.start()?.as_deref(), on_depth)?;
        Ok(Puzzles { solution: self, win_in, count, found, failure: Cell::new(None) })
    }
}

impl Puzzles<'_> {
    /// The positions that go on a sheet.
    fn first_positions(&self) -> Result<Vec<String>, Error> {
        let most = self.count.unwrap_or(FEW_PUZZLES).min(MOST_ON_A_SHEET);
        let mut positions = Vec::new();
        (self.found.each)(&mut |puzzles| {
            puzzles
                .take(most)
                .try_for_each(|puzzle| puzzle.map(|puzzle| positions.push(puzzle.position)))
        })?;
        Ok(positions)
    }

    /// The error of the game that cut their JSON short, if one did.
    pub fn take_failure(&self) -> Option<Error> {
        self.failure.take()
    }

    /// A sheet for a game with some `name`, with the solutions on a new page. It has up to 1,000 of
    /// the best, or else the first 18.
    pub fn report(&self, name: &str) -> Result<Report, Error> {
        let positions = self.first_positions()?;
        let win_in = plies(self.win_in);
        let mut report = Report::titled(&format!("{name}: win in {win_in}"));
        if positions.is_empty() {
            report.line(format!("No position is won in exactly {win_in} by just one move."));
            report.line("If the players take turns and the winner moves last, a win takes an odd number of plies.");
            return Ok(report);
        }
        report.line(format!(
            "The player to move wins in {win_in}, and just one move wins at all. A ply is one move by either side."
        ));
        report.line(self.extent(positions.len()));

        let figure = |(place, position): (usize, &String)| {
            self.solution.figure(format!("Puzzle {}", place + 1), position)
        };
        report.figures(positions.iter().enumerate().map(figure).collect::<Result<Vec<_>, _>>()?);

        let row = |(place, position): (usize, &String)| {
            let line = self.solution.line_on_one_board(position, LONGEST_LINE)?;
            let mut moves = line.iter().map(|choice| choice.shown(40));
            let first = moves.next().unwrap_or_else(|| shown(position));
            let more = if self.win_in as usize > LONGEST_LINE { ", …" } else { "" };
            Ok::<_, Error>(vec![
                (place + 1).to_string(),
                first,
                Vec::from_iter(moves).join(", ") + more,
            ])
        };
        report.new_page();
        report.heading("Solutions");
        let columns = [
            Column::numbers("Puzzle"),
            Column::text("Winning move"),
            Column::text("Best play goes on"),
        ];
        report
            .table(columns, positions.iter().enumerate().map(row).collect::<Result<Vec<_>, _>>()?);
        Ok(report)
    }

    /// Says how many of them are shown.
    fn extent(&self, shown: usize) -> loopwise_text::Message {
        let total = self.found.total;
        let all = format!("The game has {}", counted(total, "such puzzle", "such puzzles"));
        let all =
            if self.found.is_folded { all + ", with symmetric ones counted once" } else { all };
        match (shown as u64 == total, self.count.is_some()) {
            (true, _) => message![all, "."],
            (false, true) => message![
                all,
                format!(". These {shown} were picked for their tempting wrong moves.")
            ],
            (false, false) => message![
                all,
                format!(". These are the first {shown}; "),
                Setting::Count,
                " picks the best, and ",
                Setting::Json,
                " lists all."
            ],
        }
    }
}

impl Serialize for Puzzles<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Fields<'a, 'b> {
            puzzles: List<'a, 'b>,
        }
        Fields { puzzles: List(self) }.serialize(serializer)
    }
}

/// There may be millions, so each is written as soon as it is named.
struct List<'a, 'b>(&'a Puzzles<'b>);

impl Serialize for List<'_, '_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Fields {
            position: String,
            to: String,
        }
        let mut list = serializer.serialize_seq(None)?;
        let mut written = Ok(());
        let named = (self.0.found.each)(&mut |puzzles| {
            while let (Ok(()), Some(puzzle)) = (&written, puzzles.next()) {
                let Puzzle { position, to } = puzzle?;
                written = list.serialize_element(&Fields { position, to });
            }
            Ok(())
        });
        if let Err(error) = named {
            written = Err(S::Error::custom(&error));
            self.0.failure.set(Some(error));
        }
        written.and_then(|()| list.end())
    }
}
