//! Strongly connected components.

/// Calls `each` with the nodes of every component, after those of all the components that it leads
/// to. A component's nodes come in the order that a depth-first search finishes them.
///
/// This is Tarjan's algorithm, with a stack of its own since a path may be very long.
pub(crate) fn for_each_component<I: Iterator<Item = usize>>(
    nodes: usize,
    next: impl Fn(usize) -> I,
    mut each: impl FnMut(&[u32]),
) {
    const UNSEEN: u32 = u32::MAX;
    const DONE: u32 = u32::MAX - 1;
    // A node is *open* from when it is seen until its component is done. Open nodes are ranked in
    // the order that they were seen, and each has here the least rank that it is known to reach.
    let mut lowest = vec![UNSEEN; nodes];
    // The open nodes that the search has finished with.
    let mut finished = Vec::new();
    // Each step of the path has a node, its rank, and the edges that it has left.
    let mut path = Vec::new();
    for root in 0..nodes {
        let mut entered = (lowest[root] == UNSEEN).then_some(root);
        loop {
            if let Some(node) = entered.take() {
                lowest[node] = (path.len() + finished.len()) as u32;
                path.push((node, lowest[node], next(node)));
            }
            let Some(&mut (node, rank, ref mut edges)) = path.last_mut() else { break };
            match edges.next() {
                Some(to) if lowest[to] == UNSEEN => entered = Some(to),
                Some(to) => lowest[node] = lowest[node].min(lowest[to]),
                None => {
                    path.pop();
                    finished.push(node as u32);
                    if lowest[node] == rank {
                        let first = rank as usize - path.len();
                        each(&finished[first..]);
                        finished.drain(first..).for_each(|member| lowest[member as usize] = DONE);
                    } else if let Some(&(parent, ..)) = path.last() {
                        lowest[parent] = lowest[parent].min(lowest[node]);
                    }
                }
            }
        }
    }
}
