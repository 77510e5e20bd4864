//! The SAT solver: CaDiCaL or, in a browser, which can't run C++, the slower BatSat.

#[cfg(any(test, target_family = "wasm"))]
mod batsat;
#[cfg(not(target_family = "wasm"))]
mod cadical;

#[cfg(target_family = "wasm")]
pub(super) use batsat::Solver;
#[cfg(not(target_family = "wasm"))]
pub(super) use cadical::Solver;

/// A solver asks this, as it goes, whether it should give up.
pub(super) type ShouldStop<'a> = Box<dyn Fn() -> bool + Send + 'a>;

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_solvers_agree_as_clauses_are_added() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..20 {
            let mut usual = cadical::Solver::new(Box::new(|| false));
            let mut other = batsat::Solver::new(Box::new(|| false));
            let mut clauses = Vec::new();
            while usual.solve() == Some(true) {
                assert_eq!(other.solve(), Some(true));
                let holds = |&literal: &i32| other.is_true(literal.abs()) == (literal > 0);
                assert!(clauses.iter().all(|clause: &[i32; 3]| clause.iter().any(holds)));

                let clause = [(); 3].map(|()| rng.i32(1..=25) * if rng.bool() { 1 } else { -1 });
                usual.add_clause(clause);
                other.add_clause(clause);
                clauses.push(clause);
            }
            assert_eq!(other.solve(), Some(false));
        }
    }

    #[test]
    fn a_limit_on_conflicts_lasts_for_one_solve() {
        const HOLES: i32 = 6;
        let is_in = |pigeon: i32, hole: i32| pigeon * HOLES + hole + 1;
        let mut solver = batsat::Solver::new(Box::new(|| false));
        for pigeon in 0..=HOLES {
            solver.add_clause((0..HOLES).map(|hole| is_in(pigeon, hole)));
            for (other, hole) in
                (0..pigeon).flat_map(|other| (0..HOLES).map(move |hole| (other, hole)))
            {
                solver.add_clause([-is_in(pigeon, hole), -is_in(other, hole)]);
            }
        }
        solver.limit_conflicts(3);
        assert_eq!([solver.solve(), solver.solve()], [None, Some(false)]);
    }
}
