//! All that the rules say, as a set of facts about cells. A symmetry maps that set to itself.

use std::fmt::Debug;

use foldhash::{HashMap, HashSet};

use super::Counterparts;
use crate::Rules;
use crate::compiler::ground::{Detector, Ground, HAND};
use crate::model::{Cell, CellSet, Chain, Condition, Contents, Count, Piece, Side, Test};

/// Some cells, each with its role, under a label that says all else about the rule.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Fact {
    pub(super) label: usize,
    /// In ascending order.
    pub(super) cells: Vec<(Cell, Role)>,
}

pub(super) type Facts = HashSet<Fact>;
pub(super) type Role = u32;

// The roles in a path, or in an edge between neighbours.
const FROM: Role = 0;
const TO: Role = 1;
const CLEAR: Role = 2;
const OVER: Role = 3;
/// The role of each cell of a plain set.
const MEMBER: Role = 0;

/// Gives equal descriptions equal numbers.
#[derive(Default)]
pub(super) struct Labels(HashMap<String, usize>);

/// Whether the sides and their pieces are named as they are, or swapped.
#[derive(Clone, Copy)]
pub(super) struct View {
    pub(super) pieces: Counterparts,
    pub(super) swaps: bool,
}

struct Lister<'a> {
    rules: &'a Rules,
    ground: &'a Ground,
    view: View,
    labels: &'a mut Labels,
    /// What can ever be on the board, and the cells that can ever hold a piece. Nothing else matters.
    live: Contents,
    live_cells: CellSet,
    facts: Facts,
}

pub(super) fn list(rules: &Rules, ground: &Ground, view: View, labels: &mut Labels) -> Facts {
    let live = ground.live_contents();
    let live_cells = ground.domains.holding(live.pieces());
    let mut lister =
        Lister { rules, ground, view, labels, live, live_cells, facts: Facts::default() };
    lister.add_pieces();
    lister.add_travels();
    lister.add_rewrites();
    lister.add_mills();
    lister.add_endings();
    lister.facts
}

fn in_role(cells: CellSet, role: Role) -> impl Iterator<Item = (Cell, Role)> {
    cells.iter().map(move |cell| (cell, role))
}

