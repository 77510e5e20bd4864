//! The solver for a browser. It has the same methods as the usual one.

use batsat::{ClauseKind, Lit, SolverInterface, lbool};

use super::ShouldStop;

pub(in crate::design::sat) struct Solver<'a>(Box<batsat::Solver<Watch<'a>>>);

struct Watch<'a> {
    should_stop: ShouldStop<'a>,
    conflicts_left: u64,
    is_stopped: bool,
}

impl batsat::Callbacks for Watch<'_> {
    /// Each conflict teaches one clause. Reading the clock at every decision would cost too much.
    fn on_new_clause(&mut self, _: &[Lit], _: ClauseKind) {
        self.conflicts_left = self.conflicts_left.saturating_sub(1);
        self.is_stopped = self.conflicts_left == 0 || (self.should_stop)();
    }

    fn stop(&self) -> bool {
        self.is_stopped
    }
}

impl<'a> Solver<'a> {
    pub(in crate::design::sat) fn new(should_stop: ShouldStop<'a>) -> Self {
        let watch = Watch { should_stop, conflicts_left: u64::MAX, is_stopped: false };
        Self(Box::new(batsat::Solver::new(Default::default(), watch)))
    }

    pub(in crate::design::sat) fn add_clause(&mut self, literals: impl IntoIterator<Item = i32>) {
        let convert =
            |literal: i32| Lit::new(self.0.var_of_int(literal.unsigned_abs()), literal > 0);
        let mut clause = Vec::from_iter(literals.into_iter().map(convert));
        self.0.add_clause_reuse(&mut clause);
    }

    pub(in crate::design::sat) fn limit_conflicts(&mut self, conflicts: i32) {
        self.0.cb_mut().conflicts_left = conflicts.unsigned_abs().into();
    }

    pub(in crate::design::sat) fn solve(&mut self) -> Option<bool> {
        let verdict = self.0.solve_limited(&[]);
        let watch = self.0.cb_mut();
        watch.conflicts_left = u64::MAX;
        watch.is_stopped = false;
        (verdict != lbool::UNDEF).then_some(verdict == lbool::TRUE)
    }

    pub(in crate::design::sat) fn is_true(&self, variable: i32) -> bool {
        self.0.get_model().get(variable as usize) == Some(&lbool::TRUE)
    }
}
