//! Solutions with bounds, in tables. `docs/table-format.md` describes their columns.

#[cfg(feature = "tables")]
mod checkpoint;
mod graph;
#[cfg(feature = "tables")]
mod save;
mod values;

pub(super) use values::SavedBounds;

use super::rules::Turn;
use super::{Graph, Indexed, Solution};
use crate::table::{Error, Kind, Table};
use crate::tablebase::indexed::sample_indexes;

/// What an indexed game's table must agree with.
#[derive(Clone, Debug)]
pub(super) struct Identity {
    #[cfg_attr(not(feature = "tables"), expect(dead_code))]
    title: String,
    fingerprint: u32,
}

impl Identity {
    pub(super) fn of(game: &impl Indexed) -> Self {
        let mut checksum = crc32fast::Hasher::new();
        checksum.update(&game.size().to_le_bytes());
        for position in sample_indexes(game.size()).filter_map(|index| game.position(index)) {
            add_steps(game, &position, 2, &mut checksum);
        }
        Self { title: game.title(), fingerprint: checksum.finalize() }
    }
}

/// Adds what the rules say of a position, and of those with no index that are within `depth` steps.
fn add_steps<G: Indexed>(
    game: &G,
    position: &G::Position,
    depth: u32,
    checksum: &mut crc32fast::Hasher,
) {
    let steps = match Turn::at(game, position) {
        Turn::Over(payoff) => return checksum.update(format!("={};", payoff.score()).as_bytes()),
        Turn::Roll(outcomes) => outcomes,
        Turn::Moves(moves) => moves.into_iter().map(|step| (0, step)).collect(),
    };
    for (weight, step) in steps {
        let index = game.index(&step.to);
        let number = index.map_or(0, |index| index + 1);
        checksum.update(
            format!("{weight} {} {} {number};", u8::from(step.again), step.points).as_bytes(),
        );
        if depth > 1 && index.is_none() {
            add_steps(game, &step.to, depth - 1, checksum);
        }
    }
}

impl<G: Indexed> Solution<G> {
    /// Opens the table of a game that was solved over its index. The bounds are read as they are needed.
    ///
    /// # Errors
    ///
    /// If the table is damaged, or is of another game or of other rules.
    pub fn in_table(table: Table, game: G) -> Result<Self, Error> {
        table.expect(Kind::ChanceIndexed, Some(&game.title()))?;
        let (values, [fingerprint]) = values::read(table)?;
        let solution = Self::of_index(game, values);
        let is_same = solution
            .identity
            .as_ref()
            .is_some_and(|ours| u64::from(ours.fingerprint) == fingerprint);
        if !is_same || solution.values.size() != solution.game.size() {
            return Err(Error::OtherRules { title: solution.game.title() });
        }
        Ok(solution)
    }
}

impl Solution<Graph> {
    /// Opens any other table with bounds. Its names and steps are read at once.
    ///
    /// # Errors
    ///
    /// If the table is damaged or is of another kind, or there is too little memory.
    pub fn graph_in_table(table: Table) -> Result<Self, Error> {
        table.expect(Kind::ChanceGraph, None)?;
        let mut graph = graph::read(&table)?;
        let (values, [start]) = values::read(table)?;
        if values.size() != graph.nodes.len() as u64 || start > values.size() {
            return Err(Error::Malformed);
        }
        graph.start = start.checked_sub(1).map(|start| start as u32);
        Ok(Self::of_graph(graph, values))
    }
}
