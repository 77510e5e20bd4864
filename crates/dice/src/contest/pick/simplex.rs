//! The simplex method for a matrix game, on a tableau of any kind of [`Entry`].
//!
//! Each die b has a *weight* that is zero or more. Each die a gives a constraint, and has a
//! *slack* that says by how much that is met:
//!
//! Σ payoff(a, b) · weight(b) ≤ sides(a).
//!
//! The main objective is to maximise Σ sides(b) · weight(b). Ties are broken by maximising each
//! weight in turn, so that the optimum is one definite vertex.

use std::cmp::Ordering;

use super::entry::{Entry, Ratio};
use crate::Error;

/// Variables are ordered with all the weights first, and then by die.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Variable {
    Weight(usize),
    Slack(usize),
}

/// A vertex, told by its dice so that it can be carried from one tableau to another.
#[derive(Default)]
pub(super) struct Basis {
    /// The dice whose weights are basic variables. All other weights are zero.
    pub(super) picked: Vec<usize>,
    /// The dice whose slacks are held at zero. There are as many as there are picked dice.
    pub(super) tight: Vec<usize>,
}

/// How to choose among the pivots that would do.
#[derive(Clone, Copy)]
enum PivotRule {
    /// Take the steepest edge or, by Dantzig's rule, the column that gains fastest.
    Greedy,
    /// Take the first variable. This is slow, but it can't cycle.
    Bland,
}

/// The objectives, in order of importance.
#[derive(PartialEq, PartialOrd)]
enum Objective {
    Main,
    WeightOf(usize),
}

/// What would be gained by bringing a column's variable into the basis. The least is the best.
#[derive(PartialEq, PartialOrd)]
struct Gain<T> {
    /// The most important objective that would change.
    objective: Objective,
    /// Minus the rate at which it would rise.
    negated_rate: T,
}

/// A condensed tableau, which has no columns for the basic variables.
pub(super) struct Tableau<T> {
    /// There is a row for each basic variable, and then one for the main objective. Each has an
    /// entry for each nonbasic variable, and then its own value.
    rows: Vec<Vec<T>>,
    /// The variable of each row.
    basic: Vec<Variable>,
    /// The variable of each column.
    nonbasic: Vec<Variable>,
    scale: T,
}

impl<T: Entry> Tableau<T> {
    /// The tableau of the game among `dice`, at the vertex where every weight is zero. It has the
    /// constraints of only the `opponents`.
    pub(super) fn new(
        dice: &[usize],
        opponents: &[usize],
        payoff: impl Fn(usize, usize) -> T,
        sides: impl Fn(usize) -> T,
    ) -> Self {
        let mut rows = Vec::with_capacity(opponents.len() + 1);
        for &a in opponents {
            let payoffs = dice.iter().map(|&b| payoff(a, b));
            rows.push(payoffs.chain([sides(a)]).collect());
        }
        let objective = dice.iter().map(|&die| -sides(die));
        rows.push(objective.chain([T::default()]).collect());
        Self {
            rows,
            basic: opponents.iter().copied().map(Variable::Slack).collect(),
            nonbasic: dice.iter().copied().map(Variable::Weight).collect(),
            scale: T::from(1),
        }
    }

    /// A die's weight, times the scale. It is zero for a die that isn't in the game.
    pub(super) fn weight(&self, die: usize) -> T {
        self.value_of(Variable::Weight(die))
    }

    /// A die's slack, times the scale.
    pub(super) fn slack(&self, die: usize) -> T {
        self.value_of(Variable::Slack(die))
    }

    pub(super) fn basis(&self) -> Basis {
        let mut basis = Basis::default();
        for &variable in &self.basic {
            if let Variable::Weight(die) = variable {
                basis.picked.push(die);
            }
        }
        for &variable in &self.nonbasic {
            if let Variable::Slack(die) = variable {
                basis.tight.push(die);
            }
        }
        basis
    }

    /// Pivots a new tableau straight to `basis`, or as near to it as it can get. It tells whether
    /// the vertex that it reaches is feasible.
    pub(super) fn jump_to(
        &mut self,
        basis: &Basis,
        mut before_pivot: impl FnMut() -> Result<(), Error>,
    ) -> Result<bool, Error> {
        let must_enter =
            |variable| matches!(variable, Variable::Weight(die) if basis.picked.contains(&die));
        let must_leave =
            |variable| matches!(variable, Variable::Slack(die) if basis.tight.contains(&die));
        for column in 0..self.width() {
            if !must_enter(self.nonbasic[column]) {
                continue;
            }
            let row = (0..self.height())
                .find(|&row| must_leave(self.basic[row]) && self.rows[row][column].sign().is_ne());
            if let Some(row) = row {
                before_pivot()?;
                self.pivot(row, column);
            }
        }
        Ok((0..self.height()).all(|row| self.value_in(row).sign().is_ge()))
    }

