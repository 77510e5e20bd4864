//! The solver for every platform but a browser.

use super::ShouldStop;

pub(in crate::design::sat) struct Solver<'a>(cadical::Solver<Watch<'a>>);

struct Watch<'a>(ShouldStop<'a>);

impl cadical::Callbacks for Watch<'_> {
    fn terminate(&mut self) -> bool {
        (self.0)()
    }
}

impl<'a> Solver<'a> {
    pub(in crate::design::sat) fn new(should_stop: ShouldStop<'a>) -> Self {
        let mut solver = cadical::Solver::new();
        solver.set_callbacks(Some(Watch(should_stop)));
        Self(solver)
    }

    pub(in crate::design::sat) fn add_clause(&mut self, literals: impl IntoIterator<Item = i32>) {
        self.0.add_clause(literals);
    }

    pub(in crate::design::sat) fn limit_conflicts(&mut self, conflicts: i32) {
        self.0.set_limit("conflicts", conflicts).expect("CaDiCaL has a limit of that name");
    }

    pub(in crate::design::sat) fn solve(&mut self) -> Option<bool> {
        self.0.solve()
    }

    /// A variable that doesn't matter may have no value, and then counts as false.
    pub(in crate::design::sat) fn is_true(&self, variable: i32) -> bool {
        self.0.value(variable) == Some(true)
    }
}
