//! A game with dice against best play, as a state machine. A front end feeds it, and shows what it says.

use std::collections::HashSet;

use fastrand::Rng;
use loopwise_games::chance::{Payoff, Score};
use loopwise_pictures::board::Board;
use loopwise_text::fit;

use super::words::{difference, in_a_column};
use super::{Choice, Next, Solution};
use crate::Report;
use crate::games::play::naming::{self, Offer};
use crate::games::play::view::Scene;
use crate::games::play::{FEW_MOVES, HELP, MANY_MOVES};
use crate::games::words::shown;
use crate::games::{AnyPlay, Error, Opponent, Side, State, View};

/// Play is given up after so many steps in a row that leave the user nothing to choose.
const MOST_STEPS_UNASKED: u32 = 10_000;

/// A game between the user and the machine, which also rolls the dice and makes forced moves. Each
/// step returns what to tell the user.
///
/// ```
/// use loopwise_answers::games::chance::Play;
/// use loopwise_answers::games::{AnyPlay, Opponent, Settings, Side, Source, State, open};
///
/// let solution = open(Source::BuiltIn("pig:20"), &Default::default())?.solve_for_bounds(Settings::new())?;
/// let (mut play, _greeting) = Play::begin(solution, Some("0,0,4"), Side::User, Opponent::perfect(7))?;
/// play.user_types("hold")?;
/// assert_eq!((play.position(), play.state()), ("0,4,0", State::MachineToMove));
/// # Ok::<(), loopwise_answers::games::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Play {
    solution: Solution,
    opponent: Opponent,
    is_scored: bool,
    now: Moment,
    /// What happens now, unless play is over.
    next: Option<Next>,
    /// The moment before each of the user's choices.
    history: Vec<Moment>,
    steps_unasked: u32,
}

/// All that `undo` takes back. The dice are part of it, so they fall the same way again.
#[derive(Clone, Debug)]
struct Moment {
    position: String,
    mover: Side,
    is_swapped: bool,
    dice: Rng,
    /// The user's points so far, less the machine's.
    points: f64,
    /// What the user's mistakes have cost in all.
    cost: f64,
    /// Each of those mistakes in words.
    mistakes: Vec<String>,
    /// How many steps have been taken.
    steps: usize,
    /// The positions since the last roll, each with who was to move.
    seen: HashSet<(String, Side)>,
}

impl Play {
    /// Starts from a position, or from the game's start. The same seed and moves give the same rolls.
    pub fn begin(
        solution: Solution,
        position: Option<&str>,
        first: Side,
        opponent: Opponent,
    ) -> Result<(Self, Report), Error> {
        let (position, value) = solution.named_or_start(position)?;
        let seed = opponent.seed;
        let dice = Rng::with_seed(seed);
        let now = Moment {
            position,
            mover: first,
            is_swapped: false,
            dice,
            points: 0.0,
            cost: 0.0,
            mistakes: Vec::new(),
            steps: 0,
            seen: HashSet::new(),
        };
        let is_scored = value.win_chance().is_none();
        let mut play = Self {
            solution,
            opponent,
            is_scored,
            now,
            next: None,
            history: Vec::new(),
            steps_unasked: 0,
        };
        let mut report = Report::default();
        report.line(format!("{HELP} The dice have the seed {seed}."));
        if !opponent.is_perfect() {
            report.line(format!("I play at level {} of {}.", opponent.level(), Opponent::PERFECT));
        }
        play.begin_step(&mut report)?;
        Ok((play, report))
    }

