//! Solves one group of slices, from the tables of those that it leads to.

use super::waves::Work;
use super::window::{Window, extents};
use crate::slices::Sliced;
use crate::slices::files::Files;
use crate::slices::plan::MOST_PASSES;
use crate::slices::span::Layout;
use crate::support::memory::{Budget, SMALL, spare};
use crate::table::Error;
use crate::tablebase::Stage;
use crate::tablebase::cells::Cells;
use crate::tablebase::search::Search;
use crate::tablebase::state::State;

/// Is told the share of the group's work that is done. An error stops the work.
pub(super) type Report<'a> = dyn FnMut(f64) -> Result<(), Error> + 'a;

/// Roughly the share of a group's time that its survey takes.
const SURVEY_SHARE: f64 = 0.4;
/// Roughly the level by which half of the rest is done.
const MIDDLE_LEVEL: f64 = 6.0;

/// Solves a group, and saves those of its slices that are `wanted`. There must be at least one.
pub(super) fn solve<G: Sliced>(
    files: &Files<G>,
    Work { group, wanted }: &Work,
    megabytes: Option<u64>,
    report: &mut Report<'_>,
) -> Result<(), Error> {
    let task = &files.plan.groups[*group];
    // A slice that can't be saved is refused before any work.
    let mut first_claim = Some(files.claim(wanted[0])?);

    let game = &files.game;
    let group = Layout::new(game, task.slices().iter().copied());
    let exits = Layout::new(game, task.exits.iter().copied());
    let span = files.span(&group);
    let allowed = megabytes
        .map(|megabytes| megabytes.saturating_mul(1_000_000).saturating_sub(task.fixed_bytes()));
    let budget_beside = |bytes: u64| Budget(allowed.map(|allowed| allowed.saturating_sub(bytes)));
    let mut search =
        Search::new(&span, State::new(group.size(), budget_beside(0))?, game.has_unmoves());

    let finished =
        task.exits.iter().map(|&slice| files.open(slice, 0)).collect::<Result<Vec<_>, _>>()?;
    let widths = finished.iter().map(|file| Cells::width_for(file.legend.len()));
    let exit_bytes = exits.parts().iter().zip(widths).map(|(part, width)| part.size * width).sum();
    let extents =
        extents(&exits, &finished, window_bytes(exit_bytes, allowed, search.state.bytes()));
    let passes = extents.len();

    let mut window = Window::empty(game, &group, &exits);
    for (pass, extent) in extents.into_iter().enumerate() {
        window.load(&finished, extent)?;
        search.state.set_budget(budget_beside(window.bytes()));
        search.begin_survey(pass == 0, pass + 1 == passes);
        while search.is_surveying() {
            search.advance(&window)?;
            report(SURVEY_SHARE * (pass as f64 + search.progress().1) / passes as f64)?;
        }
    }
    window.clear();
    search.state.set_budget(budget_beside(0));
    while search.advance(&window)? {
        if let (Stage::Level(level), _) = search.progress() {
            let level = f64::from(level);
            report(SURVEY_SHARE + (1.0 - SURVEY_SHARE) * level / (level + MIDDLE_LEVEL))?;
        }
    }

    let (cells, values) = search.finish().finish();
    for part in group.parts().iter().filter(|part| wanted.contains(&part.slice)) {
        let claim = first_claim.take().map_or_else(|| files.claim(part.slice), Ok)?;
        files.save(claim, (&group, part), (&cells, &values))?;
    }
    Ok(())
}

/// How much of the finished slices to hold at once, beside the cells that are in use.
fn window_bytes(exit_bytes: u64, allowed: Option<u64>, in_use: u64) -> u64 {
    let room = match allowed {
        Some(allowed) => allowed.saturating_sub(in_use),
        None if exit_bytes < SMALL => exit_bytes,
        // Some is left for the rest of the machine.
        None => spare().map_or(exit_bytes, |spare| spare / 4 * 3),
    };
    // The passes are made even, since fewer bytes cost no more time unless they add a pass.
    let passes = exit_bytes.div_ceil(room.max(1)).clamp(1, 4 * MOST_PASSES);
    exit_bytes.div_ceil(passes)
}
