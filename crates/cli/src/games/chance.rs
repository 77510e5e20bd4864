//! The flags for games with dice or scores.

use loopwise_answers::games::{Game, Settings};
use loopwise_dice::DiceSet;

use crate::dice::note_explosions;
use crate::{Failure, output};

#[derive(clap::Args, Default)]
#[command(next_help_heading = "Games with dice or scores")]
pub(super) struct ChanceFlags {
    /// The most that a position's lower and upper bounds may be apart [default: 1e-9]
    #[arg(long, value_name = "WIDTH", allow_negative_numbers = true, value_parser = parse_width)]
    within: Option<f64>,

    /// Find the values as fractions too, in a game of up to 200000 positions
    #[arg(long)]
    exact: bool,

    /// Play Pig with this die, such as d8 or 0,1; its lowest face busts
    #[arg(long, value_name = "DIE", allow_hyphen_values = true, value_parser = parse_die)]
    die: Option<DiceSet>,
}

fn parse_width(text: &str) -> Result<f64, &'static str> {
    let width = text.parse().ok().filter(|&width: &f64| width > 0.0 && width.is_finite());
    width.ok_or("write a number above 0, such as 1e-6, or use --exact")
}

fn parse_die(text: &str) -> Result<DiceSet, String> {
    match DiceSet::parse([text]).map_err(|error| error.to_string())? {
        set if set.dice().len() == 1 => Ok(set),
        _ => Err("that is a set of dice; take one, as in grime:red".to_owned()),
    }
}

impl ChanceFlags {
    /// Gives the game its die, and says if the other flags make no difference to it.
    pub(super) fn apply_to(&self, game: &mut Game) -> Result<(), Failure> {
        if let Some(set) = &self.die {
            game.set_die(&set.dice()[0])
                .map_err(|error| Failure::Refused(format!("--die: {error}")))?;
            note_explosions(set);
        }
        if !game.has_chance() && !self.are_unused() {
            output::note("this game has no dice or scores, so its answers are exact anyway");
        }
        Ok(())
    }

    pub(super) fn settings<'a>(&self, settings: Settings<'a>) -> Settings<'a> {
        settings.within(self.within).exact(self.exact)
    }

    pub(super) fn are_unused(&self) -> bool {
        self.within.is_none() && !self.exact && self.die.is_none()
    }
}
