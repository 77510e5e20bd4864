//! Simulated annealing, which finds dice for any brief but proves nothing.
//!
//! Its state is a value for each face. The [`moves`] keep the range, the kept dice and any ban on
//! ties, and the [`cost`] says how far the other constraints are from being met. No one temperature
//! suits every brief, so it starts again and again, each time at a random one and for a little longer.

mod cost;
mod moves;

use fastrand::Rng;

use super::task::{Rank, Target, Task};
use crate::design::spec::Draft;
use cost::Costs;

/// The coldest run and the hottest, in rolls lost for each face of a die.
const COLDEST: f64 = 0.02;
const HOTTEST: f64 = 0.15;
const FIRST_STEPS_A_FACE: f64 = 40.0;
const RUN_GROWTH: f64 = 1.1;

/// The faces of each die, from the lowest.
type Dice = Vec<Vec<Rank>>;

pub(super) struct Annealing<'a> {
    task: &'a Task<'a>,
    rng: Rng,
    dice: Dice,
    costs: Costs,
    /// A move is tried out on these copies.
    trial: Dice,
    trial_costs: Costs,
    /// This run uses only so many of the lowest values.
    width: usize,
    temperature: f64,
    run_length: f64,
    steps_left: usize,
}

impl<'a> Annealing<'a> {
    pub(super) fn new(task: &'a Task<'a>, rng: Rng) -> Self {
        Self {
            task,
            rng,
            dice: Dice::new(),
            costs: Costs::default(),
            trial: Dice::new(),
            trial_costs: Costs::default(),
            width: 0,
            temperature: 0.0,
            run_length: FIRST_STEPS_A_FACE * task.total_faces() as f64,
            steps_left: 0,
        }
    }

    /// Goes on for an amount of work that takes about `nanos`, and gives the dice if it finds them.
    pub(super) fn run_for(&mut self, nanos: f64, targets: &[Target]) -> Option<Draft> {
        if self.steps_left > 0 {
            // The targets may have risen since the last call.
            self.costs = Costs::new(self.task, targets, &self.dice, self.width);
        }
        for _ in 0..=(nanos / self.step_nanos()) as usize {
            if self.steps_left == 0 {
                self.start_again(targets);
            }
            if self.costs.total() == 0.0 {
                let ranks = |faces: &Vec<Rank>| faces.iter().map(|&rank| rank as i64).collect();
                return Some(self.dice.iter().map(ranks).collect());
            }
            self.step(targets);
            self.steps_left -= 1;
        }
        None
    }

    fn step_nanos(&self) -> f64 {
        let task = self.task;
        let faces = (task.total_faces() / task.faces.len()) as f64;
        let sums: f64 =
            task.brief.reversals.iter().map(|&rolls| f64::from(rolls - 1).powi(2)).sum();
        60.0 + 5.0 * task.total_faces() as f64
            + faces * (4.0 * task.links.len() as f64 + 8.0 * faces * sums)
    }

    fn start_again(&mut self, targets: &[Target]) {
        let faces_a_die = self.task.total_faces() as f64 / self.task.faces.len() as f64;
        self.temperature = faces_a_die * self.random_between(COLDEST, HOTTEST);
        self.width = self.random_width();
        self.dice = moves::random_dice(self.task, self.width, &mut self.rng);
        self.costs = Costs::new(self.task, targets, &self.dice, self.width);
        self.steps_left = self.run_length as usize;
        self.run_length *= RUN_GROWTH;
    }

    /// Where values are plenty, fewer of them are searched sooner and make for plainer dice.
    fn random_width(&mut self) -> usize {
        let task = self.task;
        let plenty = 3 * task.faces.len();
        let must_use_all = task.brief.has_each_once || !task.brief.kept.is_empty();
        if must_use_all || task.values.len() <= plenty || task.has_every_value && self.rng.bool() {
            return task.values.len();
        }
        (self.random_between(plenty as f64, task.values.len() as f64).ceil() as usize)
            .min(task.values.len())
    }

    /// A number whose logarithm is uniform.
    fn random_between(&mut self, low: f64, high: f64) -> f64 {
        low * (high / low).powf(self.rng.f64())
    }

    fn step(&mut self, targets: &[Target]) {
        self.trial.clone_from(&self.dice);
        moves::make_random(self.task, &mut self.trial, self.width, &mut self.rng);
        let has_changed = |die: usize| self.trial[die] != self.dice[die];
        if self.task.brief.kept.keys().any(|&die| has_changed(die)) {
            return;
        }
        // This is Metropolis's rule. Drawing the limit first lets a hopeless move be dropped early.
        let limit = self.costs.total() - self.temperature * self.rng.f64().ln();
        let change = cost::Change { before: &self.dice, after: &self.trial, width: self.width };
        if self.trial_costs.follow(&mut self.costs, self.task, targets, change, limit) {
            std::mem::swap(&mut self.dice, &mut self.trial);
            std::mem::swap(&mut self.costs, &mut self.trial_costs);
        }
    }
}
