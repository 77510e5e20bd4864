//! The moves that are no one piece's journey: changes, leaving the board, and passing.

use crate::Rules;
use crate::model::{Action, After, Cell, Change, Contents, EMPTY, MoveRule, Piece};

/// A change at one site, with exactly what each cell that it writes held before.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::compiler) struct Rewrite {
    /// What each cell must hold, whether or not it is written.
    pub(in crate::compiler) needs: Vec<(Cell, Contents)>,
    pub(in crate::compiler) writes: Vec<Write>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::compiler) struct Write {
    pub(in crate::compiler) cell: Cell,
    pub(in crate::compiler) was: Piece,
    pub(in crate::compiler) now: Piece,
}

impl Rewrite {
    /// Whether it only shifts pieces about, and leaves as many of each type as there were.
    pub(in crate::compiler) fn is_quiet(&self) -> bool {
        let count = |piece, of: fn(&Write) -> Piece| {
            self.writes.iter().filter(|write| of(write) == piece).count()
        };
        self.writes
            .iter()
            .all(|write| count(write.was, |write| write.was) == count(write.was, |write| write.now))
    }

    /// What a cell that it needs holds afterwards.
    pub(in crate::compiler) fn contents_after(&self, (cell, before): (Cell, Contents)) -> Contents {
        self.writes
            .iter()
            .find(|write| write.cell == cell)
            .map_or(before, |write| Contents::only(write.now))
    }
}

/// Those of one rule, unless there are more than `most`.
pub(super) fn rewrites(rules: &Rules, rule: &MoveRule, most: usize) -> Option<Vec<Rewrite>> {
    let mut all = Vec::new();
    match &rule.action {
        Action::Pass => all.push(Rewrite::default()),
        Action::Leave => {
            for (piece, cell) in
                rule.pieces.iter().flat_map(|piece| rule.from.iter().map(move |cell| (piece, cell)))
            {
                let writes = vec![Write { cell, was: piece, now: EMPTY }];
                all.push(Rewrite { needs: vec![(cell, Contents::only(piece))], writes });
            }
        }
        Action::Change(change) => {
            for before in cases(change, most / change.sites.len().max(1))? {
                all.extend(
                    change.sites.iter().filter_map(|site| rewrite(rules, change, site, &before)),
                );
            }
        }
        _ => {}
    }
    all.sort();
    all.dedup();
    Some(all)
}

/// Splits what a change needs into cases, in which each cell that is written or copied holds one thing.
fn cases(change: &Change, most: usize) -> Option<Vec<Vec<Contents>>> {
    let mut cases = vec![change.before.clone()];
    for (place, &allowed) in change.before.iter().enumerate() {
        let is_kept = change.after[place] == After::WhatWasAt(place);
        let copies = change.after.iter().filter(|&&after| after == After::WhatWasAt(place)).count();
        if is_kept && copies == 1 {
            continue;
        } else if cases.len() * allowed.len() > most {
            return None;
        }
        let with = |case: &[Contents], piece| {
            [&case[..place], &[Contents::only(piece)], &case[place + 1..]].concat()
        };
        cases =
            cases.iter().flat_map(|case| allowed.iter().map(|piece| with(case, piece))).collect();
    }
    Some(cases)
}

/// One case at one site, unless it changes nothing or leaves a piece where it may not stand.
fn rewrite(rules: &Rules, change: &Change, site: &[Cell], before: &[Contents]) -> Option<Rewrite> {
    let held_at = |place: usize| before[place].iter().next();
    let mut writes = Vec::new();
    for (place, &cell) in site.iter().enumerate() {
        let now = match change.after[place] {
            After::WhatWasAt(source) if source == place => continue,
            After::WhatWasAt(source) => held_at(source)?,
            After::Piece(piece) => piece,
        };
        if now != EMPTY && !rules.pieces[now].cells.has(cell) {
            return None;
        }
        writes.push(Write { cell, was: held_at(place)?, now });
    }
    writes.retain(|write| write.was != write.now);
    writes.sort();
    let mut needs = Vec::from_iter(site.iter().copied().zip(before.iter().copied()));
    needs.sort();
    (!writes.is_empty()).then_some(Rewrite { needs, writes })
}
