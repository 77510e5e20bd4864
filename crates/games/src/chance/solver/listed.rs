//! Solves a game whose steps are all listed, a strongly connected component at a time.

use std::ops::Range;

use dashu_ratio::RBig;

use super::arena::best_moves::best_moves_by_floats;
use super::arena::endless::Endless;
use super::arena::strategies::solve_in_fractions;
use super::arena::{self, Arena, certain, raise, replies, rising};
use super::chain::Chain;
use super::order::Order;
use super::pace::{Allowance, Effort, Watch, unless_given_up};
use super::sweeps::{self, BACKUP_COST, Goal, Stripe};
use crate::Error;
use crate::chance::backup::backup;
use crate::chance::graph::nodes::Nodes;
use crate::chance::solution::Details;
use crate::chance::{Bounds, Game};

/// A solve of [`Nodes`] in progress. Positions go by their places in the [`Order`].
pub(super) struct Listed<'a> {
    game: &'a Nodes,
    order: &'a Order,
    tolerance: f64,
    /// The name of a position, for an error.
    name: &'a dyn Fn(u32) -> String,
    bounds: Vec<Bounds>,
    details: Details,
    /// Once some component has defeated every method, no other is worth a long wait.
    has_failed: bool,
}

/// What a component's steps say of it before it is solved.
#[derive(Default)]
struct Survey {
    has_inner_steps: bool,
    has_inner_points: bool,
    /// The greatest width and the greatest magnitude of any step that leaves it.
    exit_width: f64,
    exit_magnitude: f64,
}

impl<'a> Listed<'a> {
    pub(super) fn new(
        game: &'a Nodes,
        order: &'a Order,
        tolerance: f64,
        name: &'a dyn Fn(u32) -> String,
    ) -> Self {
        let bounds = vec![Bounds::default(); game.len()];
        Self {
            game,
            order,
            tolerance,
            name,
            bounds,
            details: Details::default(),
            has_failed: false,
        }
    }

    /// Gives each position's bounds, by its number. `given` may overrule the payoff of an ending.
    pub(super) fn solve(
        mut self,
        given: impl Fn(u32) -> Option<Bounds>,
        watch: &mut Watch<'_>,
    ) -> Result<(Vec<Bounds>, Details), Error> {
        for places in self.order.components() {
            watch.share = places.start as f64 / self.game.len() as f64;
            watch.tick(BACKUP_COST)?;
            let first = self.order.node(places.start);
            match self.game.ending(&first) {
                Some(payoff) => {
                    self.bounds[places.start] =
                        given(first).unwrap_or_else(|| Bounds::of_score(payoff.score()));
                }
                None => self.solve_component(places, watch)?,
            }
        }
        let by_number = (0..self.game.len() as u32).map(|node| self.bounds_of(node)).collect();
        Ok((by_number, self.details))
    }

    fn bounds_of(&self, node: u32) -> Bounds {
        self.bounds[self.order.place(node)]
    }

    fn solve_component(
        &mut self,
        places: Range<usize>,
        watch: &mut Watch<'_>,
    ) -> Result<(), Error> {
        let survey = self.survey(&places);
        if !survey.has_inner_steps {
            let node = self.order.node(places.start);
            let bounds = backup(self.game, &node, |step| self.bounds_of(step.to).through(&step));
            self.bounds[places.start] = bounds.unwrap_or(Bounds::UNKNOWN);
            return Ok(());
        }
        if survey.has_inner_points {
            self.refuse_endless_points(&places, watch)?;
        }

        let goal = Goal { tolerance: self.tolerance, width_at_exits: survey.exit_width };
        let mut margin = goal.first_margin();
        if let Some(chain) = Chain::new(self.game, self.order, &places, |node| self.bounds_of(node))
        {
            margin = chain.guess(goal, &mut self.bounds[places.clone()], watch)?.unwrap_or(margin);
        }
        let is_proved = self.sweep(&places, goal, margin, Effort::Brief, watch)?;
        let bounds = &mut self.bounds[places.clone()];
        // Bounds that reach the best or the worst exit may be hiding a certainty.
        let may_be_certain = |bounds: &Bounds| {
            !survey.has_inner_points && bounds.magnitude() >= survey.exit_magnitude
        };
        if is_proved && goal.is_met_by(bounds.iter().copied()) && !bounds.iter().any(may_be_certain)
        {
            return Ok(());
        }
        let guess = arena::guarantees(bounds);
        if !is_proved {
            bounds.fill(Bounds::UNKNOWN);
        }
        self.try_every_method(&places, goal, &guess, watch)
    }

    fn survey(&self, places: &Range<usize>) -> Survey {
        let mut survey = Survey::default();
        for number in places.clone().flat_map(|place| self.game.steps_of(self.order.node(place))) {
            let (_, step) = self.game.step(number);
            if places.contains(&self.order.place(step.to)) {
                survey.has_inner_steps = true;
                survey.has_inner_points |= !step.points.is_zero();
            } else {
                let exit = self.bounds_of(step.to).through(&step);
                survey.exit_width = survey.exit_width.max(exit.width());
                survey.exit_magnitude = survey.exit_magnitude.max(exit.magnitude());
            }
        }
        survey
    }

