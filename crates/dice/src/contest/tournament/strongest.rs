//! The cycle whose weakest link is strongest.

use super::graph::Graph;
use crate::contest::matrix::Strength;

pub(super) fn cycle(
    dice: usize,
    strength: impl Fn(usize, usize) -> Strength + Sync,
) -> Option<Vec<usize>> {
    let weakest = bottleneck(dice, &strength)?;
    let graph = Graph::new(dice, |a, b| strength(a, b) >= weakest);
    let mut starts = Vec::new();
    let mut knots = graph.knots();
    for (index, knot) in knots.iter().enumerate() {
        starts.extend(knot.ones().map(|die| (die, index)));
    }
    starts.sort_unstable();

    let mut shortest: Option<Vec<usize>> = None;
    for (start, knot) in starts {
        knots[knot].remove(start);
        let most = shortest.as_ref().map_or(dice, |cycle| cycle.len() - 2);
        if let Some(rest) = graph.detour([start, start], &knots[knot], most) {
            shortest = Some([vec![start], rest].concat());
        }
    }
    shortest
}

/// The strength of that weakest link.
///
/// It follows each die's strongest link. Coming round to a die on the path
/// raises the record, and a die with no link over the record is dropped for good.
fn bottleneck(dice: usize, strength: impl Fn(usize, usize) -> Strength) -> Option<Strength> {
    let mut record = Strength::LEVEL;
    let mut left = Vec::from_iter(0..dice);
    // The links that led to `die`, each with where it came from.
    let mut path: Vec<(usize, Strength)> = Vec::new();
    let mut die = 0;
    loop {
        let links = left.iter().map(|&next| (strength(die, next), next));
        let Some((link, next)) = links.filter(|(link, _)| *link > record).max() else {
            left.retain(|&other| other != die);
            match path.pop().map(|(from, _)| from).or(left.first().copied()) {
                Some(from) => die = from,
                None => return (record > Strength::LEVEL).then_some(record),
            }
            continue;
        };
        path.push((die, link));
        die = next;
        if let Some(start) = path.iter().position(|&(from, _)| from == next) {
            record = path[start..].iter().map(|(_, link)| link).min()?.clone();
            let weak = path.iter().position(|(_, link)| *link <= record)?;
            die = path[weak].0;
            path.truncate(weak);
        }
    }
}
