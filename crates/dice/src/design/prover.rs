//! A brief as a SAT formula, for CaDiCaL.
//!
//! Each die's faces are in rising order. If values are limited, a face is a ladder of
//! variables for "at least so much". If not, each two faces have variables for their order,
//! which spares the solver all the relabellings of one design.

use super::brief::{Brief, Draft, Link, Verdict};
use crate::Beats;

type Literal = i32;
/// A number, as literals for its being at least 1, at least 2, and so on.
type Unary = Vec<Literal>;

const TRUE: Literal = 1;
/// They take some 300 MB, and half a second to add.
const MOST_CLAUSES: f64 = 2e6;

pub(super) struct Prover<'a> {
    solver: cadical::Solver<Halt<'a>>,
    variables: Literal,
    clauses: f64,
    /// Where each die's faces start among them all, and where the last's end.
    starts: Vec<usize>,
    /// For each face, a number in unary or, with no limit on values, whether it is above each other face.
    faces: Vec<Vec<Literal>>,
    has_values: bool,
    /// For each link.
    wins: Vec<Unary>,
}

struct Halt<'a>(Box<dyn Fn() -> bool + Send + 'a>);

impl cadical::Callbacks for Halt<'_> {
    fn terminate(&mut self) -> bool {
        (self.0)()
    }
}

impl<'a> Prover<'a> {
    /// Roughly.
    pub(super) fn clauses(brief: &Brief<'_>) -> f64 {
        let ties = f64::from(brief.rule == Beats::MoreOften);
        let rolls = brief.links.iter().map(|&link| brief.rolls(link) as f64);
        let each = |rolls: f64| rolls * (rolls / 2.0 + brief.values.unwrap_or(0) as f64);
        let triples = (brief.faces.iter().sum::<usize>() as f64).powi(3) / 3.0;
        let order = if brief.values.is_none() { triples * (1.0 + 2.0 * ties) } else { 0.0 };
        order + (1.0 + ties) * rolls.map(each).sum::<f64>()
    }

    pub(super) fn fits(brief: &Brief<'_>) -> bool {
        Self::clauses(brief) <= MOST_CLAUSES
    }

    pub(super) fn new(brief: &Brief<'_>, halts: impl Fn() -> bool + Send + 'a) -> Self {
        let ends = brief.faces.iter().scan(0, |end, faces| {
            *end += faces;
            Some(*end)
        });
        let mut prover = Self {
            solver: cadical::Solver::new(),
            variables: TRUE,
            clauses: Self::clauses(brief),
            starts: [0].into_iter().chain(ends).collect(),
            faces: Vec::new(),
            has_values: brief.values.is_some(),
            wins: Vec::new(),
        };
        prover.solver.set_callbacks(Some(Halt(Box::new(halts))));
        prover.solver.add_clause([TRUE]);
        match brief.values {
            Some(values) => prover.add_values(values),
            None => prover.add_order(brief.rule == Beats::MoreOften),
        }
        for &link in brief.links {
            let (wins, rolls) = (prover.count(link, true), brief.rolls(link));
            if brief.rule == Beats::MoreOften {
                // Wins outnumber losses if, with the rolls that aren't lost, they outnumber all rolls.
                let unbeaten = prover.count(link, false);
                prover.add_sum(TRUE, [&wins, &unbeaten], rolls + 1);
            } else {
                prover.solver.add_clause([wins[rolls / 2]]);
            }
            prover.wins.push(wins);
        }
        prover
    }

    /// From now on each link must win so many of its rolls.
    pub(super) fn demand(&mut self, least_wins: impl Fn(usize) -> usize) {
        for wins in &self.wins {
            self.solver.add_clause(wins.get(least_wins(wins.len()) - 1).copied());
        }
    }

    /// Goes on for a number of conflicts that takes about `nanos`, or until it has a verdict.
    pub(super) fn work(&mut self, nanos: Option<f64>) -> Option<Verdict> {
        if let Some(nanos) = nanos {
            let conflicts = nanos / (30_000.0 + self.clauses / 2.0);
            self.solver.set_limit("conflicts", conflicts as i32 + 1).expect("that is a limit");
        }
        Some(if self.solver.solve()? { Verdict::Dice(self.draft()) } else { Verdict::Impossible })
    }

    fn fresh(&mut self, count: usize) -> Vec<Literal> {
        let first = self.variables + 1;
        self.variables += count as Literal;
        (first..=self.variables).collect()
    }

    fn of_die(&self, die: usize) -> std::ops::Range<usize> {
        self.starts[die]..self.starts[die + 1]
    }

    fn add_values(&mut self, values: usize) {
        for face in 0..self.starts[self.starts.len() - 1] {
            let rungs = self.fresh(values - 1);
            self.add_ladder(&rungs);
            if !self.starts.contains(&face) {
                for (&lower, &own) in self.faces[face - 1].iter().zip(&rungs) {
                    self.solver.add_clause([-lower, own]);
                }
            }
            self.faces.push(rungs);
        }
    }

