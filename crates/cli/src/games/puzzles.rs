//! `loopwise puzzles`

use loopwise_answers::games::Settings;

use super::source::Source;
use crate::Failure;
use crate::page::PageFlags;
use crate::progress::Progress;

/// Find the positions that just one move wins, in exactly so many plies
///
/// It takes one from each set of symmetric positions. A ply is one move by either
/// side, so a mate in two is a win in 3 plies. With no --count, --json lists them all.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The plies that the win takes, against the best defence
    #[arg(long, value_name = "PLIES", value_parser = clap::value_parser!(u32).range(1..))]
    win_in: u32,

    /// Pick the best so many: those that play can reach, with the most tempting wrong moves
    #[arg(long, value_name = "K")]
    #[arg(value_parser = clap::builder::RangedU64ValueParser::<usize>::new().range(1..=1_000_000))]
    count: Option<usize>,

    #[command(flatten)]
    page: PageFlags,

    #[command(flatten)]
    pub(super) source: Source,
}

const EXAMPLES: &str = "\
Examples:
  loopwise puzzles tic-tac-toe --win-in 5
  loopwise puzzles neutreeko --win-in 5 --count 9 -o sheet.html
  loopwise puzzles chess:KRK --win-in 3 --json";

impl Args {
    pub(super) fn run(self) -> Result<(), Failure> {
        self.page.check(&self.source.files())?;
        let game = self.source.open()?;
        if game.has_chance() {
            return Err(Failure::without_chance("puzzles"));
        }
        let name = self.source.name_of(&game);
        let solved = self.source.solve_and_load(game)?;

        let failure = |error| self.source.failure(error);
        let progress = Progress::new("Looking for puzzles");
        let settings = Settings::new().on_progress(progress.of_steps());
        let puzzles = solved
            .outcomes("puzzles")?
            .puzzles(self.win_in, self.count, settings)
            .map_err(failure)?;
        drop(progress);

        let delivered = self.page.deliver(&puzzles, || puzzles.report(&name).map_err(failure));
        puzzles.take_failure().map_or(delivered, |error| Err(failure(error)))
    }
}
