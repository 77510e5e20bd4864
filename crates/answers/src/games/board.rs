//! A position's board as a picture, with or without a solution.

use loopwise_games::{Game as _, Notation};
use loopwise_pictures::board::{Board, Mark};
use loopwise_rules::Rules;

use super::built_in::PositionText;
use super::words::shown;
use super::{Choice, Error, Solution};
use crate::Figure;
use crate::words::printable_lines;

/// The board that a rules file's game has at a position, or at its start.
pub(super) fn of_rules(rules: &Rules, position: Option<&str>) -> Result<(String, Board), Error> {
    let parse = |name| {
        Notation::parse(rules, name).map_err(|remedy| loopwise_games::Error::unknown(name, remedy))
    };
    let state = position.map_or_else(|| Ok(rules.start()), parse)?;
    Ok((Notation::name(rules, &state), Board::Diagram(rules.diagram(&state))))
}

impl PositionText {
    pub(super) fn svg(&self) -> Result<String, Error> {
        if self.board.is_empty() {
            return Err(Error::NoBoard);
        }
        Ok(Board::of_text(&self.board).svg(&self.name, &[]))
    }
}

/// A position under a heading, with its name and any board, for a page and for a terminal alike.
pub(super) fn figure(
    heading: String,
    position: &str,
    board: Option<&str>,
    svg: Option<String>,
) -> Figure {
    let name = shown(position);
    let board = board.map(|board| format!("\n{}", printable_lines(board))).unwrap_or_default();
    Figure { svg, text: Some(format!("{heading}: {name}{board}")), caption: vec![heading, name] }
}

impl Solution {
    /// The board of a position or of the start, as SVG. It may show what each move is worth.
    pub fn draw_board(&self, position: Option<&str>, shows_values: bool) -> Result<String, Error> {
        let position = self.named_or_start(position)?.position;
        self.board_svg(&position, false, shows_values)?.ok_or(Error::NoBoard)
    }

    /// Gives the board for a position, and for whether the turn is swapped there.
    pub(super) fn boards(&self) -> impl Fn(&str, bool) -> Result<Option<Board>, Error> {
        const MOST_RING_CELLS: usize = 40;
        let rules = Rules::of_title(&self.title).and_then(Result::ok);
        // A ring has two positions at each cell.
        let ring_cells =
            self.is_ring().then(|| self.names().take(2 * MOST_RING_CELLS + 2).count() / 2);
        move |position, swapped| match (&rules, ring_cells) {
            (Some(rules), _) => of_rules(rules, Some(position)).map(|(_, board)| Some(board)),
            (None, Some(cells @ ..=MOST_RING_CELLS)) => {
                let token = position.split_once('/').and_then(|(cell, _)| cell.parse().ok());
                Ok(token.map(|token| Board::of_ring(cells, token)))
            }
            _ => Ok(self.probes.board(position, swapped)?.as_deref().map(Board::of_text)),
        }
    }

    /// `swapped` is as for [`Notation::picture`].
    pub(super) fn board_svg(
        &self,
        position: &str,
        swapped: bool,
        shows_values: bool,
    ) -> Result<Option<String>, Error> {
        let board_at = self.boards();
        let Some(board) = board_at(position, swapped)? else { return Ok(None) };

        let mark = |choice: Choice| {
            Ok::<_, Error>(Mark {
                name: choice.label().to_owned(),
                worth: choice.value.to_string(),
                value: Some(choice.value),
                after: board_at(&choice.to, swapped == choice.again)?,
            })
        };
        let most = if shows_values { usize::MAX } else { 0 };
        let moves = self.probes.ranking(position, swapped, most)?.best;
        let marks = moves.into_iter().map(mark).collect::<Result<Vec<_>, _>>()?;
        Ok(Some(board.svg(position, &marks)))
    }

    pub(super) fn figure(&self, heading: String, position: &str) -> Result<Figure, Error> {
        let board = self.board(position)?;
        Ok(figure(heading, position, board.as_deref(), self.board_svg(position, false, false)?))
    }
}
