//! Lists a solved game's positions and steps, for its table.

use super::{DRAW, LOSE, MOVES, ROLL, SCORE, WIN};
use crate::chance::graph::distinct_names;
use crate::chance::rules::Turn;
use crate::chance::{Notation, Payoff, Solution};
use crate::explicit::link::Link;
use crate::graph::{MAX_TEXT, Names};
use crate::table::Error;
use crate::table::writer::Writer;

/// These columns, ready to be written.
#[derive(Default)]
pub(in crate::chance::table) struct Listing {
    records: Vec<u32>,
    texts: Names,
}

impl Listing {
    pub(in crate::chance::table) fn of<G: Notation>(solution: &Solution<G>) -> Result<Self, Error> {
        let game = solution.game();
        let names = distinct_names(solution.positions().map(|position| game.name(&position)));
        // The names come first among the texts, so each has the number of its position.
        let mut listing = Self { records: Vec::new(), texts: names.map_err(Error::Unfit)? };
        for (name, position) in (0..).zip(solution.positions()) {
            let (kind, steps) = match Turn::at(game, &position) {
                Turn::Over(payoff) => {
                    listing.add_ending(name, payoff);
                    continue;
                }
                Turn::Roll(outcomes) => (ROLL, outcomes),
                Turn::Moves(moves) => (MOVES, moves.into_iter().map(|step| (1, step)).collect()),
            };
            listing.records.extend([kind, name, steps.len() as u32]);
            for (index, (weight, step)) in steps.into_iter().enumerate() {
                let to = solution.number(&step.to).ok_or_else(|| {
                    Error::Unfit("its rules have changed; solve it again".to_owned())
                })?;
                listing.records.push(Link::new(to as u32, step.again).into());
                listing.add_text(itoa::Buffer::new().format(weight));
                listing.add_text(&step.points.to_string());
                listing.add_text(&game.step_name(&position, index).unwrap_or_default());
            }
            if listing.texts.bytes() > MAX_TEXT {
                return Err(Error::Unfit("its names take over 4000 MB; shorten them".to_owned()));
            }
        }
        Ok(listing)
    }

    fn add_ending(&mut self, name: u32, payoff: Payoff) {
        let kind = match payoff {
            Payoff::Win => WIN,
            Payoff::Lose => LOSE,
            Payoff::Draw => DRAW,
            Payoff::Score(_) => SCORE,
        };
        self.records.extend([kind, name]);
        if let Payoff::Score(score) = payoff {
            self.add_text(&score.to_string());
        }
    }

    fn add_text(&mut self, text: &str) {
        self.records.push(self.texts.number(text));
    }

    pub(in crate::chance::table) fn write(&self, writer: &mut Writer<'_>) -> Result<(), Error> {
        let (texts, ends) = self.texts.parts();
        writer.numbers(&self.records)?;
        writer.numbers(ends)?;
        writer.numbers(texts.as_bytes())
    }
}
