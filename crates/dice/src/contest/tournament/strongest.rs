//! The cycle whose weakest link is strongest, which is known as a bottleneck cycle.
//!
//! A depth-first search finds the strength of that weakest link. Any cycle of links that are at
//! least so strong is then a strongest one, and breadth-first searches find the shortest.

use super::graph::Graph;
use crate::contest::matrix::Strength;

pub(super) fn cycle(
    dice: usize,
    strength: impl Fn(usize, usize) -> Strength + Sync,
) -> Option<Vec<usize>> {
    let weakest = bottleneck(dice, &strength)?;
    let strong_links = Graph::new(dice, |a, b| strength(a, b) >= weakest);
    shortest_cycle(&strong_links)
}

/// Of several shortest cycles, it gives the first in dictionary order.
fn shortest_cycle(graph: &Graph) -> Option<Vec<usize>> {
    let mut components = graph.cyclic_components();
    // Each die that is on a cycle, from the lowest, with the index of its component.
    let mut starts = Vec::new();
    for (index, component) in components.iter().enumerate() {
        starts.extend(component.ones().map(|die| (die, index)));
    }
    starts.sort_unstable();

    let mut shortest: Option<Vec<usize>> = None;
    for (start, index) in starts {
        // A cycle is found from its lowest die, so later searches can leave this one out.
        let higher_dice = &mut components[index];
        higher_dice.remove(start);
        // Only a shorter cycle is wanted, and `start` is one of its dice.
        let most_others = shortest.as_ref().map_or(graph.beats.len(), |cycle| cycle.len() - 2);
        if let Some(others) = graph.shortest_detour(start, start, higher_dice, most_others) {
            shortest = Some([vec![start], others].concat());
        }
    }
    shortest
}

/// A link on the path of the search.
struct Step {
    from: usize,
    strength: Strength,
}

/// The greatest strength that every link of some cycle has, if there is a cycle.
///
/// The *record* is the weakest link of the best cycle so far. The search follows each die's
/// strongest link, as long as that is stronger than the record. If it comes back to a die on its
/// path, it has found a better cycle. A die with no such link is on no better cycle, so it is
/// dropped for good.
fn bottleneck(dice: usize, strength: impl Fn(usize, usize) -> Strength) -> Option<Strength> {
    let mut record = Strength::LEVEL;
    let mut candidates = Vec::from_iter(0..dice);
    // These links lead to `die`.
    let mut path: Vec<Step> = Vec::new();
    let mut die = 0;
    loop {
        let links = candidates.iter().map(|&next| (strength(die, next), next));
        let Some((strongest, next)) = links.filter(|(link, _)| *link > record).max() else {
            candidates.retain(|&other| other != die);
            if let Some(step) = path.pop() {
                die = step.from;
            } else if let Some(&first) = candidates.first() {
                die = first;
            } else {
                return (record > Strength::LEVEL).then_some(record);
            }
            continue;
        };
        path.push(Step { from: die, strength: strongest });
        die = next;

        if let Some(cycle_start) = path.iter().position(|step| step.from == next) {
            let cycle = &path[cycle_start..];
            record = cycle.iter().map(|step| &step.strength).min()?.clone();
            // Go back to just before the first link that the new record makes too weak.
            let too_weak = path.iter().position(|step| step.strength <= record)?;
            die = path[too_weak].from;
            path.truncate(too_weak);
        }
    }
}
