//! A game in play. Each request replays it from the start, so undo, a reload and a link need nothing more.

use std::collections::VecDeque;

use loopwise_answers::Report;
use loopwise_answers::games::{AnyPlay, Opponent, Play, Side, State, View, chance};
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::games::Solved;
use crate::reply::{json, lines};
use crate::{Failure, Reply};

/// The page shows up to so many of the steps since the user's last move.
const MOST_FRAMES: usize = 40;

#[derive(Deserialize)]
pub(crate) struct Request {
    position: Option<String>,
    is_user_first: bool,
    level: u8,
    seed: u32,
    /// The number of each move that the user has made.
    moves: Vec<usize>,
}

/// One step: what was said, and how things then stood.
#[derive(Serialize)]
struct Frame {
    lines: Vec<String>,
    view: View,
}

impl Request {
    pub(crate) fn answer(self, solved: &Solved) -> Reply {
        let (mut play, greeting) = self.begin(solved)?;
        // The greeting tells a terminal's user what to type, and ends with the result if there is one.
        let mut said =
            Vec::from_iter(lines(&greeting).next_back().filter(|_| play.state() == State::Over));
        let mut earlier = Vec::new();
        for number in &self.moves {
            earlier.append(&mut said);
            while play.state() == State::MachineToMove {
                earlier.extend(lines(&play.machine_moves()?));
            }
            let name = play.move_names().into_iter().nth(number.wrapping_sub(1));
            let name = name.filter(|_| play.state() == State::UserToMove);
            let name = name.ok_or_else(|| {
                Failure::new("the moves so far don't fit this game; start a new game")
            })?;
            said.push(format!("You play {name}."));
            said.extend(lines(&play.user_types(&format!("#{number}"))?));
        }

        let mut frames = VecDeque::from([Frame { lines: said, view: play.view()? }]);
        while play.state() == State::MachineToMove {
            let said = lines(&play.machine_moves()?).collect();
            frames.push_back(Frame { lines: said, view: play.view()? });
            if frames.len() > MOST_FRAMES {
                earlier.extend(frames.pop_front().into_iter().flat_map(|frame| frame.lines));
            }
        }
        let hint = lines(&play.user_types("hint")?).next();
        let review = Vec::from_iter(lines(&play.review()?));
        json(&json!({"earlier": earlier, "frames": frames, "hint": hint, "review": review}))
    }

    fn begin(&self, solved: &Solved) -> Result<(Box<dyn AnyPlay>, Report), Failure> {
        let opponent = Opponent::new(self.level, self.seed.into());
        let opponent = opponent
            .ok_or_else(|| Failure::new("there is no such level; choose one from 1 to 5"))?;
        let first = if self.is_user_first { Side::User } else { Side::Machine };
        let position = self.position.as_deref();
        Ok(match solved {
            Solved::Outcomes(solution) => {
                let (play, greeting) = Play::begin(solution.clone(), position, first, opponent)?;
                (Box::new(play), greeting)
            }
            Solved::Bounds(solution) => {
                let (play, greeting) =
                    chance::Play::begin(solution.clone(), position, first, opponent)?;
                (Box::new(play), greeting)
            }
        })
    }
}
