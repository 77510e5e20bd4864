//! Counts the rolls that come out in each order, as the numbers are dealt.

/// Every order of every subset of the dice, from the lowest roll. The empty order has the index 0.
pub(super) struct OrderTable {
    /// For each die, the orders that end with it.
    pub(super) ending_with: Vec<Vec<Extension>>,
    /// For each order, how many rolls of its dice must come out in it. If all the dice are fair
    /// together, then so are any of them.
    pub(super) fair_counts: Vec<u64>,
}

/// An order, with the one that it is but for its last die.
#[derive(Clone, Copy)]
pub(super) struct Extension {
    pub(super) order: usize,
    pub(super) prefix: usize,
}

impl OrderTable {
    /// It is `None` if some dice's rolls can't be shared equally among their orders.
    pub(super) fn new(faces: &[usize]) -> Option<Self> {
        let mut table = Self { ending_with: vec![Vec::new(); faces.len()], fair_counts: vec![1] };
        let mut orders = vec![Vec::new()];
        let mut prefix = 0;
        while let Some(dice) = orders.get(prefix).cloned() {
            for die in (0..faces.len()).filter(|die| !dice.contains(die)) {
                let rolls = table.fair_counts[prefix] * faces[die] as u64;
                let places = dice.len() as u64 + 1;
                if !rolls.is_multiple_of(places) {
                    return None;
                }
                table.ending_with[die].push(Extension { order: orders.len(), prefix });
                table.fair_counts.push(rolls / places);
                orders.push([&dice[..], &[die]].concat());
            }
            prefix += 1;
        }
        Some(table)
    }

    /// The counts before any number is dealt.
    pub(super) fn first_counts(&self) -> Vec<u64> {
        let mut counts = vec![0; self.fair_counts.len()];
        counts[0] = 1;
        counts
    }

    /// Gives `die` a number above all so far.
    pub(super) fn deal(&self, die: usize, counts: &mut [u64]) {
        for &Extension { order, prefix } in &self.ending_with[die] {
            counts[order] += counts[prefix];
        }
    }

    pub(super) fn take_back(&self, die: usize, counts: &mut [u64]) {
        for &Extension { order, prefix } in &self.ending_with[die] {
            counts[order] -= counts[prefix];
        }
    }
}
