//! Chooses what a picture of a game with dice or scores shows.

use std::collections::HashMap;
use std::hash::Hash;

use loopwise_games::Outcome;
use loopwise_games::chance::{Branch, Branches, Notation, Payoff, Solution, Value};
use loopwise_games::table::Error;
use loopwise_text::fit;

use super::scene::Shown;
use super::{Arrow, Node, Scene};

impl Scene {
    pub(super) fn of_chance<G: Notation>(
        solution: &Solution<G>,
        from: Option<&G::Position>,
        most: usize,
    ) -> Result<Self, Error> {
        let mut shown = Shown::new(most);
        let root = from.cloned().or_else(|| solution.has_start().then(|| solution.game().start()));
        // Any room that is left goes to positions that play doesn't reach from the start.
        let others = solution.positions().take(if from.is_none() { 2 * shown.most } else { 0 });
        for position in root.iter().cloned().chain(others) {
            shown.add(position);
            shown.add_nearest(|position| {
                Ok(steps(solution.branches(position)?)
                    .into_iter()
                    .map(|branch| branch.step.to)
                    .collect())
            })?;
        }
        let node = |position| node(solution, &shown, position, root.as_ref() == Some(position));
        let nodes = shown.positions.iter().map(node).collect::<Result<_, _>>()?;
        let notes = if solution.is_scored() {
            "Each box has the expected score of the player to move: dark if above 0, light if below."
        } else {
            "Each box has the winning chance of the player to move: dark if above half, light if below."
        };
        Ok(Self { nodes, notes, has_chance: true })
    }
}

fn steps<P>(branches: Branches<P>) -> Vec<Branch<P>> {
    match branches {
        Branches::Over(_) => Vec::new(),
        Branches::Roll(steps) | Branches::Moves(steps) => steps,
    }
}

fn node<G: Notation>(
    solution: &Solution<G>,
    shown: &Shown<G::Position>,
    position: &G::Position,
    is_start: bool,
) -> Result<Node, Error> {
    let game = solution.game();
    let value = solution.value(position)?;
    let branches = solution.branches(position)?;
    let caption = match branches {
        Branches::Over(Payoff::Score(score)) => format!("end: {}", fit(&score.to_string(), 16)),
        Branches::Over(_) => format!("end: {}", lean(&value)),
        Branches::Roll(_) => format!("roll: {}", briefly(&value)),
        Branches::Moves(_) => briefly(&value),
    };
    let steps = steps(branches);
    let mut arrows = Vec::new();
    let mut hidden = steps.len();
    for (rank, group) in grouped(&steps).into_iter().enumerate() {
        let first = group[0];
        if let Some(to) = shown.place_with_room(&first.step.to, &arrows) {
            let names = group.iter().filter_map(|branch| game.step_name(position, branch.index));
            let name = label(&Vec::from_iter(names).join(","), &group);
            let best = rank == 0 && first.may_be_best;
            arrows.push(Arrow {
                to,
                name,
                longest_name: 32,
                again: first.step.again,
                best,
                others: 0,
            });
            hidden -= group.len();
        }
    }
    Ok(Node {
        name: game.name(position),
        outcome: lean(&value),
        caption,
        is_board: false,
        is_start,
        ended: steps.is_empty(),
        hidden,
        arrows,
    })
}

/// Outcomes that come to the same thing share an arrow. Each move has its own.
fn grouped<P: Eq + Hash>(steps: &[Branch<P>]) -> Vec<Vec<&Branch<P>>> {
    let mut groups = Vec::<Vec<_>>::new();
    let mut places = HashMap::new();
    for branch in steps {
        let own_arrow = branch.chance.is_none().then_some(branch.index);
        let place = *places.entry((&branch.step, own_arrow)).or_insert(groups.len());
        groups.resize_with(groups.len().max(place + 1), Vec::new);
        groups[place].push(branch);
    }
    groups
}

/// Who is certainly ahead, if either player is.
fn lean(value: &Value) -> Outcome {
    match value.bounds() {
        bounds if bounds.low() > 0.0 => Outcome::Win,
        bounds if bounds.high() < 0.0 => Outcome::Lose,
        _ => Outcome::Draw,
    }
}

fn briefly(value: &Value) -> String {
    match value.win_chance() {
        Some(chance) => format!("{:.1}%", 100.0 * chance),
        None if value.bounds().contains(0.0) => "0.000".to_owned(),
        None => format!("{:+.3}", value.estimate()),
    }
}

/// The name of some steps that share an arrow, their chance and their points, as far as they have those.
fn label<P>(name: &str, group: &[&Branch<P>]) -> Option<String> {
    let chance =
        group.iter().filter_map(|branch| branch.chance.clone()).reduce(|sum, chance| sum + chance);
    let chance = chance.map(|chance| match chance.to_string() {
        short if short.len() <= 7 => format!("({short})"),
        _ => format!("({:.1e})", chance.to_f64()),
    });
    let points = group[0].step.points;
    let points = (!points.is_zero())
        .then(|| format!("{}{points} pt", if points.numerator() > 0 { "+" } else { "" }));
    let parts = Vec::from_iter(
        [(!name.is_empty()).then(|| fit(name, 14)), chance, points].into_iter().flatten(),
    );
    (!parts.is_empty()).then(|| parts.join(" "))
}