    fn roll<'a>(&mut self, outcomes: &'a [Choice]) -> &'a Choice {
        self.now.seen.clear();
        let mut left = self.now.dice.f64();
        let has_come_up = |outcome: &&Choice| {
            left -= outcome.chance.as_ref().map_or(0.0, |chance| chance.to_f64());
            left < 0.0
        };
        outcomes.iter().find(has_come_up).unwrap_or(&outcomes[outcomes.len() - 1])
    }

    fn promise(&self, choice: &Choice) -> String {
        let worth = in_a_column(&choice.value);
        if self.is_scored {
            format!("is worth {worth}")
        } else {
            format!("wins {worth} of the time")
        }
    }

    fn undo(&mut self, report: &mut Report) -> Result<(), Error> {
        let Some(earlier) = self.history.pop() else {
            report.line("You have made no move to take back.");
            return Ok(());
        };
        self.now = earlier;
        self.begin_step(report)
    }

    fn make_for_user(
        &mut self,
        choice: &Choice,
        best: &Choice,
        report: &mut Report,
    ) -> Result<(), Error> {
        self.history.push(self.now.clone());
        self.steps_unasked = 0;
        if !choice.may_be_best {
            let cost = best.value.estimate() - choice.value.estimate();
            self.now.cost += cost;
            let cost = difference(cost, self.is_scored);
            let mistake = format!(
                "At {}, your {} cost {cost}; {} was best.",
                shown(self.position()),
                choice.shown(),
                best.shown()
            );
            self.now.mistakes.push(mistake);
            report.line(format!(
                "That cost {cost}: {} was best, and {}.",
                best.shown(),
                self.promise(best)
            ));
        }
        self.make(choice, report)
    }

    fn make(&mut self, choice: &Choice, report: &mut Report) -> Result<(), Error> {
        self.score(choice.points);
        let now = &mut self.now;
        now.steps += 1;
        let left = std::mem::replace(&mut now.position, choice.to.clone());
        if choice.chance.is_none() {
            now.seen.insert((left, now.mover));
        }
        if !choice.again {
            now.mover = now.mover.other();
            now.is_swapped = !now.is_swapped;
        }
        self.begin_step(report)
    }

    /// Gives points to the player to move.
    fn score(&mut self, points: Score) {
        let points = points.numerator() as f64 / points.denominator() as f64;
        self.now.points += if self.now.mover == Side::User { points } else { -points };
    }

    /// Sees whether play has ended at the latest position, and shows it to the user if need be.
    fn begin_step(&mut self, report: &mut Report) -> Result<(), Error> {
        let next = self.solution.next(self.position())?;
        self.next = Some(next.clone());
        let ending = if let Next::Over(payoff) = next {
            self.score(payoff.score());
            self.result(payoff)
        } else if self.now.seen.contains(&(self.now.position.clone(), self.now.mover)) {
            // No one move of the circle was a mistake, but together they give up any lead.
            let (_, value) = self.solution.entry(self.position())?;
            let lead = if self.now.mover == Side::User {
                value.bounds().low()
            } else {
                -value.bounds().high()
            };
            self.now.cost += lead.max(0.0);
            format!(
                "This position has come up again with no roll between. {}",
                self.result(Payoff::Draw)
            )
        } else if self.steps_unasked >= MOST_STEPS_UNASKED {
            format!(
                "Play has gone on for {MOST_STEPS_UNASKED} steps with no choice for you, so it stops here."
            )
        } else {
            if self.state() == State::UserToMove {
                self.show_board(report)?;
                report.diagram(naming::list(&offers(next.choices()), FEW_MOVES));
            }
            return Ok(());
        };
        self.show_board(report)?;
        self.end(report, &ending);
        Ok(())
    }

    fn result(&self, payoff: Payoff) -> String {
        match (payoff, self.now.mover) {
            _ if self.is_scored => {
                format!("You score {} in all.", (self.now.points * 1e9).round() / 1e9 + 0.0)
            }
            (Payoff::Win, Side::User) | (Payoff::Lose, Side::Machine) => "You win.".to_owned(),
            (Payoff::Win, Side::Machine) => "I win.".to_owned(),
            (Payoff::Lose, Side::User) => "You lose.".to_owned(),
            _ => "It is a draw.".to_owned(),
        }
    }

    fn end(&mut self, report: &mut Report, ending: &str) {
        self.next = None;
        report.line(ending);
        if self.now.cost > 0.0 {
            report.line(format!(
                "Your mistakes cost {} in all.",
                difference(self.now.cost, self.is_scored)
            ));
        } else if !self.history.is_empty() {
            report.line("You made no mistake.");
        }
    }

    fn show_board(&self, report: &mut Report) -> Result<(), Error> {
        report.gap();
        match self.solution.board_as_seen(self.position(), self.now.is_swapped)? {
            Some(board) => report.board(&board),
            None => report.line(format!("At {}.", shown(self.position()))),
        }
        Ok(())
    }
}

impl AnyPlay for Play {
    fn state(&self) -> State {
        match &self.next {
            None => State::Over,
            Some(Next::Moves(moves)) if self.now.mover == Side::User && moves.len() > 1 => {
                State::UserToMove
            }
            Some(_) => State::MachineToMove,
        }
    }

    fn position(&self) -> &str {
        &self.now.position
    }

