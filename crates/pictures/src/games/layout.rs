//! Where the nodes and arrows go, by Sugiyama's method for layered graphs.
//!
//! The nodes go in columns, so that most arrows run from left to right. An arrow gets a slot of its
//! own in each column that it crosses, so that no arrow passes behind a node. The barycentre
//! heuristic then orders each column, to keep the arrows short and their crossings few.

use super::Node;

/// The height of a slot through which an arrow crosses a column.
const CROSSING_HEIGHT: f64 = 14.0;
/// The number of sweeps over the columns. It is odd, so that the last goes from left to right.
const SWEEPS: usize = 13;

/// The room in a column for a node, or for an arrow that crosses the column.
#[derive(Clone, Default)]
pub(super) struct Slot {
    pub(super) column: usize,
    /// The y of its middle.
    pub(super) y: f64,
    height: f64,
    /// The slots that it is joined to in the column on its left.
    left_neighbours: Vec<usize>,
    /// The slots that it is joined to in the column on its right.
    right_neighbours: Vec<usize>,
}

/// The slots that an arrow goes through, from its start to its end. An arrow from a node to itself
/// has just that node's slot.
pub(super) type Route = Vec<usize>;

pub(super) struct Layout {
    /// The nodes' slots come first, in the nodes' order.
    pub(super) slots: Vec<Slot>,
    /// The routes of the first node's arrows, then those of the second node's, and so on.
    pub(super) routes: Vec<Route>,
}

impl Layout {
    /// `height` gives the room that each node needs in its column.
    pub(super) fn new(nodes: &[Node], height: impl Fn(usize) -> f64) -> Self {
        let mut layout = Self { slots: Vec::new(), routes: Vec::new() };
        for (node, column) in columns(nodes).into_iter().enumerate() {
            layout.add_slot(column, height(node));
        }
        for (from, node) in nodes.iter().enumerate() {
            for arrow in &node.arrows {
                layout.add_route(from, arrow.to);
            }
        }
        arrange(&mut layout.slots);
        layout
    }

    /// Adds a slot, and returns its index.
    fn add_slot(&mut self, column: usize, height: f64) -> usize {
        self.slots.push(Slot { column, height, ..Slot::default() });
        self.slots.len() - 1
    }

    fn add_route(&mut self, from: usize, to: usize) {
        if from == to {
            self.routes.push(vec![from]);
            return;
        }
        let goes_right = self.slots[from].column < self.slots[to].column;
        let (left_end, right_end) = if goes_right { (from, to) } else { (to, from) };
        let mut route = vec![left_end];
        for column in self.slots[left_end].column + 1..self.slots[right_end].column {
            route.push(self.add_slot(column, CROSSING_HEIGHT));
        }
        route.push(right_end);

        for &[left, right] in route.array_windows() {
            self.slots[left].right_neighbours.push(right);
            self.slots[right].left_neighbours.push(left);
        }
        if !goes_right {
            route.reverse();
        }
        self.routes.push(route);
    }
}

fn has_arrow(nodes: &[Node], from: usize, to: usize) -> bool {
    nodes[from].arrows.iter().any(|arrow| arrow.to == to)
}

/// Gives each node a column, to the right of all the earlier nodes that it is joined to.
fn columns(nodes: &[Node]) -> Vec<usize> {
    let mut order = breadth_first_order(nodes);
    // The nodes with no arrows go last, so that the ends of the game are on the right.
    order.sort_by_key(|&node| nodes[node].arrows.is_empty());

    let mut columns = vec![0; nodes.len()];
    for (place, &node) in order.iter().enumerate() {
        for &earlier in &order[..place] {
            if has_arrow(nodes, earlier, node) || has_arrow(nodes, node, earlier) {
                columns[node] = columns[node].max(columns[earlier] + 1);
            }
        }
    }
    columns
}

