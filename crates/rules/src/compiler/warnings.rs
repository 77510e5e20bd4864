//! Finds the rules that can never apply.

use std::collections::{BTreeSet, HashSet};

use loopwise_games::Outcome;

use super::ground::Ground;
use super::program::Program;
use super::stocks;
use crate::model::{Condition, Contents, Count, Ending, Side, Test};
use crate::{Rules, Warning};

impl Rules {
    /// What is unlikely to be meant, in the file's order. A rule that is said never to apply never
    /// does, but there may be others like it.
    pub fn warnings(&self) -> Vec<Warning> {
        let mut warnings = BTreeSet::from_iter(self.remarks.iter().cloned());
        let mut warn = |line, text: &str| warnings.insert(Warning { line, text: text.to_owned() });
        if let Ok(ground) = Ground::new(self) {
            let programs = stocks::explore(self, &ground).ok();
            let mut moves = self.live_moves(&ground, programs.as_deref());
            // An endgame's file has the moves of every piece, whichever ones it is set to.
            let is_left_out = |&rule: &usize| {
                self.is_endgame && !self.moves[rule].pieces.meets(ground.live_contents())
            };
            moves.extend((0..self.moves.len()).filter(is_left_out));
            for line in dead_lines(self.moves.iter().map(|rule| rule.line), &moves) {
                warn(
                    line,
                    "this move can never be made; check its piece, its regions and its `when`",
                );
            }
            let endings = live_endings(&ground, programs.as_deref());
            for line in dead_lines(self.endings.iter().map(|ending| ending.line), &endings) {
                warn(
                    line,
                    "this ending can never happen; check that it fits the board, the pieces and the earlier endings",
                );
            }
            for line in dead_lines(
                self.mills.iter().map(|mill| mill.line),
                &self.live_mills(programs.as_deref()),
            ) {
                warn(
                    line,
                    "this mill can never take a piece; check that it fits the board and the pieces",
                );
            }
        }
        for pair in
            self.endings.windows(2).filter(|pair| self.names_one_side_for_both(&pair[0], &pair[1]))
        {
            warn(
                pair[0].line,
                "this ending is the same for both sides, so it goes to whichever has just moved; give it a `side`",
            );
        }
        let board = &self.board;
        let leaps = |(one, other)| {
            Some([one, other, board.cell_between(one, other)?].map(|cell| board.name(cell)))
        };
        if let Some((line, [one, other, between])) =
            board.lines_at.zip(board.links().find_map(leaps))
        {
            warn(
                line,
                &format!(
                    "a line joins {one} straight to {other}, past {between}; list every point that it goes through"
                ),
            );
        }
        if self.outcome(&self.start).is_some() && !self.is_endgame {
            warn(1, "the game is over at the start");
        }
        warnings.into_iter().collect()
    }

    /// The places of the moves that may apply. Without `programs`, only the cells are considered.
    fn live_moves(&self, ground: &Ground, programs: Option<&[Program]>) -> HashSet<usize> {
        let Some(programs) = programs else {
            let rewriting = (0..self.moves.len()).filter(|&rule| !ground.rewrites[rule].is_empty());
            return rewriting.chain(ground.travels.iter().map(|travel| travel.rule)).collect();
        };
        let mut live = HashSet::new();
        for tier in programs.iter().flat_map(|program| &program.tiers) {
            live.extend(tier.travels().map(|number| ground.travels[number].rule));
            live.extend(&tier.rewriting_rules);
        }
        live
    }

    fn live_mills(&self, programs: Option<&[Program]>) -> HashSet<usize> {
        let Some(programs) = programs else { return (0..self.mills.len()).collect() };
        let could_close = |program: &Program| {
            let mill = program.mill.as_ref()?;
            let most = program.links.iter().map(|link| link.stock.count(mill.mine)).max()?;
            self.mills[mill.number]
                .sites
                .iter()
                .any(|site| site.len() <= most)
                .then_some(mill.number)
        };
        programs.iter().filter_map(could_close).collect()
    }

    /// Whether both sides' copies of an ending count the same pieces, though one side owns them.
    fn names_one_side_for_both(&self, one: &Ending, other: &Ending) -> bool {
        let is_one_sided = |contents: Contents| {
            Side::BOTH.into_iter().filter(|&side| self.pieces_of(side).meets(contents)).count() == 1
        };
        let counts_one_side = |condition: &Condition| matches!(condition, Condition::Compare(Count::Of { contents, .. }, ..) if is_one_sided(*contents));
        let names_one_side = match &one.test {
            Test::Pattern { holding, .. } => holding.iter().copied().any(is_one_sided),
            Test::Always => one.when.iter().any(counts_one_side),
            _ => false,
        };
        let is_the_same = (one.number, &one.test, &one.when, one.result)
            == (other.number, &other.test, &other.when, other.result);
        is_the_same && names_one_side && one.result != Outcome::Draw
    }
}

fn live_endings(ground: &Ground, programs: Option<&[Program]>) -> HashSet<usize> {
    let Some(programs) = programs else {
        let detectors = ground.detectors.iter().enumerate();
        return detectors
            .filter(|(_, detector)| detector.is_possible(|_| usize::MAX))
            .map(|(place, _)| place)
            .collect();
    };
    let checks =
        programs.iter().flat_map(|program| program.endings.iter().chain(&program.stalemates));
    checks.map(|check| check.ending).collect()
}

/// The lines on which no side's copy of a rule is among the `live` places.
fn dead_lines(lines: impl Iterator<Item = usize>, live: &HashSet<usize>) -> BTreeSet<usize> {
    let lines = Vec::from_iter(lines);
    let mut dead = BTreeSet::from_iter(lines.iter().copied());
    live.iter().for_each(|&place| _ = dead.remove(&lines[place]));
    dead
}
