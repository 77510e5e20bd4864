//! A close guess at the bounds of a big component that has no choices, as random play makes.
//!
//! Its values solve a linear system. Sweeps alone would take many times as long as play lasts, while
//! BiCGSTAB (van der Vorst, 1992) takes some dozens of them. Nothing here is trusted: the
//! [sweeps](super::sweeps) that follow must prove the bounds, and from a good guess one is enough.

use std::ops::Range;

use super::order::Order;
use super::pace::Watch;
use super::sweeps::Goal;
use crate::Error;
use crate::chance::Bounds;
use crate::chance::graph::nodes::{Kind, Nodes};
use crate::explicit::link::Link;

/// A smaller component is quick to solve by any method.
const LEAST_POSITIONS: usize = 1000;
/// The method is given up after so many steps, each of which is two sweeps.
const MOST_STEPS: u32 = 1000;
/// Rounding leads it astray in time, so it starts afresh from where it is after so many.
const STEPS_BETWEEN_RESTARTS: u32 = 100;
/// A guess is close enough once a sweep moves it by this share of the margin.
const CLOSENESS: f64 = 0.05;

/// A component whose every position is a roll with equal weights. Positions go by their places in it.
pub(super) struct Chain {
    /// The steps that stay inside, and where each position's end.
    links: Vec<Link>,
    link_ends: Vec<u32>,
    /// The chance of each one of a position's steps.
    chances: Vec<f64>,
    /// The middle and half the width of what each position gains from points, and from steps that leave.
    gains: Vec<f64>,
    doubts: Vec<f64>,
}

/// Whether a step that passes the turn negates what it leads to, as it does a value and not a length.
#[derive(Clone, Copy)]
enum Signs {
    ByTurn,
    Positive,
}

impl Chain {
    /// There is none unless the component is such, is big, and has a way out.
    pub(super) fn new(
        game: &Nodes,
        order: &Order,
        places: &Range<usize>,
        outside: impl Fn(u32) -> Bounds,
    ) -> Option<Self> {
        let nodes = places.clone().map(|place| order.node(place));
        if places.len() < LEAST_POSITIONS || nodes.clone().any(|node| game.kind(node) != Kind::Roll)
        {
            return None;
        }
        let mut chain = Self {
            links: vec![],
            link_ends: vec![],
            chances: vec![],
            gains: vec![],
            doubts: vec![],
        };
        let mut has_a_way_out = false;
        for node in nodes {
            let steps = game.steps_of(node);
            let chance = (steps.len() as f64).recip();
            let (first_weight, _) = game.step(steps.start);
            let (mut gain, mut doubt) = (0.0, 0.0);
            for (weight, step) in steps.map(|number| game.step(number)) {
                let place = order.place(step.to);
                let stays = places.contains(&place);
                if weight != first_weight {
                    return None;
                } else if stays {
                    chain.links.push(Link::new((place - places.start) as u32, step.again));
                }
                let worth =
                    if stays { Bounds::point(0.0) } else { outside(step.to) }.through(&step);
                gain += worth.low + worth.width() / 2.0;
                doubt += worth.width() / 2.0;
                has_a_way_out |= !stays;
            }
            chain.link_ends.push(chain.links.len() as u32);
            chain.chances.push(chance);
            chain.gains.push(chance * gain);
            chain.doubts.push(chance * doubt);
        }
        has_a_way_out.then_some(chain)
    }

    /// Fills in the bounds that sweeps would settle on, and gives the margin that they must use for
    /// that. If it fails, it leaves the bounds as they are.
    pub(super) fn guess(
        &self,
        goal: Goal,
        bounds: &mut [Bounds],
        watch: &mut Watch<'_>,
    ) -> Result<Option<f64>, Error> {
        let size = bounds.len();
        // Each step of play adds the margin to each bound, so long games need a smaller one.
        let mut lengths = vec![0.0; size];
        if !self.solve(Signs::Positive, &vec![1.0; size], &mut lengths, CLOSENESS, watch)? {
            return Ok(None);
        }
        let margin = goal.margin_for(greatest(&lengths));

        let widening = Vec::from_iter(self.doubts.iter().map(|doubt| doubt + margin));
        let mut half_widths = Vec::from_iter(lengths.into_iter().map(|length| length * margin));
        let mut middles = vec![0.0; size];
        if !self.solve(Signs::Positive, &widening, &mut half_widths, CLOSENESS * margin, watch)?
            || !self.solve(Signs::ByTurn, &self.gains, &mut middles, CLOSENESS * margin, watch)?
        {
            return Ok(None);
        }
        for (bounds, (middle, half_width)) in
            bounds.iter_mut().zip(middles.into_iter().zip(half_widths))
        {
            *bounds = Bounds::point(middle).widened(half_width);
        }
        Ok(Some(margin))
    }

