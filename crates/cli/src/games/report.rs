//! `loopwise report`

use loopwise_answers::games::{Comparison, Game, RandomPlayMethod, Settings, Study};
use loopwise_text::printable;

use super::solving::Solved;
use super::source::Source;
use crate::Failure;
use crate::page::PageFlags;
use crate::progress::Progress;
use crate::terms::worded;

/// More columns than this could not be read side by side.
const MOST_VARIANTS: usize = 12;

/// Study a game: is it fair, which openings lose, and how hard is it to play?
///
/// It gives the result, the best line, every opening move's value, the chances under
/// random play, outcomes by depth, distances, branching, only moves and the longest wins.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// Set a rules file's variants side by side, with each of these values for one parameter
    #[arg(long, value_name = "KEY=A,B,...", value_parser = parse_variants)]
    vary: Option<Variants>,

    /// How to find the chances under random play
    #[arg(long, value_name = "METHOD", value_enum, default_value_t)]
    random_play: Method,

    #[command(flatten)]
    page: PageFlags,

    #[command(flatten)]
    pub(super) source: Source,
}

const EXAMPLES: &str = "\
Examples:
  loopwise report tapatan
  loopwise report my-game.toml --vary men=3,4 -o men.html
  loopwise report quixo:4 --random-play off --json";

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Method {
    /// Exactly, or from a sample if the game has over 40000000 moves
    #[default]
    Auto,
    /// With proved bounds, however long that takes
    Exact,
    /// From a sample of games, with its error
    Sample,
    /// Leave them out
    Off,
}

#[derive(Clone)]
struct Variants {
    key: String,
    values: Vec<String>,
}

fn parse_variants(text: &str) -> Result<Variants, String> {
    let (key, values) = text.split_once('=').ok_or("write it as in size=4,5")?;
    let values = Vec::from_iter(values.split(',').map(|value| value.trim().to_owned()));
    if values.len() > MOST_VARIANTS {
        return Err(format!("that is over {MOST_VARIANTS} values; compare fewer at a time"));
    }
    Ok(Variants { key: key.trim().to_owned(), values })
}

impl Args {
    pub(super) fn run(self) -> Result<(), Failure> {
        self.page.check(&self.source.files())?;
        let game = self.source.open()?;
        if let Some(variants) = &self.vary {
            return self.compare(&game, variants);
        }
        let name = self.source.name_of(&game);
        let solved = self.source.solve_and_load(game)?;
        solved.after_printing(match &solved {
            Solved::Outcomes(_) => {
                let study = self.study(&solved, &name)?;
                self.page.deliver(&study, || Ok(study.report()))
            }
            Solved::Bounds(solution) => {
                let study =
                    self.with_settings(|method, settings| solution.study(&name, method, settings))?;
                self.page.deliver(&study, || Ok(study.report()))
            }
        })
    }

    fn compare(&self, game: &Game, Variants { key, values }: &Variants) -> Result<(), Failure> {
        if self.source.parameters.set.iter().any(|(other, _)| other == key) {
            return Err(Failure::Refused(format!(
                "--set and --vary both give {}; keep one",
                printable(key)
            )));
        }
        // A mistake in the last variant shouldn't have to wait for the others to be solved.
        let open = |value: &String| {
            let variant = game.varied(key, value).map_err(|error| self.source.failure(error))?;
            self.source.check(&variant, None).map(|()| variant)
        };
        let variants = values.iter().map(open).collect::<Result<Vec<_>, _>>()?;

        let mut studies = Vec::new();
        for (value, variant) in values.iter().zip(variants) {
            let name = self.source.name_of(&variant);
            studies
                .push((value.clone(), self.study(&self.source.solve_and_load(variant)?, &name)?));
        }
        let comparison = Comparison::new(key, studies);
        self.page.deliver(&comparison, || Ok(comparison.report()))
    }

    fn study(&self, solved: &Solved, name: &str) -> Result<Study, Failure> {
        let solution = solved.outcomes("--vary")?;
        self.with_settings(|method, settings| solution.study(name, method, settings))
    }

    fn with_settings<T>(
        &self,
        study: impl FnOnce(RandomPlayMethod, Settings<'_>) -> Result<T, loopwise_answers::games::Error>,
    ) -> Result<T, Failure> {
        let method = match self.random_play {
            Method::Auto => RandomPlayMethod::Auto,
            Method::Exact => RandomPlayMethod::Exact,
            Method::Sample => RandomPlayMethod::Sample,
            Method::Off => RandomPlayMethod::Off,
        };
        let progress = Progress::new("Studying the game");
        let settings = Settings::new()
            .megabytes(self.source.memory)
            .on_progress(progress.of_steps())
            .on_advice(|advice| progress.note(&worded(advice)));
        study(method, settings).map_err(|error| self.source.failure(error))
    }
}
