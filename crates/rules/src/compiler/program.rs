//! The rules as they stand for one stock, with all that its counts can decide decided.

use loopwise_games::Outcome;

use super::ground::{Ground, Rewrite};
use super::stocks::{Counts, Stock};
use crate::Rules;
use crate::model::{Condition, Contents, EMPTY, Piece, Test};

pub(super) struct Program {
    pub(super) stock: Stock,
    /// What some cell holds.
    pub(super) contents: Contents,
    /// The endings that could hold, in the order in which they are tried.
    pub(super) endings: Vec<Check>,
    /// Those for having no move.
    pub(super) stalemates: Vec<Check>,
    /// The compulsory moves, and then the rest.
    pub(super) tiers: [Tier; 2],
    pub(super) mill: Option<ActiveMill>,
    /// The mover's royal piece, and the waiting side's.
    pub(super) royals: [Option<Royal>; 2],
    /// The stocks that its moves may lead to.
    pub(super) links: Vec<Link>,
    /// The number of the one with the same pieces, if a move can lead there.
    pub(super) quiet_link: Option<usize>,
}

pub(super) struct Check {
    /// Its place among the rules' endings.
    pub(super) ending: usize,
    /// The conditions that depend on where the pieces are.
    pub(super) conditions: Vec<Condition>,
    /// For the player to move.
    pub(super) outcome: Outcome,
}

#[derive(Default)]
pub(super) struct Tier {
    /// The simple travels.
    pub(super) movers: Vec<Mover>,
    /// The travels that take what they jump, or that go on in chains.
    pub(super) jumps: Vec<usize>,
    /// The rules whose rewrites apply.
    pub(super) rewriting_rules: Vec<usize>,
    pub(super) has_quiet_rewrites: bool,
}

/// All the simple travels of one type of piece, from the board or else from the hand. Their ends
/// are added up, so that a move which two rules allow is found once.
pub(super) struct Mover {
    pub(super) piece: Piece,
    pub(super) is_placing: bool,
    pub(super) travels: Vec<usize>,
}

pub(super) struct ActiveMill {
    /// The places of the mover's mill and of the other side's, among the rules' mills.
    pub(super) number: usize,
    pub(super) protecting: Option<usize>,
    pub(super) mine: Contents,
    pub(super) theirs: Contents,
}

pub(super) struct Royal {
    pub(super) piece: Piece,
    /// The travels that could take it.
    pub(super) threats: Vec<usize>,
}

#[derive(Clone, Copy)]
pub(super) struct Link {
    /// The number of the stock.
    pub(super) to: usize,
    pub(super) stock: Stock,
    /// Whether the un-moves can take back every move that leads there.
    pub(super) is_reversible: bool,
}

impl Tier {
    pub(super) fn travels(&self) -> impl Iterator<Item = usize> {
        self.movers.iter().flat_map(|mover| &mover.travels).chain(&self.jumps).copied()
    }

    #[inline(always)]
    pub(super) fn is_empty(&self) -> bool {
        self.movers.is_empty() && self.jumps.is_empty() && self.rewriting_rules.is_empty()
    }
}

impl Program {
    /// It has no links yet.
    pub(super) fn new(rules: &Rules, ground: &Ground, stock: Stock) -> Self {
        let mut program = Self {
            stock,
            contents: stock.contents(),
            endings: Vec::new(),
            stalemates: Vec::new(),
            tiers: Default::default(),
            mill: None,
            royals: [stock.turn, stock.turn.other()].map(|side| {
                let piece = rules.royal_pieces_of(side).iter().next()?;
                let is_a_threat = |&number: &usize| {
                    let travel = &ground.travels[number];
                    rules.moves[travel.rule].side != side
                        && travel.onto.has(piece)
                        && stock.counts[travel.piece] > 0
                };
                Some(Royal {
                    piece,
                    threats: (0..ground.travels.len()).filter(is_a_threat).collect(),
                })
            }),
            links: Vec::new(),
            quiet_link: None,
        };
        let is_always_over = program.add_endings(rules, ground);
        if !is_always_over {
            program.add_moves(rules, ground);
            program.mill = program.active_mill(rules);
        }
        program
    }

