//! A game against the machine, as a state machine. A front end feeds it, and shows what it says.

mod any;
mod history;
pub(super) mod naming;
mod opponent;
mod review;
pub(super) mod view;

pub use any::AnyPlay;
use history::{History, Turn};
use loopwise_games::chance::Score;
use loopwise_games::{Outcome, Value, table};
use loopwise_text::fit;
use naming::Offer;
pub use opponent::Opponent;
use view::Scene;
pub use view::View;

use super::words::{plies, shown};
use super::{Choice, Error, Solution};
use crate::Report;

pub(super) const HELP: &str = "Type a move or its #number, or else hint, undo, moves or quit.";
/// The widest that a move's name is shown.
const MOVE_WIDTH: usize = 60;
/// The most moves that are listed at the start of a turn, and when the user asks for them.
pub(super) const FEW_MOVES: usize = 12;
pub(super) const MANY_MOVES: usize = 1000;

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// The person.
    User,
    /// loopwise. At its best it wins as fast as it can, loses as slowly, and in a draw sets traps.
    Machine,
}

impl Side {
    pub(super) fn other(self) -> Self {
        match self {
            Self::User => Self::Machine,
            Self::Machine => Self::User,
        }
    }
}

/// What a [`Play`] is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum State {
    /// Give it a line with [`Play::user_types`].
    UserToMove,
    /// Call [`Play::machine_moves`].
    MachineToMove,
    /// The game has ended, or the user has quit.
    Over,
}

/// A game between the user and the machine. Each step returns what to tell the user.
///
/// ```
/// use loopwise_answers::games::{AnyPlay, Opponent, Play, Settings, Side, Source, State, open};
///
/// let solution = open(Source::BuiltIn("tic-tac-toe"), &Default::default())?.solve(Settings::new())?;
/// let (mut play, _greeting) = Play::begin(solution, None, Side::User, Opponent::perfect(0))?;
/// play.user_types("b2")?;
/// assert_eq!((play.position(), play.state()), (".../.x./...", State::MachineToMove));
/// play.machine_moves()?;
/// play.user_types("undo")?;
/// assert_eq!((play.position(), play.state()), (".../.../...", State::UserToMove));
/// # Ok::<(), loopwise_answers::games::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Play {
    solution: Solution,
    history: History,
    opponent: Opponent,
    is_over: bool,
    /// The user's moves in the rules' order. In ranked order, they would give the answer away.
    moves: Vec<Choice>,
}

impl Play {
    /// Starts from a position, or from the game's start.
    pub fn begin(
        solution: Solution,
        position: Option<&str>,
        first: Side,
        opponent: Opponent,
    ) -> Result<(Self, Report), Error> {
        let position = solution.named_or_start(position)?.position;
        let history = History::new(Turn { position, mover: first });
        let mut play = Self { solution, history, opponent, is_over: false, moves: Vec::new() };
        let mut report = Report::default();
        report.line(HELP);
        if !opponent.is_perfect() {
            let (level, perfect) = (opponent.level(), Opponent::PERFECT);
            report.line(format!(
                "I play at level {level} of {perfect}, with the seed {}.",
                opponent.seed
            ));
        }
        play.begin_turn(&mut report)?;
        Ok((play, report))
    }

    /// The move that perfect play makes here, for either side.
    fn best_move(&self) -> Result<Option<Choice>, Error> {
        self.solution.probes.trickiest_move(self.position(), self.history.is_swapped())
    }

    fn ranked_moves(&self) -> Result<Vec<Choice>, Error> {
        Ok(self
            .solution
            .probes
            .ranking(self.position(), self.history.is_swapped(), usize::MAX)?
            .best)
    }

