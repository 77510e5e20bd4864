//! `loopwise dice`

mod census;
mod chart;
mod complete;
mod design;
mod flags;
mod judge;
mod odds;
mod pick;
mod sets;
mod shell;

use crate::Failure;
pub(crate) use shell::mend_arguments;

/// Answer questions about nontransitive dice
#[derive(clap::Subcommand)]
#[command(after_help = EXAMPLES)]
pub(crate) enum Command {
    Odds(odds::Args),
    Complete(complete::Args),
    Pick(pick::Args),
    #[command(subcommand)]
    Design(design::Command),
    Census(census::Args),
    Sets(sets::Args),
    Judge(judge::Args),
}

const EXAMPLES: &str = "\
Examples:
  loopwise dice odds 2,4,9 1,6,8 3,5,7
  loopwise dice complete 4,5,6,7 2,4,5,10 --best
  loopwise dice pick grime
  loopwise dice design cycle --dice 3 --faces 20

Dice:
  2,2,4,4,9,9    these faces, which may be zero or negative
  red=4:5,9      a die called red, with five 4s and a 9
  3..22          each face from 3 to 22
  d6, 2d6+1      faces 1 to 6; the sum of two such, plus 1
  'd{1:4,2,3}'   AnyDice's notation, in quotes for the shell
  grime          a famous set; grime:red is one of its dice";

impl Command {
    pub(crate) fn run(self) -> Result<(), Failure> {
        match self {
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
