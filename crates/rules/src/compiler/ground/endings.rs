//! An ending's test, on bitboards.

use super::Ground;
use crate::Rules;
use crate::compiler::bitboards::Bitboards;
use crate::model::{Cell, CellSet, Contents, Ending, Test};

pub(in crate::compiler) enum Detector {
    Always,
    /// Every cell of one of the sites holds one of the `contents`. A region to reach is such sites.
    Filled {
        contents: Contents,
        sites: Vec<CellSet>,
    },
    /// The same, with other contents for each cell.
    Mixed(Vec<Vec<(Cell, Contents)>>),
    Connection {
        pieces: Contents,
        regions: Vec<CellSet>,
        neighbours: Vec<CellSet>,
    },
}

impl Detector {
    pub(super) fn new(rules: &Rules, ground: &Ground, ending: &Ending) -> Self {
        let live = ground.live_contents();
        match &ending.test {
            Test::Always | Test::NoMove => Self::Always,
            Test::Pattern { sites, holding, .. } => {
                let sites = sites.iter().filter(|site| ground.is_possible(site));
                if holding.iter().any(|contents| *contents != holding[0]) {
                    return Self::Mixed(sites.cloned().collect());
                }
                let sites = sites.map(|site| site.iter().map(|&(cell, _)| cell).collect());
                Self::Filled {
                    contents: holding.first().copied().unwrap_or_default() & live,
                    sites: sites.collect(),
                }
            }
            Test::Reach { pieces, region } => {
                let cells = *region & ground.domains.holding(*pieces);
                Self::Filled {
                    contents: *pieces & live,
                    sites: cells.iter().map(CellSet::only).collect(),
                }
            }
            Test::Connection { pieces, regions, directions } => {
                let domain = ground.domains.holding(*pieces);
                let neighbours = |cell| match domain.has(cell) {
                    true => {
                        domain & rules.board.rays_from(cell, directions).map(|ray| ray[0]).collect()
                    }
                    false => CellSet::NONE,
                };
                Self::Connection {
                    pieces: *pieces & live,
                    regions: regions.iter().map(|&region| region & domain).collect(),
                    neighbours: (0..rules.board.len()).map(neighbours).collect(),
                }
            }
        }
    }

    /// Whether it could hold, given how many cells hold any contents.
    pub(in crate::compiler) fn is_possible(&self, count: impl Fn(Contents) -> usize) -> bool {
        match self {
            Self::Always => true,
            Self::Filled { contents, sites } => {
                let count = count(*contents);
                sites.iter().any(|site| site.len() <= count)
            }
            Self::Mixed(sites) => {
                sites.iter().any(|site| site.iter().all(|&(_, contents)| count(contents) > 0))
            }
            Self::Connection { pieces, regions, .. } => {
                count(*pieces) > 0 && !regions.contains(&CellSet::NONE)
            }
        }
    }

    #[inline(always)]
    pub(in crate::compiler) fn holds(&self, board: &Bitboards) -> bool {
        match self {
            Self::Always => true,
            Self::Filled { contents, sites } => {
                let filled = board.holding(*contents);
                // Few sites are ever full, so testing them all at once is quicker than stopping early.
                sites.iter().fold(false, |any, &site| any | filled.covers(site))
            }
            Self::Mixed(sites) => sites
                .iter()
                .any(|site| site.iter().all(|&(cell, contents)| board.holding(contents).has(cell))),
            Self::Connection { pieces, regions, neighbours } => {
                connects(board.holding(*pieces), regions, neighbours)
            }
        }
    }
}

fn connects(cells: CellSet, regions: &[CellSet], neighbours: &[CellSet]) -> bool {
    let touches_all = |chain: CellSet| regions.iter().all(|&region| chain.meets(region));
    let mut seeds = if touches_all(cells) { cells & regions[0] } else { CellSet::NONE };
    while let Some(seed) = seeds.iter().next() {
        let mut chain = CellSet::only(seed);
        let mut frontier = chain;
        while !frontier.is_empty() {
            frontier = (frontier.iter().fold(CellSet::NONE, |next, cell| next | neighbours[cell])
                & cells)
                - chain;
            chain |= frontier;
        }
        if touches_all(chain) {
            return true;
        }
        seeds = seeds - chain;
    }
    false
}
