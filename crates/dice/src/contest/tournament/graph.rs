//! A dense directed graph, as rows of bits.

use fixedbitset::FixedBitSet;

use crate::support::parallel;

const TILE: usize = 64;

#[derive(Clone, Debug)]
pub(super) struct Graph {
    pub(super) beats: Vec<FixedBitSet>,
    pub(super) beaten_by: Vec<FixedBitSet>,
}

impl Graph {
    pub(super) fn new(dice: usize, link: impl Fn(usize, usize) -> bool + Sync) -> Self {
        let mut beats = vec![FixedBitSet::with_capacity(dice); dice];
        let mut beaten_by = beats.clone();
        // A link reads both ways across the matrix, so only square tiles stay in cache.
        let tile = |start: usize| start..dice.min(start + TILE);
        let bands = beats.chunks_mut(TILE).zip((0..).step_by(TILE)).collect();
        parallel::map_all(bands, 5.0 * (dice * dice) as f64, |(band, first)| {
            for columns in (0..dice).step_by(TILE).map(tile) {
                for (a, victims) in (first..).zip(&mut *band) {
                    columns.clone().for_each(|b| victims.set(b, link(a, b)));
                }
            }
        });
        for (a, victims) in beats.iter().enumerate() {
            victims.ones().for_each(|b| beaten_by[b].insert(a));
        }
        Self { beats, beaten_by }
    }

    /// The strongly connected components that hold cycles, by Kosaraju's method.
    pub(super) fn knots(&self) -> Vec<FixedBitSet> {
        let dice = self.beats.len();
        let mut everyone = FixedBitSet::with_capacity(dice);
        everyone.insert_range(..);
        let (mut unseen, mut finished) = (everyone.clone(), Vec::new());
        for die in 0..dice {
            walk(&self.beats, die, &mut unseen, |die| finished.push(die));
        }
        let (mut unseen, mut knots) = (everyone, Vec::new());
        for die in finished.into_iter().rev() {
            let mut knot = FixedBitSet::with_capacity(dice);
            walk(&self.beaten_by, die, &mut unseen, |die| knot.insert(die));
            if knot.count_ones(..) > 1 {
                knots.push(knot);
            }
        }
        knots
    }

    /// The fewest dice of `through`, from one to `most`, that lead from `from`
    /// to `to`. Of several such paths, it is the first in dictionary order.
    pub(super) fn detour(
        &self,
        [from, to]: [usize; 2],
        through: &FixedBitSet,
        most: usize,
    ) -> Option<Vec<usize>> {
        let (mut unseen, mut layer) = (through.clone(), self.beaten_by[to].clone());
        let mut layers = Vec::new();
        loop {
            layer.intersect_with(&unseen);
            if layer.is_clear() || layers.len() == most {
                return None;
            } else if !layer.is_disjoint(&self.beats[from]) {
                break;
            }
            unseen.difference_with(&layer);
            let mut before = FixedBitSet::with_capacity(layer.len());
            layer.ones().for_each(|die| before.union_with(&self.beaten_by[die]));
            layers.push(std::mem::replace(&mut layer, before));
        }
        layers.push(layer);
        let step = |last: &mut usize, layer: &FixedBitSet| {
            *last = layer.intersection(&self.beats[*last]).next()?;
            Some(*last)
        };
        Some(layers.iter().rev().scan(from, step).collect())
    }
}

/// A depth-first walk over the `unseen`, which tells `finish` of each die that it leaves.
fn walk(
    links: &[FixedBitSet],
    start: usize,
    unseen: &mut FixedBitSet,
    mut finish: impl FnMut(usize),
) {
    let mut path = Vec::from_iter(unseen[start].then_some(start));
    while let Some(&die) = path.last() {
        unseen.remove(die);
        if unseen.is_disjoint(&links[die]) {
            finish(die);
            path.pop();
        } else {
            path.extend(unseen.intersection(&links[die]).next());
        }
    }
}
