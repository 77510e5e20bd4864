//! `loopwise dice`

mod brief;
mod census;
mod chart;
mod complete;
mod design;
mod flags;
mod judge;
mod odds;
mod pick;
mod printout;
mod sets;
mod shell;
mod show;

use crate::Failure;
pub(crate) use flags::{note_explosions, parse_faces, parse_range};
pub(crate) use shell::mend_arguments;

/// Answer questions about dice, and about their cycles
#[derive(clap::Subcommand)]
#[command(after_help = EXAMPLES)]
pub(crate) enum Command {
    Show(show::Args),
    Odds(odds::Args),
    Complete(complete::Args),
    Pick(pick::Args),
    #[command(subcommand)]
    Design(design::Command),
    Print(printout::Args),
    Census(census::Args),
    Sets(sets::Args),
    Judge(judge::Args),
}

const EXAMPLES: &str = "\
Examples:
  loopwise dice show 4d6dl1
  loopwise dice odds 2,4,9 1,6,8 3,5,7
  loopwise dice complete 4,5,6,7 2,4,5,10 --best
  loopwise dice pick grime
  loopwise dice design cycle --dice 3 --faces 20

Dice:
  2,2,4,4,9,9    these faces, which may be negative, decimals or fractions
  red=4:5,9      a die called red, with five 4s and a 9
  3..22          each face from 3 to 22
  d6, 2d6+d4-1   faces 1 to 6; sums and differences
  4d6kh3         keep the highest 3; also kl, dh, dl, and 4d6 drop lowest
  4dF, d%        Fudge and percentile dice
  'd6!'          a 6 is rolled again and added, at most 9 times
  'd{1:4,2,3}'   AnyDice's notation, in quotes for the shell
  grime          a famous set; grime:red is one of its dice";

impl Command {
    pub(crate) fn run(self) -> Result<(), Failure> {
        match self {
            Self::Show(args) => args.run(),
            Self::Print(args) => args.run(),
            Self::Odds(args) => args.run(),
            Self::Complete(args) => args.run(),
            Self::Pick(args) => args.run(),
            Self::Design(command) => command.run(),
            Self::Census(args) => args.run(),
            Self::Sets(args) => args.run(),
            Self::Judge(args) => args.run(),
        }
    }
}

impl From<loopwise_dice::Error> for Failure {
    fn from(error: loopwise_dice::Error) -> Self {
        Self::Refused(error.to_string())
    }
}
