//! What it will take to solve a big game.

use loopwise_games::slices::Sliced;

use crate::words::counted;

/// The size of a game that is solved over an index, and how long that may take.
#[derive(Clone, Debug)]
pub struct Estimate {
    pub(super) name: String,
    pub(super) indexes: u64,
    pub(super) nanoseconds_an_index: u64,
    pub(super) bytes_an_index: u64,
}

impl Estimate {
    pub(super) fn of_slices(name: &str, game: &impl Sliced, nanoseconds_an_index: u64) -> Self {
        Self {
            name: loopwise_text::printable(name),
            indexes: (0..game.slices()).map(|slice| game.slice_size(slice)).sum(),
            nanoseconds_an_index,
            bytes_an_index: 1,
        }
    }

    /// The game's name, which is safe to print.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The size of its index.
    pub fn indexes(&self) -> u64 {
        self.indexes
    }

    /// The time on so many threads, if each has a core.
    pub fn seconds(&self, threads: usize) -> f64 {
        self.indexes as f64 * self.nanoseconds_an_index as f64 / 1e9 / threads as f64
    }

    /// The same in words, such as `about 40 seconds on 2 threads`.
    pub fn time(&self, threads: usize) -> String {
        let time = roughly(self.seconds(threads));
        format!("about {time} on {}", counted(threads, "thread", "threads"))
    }
}

/// A time to one significant figure, which is all that an estimate deserves.
pub(super) fn roughly(seconds: f64) -> String {
    let units = [(86_400.0, "days"), (3600.0, "hours"), (60.0, "minutes")];
    let longest_that_fits = units.into_iter().find(|(length, _)| seconds >= 2.0 * length);
    let (length, unit) = longest_that_fits.unwrap_or((1.0, "seconds"));
    let count = (seconds / length).max(2.0);
    let step = 10_f64.powf(count.log10().floor());
    format!("{} {unit}", (count / step).round() * step)
}

#[test]
fn rough_times() {
    let times = [0.3, 37.0, 400.0, 50_000.0, 3e6].map(roughly);
    assert_eq!(times, ["2 seconds", "40 seconds", "7 minutes", "10 hours", "30 days"]);
}