    /// Pivots until it is at the optimum, or has made `most_pivots`.
    pub(super) fn optimise(
        &mut self,
        most_pivots: usize,
        mut before_pivot: impl FnMut() -> Result<(), Error>,
    ) -> Result<(), Error> {
        // A degenerate pivot stays at the same vertex, so a long run of them may be a cycle.
        let mut degenerate_run = 0;
        for _ in 0..most_pivots {
            let may_be_cycling = degenerate_run > 2 * self.width();
            let rule = if may_be_cycling { PivotRule::Bland } else { PivotRule::Greedy };
            let Some(column) = self.entering_column(rule) else { break };
            let Some(row) = self.leaving_row(column, rule) else { break };
            if self.value_in(row).sign().is_gt() {
                degenerate_run = 0;
            } else {
                degenerate_run += 1;
            }
            before_pivot()?;
            self.pivot(row, column);
        }
        Ok(())
    }

    pub(super) fn is_optimal(&self) -> bool {
        self.entering_column(PivotRule::Bland).is_none()
    }

    fn height(&self) -> usize {
        self.basic.len()
    }

    fn width(&self) -> usize {
        self.nonbasic.len()
    }

    fn value_in(&self, row: usize) -> &T {
        &self.rows[row][self.width()]
    }

    fn value_of(&self, variable: Variable) -> T {
        match self.basic.iter().position(|&basic| basic == variable) {
            Some(row) => self.value_in(row).clone(),
            None => T::default(),
        }
    }

    /// A column whose variable would gain something by entering the basis. The optimum has none.
    fn entering_column(&self, rule: PivotRule) -> Option<usize> {
        if let PivotRule::Greedy = rule
            && let Some(column) = T::steepest_column(&self.rows)
        {
            return Some(column);
        }
        let gains = (0..self.width()).filter_map(|column| Some((column, self.gain(column)?)));
        let (column, _) = gains.min_by(|(a, a_gain), (b, b_gain)| match rule {
            PivotRule::Greedy => a_gain.partial_cmp(b_gain).unwrap_or(Ordering::Equal),
            PivotRule::Bland => self.nonbasic[*a].cmp(&self.nonbasic[*b]),
        })?;
        Some(column)
    }

    /// It is `None` unless the most important objective that the column changes gets better.
    fn gain(&self, column: usize) -> Option<Gain<T>> {
        let main_entry = &self.rows[self.height()][column];
        if main_entry.sign().is_ne() {
            let gain = || Gain { objective: Objective::Main, negated_rate: main_entry.clone() };
            return main_entry.sign().is_lt().then(gain);
        }

        // Find the first variable that changes. The column's own variable rises at a rate of one.
        let minus_one = -self.scale.clone();
        let mut first_changed = self.nonbasic[column];
        let mut negated_rate = &minus_one;
        for (&variable, row) in self.basic.iter().zip(&self.rows) {
            if variable < first_changed && row[column].sign().is_ne() {
                first_changed = variable;
                negated_rate = &row[column];
            }
        }
        match first_changed {
            Variable::Weight(die) if negated_rate.sign().is_lt() => Some(Gain {
                objective: Objective::WeightOf(die),
                negated_rate: negated_rate.clone(),
            }),
            _ => None,
        }
    }

    /// The ratio test: finds the row whose variable is the first to fall to zero as that of
    /// `column` rises.
    fn leaving_row(&self, column: usize, rule: PivotRule) -> Option<usize> {
        let entry = |row: usize| &self.rows[row][column];
        let ratio = |row: usize| Ratio { numerator: self.value_in(row), denominator: entry(row) };
        let break_tie = |a: usize, b: usize| match rule {
            // The larger pivot loses fewer digits.
            PivotRule::Greedy => entry(b).partial_cmp(entry(a)).unwrap_or(Ordering::Equal),
            PivotRule::Bland => self.basic[a].cmp(&self.basic[b]),
        };
        let falling_rows = (0..self.height()).filter(|&row| entry(row).sign().is_gt());
        falling_rows.min_by(|&a, &b| T::compare(ratio(a), ratio(b)).then_with(|| break_tie(a, b)))
    }

    fn pivot(&mut self, row: usize, column: usize) {
        T::pivot(&mut self.rows, row, column, &mut self.scale);
        std::mem::swap(&mut self.basic[row], &mut self.nonbasic[column]);
    }
}
