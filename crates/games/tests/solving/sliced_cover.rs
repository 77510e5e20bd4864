//! Cuts a [`Cover`] into slices, taking every liberty that slices are allowed.

use loopwise_games::slices::Sliced;
use loopwise_games::tablebase::Indexed;

use super::cover::{Cover, Place};
use super::*;

#[derive(Clone, Debug)]
pub(crate) struct SlicedCover {
    pub(crate) cover: Cover,
    /// The slice of each node, and the nodes of each slice.
    slice_of: Vec<usize>,
    members: Vec<Vec<usize>>,
    /// How far apart the indexes of a slice's nodes are.
    stride: u64,
    pub(crate) has_unmoves: bool,
    pub(crate) bug: Option<SliceBug>,
}

/// A broken promise, which the game makes in slice 1 alone.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum SliceBug {
    MissingNextSlice,
    UnknownNextSlice,
    TooSmall,
    PathAsName,
    SameName,
    WrongRun,
}

impl SlicedCover {
    pub(crate) fn new(game: ListedGame, slice_of: Vec<usize>, stride: u64) -> Self {
        let mut members = vec![Vec::new(); slice_of.iter().max().unwrap() + 1];
        for (node, &slice) in slice_of.iter().enumerate() {
            members[slice].push(node);
        }
        let cover = Cover::new(game, 1);
        Self { cover, slice_of, members, stride, has_unmoves: true, bug: None }
    }

    /// Few moves go back to an earlier slice, so there are groups of one slice and of several.
    pub(crate) fn random(rng: &mut Rng, stride: u64) -> Self {
        let ListedGame(mut entries) = ListedGame::random(rng);
        let slices = rng.usize(1..7);
        let slice_of = Vec::from_iter(entries.iter().map(|_| rng.usize(..slices)));
        for ((moves, _), slice) in entries.iter_mut().zip(&slice_of) {
            moves.retain(|&(to, _)| slice_of[to] >= *slice || rng.u8(..30) == 0);
        }
        Self { has_unmoves: rng.bool(), ..Self::new(ListedGame(entries), slice_of, stride) }
    }

    fn has(&self, bug: SliceBug, slice: usize) -> bool {
        self.bug == Some(bug) && slice == 1
    }
}

impl Game for SlicedCover {
    type Position = Place;

    fn start(&self) -> Place {
        self.cover.start()
    }

    fn moves(&self, place: &Place, moves: &mut Moves<Place>) {
        self.cover.moves(place, moves);
    }

    fn ending(&self, place: &Place) -> Option<Outcome> {
        self.cover.ending(place)
    }
}

impl Sliced for SlicedCover {
    fn title(&self) -> String {
        "cover".to_owned()
    }

    fn slices(&self) -> usize {
        self.members.len()
    }

    fn slice_name(&self, slice: usize) -> String {
        match self.bug.filter(|_| slice == 1) {
            Some(SliceBug::PathAsName) => "../s1".to_owned(),
            Some(SliceBug::SameName) => "S0".to_owned(),
            _ => format!("s{slice}"),
        }
    }

    /// Some settled positions have no slice.
    fn slice_of(&self, place: &Place) -> Option<usize> {
        self.cover.index(place).map(|_| self.slice_of[place.0])
    }

    fn next_slices(&self, slice: usize) -> Vec<usize> {
        if self.has(SliceBug::MissingNextSlice, slice) {
            return Vec::new();
        } else if self.has(SliceBug::UnknownNextSlice, slice) {
            return vec![self.slices()];
        }
        let moves = self.members[slice].iter().flat_map(|&node| self.cover.table.moves_from(node));
        moves.map(|&(to, _)| self.slice_of[to]).collect()
    }

    fn slice_size(&self, slice: usize) -> u64 {
        let nodes = self.members[slice].len() - usize::from(self.has(SliceBug::TooSmall, slice));
        nodes as u64 * self.stride
    }

    fn index_in(&self, slice: usize, &(node, _): &Place) -> Option<u64> {
        Some(self.members[slice].binary_search(&node).ok()? as u64 * self.stride)
    }

    fn position_in(&self, slice: usize, index: u64) -> Option<Place> {
        if !index.is_multiple_of(self.stride) {
            return None;
        }
        self.cover.position(self.members[slice][(index / self.stride) as usize] as u64)
    }

    fn positions_in(&self, slice: usize, first: u64, places: &mut [Option<Place>]) {
        for (index, place) in (first..).zip(&mut *places) {
            *place = self.position_in(slice, index);
        }
        if self.has(SliceBug::WrongRun, slice) {
            places.reverse();
        }
    }

    fn has_unmoves(&self) -> bool {
        self.has_unmoves
    }

    fn unmoves(&self, place: &Place, unmoves: &mut Moves<Place>) {
        if self.has_unmoves {
            self.cover.unmoves(place, unmoves);
        }
    }

    fn wins_at_once(&self, place: &Place) -> bool {
        self.cover.wins_at_once(place)
    }

    fn symmetries(&self) -> usize {
        self.cover.symmetries()
    }

    fn image(&self, place: &Place, symmetry: usize) -> Place {
        self.cover.image(place, symmetry)
    }
}