    fn machine_moves(&mut self) -> Result<Report, Error> {
        let mut report = Report::default();
        let (State::MachineToMove, Some(next)) = (self.state(), self.next.clone()) else {
            return Ok(report);
        };
        let (verb, choice) = match (&next, self.now.mover) {
            (Next::Roll(outcomes), Side::User) => ("You roll", self.roll(outcomes)),
            (Next::Roll(outcomes), Side::Machine) => ("I roll", self.roll(outcomes)),
            (_, Side::User) => ("Your only move is", &next.choices()[0]),
            (_, Side::Machine) => {
                let moves = next.choices();
                ("I play", &moves[self.opponent.choose_among(moves.len(), self.now.steps)])
            }
        };
        report.line(format!("{verb} {}{}.", choice.shown(), for_points(choice.points)));
        self.steps_unasked += 1;
        self.make(choice, &mut report)?;
        Ok(report)
    }

    fn user_types(&mut self, line: &str) -> Result<Report, Error> {
        let mut report = Report::default();
        let (State::UserToMove, Some(Next::Moves(moves))) = (self.state(), self.next.clone())
        else {
            return Ok(report);
        };
        let best = &moves[0];
        match line.trim() {
            "quit" => self.end(&mut report, "You have quit."),
            "" | "help" | "?" => report.line(HELP),
            "moves" => report.diagram(naming::list(&offers(&moves), MANY_MOVES)),
            "hint" => report.line(format!("Play {}, which {}.", best.shown(), self.promise(best))),
            "undo" => self.undo(&mut report)?,
            typed => match naming::choose(&offers(&moves), typed) {
                Ok(index) => {
                    let choice = moves.iter().find(|choice| choice.index == index).unwrap_or(best);
                    self.make_for_user(choice, best, &mut report)?;
                }
                Err(remedy) => {
                    report.line(format!("`{}` is not one move here; {remedy}", fit(typed, 40)))
                }
            },
        }
        Ok(report)
    }

    fn move_names(&self) -> Vec<String> {
        let Some(Next::Moves(moves)) = &self.next else { return Vec::new() };
        offers(moves).iter().map(|offer| offer.label.to_owned()).collect()
    }

    fn view(&self) -> Result<View, Error> {
        let (_, value) = self.solution.entry(self.position())?;
        let is_users = self.now.mover == Side::User;
        let win_chance =
            value.win_chance().map(|chance| if is_users { chance } else { 1.0 - chance });
        let prospect = match win_chance {
            Some(chance) => format!("With best play you win {:.1}% of the time.", 100.0 * chance),
            None => {
                let to_come = if is_users { value.estimate() } else { -value.estimate() };
                format!("With best play you can expect {:.2} in all.", self.now.points + to_come)
            }
        };
        let choices = self.next.as_ref().map_or(&[][..], Next::choices);
        let mut in_order = Vec::from_iter(choices);
        in_order.sort_by_key(|choice| choice.index);
        let worths = in_order.into_iter().map(|choice| in_a_column(&choice.value));
        let scene = Scene {
            position: self.position(),
            state: self.state(),
            is_swapped: self.now.is_swapped,
            moves: offers(choices).into_iter().zip(worths).collect(),
            prospect,
            win_chance,
        };
        scene.view(|position, swapped| {
            Ok(self.solution.board_as_seen(position, swapped)?.as_deref().map(Board::of_text))
        })
    }

    fn review(&self) -> Result<Report, Error> {
        let mut report = Report::default();
        if !self.now.mistakes.is_empty() {
            report.gap();
            report.line("Review:");
            self.now.mistakes.iter().for_each(|mistake| report.line(mistake.as_str()));
        }
        Ok(report)
    }
}

/// The moves in the rules' order. In ranked order, they would give the answer away.
fn offers(moves: &[Choice]) -> Vec<Offer<'_>> {
    fn offer(choice: &Choice) -> Offer<'_> {
        let Choice { index, ref to, again, points, .. } = *choice;
        Offer {
            index,
            label: choice.label(),
            shown: choice.shown() + &for_points(points),
            to,
            again,
            points,
        }
    }
    let mut offers = Vec::from_iter(moves.iter().map(offer));
    offers.sort_by_key(|offer| offer.index);
    offers
}

fn for_points(points: Score) -> String {
    if points.is_zero() {
        String::new()
    } else {
        format!(" for {}", crate::words::counted(points, "point", "points"))
    }
}
