//! Tables that give at once all the cells to which some paths are open.

use super::travels::{HAND, Path};
use crate::model::{Cell, CellSet, MOST_CELLS};

/// Each has an entry for every cell, and one for [`HAND`].
pub(in crate::compiler) enum Lookup {
    /// Nothing can be in the way.
    Leaps(Vec<CellSet>),
    /// There is one path to each cell, and any piece on it blocks it.
    Slides(Vec<Slide>),
    /// Each path must be tested by itself.
    Paths(Vec<Vec<Path>>),
}

pub(in crate::compiler) struct Slide {
    reached: CellSet,
    crossed: CellSet,
    /// For each cell that is crossed, those that a piece there would cut off.
    shadows: [CellSet; MOST_CELLS],
}

impl Lookup {
    pub(super) fn new(paths: &[Path]) -> Self {
        let mut by_cell = vec![Vec::new(); HAND + 1];
        paths.iter().for_each(|&path| by_cell[path.from].push(path));
        let reached = |paths: &Vec<Path>| CellSet::from_iter(paths.iter().map(|path| path.to));
        if paths.iter().all(|path| (path.clear | path.over).is_empty()) {
            return Self::Leaps(by_cell.iter().map(reached).collect());
        }
        let has_one_way = by_cell.iter().all(|paths| reached(paths).len() == paths.len());
        if !has_one_way || paths.iter().any(|path| !path.over.is_empty()) {
            return Self::Paths(by_cell);
        }
        let slide = |paths: &Vec<Path>| {
            let mut slide = Slide {
                reached: reached(paths),
                crossed: CellSet::NONE,
                shadows: [CellSet::NONE; MOST_CELLS],
            };
            for path in paths {
                slide.crossed |= path.clear;
                path.clear.iter().for_each(|cell| slide.shadows[cell] |= CellSet::only(path.to));
            }
            slide
        };
        Self::Slides(by_cell.iter().map(slide).collect())
    }

    /// The ends of the open paths from a cell, whatever those ends hold. `hurdles` gives the cells
    /// that may be jumped, or that stop a slide, and is called only if there are such paths.
    #[inline(always)]
    pub(in crate::compiler) fn ends(
        &self,
        from: Cell,
        occupied: CellSet,
        hurdles: impl FnOnce() -> CellSet,
    ) -> CellSet {
        match self {
            Self::Leaps(reached) => reached[from],
            Self::Slides(slides) => {
                let Slide { reached, crossed, shadows } = &slides[from];
                (*crossed & occupied).iter().fold(*reached, |open, blocker| open - shadows[blocker])
            }
            Self::Paths(paths) => {
                let hurdles = hurdles();
                // A branch here could not be predicted.
                let end = |path: &Path| {
                    u64::from(((path.clear & occupied) | (path.over - hurdles)).is_empty())
                        << path.to
                };
                CellSet(paths[from].iter().fold(0, |ends, path| ends | end(path)))
            }
        }
    }

    /// The paths from a cell, of a travel that jumps.
    pub(in crate::compiler) fn paths_from(&self, from: Cell) -> &[Path] {
        if let Self::Paths(paths) = self { &paths[from] } else { &[] }
    }

    /// The cells on which a piece could block a path from a cell.
    #[inline(always)]
    pub(in crate::compiler) fn crossed(&self, from: Cell) -> CellSet {
        match self {
            Self::Leaps(_) => CellSet::NONE,
            Self::Slides(slides) => slides[from].crossed,
            Self::Paths(paths) => {
                paths[from].iter().fold(CellSet::NONE, |cells, path| cells | path.clear)
            }
        }
    }
}
