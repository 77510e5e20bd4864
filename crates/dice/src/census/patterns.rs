//! Cycles of three in a range of any width, by dynamic programming over the order of their faces.
//!
//! Only the order of the faces matters. A *pattern* is a cycle of three dice that uses each of the
//! values 1 to m, and no others. This counts the patterns for each m up to the number of faces on
//! three dice, and multiplies each count by the ways to choose m values from the range.
//!
//! Values are dealt from the lowest, each to any number of each die's faces. Every link starts
//! with a *budget*, and pays from it for each roll that it doesn't win. A state is the faces that
//! each die has left, and the budget that each link has left. Step m finds, for every state, the
//! ways to finish with exactly m more values.

use std::array::from_fn;
use std::ops::AddAssign;

use dashu_int::UBig;

use super::population::{Population, Tally, binomial};
use crate::support::parallel;
use crate::support::progress::Meter;
use crate::support::work::Work;
use crate::{Beats, Error};

// Three dice of k faces have fewer than 22 × 125^k patterns, by their generating function at 1/5.
// That says how many faces each size of counter is enough for.
const MOST_FACES_IN_64_BITS: usize = 8;
const MOST_FACES_IN_128_BITS: usize = 17;

/// An unsigned integer that holds a number of ways.
pub(super) trait Counter: Copy + From<u8> + Into<UBig> + AddAssign + Send + Sync {}
impl Counter for u64 {}
impl Counter for u128 {}

/// A number of faces for each of the three dice. Each die must beat the next, and the last the
/// first. A link has the index of the die that must win it.
type Faces = [usize; 3];

/// For one number of faces left, the ways to finish with each three budgets. It is indexed by the
/// places of the budgets in their three [`Window`]s, with the last link's changing fastest. An
/// empty grid stands for all zeros.
type Grid<T> = Vec<T>;

/// The budgets that a link can have at some number of faces left.
///
/// All budgets that are too big ever to run out are alike, so the window stops at the least of them.
#[derive(Clone, Copy)]
struct Window {
    lowest: usize,
    length: usize,
}

/// What paying for one deal does to the places in a link's window.
#[derive(Clone, Copy)]
struct Payment {
    /// The first place whose budget is enough to pay.
    first_place: usize,
    /// The place, in the window after the deal, that this leads to. Later places follow in step.
    leads_to: usize,
}

pub(super) struct Patterns {
    faces: usize,
    values: u64,
    /// What a link pays for a lost roll. It pays 1 for a tie.
    loss_cost: usize,
    /// The most that a link can pay in all, and still hold.
    budget: usize,
}

impl Patterns {
    /// It is `None` if the counts would be too big, or if the dice must be proper. Whether they
    /// are depends on more than the order of their faces.
    pub(super) fn new(population: &Population, rule: Beats) -> Option<Self> {
        let &Population { faces, values, is_proper } = population;
        if is_proper || faces > MOST_FACES_IN_128_BITS {
            return None;
        }
        let loss_cost = match rule {
            Beats::MoreOften => 2,
            Beats::OverHalf => 1,
        };
        // A link holds if it pays less than half of what losing every roll would cost.
        let budget = (loss_cost * faces * faces - 1) / 2;
        Some(Self { faces, values, loss_cost, budget })
    }

    pub(super) fn work(&self) -> Work {
        let mut nanos = 0.0;
        let mut cells = 0;
        for left in self.states() {
            let steps = self.most_values().min(total(left));
            nanos += steps as f64 * self.grid_nanos(left);
            cells += self.grid_length(left);
        }
        // Each grid is held in three rotations, and once more while the next step is made.
        Work { nanos, bytes: (4 * size_of::<u128>()) as f64 * cells as f64 }
    }

    pub(super) fn count(&self, meter: &Meter) -> Result<Tally, Error> {
        if self.faces > MOST_FACES_IN_64_BITS {
            self.count_in::<u128>(meter)
        } else {
            self.count_in::<u64>(meter)
        }
    }

