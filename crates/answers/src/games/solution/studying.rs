//! The probes that go through a whole game by its classes, with their positions named.

use loopwise_games::TryNamed;
use loopwise_games::chance::{RandomPlay, Solver};
use loopwise_games::study::{self, OnDepth, Puzzle, Study, Survey};

use crate::games::Error;

type NamedPuzzles<'a> = &'a mut dyn Iterator<Item = Result<Puzzle<String>, Error>>;
type Reader<'a> = &'a mut dyn FnMut(NamedPuzzles<'_>) -> Result<(), Error>;

pub(in crate::games) struct FoundPuzzles<'a> {
    /// How many the game has, whether or not all were wanted.
    pub(in crate::games) total: u64,
    pub(in crate::games) is_folded: bool,
    /// Lends a reader those that were wanted.
    pub(in crate::games) each: Lender<'a>,
}

type Lender<'a> = Box<dyn Fn(Reader<'_>) -> Result<(), Error> + 'a>;

pub(super) fn survey<S: TryNamed>(
    solved: &S,
    start: Option<&str>,
    on_depth: OnDepth<'_>,
) -> Result<Survey<String>, Error> {
    let start = start.map(|name| solved.try_find(name)).transpose()?;
    let survey = Study::new(solved)?.survey(start.as_ref(), on_depth)?;
    Ok(survey.try_map(|position| solved.try_name(&position))?)
}

pub(super) fn random_play<S: TryNamed>(
    solved: &S,
    start: &str,
    solver: Option<Solver<'_>>,
) -> Result<RandomPlay, Error> {
    let start = solved.try_find(start)?;
    Ok(match solver {
        Some(solver) => study::solve_random_play(solved, &start, solver)?,
        None => study::sample_random_play(solved, &start)?,
    })
}

pub(super) fn puzzles<'a, S: TryNamed>(
    solved: &'a S,
    plies: u32,
    count: Option<usize>,
    start: Option<&str>,
    on_depth: OnDepth<'_>,
) -> Result<FoundPuzzles<'a>, Error> {
    let study = Study::new(solved)?;
    let set = study.find_puzzles(plies)?;
    let start = start.map(|name| solved.try_find(name)).transpose()?;
    let best =
        count.map(|count| study.best_puzzles(&set, count, start.as_ref(), on_depth)).transpose()?;

    let named = move |Puzzle { position, to }: &Puzzle<S::Position>| {
        Ok(Puzzle { position: solved.try_name(position)?, to: solved.try_name(to)? })
    };
    Ok(FoundPuzzles {
        total: set.count(),
        is_folded: study.is_folded(),
        each: Box::new(move |read| match &best {
            Some(best) => read(&mut best.iter().map(named)),
            None => read(&mut study.puzzles(&set).map(|puzzle| named(&puzzle?))),
        }),
    })
}