    /// Those of some conditions that the stock can't decide, unless it decides that one fails.
    fn undecided(&self, rules: &Rules, conditions: &[Condition]) -> Option<Vec<Condition>> {
        let decide = |&condition: &Condition| self.stock.decide(condition, rules.board.all());
        let open = conditions.iter().filter(|condition| decide(condition).is_none());
        conditions
            .iter()
            .all(|condition| decide(condition) != Some(false))
            .then(|| open.copied().collect())
    }

    /// Returns whether one is sure to hold.
    fn add_endings(&mut self, rules: &Rules, ground: &Ground) -> bool {
        let turn = self.stock.turn;
        let mut order = Vec::from_iter(rules.endings.iter().enumerate());
        order.sort_by_key(|(_, ending)| (ending.number, ending.side == turn));
        for (place, ending) in order {
            let Some(conditions) = self.undecided(rules, &ending.when) else { continue };
            let is_sure = ending.test == Test::Always && conditions.is_empty();
            let check = Check { ending: place, conditions, outcome: ending.outcome_for(turn) };
            if ending.test == Test::NoMove {
                self.stalemates.extend((ending.side == turn).then_some(check));
            } else if ground.detectors[place].is_possible(|contents| self.stock.count(contents)) {
                self.endings.push(check);
            }
            if is_sure {
                self.stalemates.clear();
                return true;
            }
        }
        false
    }

    fn add_moves(&mut self, rules: &Rules, ground: &Ground) {
        let Self { stock, contents, .. } = *self;
        for (number, rule) in rules.moves.iter().enumerate() {
            if rule.side != stock.turn || self.undecided(rules, &rule.when).is_none() {
                continue;
            }
            let tier = &mut self.tiers[usize::from(!rule.is_compulsory)];
            let could_apply = |rewrite: &&Rewrite| {
                rewrite.needs.iter().all(|(_, allowed)| allowed.meets(contents))
            };
            let mut rewrites = ground.rewrites[number].iter().filter(could_apply).peekable();
            tier.rewriting_rules.extend(rewrites.peek().map(|_| number));
            tier.has_quiet_rewrites |= rewrites.any(Rewrite::is_quiet);

            for (place, travel) in
                ground.travels.iter().enumerate().filter(|(_, travel)| travel.rule == number)
            {
                let has_piece = match travel.is_placing {
                    true => stock.hands[travel.piece] > 0 || !rules.pieces[travel.piece].has_hand,
                    false => stock.counts[travel.piece] > 0,
                };
                if !has_piece || !travel.onto.meets(contents) {
                    continue;
                } else if !travel.is_simple() {
                    tier.jumps.push(place);
                    continue;
                }
                let key = (travel.piece, travel.is_placing);
                match tier.movers.iter_mut().find(|mover| (mover.piece, mover.is_placing) == key) {
                    Some(mover) => mover.travels.push(place),
                    None => tier.movers.push(Mover {
                        piece: key.0,
                        is_placing: key.1,
                        travels: vec![place],
                    }),
                }
            }
        }
    }

    /// The mover's mill, if it has anything to take.
    fn active_mill(&self, rules: &Rules) -> Option<ActiveMill> {
        let turn = self.stock.turn;
        let of = |side| rules.mills.iter().position(|mill| mill.side == side);
        let number = of(turn)?;
        let mill = &rules.mills[number];
        self.undecided(rules, &mill.when)?;
        let theirs = rules.pieces_of(turn.other()) & self.contents;
        let protecting = of(turn.other()).filter(|_| mill.protects);
        let is_active = !theirs.is_empty() && !mill.sites.is_empty();
        is_active.then(|| ActiveMill { number, protecting, mine: rules.pieces_of(turn), theirs })
    }

    pub(super) fn add_link(&mut self, link: Link) {
        match self.links.iter_mut().find(|other| other.to == link.to) {
            Some(other) => other.is_reversible &= link.is_reversible,
            None => self.links.push(link),
        }
        if link.stock == self.stock.with_turn_passed() {
            self.quiet_link = Some(link.to);
        }
    }

    /// The number of the stock with these counts, after a piece has been `placed` or else [`EMPTY`].
    #[inline(always)]
    pub(super) fn next(&self, counts: &Counts, placed: Piece) -> usize {
        let mut hands = self.stock.hands;
        if placed != EMPTY {
            // A piece that has no hand stays at 0.
            hands[placed] = hands[placed].saturating_sub(1);
        }
        let link = self
            .links
            .iter()
            .find(|link| link.stock.counts == *counts && link.stock.hands == hands);
        link.expect("the stocks have every change that a move can make").to
    }
}
