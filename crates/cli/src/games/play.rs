//! `loopwise play`

use std::collections::HashMap;
use std::io::{self, BufRead, Write};

use loopwise_games::{Move, Named, Outcome, Value};
use loopwise_text::{fit, nearest};

use super::source::Source;
use super::{Game, Task};
use crate::report::counted;
use crate::{Failure, output};

/// Play against perfect play, with hints and undo
///
/// The machine wins as fast as it can and loses as slowly. In a draw it leaves you
/// the most ways to go wrong. A position that comes up again ends the game as a draw.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// Let the machine move first
    #[arg(long)]
    second: bool,

    #[command(flatten)]
    pub(super) source: Source,

    /// Where to play from [default: the start]
    #[arg(allow_negative_numbers = true, help_heading = None)]
    position: Option<String>,
}

const EXAMPLES: &str = "\
Examples:
  loopwise play tic-tac-toe
  loopwise play ring:game.txt 3/1 --second";

const HELP: &str = "Type a move or its #number, or else hint, undo, moves or quit.";
/// More moves than this are listed only when asked for.
const FEW_MOVES: usize = 12;

impl Args {
    pub(super) fn check(&self) -> Result<(), Failure> {
        match self.source.reads_standard_input() {
            true => Err(Failure::Refused(
                "play reads your moves from standard input; give the game by name, or as a file"
                    .to_owned(),
            )),
            false => Ok(()),
        }
    }
}

impl Task for Args {
    fn position(&self) -> Option<&str> {
        self.position.as_deref()
    }

    fn run<S: Named>(&self, game: &Game<S>) -> Result<(), Failure> {
        let history = vec![(game.position(self.position.as_deref())?, !self.second)];
        output::write(|output| {
            Table { game, history, second: self.second, output }.play(&mut io::stdin().lock())
        })
    }
}

struct Table<'a, S: Named> {
    game: &'a Game<'a, S>,
    /// Each position so far, and whether it was the user's turn.
    history: Vec<(S::Position, bool)>,
    second: bool,
    output: &'a mut dyn Write,
}

