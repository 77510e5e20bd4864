//! An exact search for dice, as a SAT problem for CaDiCaL.
//!
//! The [`faces`] are variables of a [`formula`]. Each link counts its wins with a totalizer, and
//! requires enough of them. It allows ties, so it can prove that there are no dice.

mod brief;
mod faces;
mod formula;
mod solver;

use super::spec::{Link, Spec, Verdict};
use crate::Beats;
use crate::support::work::too_little_memory;
use faces::{Comparison, Faces};
use formula::{Formula, TRUE, Unary};

/// This many clauses take half a second to add.
const MOST_CLAUSES: f64 = 2e6;
const BYTES_A_CLAUSE: f64 = 150.0;

pub(super) struct SatSearch<'a> {
    formula: Formula<'a>,
    faces: Faces,
    /// For each link, a number that is no more than its wins.
    wins: Vec<Unary>,
    estimated_clauses: f64,
}

impl<'a> SatSearch<'a> {
    /// Roughly how many clauses the formula for `spec` has.
    pub(super) fn estimate_clauses(spec: &Spec<'_>) -> f64 {
        // Where ties count, each link has a second totalizer, and the order needs more clauses.
        let (counts_a_link, clauses_a_triple) = match spec.rule {
            Beats::MoreOften => (2.0, 3.0),
            Beats::OverHalf => (1.0, 1.0),
        };
        let values = spec.most_values.unwrap_or(0) as f64;
        let mut count_clauses = 0.0;
        for &link in spec.links {
            let rolls = spec.rolls(link) as f64;
            count_clauses += rolls * (rolls / 2.0 + values);
        }
        let triples = (spec.total_faces() as f64).powi(3) / 3.0;
        let order_clauses =
            if spec.most_values.is_none() { triples * clauses_a_triple } else { 0.0 };
        order_clauses + counts_a_link * count_clauses
    }

    /// Whether the formula for `spec` is small enough to be built.
    pub(super) fn can_take(spec: &Spec<'_>) -> bool {
        let clauses = Self::estimate_clauses(spec);
        // CaDiCaL would end the whole process if it were refused memory.
        clauses <= MOST_CLAUSES && too_little_memory(BYTES_A_CLAUSE * clauses).is_none()
    }

    /// Builds the formula. A search gives up once `should_stop` is true.
    pub(super) fn new(spec: &Spec<'_>, should_stop: impl Fn() -> bool + Send + 'a) -> Self {
        let mut formula = Formula::new(should_stop);
        let faces = Faces::new(&mut formula, spec);
        let estimated_clauses = Self::estimate_clauses(spec);
        let mut search = Self { formula, faces, wins: Vec::new(), estimated_clauses };
        for &link in spec.links {
            search.add_link(link, spec);
        }
        search
    }

    /// Requires more of every link. `least_wins` is given a link's rolls, and says how many of
    /// them it must win.
    pub(super) fn require_wins(&mut self, least_wins: impl Fn(usize) -> usize) {
        for wins in &self.wins {
            let rolls = wins.most();
            self.formula.add_clause([wins.at_least(least_wins(rolls))]);
        }
    }

    /// Goes on until it has a verdict, or is told to stop.
    pub(super) fn run(&mut self) -> Option<Verdict> {
        let is_satisfiable = self.formula.solve()?;
        if !is_satisfiable {
            return Some(Verdict::Impossible);
        }
        Some(Verdict::Found(self.faces.draft(&self.formula)))
    }

    /// As [`run`](Self::run), but only for a number of conflicts that takes about `nanos`.
    pub(super) fn run_for(&mut self, nanos: f64) -> Option<Verdict> {
        let conflict_nanos = 30_000.0 + self.estimated_clauses / 2.0;
        self.formula.limit_conflicts((nanos / conflict_nanos) as i32 + 1);
        self.run()
    }

    /// Requires that the link's winner beats its loser.
    fn add_link(&mut self, link: Link, spec: &Spec<'_>) {
        let rolls = spec.rolls(link);
        let wins = self.count_rolls(link, Comparison::Higher);
        match spec.rule {
            Beats::MoreOften => {
                // The wins outnumber the losses just when, together with the rolls that aren't
                // lost, they outnumber all the rolls.
                let not_lost = self.count_rolls(link, Comparison::NoLower);
                self.formula.require_sum(TRUE, &wins, &not_lost, rolls + 1);
            }
            Beats::OverHalf => self.formula.add_clause([wins.at_least(rolls / 2 + 1)]),
        }
        self.wins.push(wins);
    }

    /// A number that is no more than the rolls in which the winner compares so with the loser.
    fn count_rolls(&mut self, (winner, loser): Link, comparison: Comparison) -> Unary {
        // The loser's faces rise, so one face's comparisons with them are a unary number already.
        // The totalizer thus starts from whole rows, rather than from single rolls.
        let mut rows: Vec<Unary> = Vec::new();
        for a in self.faces.of_die(winner) {
            let mut literals = Vec::new();
            for b in self.faces.of_die(loser) {
                literals.push(self.faces.compare(&mut self.formula, a, comparison, b));
            }
            let row = self.formula.number_from(literals);
            if let Some(lower_faces_row) = rows.last() {
                self.formula.require_no_greater(lower_faces_row, &row);
            }
            rows.push(row);
        }
        self.formula.total(&rows)
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;
    use crate::Die;

    /// Whether SAT finds dice. Any dice that it finds are checked.
    fn has_dice(spec: &Spec<'_>) -> bool {
        let Some(Verdict::Found(draft)) = SatSearch::new(spec, || false).run() else {
            return false;
        };
        let dice = Vec::from_iter(draft.into_iter().map(|faces| Die::new(faces).unwrap()));
        for &(winner, loser) in spec.links {
            assert!(dice[winner].beats(&dice[loser], spec.rule));
        }
        true
    }

    /// The two encodings share only their counting, so each checks the other's proofs.
    #[test]
    fn both_encodings_agree() {
        let mut rng = Rng::with_seed(3);
        let mut found = 0;
        for case in 0..100 {
            let faces = Vec::from_iter((0..rng.usize(3..6)).map(|_| rng.usize(1..5)));
            let mut links = Vec::new();
            for a in 0..faces.len() {
                for b in 0..a {
                    links.push(if rng.bool() { (a, b) } else { (b, a) });
                }
            }
            let rule = [Beats::MoreOften, Beats::OverHalf][case % 2];
            let mut spec = Spec { faces, links: &links, rule, most_values: None };
            let by_order = has_dice(&spec);
            spec.most_values = Some(spec.total_faces());
            assert_eq!(has_dice(&spec), by_order, "{:?} {links:?}", spec.faces);
            found += usize::from(by_order);
        }
        assert!((20..80).contains(&found), "{found}");
    }
}
