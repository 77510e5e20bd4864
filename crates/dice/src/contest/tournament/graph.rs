//! A dense directed graph whose vertices are dice, as an adjacency matrix of bits.

use fixedbitset::FixedBitSet;

use crate::support::parallel;

/// The side of the squares in which the adjacency matrix is filled.
const TILE: usize = 64;

#[derive(Clone, Debug)]
pub(super) struct Graph {
    /// For each die, the dice that it has a link to.
    pub(super) beats: Vec<FixedBitSet>,
    /// For each die, the dice that have a link to it.
    pub(super) beaten_by: Vec<FixedBitSet>,
}

impl Graph {
    /// The graph on so many dice that has a link from `a` to `b` wherever `has_link(a, b)`.
    pub(super) fn new(dice: usize, has_link: impl Fn(usize, usize) -> bool + Sync) -> Self {
        let mut beats = vec![FixedBitSet::with_capacity(dice); dice];
        let mut beaten_by = beats.clone();

        // Testing a link reads the odds both ways round, so only a square of links stays in cache.
        let bands = beats.chunks_mut(TILE).zip((0..).step_by(TILE)).collect();
        let nanos = 5.0 * (dice * dice) as f64;
        parallel::map(bands, nanos, |(rows, first_row)| {
            for first_column in (0..dice).step_by(TILE) {
                let columns = first_column..dice.min(first_column + TILE);
                for (a, row) in (first_row..).zip(&mut *rows) {
                    for b in columns.clone() {
                        row.set(b, has_link(a, b));
                    }
                }
            }
        });

        for (a, row) in beats.iter().enumerate() {
            row.ones().for_each(|b| beaten_by[b].insert(a));
        }
        Self { beats, beaten_by }
    }

    /// The strongly connected components of more than one die, by Kosaraju's algorithm. Every
    /// cycle lies within one of them, and each of them has a cycle.
    pub(super) fn cyclic_components(&self) -> Vec<FixedBitSet> {
        let dice = self.beats.len();
        let mut unseen = FixedBitSet::with_capacity(dice);

        unseen.insert_range(..);
        let mut finished = Vec::new();
        for start in 0..dice {
            depth_first(&self.beats, start, &mut unseen, |die| finished.push(die));
        }

        unseen.insert_range(..);
        let mut components = Vec::new();
        for start in finished.into_iter().rev() {
            let mut component = FixedBitSet::with_capacity(dice);
            depth_first(&self.beaten_by, start, &mut unseen, |die| component.insert(die));
            if component.count_ones(..) > 1 {
                components.push(component);
            }
        }
        components
    }

    /// The shortest path from `from` to `to` that goes by way of one to `most_dice` of the dice in
    /// `allowed`. It gives the dice between the two ends. Of several such paths, it is the first
    /// in dictionary order.
    pub(super) fn shortest_detour(
        &self,
        from: usize,
        to: usize,
        allowed: &FixedBitSet,
        most_dice: usize,
    ) -> Option<Vec<usize>> {
        // Search breadth first and backwards, so that each layer is one link further from `to`.
        let mut unseen = allowed.clone();
        let mut layers = Vec::new();
        let mut layer = self.beaten_by[to].clone();
        loop {
            layer.intersect_with(&unseen);
            if layer.is_clear() || layers.len() == most_dice {
                return None;
            }
            if !layer.is_disjoint(&self.beats[from]) {
                layers.push(layer);
                break;
            }
            unseen.difference_with(&layer);
            let next_layer = self.beating_any_of(&layer);
            layers.push(layer);
            layer = next_layer;
        }

        // Then go forwards, taking the lowest die that will do in each layer.
        let mut detour = Vec::with_capacity(layers.len());
        let mut die = from;
        for layer in layers.iter().rev() {
            die =
                layer.intersection(&self.beats[die]).next().expect("each layer leads to the next");
            detour.push(die);
        }
        Some(detour)
    }

    fn beating_any_of(&self, dice: &FixedBitSet) -> FixedBitSet {
        let mut winners = FixedBitSet::with_capacity(dice.len());
        for die in dice.ones() {
            winners.union_with(&self.beaten_by[die]);
        }
        winners
    }
}

/// Searches depth first from `start`, along `links` to the dice that are `unseen`. It calls
/// `finish` with each die once all that can be reached from it has been seen.
fn depth_first(
    links: &[FixedBitSet],
    start: usize,
    unseen: &mut FixedBitSet,
    mut finish: impl FnMut(usize),
) {
    if !unseen.contains(start) {
        return;
    }
    let mut path = vec![start];
    while let Some(&die) = path.last() {
        unseen.remove(die);
        // Testing a word at a time is quicker than looking for a die that isn't there.
        if unseen.is_disjoint(&links[die]) {
            finish(die);
            path.pop();
        } else if let Some(next) = unseen.intersection(&links[die]).next() {
            path.push(next);
        }
    }
}