    fn offers(&self) -> Vec<Offer<'_>> {
        fn offer(choice: &Choice) -> Offer<'_> {
            let Choice { index, ref to, again, .. } = *choice;
            Offer {
                index,
                label: choice.label(),
                shown: choice.shown(MOVE_WIDTH),
                to,
                again,
                points: Score::ZERO,
            }
        }
        self.moves.iter().map(offer).collect()
    }

    fn undo(&mut self, report: &mut Report) -> Result<(), Error> {
        if self.history.take_back_users_move() {
            return self.begin_turn(report);
        }
        report.line("You have made no move to take back.");
        Ok(())
    }

    fn make_for_user(&mut self, choice: Choice, report: &mut Report) -> Result<(), Error> {
        let best = self.solution.entry(self.position())?.value;
        if choice.value.outcome() != best.outcome() {
            let thrown = best.outcome();
            // A move's distance counts the move itself, which has now been made.
            let prospect = match choice.value {
                Value::Lose(0 | 1) => "I have won".to_owned(),
                Value::Lose(distance) => prospect(Value::Lose(distance - 1)),
                draw => prospect(draw),
            };
            report.line(format!("That threw away the {thrown}: {prospect} now."));
        }
        self.make(choice, report)
    }

    fn make(&mut self, choice: Choice, report: &mut Report) -> Result<(), Error> {
        self.history.push(choice);
        self.begin_turn(report)
    }

    /// Sees whether play has ended at the latest position, and shows it to the user if need be.
    fn begin_turn(&mut self, report: &mut Report) -> Result<(), Error> {
        let Turn { position, mover } = self.history.now().clone();
        self.is_over = true;
        if self.solution.probes.is_over(&position)? {
            self.show_board(report)?;
            report.line(match (self.solution.entry(&position)?.value.outcome(), mover) {
                (Outcome::Draw, _) => "It is a draw.",
                (Outcome::Win, Side::User) | (Outcome::Lose, Side::Machine) => "You win.",
                (Outcome::Win, Side::Machine) | (Outcome::Lose, Side::User) => "I win.",
            });
            return Ok(());
        }
        if self.history.has_repeated() {
            self.show_board(report)?;
            report.line("This position has come up before, so it is a draw.");
            return Ok(());
        }
        if mover == Side::User {
            self.moves = self.ranked_moves()?;
            self.moves.sort_by_key(|choice| choice.index);
            self.show_board(report)?;
            report.diagram(naming::list(&self.offers(), FEW_MOVES));
        }
        self.is_over = false;
        Ok(())
    }

    fn show_board(&self, report: &mut Report) -> Result<(), Error> {
        report.gap();
        match self.solution.probes.board(self.position(), self.history.is_swapped())? {
            Some(board) => report.board(&board),
            None => report.line(format!("At {}.", shown(self.position()))),
        }
        Ok(())
    }
}

impl AnyPlay for Play {
    fn state(&self) -> State {
        match self.history.now().mover {
            _ if self.is_over => State::Over,
            Side::User => State::UserToMove,
            Side::Machine => State::MachineToMove,
        }
    }

    fn position(&self) -> &str {
        &self.history.now().position
    }

    fn machine_moves(&mut self) -> Result<Report, Error> {
        let mut report = Report::default();
        if self.state() != State::MachineToMove {
            return Ok(report);
        }
        let choice = match self.opponent.is_perfect() {
            true => self.best_move()?,
            false => self.opponent.choose(&self.ranked_moves()?, self.history.moves.len()).cloned(),
        };
        let choice = choice.ok_or(table::Error::Malformed)?;
        report.line(format!("I play {}.", choice.shown(MOVE_WIDTH)));
        self.make(choice, &mut report)?;
        Ok(report)
    }

    fn user_types(&mut self, line: &str) -> Result<Report, Error> {
        let mut report = Report::default();
        if self.state() != State::UserToMove {
            return Ok(report);
        }
        match line.trim() {
            "quit" => self.is_over = true,
            "" | "help" | "?" => report.line(HELP),
            "moves" => report.diagram(naming::list(&self.offers(), MANY_MOVES)),
            "hint" => {
                let best = self.best_move()?.ok_or(table::Error::Malformed)?;
                report.line(format!("Play {}: {}.", best.shown(MOVE_WIDTH), prospect(best.value)));
            }
            "undo" => self.undo(&mut report)?,
            typed => match naming::choose(&self.offers(), typed) {
                Ok(index) => self.make_for_user(self.moves[index].clone(), &mut report)?,
                Err(remedy) => {
                    report.line(format!("`{}` is not one move here; {remedy}", fit(typed, 40)));
                }
            },
        }
        Ok(report)
    }

    fn move_names(&self) -> Vec<String> {
        self.moves.iter().map(|choice| choice.label().to_owned()).collect()
    }

    fn view(&self) -> Result<View, Error> {
        let value = match (self.solution.entry(self.position())?.value, self.history.now().mover) {
            (Value::Win(distance), Side::Machine) => Value::Lose(distance),
            (Value::Lose(distance), Side::Machine) => Value::Win(distance),
            (value, _) => value,
        };
        let worths = self.moves.iter().map(|choice| choice.value.to_string());
        let scene = Scene {
            position: self.position(),
            state: self.state(),
            is_swapped: self.history.is_swapped(),
            moves: self.offers().into_iter().zip(worths).collect(),
            prospect: format!("From here {}.", prospect(value)),
            win_chance: None,
        };
        scene.view(self.solution.boards())
    }

    fn review(&self) -> Result<Report, Error> {
        review::review(&self.solution, &self.history)
    }
}

/// What a value means for the user.
fn prospect(value: Value) -> String {
    match value {
        Value::Win(distance) => format!("you can win in {}", plies(distance)),
        Value::Lose(distance) => format!("I can win in {}", plies(distance)),
        Value::Draw => "it is a draw with best play".to_owned(),
    }
}