impl Lister<'_> {
    fn label(&mut self, description: impl Debug) -> usize {
        let next = self.labels.0.len();
        *self.labels.0.entry(format!("{description:?}")).or_insert(next)
    }

    fn add(&mut self, label: usize, cells: impl IntoIterator<Item = (Cell, Role)>) {
        let mut cells =
            Vec::from_iter(cells.into_iter().filter(|&(cell, _)| self.live_cells.has(cell)));
        cells.sort_unstable();
        self.facts.insert(Fact { label, cells });
    }

    fn add_set(&mut self, description: impl Debug, cells: CellSet) {
        let label = self.label(description);
        self.add(label, in_role(cells, MEMBER));
    }

    fn side(&self, side: Side) -> Side {
        if self.view.swaps { side.other() } else { side }
    }

    fn piece(&self, piece: Piece) -> Piece {
        self.view.pieces[piece]
    }

    fn contents(&self, contents: Contents) -> Contents {
        (contents & self.live).iter().map(|piece| self.piece(piece)).collect()
    }

    /// Describes conditions. Of a region it keeps only the size, since its cells are a fact of their own.
    fn conditions(&self, conditions: &[Condition]) -> Vec<String> {
        let count = |count| match count {
            Count::Number(number) => number.to_string(),
            Count::Of { contents, region, adds_hands } => {
                let in_hand = Contents::from_iter(
                    contents.iter().filter(|_| adds_hands).map(|piece| self.piece(piece)),
                );
                format!("{:?}", (self.contents(contents), region.len(), in_hand))
            }
        };
        let describe = |&condition: &Condition| match condition {
            Condition::Compare(left, relation, right) => {
                format!("{} {relation:?} {}", count(left), count(right))
            }
            Condition::InCheck(side, is_wanted) => {
                format!("{:?}", Condition::InCheck(self.side(side), is_wanted))
            }
            Condition::Turn(side) => format!("{:?}", Condition::Turn(self.side(side))),
        };
        conditions.iter().map(describe).collect()
    }

    /// What all the moves of one rule share.
    fn rule(&self, number: usize) -> impl Debug + use<> {
        let rule = &self.rules.moves[number];
        (self.side(rule.side), rule.is_compulsory, self.conditions(&rule.when))
    }

    fn add_pieces(&mut self) {
        for piece in self.live.pieces().iter() {
            let piece_type = &self.rules.pieces[piece];
            let promotions = self.contents(piece_type.promotes_to.iter().copied().collect());
            let traits = (self.piece(piece), piece_type.has_hand, piece_type.is_royal, promotions);
            self.add_set(("domain", traits), self.ground.domains[piece]);
            self.add_set(("promotion", traits), piece_type.promotes_at);
        }
    }

    fn add_travels(&mut self) {
        for travel in &self.ground.travels {
            // A chain goes on by its own rule alone, so its paths can't be pooled with another's.
            let chain = (travel.chain != Chain::Never)
                .then(|| (travel.chain, self.rules.moves[travel.rule].number));
            let pieces =
                (self.piece(travel.piece), self.contents(travel.onto), self.contents(travel.over));
            let description =
                (self.rule(travel.rule), pieces, travel.is_placing, travel.takes_over, chain);
            if chain.is_some() {
                self.add_set(("first jump", &description), self.rules.moves[travel.rule].from);
            }
            let label = self.label(("travel", description));
            // A chain may pass through a cell on which no piece can stay, so that cell matters here.
            let live_cells = self.live_cells;
            if chain.is_some() {
                self.live_cells = self.rules.board.all();
            }
            for path in &travel.paths {
                let ends = [(path.from, FROM), (path.to, TO)]
                    .into_iter()
                    .filter(|&(cell, _)| cell != HAND);
                self.add(
                    label,
                    ends.chain(in_role(path.clear, CLEAR)).chain(in_role(path.over, OVER)),
                );
            }
            self.live_cells = live_cells;
        }
    }

    fn add_rewrites(&mut self) {
        for (number, rewrites) in self.ground.rewrites.iter().enumerate() {
            let label = self.label(("rewrite", self.rule(number)));
            for rewrite in rewrites {
                let with_role = |&(cell, before): &(Cell, Contents)| {
                    let after = self.contents(rewrite.contents_after((cell, before)));
                    (cell, Role::from(self.contents(before).0) << 16 | Role::from(after.0))
                };
                self.add(label, Vec::from_iter(rewrite.needs.iter().map(with_role)));
            }
        }
    }

    fn add_mills(&mut self) {
        for mill in &self.rules.mills {
            let description =
                ("mill", self.side(mill.side), mill.protects, self.conditions(&mill.when));
            let domain = self.ground.domains.holding(self.rules.pieces_of(mill.side));
            for &site in mill.sites.iter().filter(|&&site| domain.covers(site)) {
                self.add_set(&description, site);
            }
        }
    }

    fn add_endings(&mut self) {
        for (ending, detector) in self.rules.endings.iter().zip(&self.ground.detectors) {
            let name = (ending.number, self.side(ending.side));
            let terms = (ending.result, ending.test == Test::NoMove, self.conditions(&ending.when));
            self.add_set(("ending", name, terms), CellSet::NONE);
            for (place, condition) in ending.when.iter().enumerate() {
                let Condition::Compare(left, _, right) = *condition else { continue };
                for (half, count) in [left, right].into_iter().enumerate() {
                    if let Count::Of { region, .. } = count {
                        self.add_set(("counted", name, place, half), region);
                    }
                }
            }
            self.add_detector(name, detector);
        }
    }

    fn add_detector(&mut self, name: (usize, Side), detector: &Detector) {
        match detector {
            Detector::Always => self.add_set(("always", name), CellSet::NONE),
            Detector::Filled { contents, sites } => {
                let label = self.label(("filled", name, self.contents(*contents)));
                sites.iter().for_each(|&site| self.add(label, in_role(site, MEMBER)));
            }
            Detector::Mixed(sites) => {
                let label = self.label(("mixed", name));
                for site in sites {
                    let cells = site
                        .iter()
                        .map(|&(cell, contents)| (cell, self.contents(contents).0.into()));
                    self.add(label, Vec::from_iter(cells));
                }
            }
            Detector::Connection { pieces, regions, neighbours } => {
                let pieces = self.contents(*pieces);
                // If a chain can run only one way, it matters which region it starts from.
                let is_two_way = |(cell, next): (Cell, &CellSet)| {
                    next.iter().all(|other| neighbours[other].has(cell))
                };
                let is_one_way = !neighbours.iter().enumerate().all(is_two_way);
                for (place, &region) in regions.iter().enumerate() {
                    self.add_set(("connected", name, pieces, is_one_way && place == 0), region);
                }
                let label = self.label(("neighbours", name));
                for (cell, next) in neighbours.iter().enumerate() {
                    next.iter().for_each(|other| self.add(label, [(cell, FROM), (other, TO)]));
                }
            }
        }
    }
}
