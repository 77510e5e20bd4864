//! Which slices are solved together, and in what order.

use std::collections::HashSet;

use super::Sliced;
use crate::Error;
use crate::support::components::for_each_component;
use crate::tablebase::state;

const MOST_SLICES: usize = 1_000_000;
const LONGEST_NAME: usize = 100;
/// The program itself, and what it takes to read and write a slice's file.
const FIXED_BYTES: u64 = 7_000_000;
/// The slices that a group leads to are streamed in at most this many parts, since each takes a
/// pass over the group.
pub(super) const MOST_PASSES: u64 = 16;

/// Solved slices are kept compressed. This allows a byte for so many indexes, which is more than
/// they take in any built-in game.
const INDEXES_A_BYTE: u64 = 2;

/// A group of slices that can reach each other, and so are solved together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Task {
    slices: Vec<usize>,
    /// The slices of other groups that its moves reach.
    pub(super) exits: Vec<usize>,
    needs: Vec<usize>,
    indexes: u64,
    pub(super) exit_indexes: u64,
}

impl Task {
    /// Its slices, in ascending order.
    pub fn slices(&self) -> &[usize] {
        &self.slices
    }

    /// The earlier tasks that must be done first, by their places in the list.
    pub fn needs(&self) -> &[usize] {
        &self.needs
    }

    /// How many indexes its slices have. Its time is about in proportion to that.
    pub fn indexes(&self) -> u64 {
        self.indexes
    }

    /// The least memory in which it can be solved, if its cells stay a byte wide.
    pub fn megabytes(&self) -> u64 {
        let streamed = self.exit_indexes.div_ceil(MOST_PASSES);
        (self.fixed_bytes() + state::bytes(self.indexes, 1) + streamed).div_ceil(1_000_000)
    }

    /// About the memory for some tasks, if all their slices are kept there.
    pub fn megabytes_in_memory(tasks: &[Self]) -> u64 {
        kept_megabytes(tasks) + tasks.iter().map(Self::megabytes).max().unwrap_or(0)
    }

    /// The memory to allow for all but the cells: the game's tables, and the files' directories.
    pub(super) fn fixed_bytes(&self) -> u64 {
        FIXED_BYTES + self.indexes / 100
    }
}

/// The memory to allow for keeping some tasks' slices, once they are solved.
pub(super) fn kept_megabytes<'a>(tasks: impl IntoIterator<Item = &'a Task>) -> u64 {
    tasks.into_iter().map(Task::indexes).sum::<u64>() / INDEXES_A_BYTE / 1_000_000
}

/// The tasks that solve all of a game or, with `from`, the slices that play can reach from there.
/// Each comes after those that it needs.
///
/// # Errors
///
/// If `from` has no slice, or the game's slices plainly break their promises.
pub fn tasks<G: Sliced>(game: &G, from: Option<&G::Position>) -> Result<Vec<Task>, Error> {
    let plan = Plan::new(game)?;
    let groups = plan.groups_from(game, from)?;
    let task = |&group: &usize| {
        let task = &plan.groups[group];
        let needs = task.needs.iter().map(|need| groups.partition_point(|other| other < need));
        Task { needs: needs.collect(), ..task.clone() }
    };
    Ok(groups.iter().map(task).collect())
}

/// Every group of a game, each after those that it leads to.
pub(super) struct Plan {
    pub(super) groups: Vec<Task>,
    /// The group of each slice.
    pub(super) group_of: Vec<usize>,
}

impl Plan {
    pub(super) fn new(game: &impl Sliced) -> Result<Self, Error> {
        check_slices(game)?;
        let next = Vec::from_iter((0..game.slices()).map(|slice| game.next_slices(slice)));
        if let Some(slice) = next.iter().position(|list| list.iter().any(|&to| to >= next.len())) {
            return Err(Error::index(
                &game.slice_name(slice),
                "`next_slices` gives one that isn't there",
            ));
        }
        let components = strongly_connected_components(&next);
        let mut group_of = vec![0; next.len()];
        for (group, slices) in components.iter().enumerate() {
            slices.iter().for_each(|&slice| group_of[slice] = group);
        }
        let size = |slices: &[usize]| slices.iter().map(|&slice| game.slice_size(slice)).sum();
        let task = |(group, slices): (usize, Vec<usize>)| {
            let reached = slices.iter().flat_map(|&slice| &next[slice]).copied();
            let exits = sorted(reached.filter(|&to| group_of[to] != group));
            Task {
                needs: sorted(exits.iter().map(|&exit| group_of[exit])),
                indexes: size(&slices),
                exit_indexes: size(&exits),
                slices: sorted(slices),
                exits,
            }
        };
        Ok(Self { groups: components.into_iter().enumerate().map(task).collect(), group_of })
    }

