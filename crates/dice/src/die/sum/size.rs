//! How big a sum of rolls will be, before it is made.

use crate::support::work::number_bytes;

/// The size of a die that may not have been made yet.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Size {
    /// An upper bound on its number of different faces.
    pub(crate) faces: f64,
    /// The logarithm, to base 2, of its number of sides.
    pub(crate) bits: f64,
}

impl Size {
    /// The memory that the die takes.
    pub(super) fn bytes(self) -> f64 {
        self.faces * number_bytes(self.bits)
    }

    /// The `bits` of the die that has the most sides.
    pub(crate) fn most_bits(sizes: &[Self]) -> f64 {
        sizes.iter().map(|size| size.bits).fold(0.0, f64::max)
    }

    /// The `faces` of all the dice together.
    pub(crate) fn total_faces(sizes: &[Self]) -> f64 {
        sizes.iter().map(|size| size.faces).sum()
    }
}

/// An upper bound on the number of different sums of so many rolls, for a die whose faces are
/// these rising `exponents`.
///
/// Every width of cluster gives a bound. This takes the best of the widths 0, 1, 3, 7 and so on.
pub(super) fn most_sums(exponents: &[u64], rolls: u32) -> f64 {
    let whole_width = exponents[exponents.len() - 1];
    let mut most = most_sums_by_clusters(exponents, rolls, whole_width);
    let mut width = 0;
    while width < whole_width {
        most = most.min(most_sums_by_clusters(exponents, rolls, width));
        width = 2 * width + 1;
    }
    most
}

/// Groups the faces into clusters that are at most `width` wide. A sum is then settled by two
/// things: how many rolls land in each cluster, and their total offset within their clusters.
fn most_sums_by_clusters(exponents: &[u64], rolls: u32, width: u64) -> f64 {
    /// A bound this large is of no use, so there is no need to finish it.
    const USELESS: f64 = 1e30;

    let rolls = f64::from(rolls);
    // The ways to share the rolls among the clusters so far, which is a binomial coefficient.
    let mut ways = 1.0;
    let mut clusters = 0.0;
    let mut rest = exponents;
    while let Some(first) = rest.first()
        && ways < USELESS
    {
        let cluster_length = rest.partition_point(|exponent| exponent - first <= width);
        rest = &rest[cluster_length..];
        if clusters > 0.0 {
            ways *= (rolls + clusters) / clusters;
        }
        clusters += 1.0;
    }
    let total_offsets = rolls * width as f64 + 1.0;
    ways * total_offsets
}