    fn add_order(&mut self, has_ties: bool) {
        let count = self.starts[self.starts.len() - 1];
        let mut above = vec![vec![-TRUE; count]; count];
        for (a, b) in (0..count).flat_map(|a| (0..a).map(move |b| (a, b))) {
            let [up, down] = [(); 2].map(|()| self.fresh(1)[0]);
            let is_one_die = !self.starts.iter().any(|start| (b + 1..=a).contains(start));
            (above[a][b], above[b][a]) = match (is_one_die, has_ties) {
                (true, true) => (up, -TRUE),
                (true, false) => (TRUE, -TRUE),
                (false, true) => (up, down),
                (false, false) => (up, -up),
            };
            self.solver.add_clause([-above[a][b], -above[b][a]]);
        }
        for (a, b) in (0..count).flat_map(|a| (0..count).map(move |b| (a, b))) {
            // With no ties, the three turns of a triangle give one clause.
            for c in
                (0..count).filter(|&c| a != b && b != c && c != a && (has_ties || a < b.min(c)))
            {
                self.solver.add_clause([-above[a][c], above[a][b], above[b][c]]);
            }
        }
        self.faces = above;
    }

    fn add_ladder(&mut self, rungs: &[Literal]) {
        for &[lower, higher] in rungs.array_windows() {
            self.solver.add_clause([-higher, lower]);
        }
    }

    /// A literal that holds only if face `a` is above face `b` or, if not `strictly`, level with it.
    fn compare(&mut self, a: usize, b: usize, strictly: bool) -> Literal {
        if !self.has_values {
            return if strictly { self.faces[a][b] } else { -self.faces[b][a] };
        }
        let holds = self.fresh(1)[0];
        for value in 0..=self.faces[b].len() {
            let needed = at_least(&self.faces[a], value + usize::from(strictly));
            self.solver.add_clause([-holds, -at_least(&self.faces[b], value), needed]);
        }
        holds
    }

    /// No more than the rolls that a link wins or, if not `strictly`, doesn't lose.
    fn count(&mut self, (winner, loser): Link, strictly: bool) -> Unary {
        let mut rows = Vec::<Unary>::new();
        for a in self.of_die(winner) {
            let row = Vec::from_iter(self.of_die(loser).map(|b| self.compare(a, b, strictly)));
            self.add_ladder(&row);
            for (&lower, &own) in rows.last().into_iter().flatten().zip(&row) {
                self.solver.add_clause([-lower, own]);
            }
            rows.push(row);
        }
        self.total(&rows)
    }

    /// A totalizer whose leaves are whole rows, since the faces' order has sorted those already.
    fn total(&mut self, rows: &[Unary]) -> Unary {
        if let [row] = rows {
            return row.clone();
        }
        let (low, high) = rows.split_at(rows.len() / 2);
        let (low, high) = (self.total(low), self.total(high));
        let sum = self.fresh(low.len() + high.len());
        self.add_ladder(&sum);
        (1..).zip(&sum).for_each(|(least, &holds)| self.add_sum(holds, [&low, &high], least));
        sum
    }

    /// If `holds`, two numbers come to `least` or more.
    fn add_sum(&mut self, holds: Literal, [a, b]: [&Unary; 2], least: usize) {
        for part in least.saturating_sub(b.len() + 1)..least.min(a.len() + 1) {
            self.solver.add_clause([-holds, at_least(a, part + 1), at_least(b, least - part)]);
        }
    }

    /// In either encoding, a face's rank is how many of its literals hold.
    fn draft(&self) -> Draft {
        let rank = |face: usize| {
            self.faces[face].iter().filter(|&&literal| self.holds(literal)).count() as i64
        };
        (0..self.starts.len() - 1).map(|die| self.of_die(die).map(rank).collect()).collect()
    }

    fn holds(&self, literal: Literal) -> bool {
        (self.solver.value(literal.abs()) == Some(true)) == (literal > 0)
    }
}

fn at_least(number: &Unary, least: usize) -> Literal {
    least.checked_sub(1).map_or(TRUE, |rung| number.get(rung).copied().unwrap_or(-TRUE))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Die;

    /// The two encodings share only their counting, so each checks the other's proofs.
    #[test]
    fn both_encodings_agree() {
        let (mut rng, mut found) = (fastrand::Rng::with_seed(3), 0);
        for case in 0..100 {
            let faces = Vec::from_iter((0..rng.usize(3..6)).map(|_| rng.usize(1..5)));
            let pairs = (0..faces.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
            let links =
                Vec::from_iter(pairs.map(|(a, b)| if rng.bool() { (a, b) } else { (b, a) }));
            let rule = [Beats::MoreOften, Beats::OverHalf][case % 2];
            let [by_order, by_value] = [None, Some(faces.iter().sum())].map(|values| {
                let brief = Brief { faces: faces.clone(), links: &links, rule, values };
                let Some(Verdict::Dice(draft)) = Prover::new(&brief, || false).work(None) else {
                    return false;
                };
                let die = |die: usize| Die::new(draft[die].clone()).unwrap();
                assert!(links.iter().all(|&(a, b)| die(a).beats(&die(b), rule)));
                true
            });
            assert_eq!(by_order, by_value, "{faces:?} {links:?}");
            found += usize::from(by_order);
        }
        assert!((20..80).contains(&found), "{found}");
    }
}
