//! Finds a period in a player's steps, such as 2 for odd steps, and groups the steps by it.
//!
//! Any period gives right answers. A good one, modulo which the steps have only some of the
//! residues, gives them faster.

use std::collections::BTreeMap;

use num_integer::gcd;

/// A period is judged on at most this many consecutive steps, from the middle of the list.
const SAMPLE: usize = 2048;
/// The periods that are tried are the multiples, up to this one, of the sample's common stride.
const MOST_MULTIPLES: u32 = 32;
/// Each group takes a search of its own, so a period that makes more groups than this is dropped.
const MOST_GROUPS: usize = 64;
/// A longer period must be better than a shorter one by this factor, which chance doesn't give.
const CLEAR_GAIN: f64 = 1.03;

pub(super) struct StepGroups {
    pub(super) period: u32,
    /// For each residue modulo the period that any step has, those steps in ascending order.
    pub(super) groups: Vec<Vec<u32>>,
}

impl StepGroups {
    /// Takes steps in ascending order.
    pub(super) fn new(steps: Vec<u32>) -> Self {
        let period = best_period(&steps);
        let mut by_residue = BTreeMap::<u32, Vec<u32>>::new();
        for &step in &steps {
            by_residue.entry(step % period).or_default().push(step);
            if by_residue.len() > MOST_GROUPS {
                return Self { period: 1, groups: vec![steps] };
            }
        }
        Self { period, groups: by_residue.into_values().collect() }
    }
}

fn best_period(steps: &[u32]) -> u32 {
    let margin = steps.len().saturating_sub(SAMPLE) / 2;
    let sample = &steps[margin..steps.len() - margin];
    let offsets = sample.iter().map(|step| step - sample[0]);
    let stride = offsets.clone().fold(0, gcd).max(1);
    let strides = Vec::from_iter(offsets.map(|offset| offset / stride));

    let mut best_multiple = 1;
    let mut best_concentration = 1.0;
    for multiple in 2..=MOST_MULTIPLES {
        let concentration = concentration(&strides, multiple);
        if concentration > CLEAR_GAIN * best_concentration {
            best_multiple = multiple;
            best_concentration = concentration;
        }
    }
    stride * best_multiple
}

/// How many times likelier two of the numbers are to share a residue than two random numbers are.
/// This is their index of coincidence, which a few stray numbers barely change.
fn concentration(numbers: &[u32], modulus: u32) -> f64 {
    let mut counts = vec![0; modulus as usize];
    for number in numbers {
        counts[(number % modulus) as usize] += 1;
    }
    let pairs = |count: usize| (count * count.saturating_sub(1)) as f64;
    let sharing: f64 = counts.into_iter().map(pairs).sum();
    f64::from(modulus) * sharing / pairs(numbers.len()).max(1.0)
}