    fn arena(&self, places: &Range<usize>) -> Arena<'a> {
        self.order.arena(self.game, places, |node| self.bounds_of(node))
    }

    fn refuse_endless_points(
        &self,
        places: &Range<usize>,
        watch: &mut Watch<'_>,
    ) -> Result<(), Error> {
        let Some(cycle) = Endless::find(&self.arena(places), watch)?.cycle_with_points() else {
            return Ok(());
        };
        let name = |place| (self.name)(self.order.node(places.start + place));
        Err(Error::Unbounded { cycle: cycle.into_iter().map(name).collect() })
    }

    /// Says whether the bounds that it leaves are proved.
    fn sweep(
        &mut self,
        places: &Range<usize>,
        goal: Goal,
        margin: f64,
        effort: Effort,
        watch: &mut Watch<'_>,
    ) -> Result<bool, Error> {
        let Self { game, order, .. } = *self;
        let sweep = |mut stripe: Stripe<'_>| {
            for place in stripe.indexes() {
                let after = |to| stripe.view().get(order.place(to)).unwrap_or(Bounds::UNKNOWN);
                let bounds = backup(game, &order.node(place), |step| after(step.to).through(&step));
                stripe.set(place, bounds.unwrap_or(Bounds::UNKNOWN));
            }
            Ok(stripe.tally)
        };
        let mut between = |_: &[Bounds]| watch.tick(BACKUP_COST * places.len() as u64);
        let bounds = &mut self.bounds[..places.end];
        Ok(sweeps::prove(bounds, places.len(), goal, margin, effort, &sweep, &mut between)?
            .is_some())
    }

    /// Narrows the component's bounds, which are true already, by each method in turn until they are tight.
    fn try_every_method(
        &mut self,
        places: &Range<usize>,
        goal: Goal,
        guess: &[f64],
        watch: &mut Watch<'_>,
    ) -> Result<(), Error> {
        let arena = self.arena(places);
        let mut guarantees = arena::guarantees(&self.bounds[places.clone()]);
        let is_done = |guarantees: &[f64]| goal.is_met_by(arena::bounds(guarantees));
        let efforts =
            if self.has_failed { &[Effort::Brief][..] } else { &[Effort::Brief, Effort::Patient] };
        for &effort in efforts {
            // Where play can go on for ever, the margins of sweeps would add up for ever too.
            if effort == Effort::Patient && Endless::find(&arena, watch)?.is_empty() {
                self.store(places, guess);
                if self.sweep(places, goal, goal.first_margin(), effort, watch)? {
                    raise(&mut guarantees, &arena::guarantees(&self.bounds[places.clone()]));
                }
            }
            narrow_in_floats(&arena, &mut guarantees, guess, goal, effort, watch)?;
            if is_done(&guarantees) {
                break;
            }
            let best_guess = if guarantees.iter().all(|guarantee| guarantee.is_finite()) {
                &guarantees
            } else {
                guess
            };
            if self.solve_exactly(places, &arena, best_guess, effort, watch)? {
                return Ok(());
            }
        }
        self.has_failed |= !is_done(&guarantees);
        self.store(places, &guarantees);
        let best_moves = best_moves_by_floats(&arena, &guarantees);
        self.order.record_moves(best_moves, places, &mut self.details);
        Ok(())
    }

    /// Solves the component in fractions, from the floats at its exits, and says whether it could.
    fn solve_exactly(
        &mut self,
        places: &Range<usize>,
        arena: &Arena<'_>,
        guess: &[f64],
        effort: Effort,
        watch: &mut Watch<'_>,
    ) -> Result<bool, Error> {
        let Some(gains) = arena.exact_gains(|node, is_ours| self.exact_guarantee(node, is_ours))
        else {
            return Ok(false);
        };
        let mut allowance = Allowance { left: effort.work(arena.edge_count()), watch };
        let Some(exact) = unless_given_up(solve_in_fractions(arena, gains, guess, &mut allowance))?
        else {
            return Ok(false);
        };
        let bounds = self.order.record(exact, places, &mut self.details);
        self.bounds[places.clone()].copy_from_slice(&bounds);
        Ok(true)
    }

    fn exact_guarantee(&self, node: u32, is_ours: bool) -> Option<RBig> {
        let bounds = self.bounds_of(node);
        RBig::try_from(if is_ours { bounds.low } else { -bounds.high }).ok()
    }

    fn store(&mut self, places: &Range<usize>, guarantees: &[f64]) {
        places
            .clone()
            .zip(arena::bounds(guarantees))
            .for_each(|(place, bounds)| self.bounds[place] = bounds);
    }
}

/// Settles what the graph alone can, lets the guarantees rise from there, and turns to strategy
/// iteration if they crawl.
fn narrow_in_floats(
    arena: &Arena<'_>,
    guarantees: &mut [f64],
    guess: &[f64],
    goal: Goal,
    effort: Effort,
    watch: &mut Watch<'_>,
) -> Result<(), Error> {
    let work = effort.work(arena.edge_count());
    if arena.has_inner_points() {
        rising::raise_to_a_floor(arena, guarantees, effort, watch)?;
    } else {
        certain::raise_to_the_worst_exit(arena, guarantees);
        let mut allowance = Allowance { left: work, watch };
        unless_given_up(certain::raise_to_the_best_exit(arena, guarantees, &mut allowance))?;
    }
    // Other components need their share of the tolerance, so these aim well under the goal.
    let aim = Goal { tolerance: goal.tolerance / 32.0, ..goal };
    let is_done = |guarantees: &[f64]| goal.is_met_by(arena::bounds(guarantees));
    rising::narrow(arena, guarantees, aim, Effort::Brief, watch)?;
    if !is_done(guarantees) {
        let mut allowance = Allowance { left: work, watch };
        unless_given_up(replies::improve(arena, guarantees, guess, aim, &mut allowance))?;
    }
    if !is_done(guarantees) {
        rising::narrow(arena, guarantees, aim, effort, watch)?;
    }
    Ok(())
}
