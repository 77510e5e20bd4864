//! A game that implements `Game`, `Indexed` and `Sliced`. `docs/tablebases.md` explains it piece by piece.
//!
//! Run it with `cargo run --release --example heaps`.

use loopwise_games::slices::Sliced;
use loopwise_games::tablebase::{self, Indexed};
use loopwise_games::{Game, Moves, Selection, Solved};

/// There are two heaps of counters. A player takes 2 or 5 from one heap, or shifts 3 from one
/// heap to the other. Whoever can't move has lost.
struct Heaps {
    /// How many counters there are at the start, all in one heap.
    counters: u32,
}

impl Game for Heaps {
    type Position = [u32; 2];

    fn start(&self) -> [u32; 2] {
        [self.counters, 0]
    }

    fn moves(&self, &[a, b]: &[u32; 2], moves: &mut Moves<[u32; 2]>) {
        for (taken, given) in [(2, 0), (5, 0), (3, 3)] {
            if a >= taken {
                moves.push([a - taken, b + given]);
            }
            if b >= taken {
                moves.push([a + given, b - taken]);
            }
        }
    }
}

impl Indexed for Heaps {
    fn title(&self) -> String {
        format!("heaps:{}", self.counters)
    }

    fn size(&self) -> u64 {
        u64::from(self.counters / 2 + 1) * u64::from(self.counters + 1)
    }

    fn index(&self, &[a, b]: &[u32; 2]) -> Option<u64> {
        let (low, high) = (u64::from(a.min(b)), u64::from(a.max(b)));
        (a + b <= self.counters).then(|| low * u64::from(self.counters + 1) + high)
    }

    fn position(&self, index: u64) -> Option<[u32; 2]> {
        let row = u64::from(self.counters + 1);
        let [low, high] = [(index / row) as u32, (index % row) as u32];
        (low <= high && low + high <= self.counters).then_some([low, high])
    }

    fn unmoves(&self, &[a, b]: &[u32; 2], unmoves: &mut Moves<[u32; 2]>) {
        for (taken, given) in [(2, 0), (5, 0), (3, 3)] {
            if b >= given {
                unmoves.push([a + taken, b - given]);
            }
            if a >= given {
                unmoves.push([a - given, b + taken]);
            }
        }
    }

    fn symmetries(&self) -> usize {
        2
    }

    fn image(&self, &[a, b]: &[u32; 2], symmetry: usize) -> [u32; 2] {
        if symmetry == 0 { [a, b] } else { [b, a] }
    }
}

impl Sliced for Heaps {
    fn title(&self) -> String {
        format!("sliced heaps:{}", self.counters)
    }

    fn slices(&self) -> usize {
        self.counters as usize + 1
    }

    fn slice_name(&self, total: usize) -> String {
        total.to_string()
    }

    fn slice_of(&self, &[a, b]: &[u32; 2]) -> Option<usize> {
        (a + b <= self.counters).then_some((a + b) as usize)
    }

    fn next_slices(&self, total: usize) -> Vec<usize> {
        [2, 5].into_iter().filter_map(|taken| total.checked_sub(taken)).collect()
    }

    fn slice_size(&self, total: usize) -> u64 {
        total as u64 / 2 + 1
    }

    fn index_in(&self, _: usize, &[a, b]: &[u32; 2]) -> Option<u64> {
        Some(a.min(b).into())
    }

    fn position_in(&self, total: usize, low: u64) -> Option<[u32; 2]> {
        Some([low as u32, total as u32 - low as u32])
    }

    fn symmetries(&self) -> usize {
        Indexed::symmetries(self)
    }

    fn image(&self, heaps: &[u32; 2], symmetry: usize) -> [u32; 2] {
        Indexed::image(self, heaps, symmetry)
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let solution = tablebase::solve(Heaps { counters: 20_000 })?;
    let summary = solution.count(Selection::all())?;
    println!("{} of {} positions are drawn", summary.draws(), summary.positions());
    Ok(())
}

#[test]
fn the_index_keeps_its_promises() {
    tablebase::self_test(&Heaps { counters: 20_000 }, 10_000).unwrap();
}

#[test]
fn both_solvers_agree() {
    let small = loopwise_games::solve(Heaps { counters: 40 }).unwrap();
    let big = tablebase::solve(Heaps { counters: 40 }).unwrap();
    assert!(small.positions().all(|position| small.value(&position) == big.value(&position)));
}

#[test]
fn a_table_keeps_the_result() -> Result<(), Box<dyn std::error::Error>> {
    use loopwise_games::TrySolved;
    use loopwise_games::table::Table;

    let folder = tempfile::tempdir()?;
    let path = folder.path().join("heaps.lw");
    let solved = tablebase::Solver::new(Heaps { counters: 40 }).solve_to(&path)?;
    let table = Table::open(&path)?;
    let best = table.try_tablebase(Heaps { counters: 40 })?.try_best_move(&[7, 2])?;
    assert_eq!(best, solved.best_move(&[7, 2]));
    Ok(())
}

#[test]
fn slices_give_the_same_values() -> Result<(), Box<dyn std::error::Error>> {
    use loopwise_games::{TrySolved, slices};

    let folder = tempfile::tempdir()?;
    slices::self_test(&Heaps { counters: 40 }, 100)?;
    let solved = slices::Solver::new(Heaps { counters: 40 }).megabytes(50).solve_to(&folder)?;
    let whole = tablebase::solve(Heaps { counters: 40 })?;
    assert_eq!(solved.try_count(Selection::all())?, whole.count(Selection::all())?);
    Ok(())
}
