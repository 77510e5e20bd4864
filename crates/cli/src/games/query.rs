//! `loopwise query`

use loopwise_games::{Move, Named, Value};
use loopwise_text::fit;

use super::source::Source;
use super::{Game, Task, fate};
use crate::Failure;
use crate::json::{self, array, nullable, object, quoted};
use crate::report::{Format, Report, counted};

/// Give a position's value, rank its moves, and follow the best line
///
/// A move's value is for the player who makes it, with that move counted. Equally
/// good moves keep the rules' order. A drawn line runs until a position repeats.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    #[command(flatten)]
    format: Format,

    #[command(flatten)]
    pub(super) source: Source,

    /// A position's name, or CELL/PLAYER on a ring [default: the start]
    #[arg(allow_negative_numbers = true, help_heading = None)]
    position: Option<String>,
}

const EXAMPLES: &str = "\
Examples:
  loopwise query tic-tac-toe x../o../...
  loopwise query ring:game.txt 3/1 --json";

impl Task for Args {
    fn position(&self) -> Option<&str> {
        self.position.as_deref()
    }

    fn run<S: Named>(&self, game: &Game<S>) -> Result<(), Failure> {
        let position = &game.position(self.position.as_deref())?;
        let (solved, value) = (game.solved, game.value(position));
        let moves = solved.ranked_moves(position);
        if !self.format.json {
            return self.report(game, position, &moves).print();
        }
        let name = |position: &S::Position| json::string(&solved.name(position));
        let choice = |choice: &Move<S::Position>| {
            object(&[
                ("move", Some(&json::string(&game.move_name(position, choice, false)))),
                ("to", Some(&name(&choice.to))),
                ("outcome", Some(&quoted(choice.value.outcome()))),
                ("distance", Some(&nullable(choice.value.distance()))),
                ("again", Some(&choice.again)),
            ])
            .to_string()
        };
        // A table may yet prove damaged, so nothing is printed until all is read.
        let answer = object(&[
            ("position", Some(&name(position))),
            ("outcome", Some(&quoted(value.outcome()))),
            ("distance", Some(&nullable(value.distance()))),
            ("moves", Some(&array(|| moves.iter().map(choice)))),
            ("line", Some(&array(|| solved.best_line(position).map(|best| name(&best.to))))),
        ])
        .to_string();
        json::print(answer)
    }
}

impl Args {
    fn report<S: Named>(
        &self,
        game: &Game<S>,
        position: &S::Position,
        moves: &[Move<S::Position>],
    ) -> Report {
        let (solved, value, show) = (game.solved, game.value(position), self.format.show);
        let mut report = Report::default();
        report.line(match value {
            Value::Draw if moves.is_empty() => {
                format!("At {} the game has ended in a draw.", game.name(position))
            }
            _ => format!("At {} the player to move {}.", game.name(position), fate(value)),
        });
        if let Some(picture) = solved.picture(position, false) {
            report.gap();
            report.line(picture);
        }
        if moves.is_empty() {
            return report;
        }
        let named = |from: &S::Position, choice: &Move<S::Position>, swapped| {
            fit(&game.move_name(from, choice, swapped), 40)
                + if choice.again { " (again)" } else { "" }
        };
        let row = |choice: &Move<S::Position>| {
            vec![named(position, choice, false), game.name(&choice.to), choice.value.to_string()]
        };
        report.table(&["Move", "Leads to", "For the mover"], moves.iter().take(show).map(row));
        report.bounded(show, moves.len(), "moves");

        let (mut at, mut line, mut plies, mut swapped) = (position.clone(), Vec::new(), 0, false);
        for best in solved.best_line(position) {
            line.extend((plies < show).then(|| named(&at, &best, swapped)));
            swapped ^= !best.again;
            (at, plies) = (best.to, plies + 1);
        }
        let more = if plies > show {
            format!(", … ({} in all)", counted(plies, "ply", "plies"))
        } else {
            String::new()
        };
        let end = if solved.is_over(&at) { "ends at" } else { "comes back to" };
        report.gap();
        report.line(format!("Best line: {}{more}. It {end} {}.", line.join(", "), game.name(&at)));
        report
    }
}