    pub(super) fn count_in<T: Counter>(&self, meter: &Meter) -> Result<Tally, Error> {
        let start = self.index([self.faces; 3]);
        // With no more values, the only way to finish is to have no faces left.
        let mut grids = vec![Grid::new(); start + 1];
        grids[self.index([0; 3])] = vec![T::from(1)];

        let values = UBig::from(self.values);
        let mut ordered_cycles = UBig::ZERO;
        for values_used in 1..=self.most_values() {
            self.step(&mut grids, values_used, meter)?;
            // At the start every link has its whole budget, so that grid has one cell.
            let patterns: UBig = grids[start][0].into();
            ordered_cycles += patterns * binomial(&values, values_used);
        }

        let dice = binomial(&(values + (self.faces - 1)), self.faces);
        // Each cycle has been counted three times, once from each of its dice.
        Ok(Tally::new(dice, ordered_cycles / 3_u8))
    }

    /// Replaces the `grids`, which are for one value fewer, with those for `values_used` values.
    fn step<T: Counter>(
        &self,
        grids: &mut [Grid<T>],
        values_used: usize,
        meter: &Meter,
    ) -> Result<(), Error> {
        // Every value takes at least one face.
        let states = Vec::from_iter(self.states().filter(|&left| total(left) >= values_used));
        let nanos = states.iter().map(|&left| self.grid_nanos(left)).sum();
        let new_grids = parallel::try_map_indexes(states.len(), nanos, |state| {
            meter.advance(self.grid_nanos(states[state]))?;
            Ok(self.grid(states[state], grids))
        })?;

        grids.fill(Grid::new());
        for (mut left, mut grid) in states.into_iter().zip(new_grids) {
            for _ in 0..2 {
                let next_grid = rotate_grid(&grid, self.windows(left));
                grids[self.index(left)] = grid;
                grid = next_grid;
                left = rotate(left);
            }
            grids[self.index(left)] = grid;
        }
        Ok(())
    }

    /// Makes the grid for so many faces `left`. It adds up the ways that follow each choice of
    /// faces for the next value, which the `earlier` step's grids hold.
    fn grid<T: Counter>(&self, left: Faces, earlier: &[Grid<T>]) -> Grid<T> {
        let windows = self.windows(left);
        let mut grid = vec![T::from(0); self.grid_length(left)];
        // The first choice is to deal no faces at all, which would leave the value unused.
        for dealt in all_up_to(left).skip(1) {
            let rest = from_fn(|die| left[die] - dealt[die]);
            let rest_grid = &earlier[self.index(rest)];
            if rest_grid.is_empty() {
                continue;
            }
            let rest_windows = self.windows(rest);
            let payments = from_fn(|die| {
                // Each face that is dealt loses to the next die's later faces, and ties with
                // those that are dealt along with it.
                let cost = dealt[die] * (self.loss_cost * rest[next(die)] + dealt[next(die)]);
                Payment::new(cost, windows[die], rest_windows[die])
            });
            add_grid(&mut grid, windows, rest_grid, rest_windows, payments);
        }
        grid
    }

    /// The most values that a pattern can use.
    fn most_values(&self) -> usize {
        self.values.min(3 * self.faces as u64) as usize
    }

    /// Where the grid for so many faces left is kept.
    fn index(&self, [a, b, c]: Faces) -> usize {
        (a * (self.faces + 1) + b) * (self.faces + 1) + c
    }

    /// The numbers of faces left that can come up. Of three that are rotations of each other it
    /// gives only the first, since the grids of the others are rotations of its grid.
    fn states(&self) -> impl Iterator<Item = Faces> {
        all_up_to([self.faces; 3]).filter(|&left| {
            let is_first_rotation = left <= rotate(left) && left <= rotate(rotate(left));
            is_first_rotation && self.grid_length(left) > 0
        })
    }

    fn windows(&self, left: Faces) -> [Window; 3] {
        from_fn(|die| {
            // Each face that has been dealt has lost to at least those that the next die has
            // left, and at most to all of that die's faces.
            let dealt = self.faces - left[die];
            let least_paid = self.loss_cost * dealt * left[next(die)];
            let most_paid = self.loss_cost * dealt * self.faces;
            let never_runs_out = self.loss_cost * left[die] * left[next(die)];

            let lowest = self.budget.saturating_sub(most_paid).min(never_runs_out);
            let length = match self.budget.checked_sub(least_paid) {
                Some(highest) => highest.min(never_runs_out) + 1 - lowest,
                None => 0,
            };
            Window { lowest, length }
        })
    }

