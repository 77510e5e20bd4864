//! Catches a symmetry that isn't one, by sampling random play.
//!
//! Two positions are symmetric only if they end alike, and if their moves lead to the same classes.
//! The solvers take that on trust, and so does the checker.

use fastrand::Rng;
use foldhash::HashSet;

use crate::table::Error;
use crate::{Moves, Outcome, TryNamed, TrySolved};

/// A small game is sampled for a few times as many steps as it has positions, and no game for more than this.
const MOST_STEPS: usize = 2000;
const STEPS_A_POSITION: usize = 8;
/// The first game is one move long, and each is a move longer, so that an early fault is found first.
const LONGEST_GAME: usize = 200;

/// A position that differs from its canonical one.
pub(crate) struct Asymmetry<P> {
    position: P,
    /// The moves that lead to it from the start, each by its place from 0.
    route: Vec<usize>,
    problem: &'static str,
}

impl<P> Asymmetry<P> {
    /// The error for a game whose positions have no names.
    pub(crate) fn by_route(self) -> crate::Error {
        let positions = match &self.route[..] {
            [] => "the start and its canonical position".to_owned(),
            route => format!(
                "the position after the moves {route:?} from the start, each by its place from 0, and its canonical one"
            ),
        };
        crate::Error::Symmetry { positions, problem: self.problem }
    }
}

/// Samples a solution's symmetry, and names any position at which it fails.
pub fn check_symmetry<S: TryNamed>(solved: &S) -> Result<(), Error> {
    let Some(Asymmetry { position, problem, .. }) = find_asymmetry(solved)? else { return Ok(()) };
    let name = |position| solved.try_name(position).map(|name| loopwise_text::fit(&name, 200));
    let canonical = solved.try_canonical(position.clone())?;
    let positions = format!("`{}` and `{}`", name(&position)?, name(&canonical)?);
    Err(crate::Error::Symmetry { positions, problem }.into())
}

pub(crate) fn find_asymmetry<S: TrySolved>(
    solved: &S,
) -> Result<Option<Asymmetry<S::Position>>, Error> {
    let first_positions = solved.try_positions().take(MOST_STEPS / STEPS_A_POSITION);
    let mut starts = first_positions.collect::<Result<Vec<_>, _>>()?;
    let mut steps_left = STEPS_A_POSITION * starts.len();
    if let Some(start) = solved.try_start()? {
        starts = vec![start];
    }

    let mut rng = Rng::with_seed(1);
    for (length, start) in (1..=LONGEST_GAME).cycle().zip(starts.iter().cycle()) {
        let mut position = start.clone();
        let mut route = Vec::new();
        while route.len() <= length {
            if steps_left == 0 {
                return Ok(None);
            }
            steps_left -= 1;
            let mut moves = Moves::default();
            let ending = solved.try_rules(&position, &mut moves)?;
            if let Some(problem) = compare(solved, &position, ending, &moves)? {
                return Ok(Some(Asymmetry { position, route, problem }));
            } else if ending.is_some() {
                break;
            }
            let place = rng.usize(..moves.0.len());
            position = moves.0.swap_remove(place).0;
            route.push(place);
        }
    }
    Ok(None)
}

/// How a position, with its ending and its moves, differs from its canonical one.
fn compare<S: TrySolved>(
    solved: &S,
    position: &S::Position,
    ending: Option<Outcome>,
    moves: &Moves<S::Position>,
) -> Result<Option<&'static str>, Error> {
    let canonical = solved.try_canonical(position.clone())?;
    if canonical == *position {
        return Ok(None);
    }
    let mut its_moves = Moves::default();
    let its_ending = solved.try_rules(&canonical, &mut its_moves)?;
    let classes = |moves: &Moves<S::Position>| {
        let class =
            |(to, again): (&S::Position, bool)| Ok((solved.try_canonical(to.clone())?, again));
        moves.iter().map(class).collect::<Result<HashSet<_>, Error>>()
    };
    Ok(if ending != its_ending {
        Some("the game doesn't end alike in them")
    } else if classes(moves)? != classes(&its_moves)? {
        Some("their moves don't lead to the same canonical positions")
    } else {
        None
    })
}