    /// All the groups, or those that play can reach from a position.
    pub(super) fn groups_from<G: Sliced>(
        &self,
        game: &G,
        from: Option<&G::Position>,
    ) -> Result<Vec<usize>, Error> {
        let Some(from) = from else { return Ok((0..self.groups.len()).collect()) };
        match game.slice_of(from).and_then(|slice| self.group_of.get(slice)) {
            Some(&group) => Ok(self.closure(group, |_| true)),
            None => Err(Error::unknown(&format!("{from:?}"), "name one that is in a slice")),
        }
    }

    /// A group and all that it leads to, in order. It stops short of any that are not `wanted`.
    pub(super) fn closure(&self, group: usize, wanted: impl Fn(usize) -> bool) -> Vec<usize> {
        let mut found = HashSet::from([group]);
        let mut stack = vec![group];
        while let Some(group) = stack.pop() {
            let needs = self.groups[group].needs.iter().copied();
            stack.extend(needs.filter(|&need| wanted(need) && found.insert(need)));
        }
        sorted(found)
    }

    /// The slices of some groups, in ascending order.
    #[cfg(feature = "tables")]
    pub(super) fn slices_of(&self, groups: &[usize]) -> Vec<usize> {
        sorted(groups.iter().flat_map(|&group| self.groups[group].slices()).copied())
    }
}

fn sorted(items: impl IntoIterator<Item = usize>) -> Vec<usize> {
    let mut items = Vec::from_iter(items);
    items.sort_unstable();
    items.dedup();
    items
}

/// A name becomes a file's, so it must mean the same on every system.
fn check_slices(game: &impl Sliced) -> Result<(), Error> {
    if !(1..=MOST_SLICES).contains(&game.slices()) {
        return Err(Error::index(&game.title(), "there must be 1 to 1000000 slices"));
    }
    let mut names = HashSet::new();
    for name in (0..game.slices()).map(|slice| game.slice_name(slice)) {
        let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"-_".contains(&byte);
        if !(1..=LONGEST_NAME).contains(&name.len()) || !name.bytes().all(is_plain) {
            return Err(Error::index(
                &name,
                "a slice's name is not 1 to 100 letters, digits, - and _",
            ));
        } else if !names.insert(name.to_ascii_lowercase()) {
            return Err(Error::index(&name, "two slices have this name"));
        }
    }
    Ok(())
}

/// The components of a graph, each after those that it leads to.
pub fn strongly_connected_components(next: &[Vec<usize>]) -> Vec<Vec<usize>> {
    let mut components = Vec::new();
    for_each_component(
        next.len(),
        |node| next[node].iter().copied(),
        |members| {
            components.push(members.iter().map(|&member| member as usize).collect());
        },
    );
    components
}

#[test]
fn components_are_the_sets_that_reach_each_other() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..500 {
        let nodes = rng.usize(1..10);
        let mut edges = |_| Vec::from_iter((0..rng.u8(..3)).map(|_| rng.usize(..nodes)));
        let next = Vec::from_iter((0..nodes).map(&mut edges));
        let mut reach = Vec::from_iter((0..nodes).map(|node| 1_u32 << node));
        for node in (0..nodes * nodes).map(|step| step % nodes) {
            reach[node] = next[node].iter().fold(reach[node], |set, &to| set | reach[to]);
        }
        let components = strongly_connected_components(&next);
        assert_eq!(components.concat().len(), nodes);
        let place = |node| components.iter().position(|members| members.contains(&node)).unwrap();
        for (from, to) in (0..nodes * nodes).map(|pair| (pair / nodes, pair % nodes)) {
            assert_eq!(place(from) == place(to), reach[from] == reach[to]);
            assert!(reach[from] >> to & 1 == 0 || place(to) <= place(from));
        }
    }
}
