//! A game against perfect play, as a state machine. A front end feeds it, and shows what it says.

mod history;
pub(super) mod naming;

use history::{History, Turn};
use loopwise_games::chance::Score;
use loopwise_games::{Outcome, Value};
use loopwise_text::fit;
use naming::Offer;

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
    /// loopwise, which wins as fast as it can and loses as slowly. In a draw it sets traps.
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
/// use loopwise_answers::games::{Play, Settings, Side, Source, State, open};
///
/// let solution = open(Source::BuiltIn("tic-tac-toe"), &Default::default())?.solve(Settings::new())?;
/// let (mut play, _greeting) = Play::begin(solution, None, Side::User)?;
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
    /// The move that the machine would make here, for either side. There is none once play is over.
    best: Option<Choice>,
    /// The user's moves in the rules' order. In ranked order, they would give the answer away.
    moves: Vec<Choice>,
}

impl Play {
    /// Starts from a position, or from the game's start.
    pub fn begin(
        solution: Solution,
        position: Option<&str>,
        first: Side,
    ) -> Result<(Self, Report), Error> {
        let position = solution.named_or_start(position)?.position;
        let history = History::new(Turn { position, mover: first });
        let mut play = Self { solution, history, best: None, moves: Vec::new() };
        let mut report = Report::default();
        report.line(HELP);
        play.begin_turn(&mut report)?;
        Ok((play, report))
    }

    /// What it is waiting for.
    pub fn state(&self) -> State {
        match (&self.best, self.history.now().mover) {
            (None, _) => State::Over,
            (Some(_), Side::User) => State::UserToMove,
            (Some(_), Side::Machine) => State::MachineToMove,
        }
    }

    /// The name of the position that play has reached.
    pub fn position(&self) -> &str {
        &self.history.now().position
    }

    /// Makes one move for the machine. In any other state it does nothing.
    pub fn machine_moves(&mut self) -> Result<Report, Error> {
        let mut report = Report::default();
        if let (State::MachineToMove, Some(best)) = (self.state(), self.best.clone()) {
            report.line(format!("I play {}.", best.shown(MOVE_WIDTH)));
            self.make(best, &mut report)?;
        }
        Ok(report)
    }

    /// Takes a move, or a word such as `hint`, from the user. In any other state it does nothing.
    pub fn user_types(&mut self, line: &str) -> Result<Report, Error> {
        let mut report = Report::default();
        let (State::UserToMove, Some(best)) = (self.state(), self.best.clone()) else {
            return Ok(report);
        };
        match line.trim() {
            "quit" => self.best = None,
            "" | "help" | "?" => report.line(HELP),
            "moves" => report.diagram(naming::list(&self.offers(), MANY_MOVES)),
            "hint" => {
                report.line(format!("Play {}: {}.", best.shown(MOVE_WIDTH), prospect(best.value)));
            }
            "undo" => self.undo(&mut report)?,
            typed => match naming::choose(&self.offers(), typed) {
                Ok(index) => {
                    self.make_for_user(self.moves[index].clone(), best.value, &mut report)?
                }
                Err(remedy) => {
                    report.line(format!("`{}` is not one move here; {remedy}", fit(typed, 40)));
                }
            },
        }
        Ok(report)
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

    fn make_for_user(
        &mut self,
        choice: Choice,
        best: Value,
        report: &mut Report,
    ) -> Result<(), Error> {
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
        let mover = self.history.now().mover;
        let mover = if choice.again { mover } else { mover.other() };
        self.history.push(Turn { position: choice.to, mover });
        self.begin_turn(report)
    }

    /// Sees whether play has ended at the latest position, and shows it to the user if need be.
    fn begin_turn(&mut self, report: &mut Report) -> Result<(), Error> {
        let Turn { position, mover } = self.history.now().clone();
        let swapped = self.history.is_swapped();
        self.best = None;

        let Some(best) = self.solution.probes.trickiest_move(&position, swapped)? else {
            self.show_board(report)?;
            report.line(match (self.solution.entry(&position)?.value.outcome(), mover) {
                (Outcome::Draw, _) => "It is a draw.",
                (Outcome::Win, Side::User) | (Outcome::Lose, Side::Machine) => "You win.",
                (Outcome::Win, Side::Machine) | (Outcome::Lose, Side::User) => "I win.",
            });
            return Ok(());
        };
        if self.history.has_repeated() {
            self.show_board(report)?;
            report.line("This position has come up before, so it is a draw.");
            return Ok(());
        }
        if mover == Side::User {
            self.moves = self.solution.probes.ranking(&position, swapped, usize::MAX)?.best;
            self.moves.sort_by_key(|choice| choice.index);
            self.show_board(report)?;
            report.diagram(naming::list(&self.offers(), FEW_MOVES));
        }
        self.best = Some(best);
        Ok(())
    }

    fn show_board(&self, report: &mut Report) -> Result<(), Error> {
        report.gap();
        match self.solution.probes.board(self.position(), self.history.is_swapped())? {
            Some(board) => report.diagram(board),
            None => report.line(format!("At {}.", shown(self.position()))),
        }
        Ok(())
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