    fn grid_length(&self, left: Faces) -> usize {
        self.windows(left).iter().map(|window| window.length).product()
    }

    /// The time to make one grid, on average over the steps that need it.
    fn grid_nanos(&self, left: Faces) -> f64 {
        let [a, b, c] = self.windows(left).map(|window| window.length as f64);
        let deals: usize = left.iter().map(|faces| faces + 1).product();
        let cell_nanos = if self.faces > MOST_FACES_IN_64_BITS { 0.5 } else { 0.2 };
        let row_nanos = 1.5 + cell_nanos * c;
        deals as f64 * (10.0 + a * b * row_nanos)
    }
}

impl Payment {
    fn new(cost: usize, before: Window, after: Window) -> Self {
        let first_place = cost.saturating_sub(before.lowest);
        let budget_left = before.lowest + first_place - cost;
        Self { first_place, leads_to: budget_left.saturating_sub(after.lowest) }
    }

    /// Each place that can pay, with the place that it leads to. The last place of a window
    /// stands for all greater budgets.
    #[inline]
    fn places(self, before: Window, after: Window) -> impl Iterator<Item = (usize, usize)> {
        let places_after = (self.leads_to..).map(move |place| place.min(after.length - 1));
        (self.first_place..before.length).zip(places_after)
    }
}

/// Adds to each cell of `grid` the cell of `rest_grid` that the three `payments` lead it to.
#[inline]
fn add_grid<T: Counter>(
    grid: &mut [T],
    windows: [Window; 3],
    rest_grid: &[T],
    rest_windows: [Window; 3],
    payments: [Payment; 3],
) {
    // A row holds the last link's budgets, so that link's payment shifts whole rows.
    let row_length = windows[2].length;
    let rest_row_length = rest_windows[2].length;
    let row_start = payments[2].first_place;
    let rest_row_start = payments[2].leads_to.min(rest_row_length - 1);
    if row_start >= row_length {
        return;
    }
    for (a, rest_a) in payments[0].places(windows[0], rest_windows[0]) {
        for (b, rest_b) in payments[1].places(windows[1], rest_windows[1]) {
            let row = a * windows[1].length + b;
            let rest_row = rest_a * rest_windows[1].length + rest_b;
            add_row(
                &mut grid[row * row_length..][row_start..row_length],
                &rest_grid[rest_row * rest_row_length..][rest_row_start..rest_row_length],
            );
        }
    }
}

/// Adds `ways` to `row`. If `row` is the longer, the last of `ways` is added to all the rest of it.
#[inline]
fn add_row<T: Counter>(row: &mut [T], ways: &[T]) {
    let (matched, beyond) = row.split_at_mut(ways.len().min(row.len()));
    for (cell, &ways) in matched.iter_mut().zip(ways) {
        *cell += ways;
    }
    for cell in beyond {
        *cell += ways[ways.len() - 1];
    }
}

/// The die that `die` must beat.
fn next(die: usize) -> usize {
    (die + 1) % 3
}

fn total(faces: Faces) -> usize {
    faces.iter().sum()
}

/// Every choice of up to so many faces for each die, in dictionary order.
fn all_up_to([a, b, c]: Faces) -> impl Iterator<Item = Faces> {
    (0..=a).flat_map(move |a| (0..=b).flat_map(move |b| (0..=c).map(move |c| [a, b, c])))
}

/// The same cycle, read from its second die.
fn rotate([a, b, c]: Faces) -> Faces {
    [b, c, a]
}

/// Makes the grid of the state that [`rotate`] gives, by moving the first index to the end.
fn rotate_grid<T: Counter>(grid: &[T], windows: [Window; 3]) -> Grid<T> {
    let plane = windows[1].length * windows[2].length;
    let mut rotated = Grid::with_capacity(grid.len());
    for place_in_plane in 0..plane {
        rotated.extend(grid[place_in_plane..].iter().step_by(plane));
    }
    rotated
}