impl<S: Named> Table<'_, S> {
    fn now(&self) -> (S::Position, bool) {
        self.history[self.history.len() - 1].clone()
    }

    /// Whether the player to move is not the one who began.
    fn is_swapped(&self) -> bool {
        self.now().1 == self.second
    }

    fn play(&mut self, input: &mut impl BufRead) -> io::Result<()> {
        writeln!(self.output, "{HELP}")?;
        let mut first_seen = HashMap::new();
        loop {
            let (position, yours) = self.now();
            let Some(best) = self.game.solved.trickiest_move(&position) else {
                return self.end(match (self.game.value(&position).outcome(), yours) {
                    (Outcome::Draw, _) => "It is a draw.",
                    (Outcome::Win, true) | (Outcome::Lose, false) => "You win.",
                    _ => "I win.",
                });
            };
            // Undoing leaves entries behind, which the history no longer bears out.
            let turn = self.history.len() - 1;
            let first = first_seen.entry(self.now()).or_insert(turn);
            if self.history.get(*first) != Some(&self.now()) {
                *first = turn;
            }
            if *first < turn {
                return self.end("This position has come up before, so it is a draw.");
            } else if !yours {
                writeln!(self.output, "I play {}.", self.named(&best))?;
                self.history.push((best.to, !best.again));
            } else if !self.ask(input, &best)? {
                return Ok(());
            }
        }
    }

    fn show(&mut self) -> io::Result<()> {
        let (position, _) = self.now();
        let picture = self.game.solved.picture(&position, self.is_swapped());
        writeln!(
            self.output,
            "\n{}",
            picture.unwrap_or_else(|| format!("At {}.", self.game.name(&position)))
        )
    }

    fn end(&mut self, result: &str) -> io::Result<()> {
        self.show()?;
        writeln!(self.output, "{result}")
    }

    fn named(&self, choice: &Move<S::Position>) -> String {
        fit(&self.game.move_name(&self.now().0, choice, self.is_swapped()), 60)
            + if choice.again { " (again)" } else { "" }
    }

    /// The user's turn. Returns whether play goes on.
    fn ask(&mut self, input: &mut impl BufRead, best: &Move<S::Position>) -> io::Result<bool> {
        let mut moves = self.game.solved.ranked_moves(&self.now().0);
        // In their ranked order, they would give the answer away.
        moves.sort_by_key(|choice| choice.index);
        self.show()?;
        self.list(&moves, FEW_MOVES)?;
        loop {
            write!(self.output, "> ")?;
            self.output.flush()?;
            let mut line = Vec::new();
            if io::Read::take(&mut *input, 1 << 20).read_until(b'\n', &mut line).unwrap_or(0) == 0 {
                return writeln!(self.output).map(|()| false);
            }
            match String::from_utf8_lossy(&line).trim() {
                "quit" => return Ok(false),
                "" | "help" | "?" => writeln!(self.output, "{HELP}")?,
                "moves" => self.list(&moves, 1000)?,
                "hint" => {
                    writeln!(self.output, "Play {}: {}.", self.named(best), prospect(best.value))?
                }
                "undo" => match self.history[..self.history.len() - 1]
                    .iter()
                    .rposition(|(_, yours)| *yours)
                {
                    None => writeln!(self.output, "You have made no move to take back.")?,
                    Some(turn) => {
                        self.history.truncate(turn + 1);
                        return Ok(true);
                    }
                },
                typed => match self.choose(&moves, typed) {
                    Ok(choice) => return self.make(choice, best.value).map(|()| true),
                    Err(remedy) => writeln!(
                        self.output,
                        "`{}` is not one move here; {remedy}",
                        fit(typed, 40)
                    )?,
                },
            }
        }
    }

    fn list(&mut self, moves: &[Move<S::Position>], most: usize) -> io::Result<()> {
        let listed = moves
            .iter()
            .take(most)
            .map(|choice| format!("#{} {}", choice.index + 1, self.named(choice)));
        let more = (moves.len() > most).then(|| format!("and {} more", moves.len() - most));
        let listed = Vec::from_iter(listed.chain(more));
        let widest = listed.iter().map(String::len).max().unwrap_or(0);
        listed
            .chunks((78 / (widest + 3)).max(1))
            .try_for_each(|row| writeln!(self.output, "  {}", row.join("   ")))
    }

    /// By its name, where it leads, its number, and then its name in any letter case.
    fn choose<'m>(
        &self,
        moves: &'m [Move<S::Position>],
        typed: &str,
    ) -> Result<&'m Move<S::Position>, String> {
        let (game, from) = (self.game, self.now().0);
        let names = Vec::from_iter(
            moves.iter().map(|choice| game.move_name(&from, choice, self.is_swapped())),
        );
        let fits = |choice: &Move<S::Position>, way: u8| match way {
            0 => names[choice.index] == typed,
            1 => game.solved.name(&choice.to) == typed,
            2 => {
                typed.strip_prefix('#').is_some_and(|number| number.parse() == Ok(choice.index + 1))
            }
            _ => names[choice.index].trim_start_matches('+').eq_ignore_ascii_case(typed),
        };
        for way in 0..4 {
            let mut matches = moves.iter().filter(|choice| fits(choice, way));
            if let Some(first) = matches.next() {
                let alike =
                    matches.all(|other| (&other.to, other.again) == (&first.to, first.again));
                return if alike {
                    Ok(first)
                } else {
                    Err("several go by that, so give its #number".to_owned())
                };
            }
        }
        Err(nearest(typed, &names).unwrap_or_else(|| "type moves to list them".to_owned()))
    }

    fn make(&mut self, choice: &Move<S::Position>, best: Value) -> io::Result<()> {
        if choice.value.outcome() != best.outcome() {
            let thrown = if best == Value::Draw { "draw" } else { "win" };
            writeln!(self.output, "That threw away the {thrown}: {} now.", prospect(choice.value))?;
        }
        self.history.push((choice.to.clone(), choice.again));
        Ok(())
    }
}

fn prospect(value: Value) -> String {
    match value {
        Value::Win(plies) => format!("you can win in {}", counted(plies, "ply", "plies")),
        Value::Lose(plies) => format!("I can win in {}", counted(plies, "ply", "plies")),
        Value::Draw => "it is a draw with best play".to_owned(),
    }
}
