//! A formula in a SAT solver, with numbers in the unary, or order, encoding.

use super::solver::Solver;

/// A variable's number, or minus that for its negation.
pub(super) type Literal = i32;

/// The first variable is held true, so that a clause can have constants in it.
pub(super) const TRUE: Literal = 1;
pub(super) const FALSE: Literal = -TRUE;

/// A number, as literals that say that it is at least 1, at least 2, and so on.
#[derive(Clone)]
pub(super) struct Unary(pub(super) Vec<Literal>);

impl Unary {
    /// The greatest that the number can be.
    pub(super) fn most(&self) -> usize {
        self.0.len()
    }

    /// The literal that says that the number is `least` or more.
    pub(super) fn at_least(&self, least: usize) -> Literal {
        if least == 0 { TRUE } else { self.0.get(least - 1).copied().unwrap_or(FALSE) }
    }
}

pub(super) struct Formula<'a> {
    solver: Solver<'a>,
    last_variable: Literal,
}

impl<'a> Formula<'a> {
    pub(super) fn new(should_stop: impl Fn() -> bool + Send + 'a) -> Self {
        let mut solver = Solver::new(Box::new(should_stop));
        solver.add_clause([TRUE]);
        Self { solver, last_variable: TRUE }
    }

    pub(super) fn new_variable(&mut self) -> Literal {
        self.last_variable += 1;
        self.last_variable
    }

    /// Makes a number that can be anything from zero to `most`.
    pub(super) fn new_number(&mut self, most: usize) -> Unary {
        let literals = (0..most).map(|_| self.new_variable()).collect();
        self.number_from(literals)
    }

    /// Makes a number of `literals`, by requiring that each implies the one before it.
    pub(super) fn number_from(&mut self, literals: Vec<Literal>) -> Unary {
        for &[lower, higher] in literals.array_windows() {
            self.add_clause([-higher, lower]);
        }
        Unary(literals)
    }

    /// Requires that at least one of the `literals` holds.
    pub(super) fn add_clause(&mut self, literals: impl IntoIterator<Item = Literal>) {
        self.solver.add_clause(literals);
    }

    /// Requires that `a` is no greater than `b`. Both must have the same greatest value.
    pub(super) fn require_no_greater(&mut self, a: &Unary, b: &Unary) {
        for (&a_literal, &b_literal) in a.0.iter().zip(&b.0) {
            self.add_clause([-a_literal, b_literal]);
        }
    }

    /// Requires that, if `condition` holds, `a` and `b` add up to `least` or more.
    pub(super) fn require_sum(&mut self, condition: Literal, a: &Unary, b: &Unary, least: usize) {
        // If `a` is no more than some part, then `b` must make up the rest.
        let parts = least.saturating_sub(b.most() + 1)..least.min(a.most() + 1);
        for part in parts {
            self.add_clause([-condition, a.at_least(part + 1), b.at_least(least - part)]);
        }
    }

    /// Makes a number that is no more than the sum of the `terms`, by a totalizer: a binary tree
    /// of sums of two.
    pub(super) fn total(&mut self, terms: &[Unary]) -> Unary {
        if let [term] = terms {
            return term.clone();
        }
        let (left_terms, right_terms) = terms.split_at(terms.len() / 2);
        let left = self.total(left_terms);
        let right = self.total(right_terms);
        let sum = self.new_number(left.most() + right.most());
        for least in 1..=sum.most() {
            self.require_sum(sum.at_least(least), &left, &right, least);
        }
        sum
    }

    /// Has the next [`solve`](Self::solve) give up after so many conflicts.
    pub(super) fn limit_conflicts(&mut self, conflicts: i32) {
        self.solver.limit_conflicts(conflicts);
    }

    /// Whether the formula can be satisfied, or `None` if the solver gave up.
    pub(super) fn solve(&mut self) -> Option<bool> {
        self.solver.solve()
    }

    /// How many of the `literals` hold in the solution that was found.
    pub(super) fn count_true(&self, literals: &[Literal]) -> usize {
        let holds = |literal: Literal| self.solver.is_true(literal.abs()) == (literal > 0);
        literals.iter().filter(|&&literal| holds(literal)).count()
    }
}