    /// A sweep of Gauss and Seidel, in which each position also gains its constant, if there are any.
    fn sweep(&self, signs: Signs, constants: Option<&[f64]>, values: &mut [f64]) {
        let sign_bit = match signs {
            Signs::ByTurn => 1 << 63,
            Signs::Positive => 0,
        };
        let mut first = 0;
        for (place, (&end, chance)) in self.link_ends.iter().zip(&self.chances).enumerate() {
            let mut sum = 0.0;
            for link in &self.links[first..end as usize] {
                // Flipping the bit takes no branch.
                let flip = sign_bit & (u64::from(!link.again()) << 63);
                sum += f64::from_bits(values[link.position() as usize].to_bits() ^ flip);
            }
            values[place] = chance * sum + constants.map_or(0.0, |constants| constants[place]);
            first = end as usize;
        }
    }

    /// Improves `values` until a sweep would move none by more than `tolerance`, and says whether it could.
    fn solve(
        &self,
        signs: Signs,
        constants: &[f64],
        values: &mut [f64],
        tolerance: f64,
        watch: &mut Watch<'_>,
    ) -> Result<bool, Error> {
        let mut earlier_error = f64::INFINITY;
        for _ in 0..MOST_STEPS / STEPS_BETWEEN_RESTARTS {
            let mut residual = values.to_vec();
            self.sweep(signs, Some(constants), &mut residual);
            add(&mut residual, -1.0, values);
            let error = greatest(&residual);
            if error <= tolerance || error >= earlier_error {
                return Ok(error <= tolerance);
            }
            earlier_error = error;
            self.bicgstab(signs, values, residual, tolerance / 2.0, watch)?;
        }
        Ok(false)
    }

    /// Solves x − Gx = `residual`, where G is a sweep with no constants, and adds x to `values`.
    fn bicgstab(
        &self,
        signs: Signs,
        values: &mut [f64],
        mut residual: Vec<f64>,
        tolerance: f64,
        watch: &mut Watch<'_>,
    ) -> Result<(), Error> {
        let apply = |vector: &[f64], image: &mut Vec<f64>| {
            vector.clone_into(image);
            self.sweep(signs, None, image);
            image.iter_mut().zip(vector).for_each(|(swept, before)| *swept = before - *swept);
        };
        let shadow = residual.clone();
        let mut direction = residual.clone();
        let (mut direction_image, mut residual_image) = (Vec::new(), Vec::new());
        let mut rho = dot(&shadow, &residual);

        for _ in 0..STEPS_BETWEEN_RESTARTS {
            watch.tick(4 * self.links.len() as u64)?;
            apply(&direction, &mut direction_image);
            let alpha = rho / dot(&shadow, &direction_image);
            if !alpha.is_finite() {
                break;
            }
            add(values, alpha, &direction);
            add(&mut residual, -alpha, &direction_image);

            apply(&residual, &mut residual_image);
            let omega = dot(&residual_image, &residual) / dot(&residual_image, &residual_image);
            if !omega.is_normal() {
                break;
            }
            add(values, omega, &residual);
            add(&mut residual, -omega, &residual_image);
            if greatest(&residual) <= tolerance {
                break;
            }

            let next_rho = dot(&shadow, &residual);
            let beta = next_rho / std::mem::replace(&mut rho, next_rho) * alpha / omega;
            for (direction, (residual, image)) in
                direction.iter_mut().zip(residual.iter().zip(&direction_image))
            {
                *direction = residual + beta * (*direction - omega * image);
            }
        }
        Ok(())
    }
}

fn add(vector: &mut [f64], factor: f64, other: &[f64]) {
    vector.iter_mut().zip(other).for_each(|(one, other)| *one += factor * other);
}

fn dot(one: &[f64], other: &[f64]) -> f64 {
    one.iter().zip(other).map(|(one, other)| one * other).sum()
}

/// The greatest size of any number, which is infinite if one is not a number.
fn greatest(vector: &[f64]) -> f64 {
    // The bits of numbers that aren't negative are in the same order as they are, with NaN last.
    let bits = vector.iter().map(|number| number.abs().to_bits()).max().unwrap_or(0);
    f64::from_bits(bits.min(f64::INFINITY.to_bits()))
}
