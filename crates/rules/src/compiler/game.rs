//! Compiled rules as a sliced game.

use loopwise_games::slices::Sliced;
use loopwise_games::tablebase::{Glance, Shortcuts};
use loopwise_games::{Game, Moves, Notation, Outcome};

use super::bitboards::Bitboards;
use super::play::Scene;
use super::stocks::Stock;
use super::{Compiled, Position, Tables, slices, with_fast_bits};
use crate::State;
use crate::model::EMPTY;

impl Tables {
    fn state(&self, position: Position) -> State {
        let scene = self.unpack(position);
        let Stock { hands, turn, .. } = scene.program.stock;
        State { cells: scene.board.to_cells(), hands, turn }
    }

    /// The position of a legal state, or why no game can come to it.
    fn position(&self, state: &State) -> Result<Position, String> {
        let rules = &self.rules;
        let Some(&stock) = self.slices.numbers.get(&Stock::of(rules, state)) else {
            let side = rules.side_name(state.turn);
            return Err(format!(
                "no game by these rules comes to have just these pieces, with {side} to move"
            ));
        };
        let board = Bitboards::of(state, rules.board.all());
        for piece in 0..EMPTY {
            if let Some(cell) = (board[piece] - self.ground.domains[piece]).iter().next() {
                let name = rules.board.name(cell);
                return Err(format!(
                    "by these rules, the {} on {name} can never come there",
                    rules.letter(piece)
                ));
            }
        }
        let frame = self.index.frame(stock, &board).ok_or("a piece has an empty cell under it")?;
        Ok(frame.position(&board))
    }

    fn position_in_play(&self, state: &State) -> Position {
        self.position(state).expect("every position that play can reach has an index")
    }

    /// The board of an index under its slice's size, if it has one, and whether the index is lopsided.
    #[inline(always)]
    fn scene_of_index(&self, slice: usize, index: u64) -> Option<(Scene<'_>, bool)> {
        let is_lopsided = self.index.is_lopsided(slice, index);
        let scene = self.scene(self.slices.stocks[slice].0, self.index.board(slice, index)?);
        let is_least = is_lopsided || scene.position() == Position::new(slice, index, 0);
        (is_least && scene.is_legal()).then_some((scene, is_lopsided))
    }
}

impl Game for Compiled {
    type Position = Position;

    fn start(&self) -> Position {
        self.0.position_in_play(&self.0.rules.start)
    }

    fn moves(&self, position: &Position, moves: &mut Moves<Position>) {
        for found in self.rules().legal_moves(&self.0.state(*position)) {
            moves.push(self.0.position_in_play(&found.after));
        }
    }

    fn ending(&self, position: &Position) -> Option<Outcome> {
        self.rules().ending(&self.0.state(*position))
    }

    fn canonical(&self, position: Position) -> Position {
        Position::new(position.slice(), position.index(), 0)
    }
}

impl Notation for Compiled {
    fn name(&self, position: &Position) -> String {
        Notation::name(self.rules(), &self.0.state(*position))
    }

    fn parse(&self, text: &str) -> Result<Position, String> {
        self.0.position(&Notation::parse(self.rules(), text)?)
    }

    fn move_name(
        &self,
        from: &Position,
        to: &Position,
        index: usize,
        swapped: bool,
    ) -> Option<String> {
        self.rules().move_name(&self.0.state(*from), &self.0.state(*to), index, swapped)
    }

    fn picture(&self, position: &Position, swapped: bool) -> Option<String> {
        self.rules().picture(&self.0.state(*position), swapped)
    }
}

impl Sliced for Compiled {
    fn title(&self) -> String {
        self.rules().title.clone()
    }

    fn slices(&self) -> usize {
        self.0.slices.stocks.len()
    }

    fn slice_name(&self, slice: usize) -> String {
        let Tables { rules, ground, programs, slices, .. } = &*self.0;
        slices::name(rules, &programs[slices.stocks[slice].0].stock, ground.live_contents())
    }

    #[inline(always)]
    fn slice_of(&self, position: &Position) -> Option<usize> {
        Some(position.slice())
    }

    fn next_slices(&self, slice: usize) -> Vec<usize> {
        self.0.slices.next[slice].clone()
    }

    fn slice_size(&self, slice: usize) -> u64 {
        self.0.index.size(slice)
    }

    #[inline(always)]
    fn index_in(&self, _: usize, position: &Position) -> Option<u64> {
        Some(position.index())
    }

    #[inline]
    fn position_in(&self, slice: usize, index: u64) -> Option<Position> {
        let tables = &*self.0;
        let exists =
            index < tables.index.size(slice) && tables.scene_of_index(slice, index).is_some();
        exists.then_some(Position::new(slice, index, 0))
    }

    #[inline(always)]
    fn known_position_in(&self, slice: usize, index: u64) -> Option<Position> {
        Some(Position::new(slice, index, 0))
    }

    fn has_unmoves(&self) -> bool {
        self.0.slices.has_unmoves
    }

    fn unmoves(&self, position: &Position, unmoves: &mut Moves<Position>) {
        if self.0.slices.is_cyclic[position.slice()] {
            with_fast_bits!(self.0.index.level, self.0.unpack(*position).unmoves(unmoves));
        }
    }

    fn symmetries(&self) -> usize {
        self.0.index.symmetries.len()
    }

    fn image(&self, position: &Position, symmetry: usize) -> Position {
        let tables = &*self.0;
        let symmetries = &tables.index.symmetries;
        let slice = position.slice();
        if symmetry == 0 || symmetries.swaps(symmetry) && tables.slices.stocks[slice].1.is_none() {
            *position
        } else if tables.index.is_lopsided(slice, position.index()) {
            Position::new(
                slice,
                position.index(),
                symmetries.product(symmetry, position.symmetry()),
            )
        } else {
            tables.unpack(*position).image(symmetry).position()
        }
    }

    #[inline(always)]
    fn shortcuts(&self) -> Option<&dyn Shortcuts<Position>> {
        Some(&*self.0)
    }
}

impl Shortcuts<Position> for Tables {
    fn list_moves(&self, position: &Position, moves: &mut Moves<Position>) -> Option<Outcome> {
        match with_fast_bits!(self.index.level, self.unpack(*position).glance(false, moves)) {
            Glance::Over(outcome) => Some(outcome),
            _ => None,
        }
    }

    fn glance(&self, position: &Position, moves: &mut Moves<Position>) -> Glance {
        let slice = position.slice();
        let glance = with_fast_bits!(
            self.index.level,
            match &self.scene_of_index(slice, position.index()) {
                Some((scene, is_lopsided)) =>
                    scene.glance(*is_lopsided && self.is_countable[slice], moves),
                None => Glance::Absent,
            }
        );
        match glance {
            // No move stays in the group, so the solver need not sort them.
            Glance::Listed if !self.slices.is_cyclic[slice] => Glance::Counted(0),
            glance => glance,
        }
    }

    fn count_images(&self, position: &Position) -> u64 {
        let symmetries = &self.index.symmetries;
        let has_twin = self.slices.stocks[position.slice()].1.is_some();
        let all = if has_twin { symmetries.len() } else { symmetries.plain() };
        if self.index.is_lopsided(position.slice(), position.index()) {
            return all as u64;
        }
        let scene = self.unpack(*position);
        let keeping = self
            .index
            .frame(scene.stock, &scene.board)
            .map_or(1, |frame| frame.count_symmetries(&scene.board));
        (all / keeping) as u64
    }

    fn symmetry_of(&self, position: &Position) -> usize {
        position.symmetry()
    }
}
