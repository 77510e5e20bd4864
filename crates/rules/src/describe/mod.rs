//! Says the rules back in plain sentences, from what they were understood to mean.

mod endings;
mod moves;
mod words;

use loopwise_games::Outcome;
use words::{Speaker, list};

use crate::model::{Shape, Side, Test};
use crate::{Rules, State};

impl Rules {
    /// Paragraphs of sentences: the board and the pieces, the moves, and the endings. They are safe to print.
    pub fn describe(&self) -> Vec<Vec<String>> {
        let mut setting = vec![self.board_sentence(), self.turn_sentence()];
        setting.extend(self.piece_sentences());
        if !self.parameters.is_empty() {
            let values = self
                .parameters
                .iter()
                .map(|(name, value)| format!("{name} = {}", loopwise_text::quote(value)));
            setting.push(format!("Parameters: {}.", Vec::from_iter(values).join(", ")));
        }

        let mut moves =
            self.for_sides(&self.moves, |rule| (rule.number, rule.side), Speaker::move_sentence);
        moves.extend(self.for_sides(&self.mills, |mill| (0, mill.side), Speaker::mill_sentence));
        if self.moves.iter().any(|rule| rule.is_compulsory) {
            moves.push("While a compulsory move can be made, no other may be.".to_owned());
        }

        let mut endings = self.for_sides(
            &self.endings,
            |ending| (ending.number, ending.side),
            Speaker::ending_sentence,
        );
        if self.endings.last().is_some_and(|ending| ending.number > 0) {
            endings.push(
                "If several endings hold, the first counts, and having no move comes last."
                    .to_owned(),
            );
        }
        if self
            .endings
            .iter()
            .any(|ending| ending.test != Test::NoMove && ending.result != Outcome::Draw)
        {
            endings.push(
                "An ending that holds for both players counts for the one who has just moved."
                    .to_owned(),
            );
        }
        let has_own_rule = |side| {
            self.endings.iter().any(|ending| {
                ending.side == side && ending.test == Test::NoMove && ending.when.is_empty()
            })
        };
        if !Side::BOTH.into_iter().all(has_own_rule) {
            let otherwise = if endings.is_empty() { "A" } else { "Otherwise a" };
            endings.push(format!("{otherwise} player with no move loses."));
        }
        endings.push("Endless play is a draw.".to_owned());
        vec![setting, moves, endings]
    }

    /// The names of the moves that can be made from a position, unless the game is over.
    pub fn move_names(&self, state: &State) -> Vec<String> {
        let moves =
            if self.outcome(state).is_none() { self.named_moves(state) } else { Vec::new() };
        moves.into_iter().map(|(name, _)| name).collect()
    }

    /// How a position and a move are written, in a sentence or two.
    pub fn describe_notation(&self) -> String {
        let hands = if self.pieces.iter().any(|piece| piece.has_hand) {
            ", and the pieces in hand"
        } else {
            ""
        };
        let position =
            if self.uses_fen { "FEN" } else { "its rows from the top, then the side to move" };
        match self.move_names(&self.start).first() {
            Some(name) => {
                format!("A position is {position}{hands}. A move is its cells, as in {name}.")
            }
            None => format!("A position is {position}{hands}."),
        }
    }

    /// One sentence for a rule that reads the same for both sides, and otherwise one for each.
    fn for_sides<'a, T>(
        &'a self,
        rules: &[T],
        key: impl Fn(&T) -> (usize, Side),
        say: impl Fn(&Speaker<'a>, &T) -> Option<String>,
    ) -> Vec<String> {
        let mut sentences = Vec::new();
        for copies in rules.chunk_by(|one, next| key(one).0 == key(next).0) {
            let said = |is_named| {
                Vec::from_iter(copies.iter().filter_map(|rule| {
                    say(&Speaker { rules: self, side: key(rule).1, is_named }, rule)
                }))
            };
            match &said(false)[..] {
                [one, other] if one == other => sentences.push(one.clone()),
                _ => sentences.extend(said(true)),
            }
        }
        sentences
    }

    fn board_sentence(&self) -> String {
        let board = &self.board;
        let shape = match board.shape {
            Shape::Grid => "a grid",
            Shape::Hex => "a grid of hexagons",
            Shape::Points | Shape::Graph => "points and lines",
        };
        let steps = board.links().count();
        format!(
            "The board is {shape}, with {} cells and {} links between neighbours.",
            board.len(),
            steps.div_ceil(2)
        )
    }

    fn turn_sentence(&self) -> String {
        let [first, second] = &self.sides;
        match self.is_endgame {
            true => format!(
                "The sides are {first} and {second}. Every placing of the start's pieces is solved, with either to move."
            ),
            false => format!("The sides are {first}, who moves first, and {second}."),
        }
    }

    fn piece_sentences(&self) -> Vec<String> {
        let say = |piece: usize| {
            let piece_type = &self.pieces[piece];
            let speaker = Speaker {
                rules: self,
                side: piece_type.owner.unwrap_or(Side::First),
                is_named: true,
            };
            let owner = piece_type.owner.map_or("neither side", |side| self.side_name(side));
            let mut clauses = vec![format!("is written {}", piece_type.letter)];
            let start =
                (0..self.board.len()).filter(|&cell| self.start.at(cell) == piece).collect();
            if !self.is_endgame && start != Default::default() {
                clauses.push(format!("starts on {}", speaker.cells(start, "and")));
            }
            if piece_type.has_hand {
                clauses.push(format!("has {} in hand", self.start.hands[piece]));
            } else if self
                .moves
                .iter()
                .any(|rule| rule.action.is_placing() && rule.pieces.has(piece))
            {
                clauses.push("never runs out".to_owned());
            }
            if piece_type.cells != self.board.all() {
                clauses.push(format!("may stand on {}", speaker.cells(piece_type.cells, "or")));
            }
            if piece_type.is_royal {
                clauses.push("may not be left in check".to_owned());
            }
            if !piece_type.promotes_to.is_empty() {
                let kinds =
                    piece_type.promotes_to.iter().map(|&other| self.pieces[other].kind.clone());
                clauses.push(format!(
                    "is promoted to {} on {}",
                    list(kinds, "or"),
                    speaker.cells(piece_type.promotes_at, "or")
                ));
            }
            format!("The {} of {owner} {}.", piece_type.kind, list(clauses, "and"))
        };
        (0..self.pieces.len()).map(say).collect()
    }
}