/// All the nodes, breadth first. It sets out from the start and from the nodes that no other leads
/// to, and then from any that are still unseen.
fn breadth_first_order(nodes: &[Node]) -> Vec<usize> {
    let is_led_to =
        |node| (0..nodes.len()).any(|from| from != node && has_arrow(nodes, from, node));
    let (first_roots, other_roots): (Vec<_>, Vec<_>) =
        (0..nodes.len()).partition(|&node| nodes[node].is_start || !is_led_to(node));

    let mut order = Vec::new();
    let mut next = 0;
    for root in first_roots.into_iter().chain(other_roots) {
        if !order.contains(&root) {
            order.push(root);
        }
        while let Some(&node) = order.get(next) {
            for arrow in &nodes[node].arrows {
                if !order.contains(&arrow.to) {
                    order.push(arrow.to);
                }
            }
            next += 1;
        }
    }
    order
}

/// A slot, and the y at which it would like to be.
struct Target {
    slot: usize,
    y: f64,
}

/// Gives each slot its y. It sweeps to and fro, and draws each slot towards the mean y of its
/// neighbours in the column that the sweep has just left.
fn arrange(slots: &mut [Slot]) {
    let column_count = slots.iter().map(|slot| slot.column + 1).max().unwrap_or(0);
    let mut columns = vec![Vec::new(); column_count];
    for (index, slot) in slots.iter().enumerate() {
        columns[slot.column].push(index);
    }

    for sweep in 0..SWEEPS {
        let goes_right = sweep.is_multiple_of(2);
        for column in &mut columns {
            let target = |&slot: &usize| Target { slot, y: barycentre(slots, slot, goes_right) };
            let mut targets = Vec::from_iter(column.iter().map(target));
            targets.sort_by(|a, b| a.y.total_cmp(&b.y));
            stack(slots, &targets);
            *column = targets.iter().map(|target| target.slot).collect();
        }
        columns.reverse();
    }

    let top = slots.iter().map(|slot| slot.y - slot.height / 2.0).fold(f64::MAX, f64::min);
    for slot in slots {
        slot.y -= top;
    }
}

/// The mean y of a slot's neighbours on the side that the sweep comes from. If it has none there,
/// that is its own y.
fn barycentre(slots: &[Slot], slot: usize, sweep_goes_right: bool) -> f64 {
    let slot = &slots[slot];
    let neighbours = if sweep_goes_right { &slot.left_neighbours } else { &slot.right_neighbours };
    if neighbours.is_empty() {
        return slot.y;
    }
    let sum: f64 = neighbours.iter().map(|&neighbour| slots[neighbour].y).sum();
    sum / neighbours.len() as f64
}

/// A run of slots that touch, and so must move together.
struct Pool {
    slots: usize,
    /// The sum of how far each of them would like to move down.
    total_shift: f64,
}

impl Pool {
    fn shift(&self) -> f64 {
        self.total_shift / self.slots as f64
    }
}

/// Puts a column's slots in the order of their `targets`, as near to those as they can be without
/// overlapping. This is isotonic regression, by pooling adjacent violators.
fn stack(slots: &mut [Slot], targets: &[Target]) {
    // Pack the slots tightly from zero. A pool that would then move further down than the next
    // would run into it, so the two become one.
    let mut pools: Vec<Pool> = Vec::new();
    let mut bottom = 0.0;
    for target in targets {
        let slot = &mut slots[target.slot];
        slot.y = bottom + slot.height / 2.0;
        bottom += slot.height;
        let mut pool = Pool { slots: 1, total_shift: target.y - slot.y };
        while let Some(above) = pools.pop_if(|above| above.shift() > pool.shift()) {
            pool.slots += above.slots;
            pool.total_shift += above.total_shift;
        }
        pools.push(pool);
    }

    let mut targets = targets.iter();
    for pool in pools {
        for target in targets.by_ref().take(pool.slots) {
            slots[target.slot].y += pool.shift();
        }
    }
}
