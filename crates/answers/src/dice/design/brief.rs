//! A brief's constraints, in words and by name.

use loopwise_dice::{Brief, Constraint, Design, Status};

use crate::Report;
use crate::dice::words::{self, short_name};
use crate::words::listed;

/// Says what else was asked for, if that is more than these constraints that are `told` already.
pub(super) fn describe(report: &mut Report, brief: &Brief, told: &[Constraint], names: &[String]) {
    let mut constraints = brief.constraints();
    constraints.retain(|constraint| !told.contains(constraint));
    if !constraints.is_empty() {
        let parts =
            Vec::from_iter(constraints.iter().map(|constraint| in_words(constraint, names)));
        report.line(format!("The brief: {}.", parts.join("; ")));
    }
}

/// Says what to loosen, if a brief is impossible.
pub(super) fn advise(report: &mut Report, brief: &Brief, design: &Design, names: &[String]) {
    if design.status() != Status::Impossible || brief.constraints().is_empty() {
        return;
    }
    let mut ways =
        design.to_loosen().iter().map(|constraint| format!("\"{}\"", in_words(constraint, names)));
    report.line(match ways.len() {
        0 => "A short search found no one constraint that is in the way; try loosening two."
            .to_owned(),
        1 => format!("It can be done if you loosen {}.", ways.next().unwrap_or_default()),
        _ => format!("It can be done if you loosen any one of {}.", listed(ways)),
    });
}

fn in_words(constraint: &Constraint, names: &[String]) -> String {
    match constraint {
        Constraint::Range(range) => format!("faces in {}", words::range(range)),
        Constraint::Link(link) => format!("each link wins {}% to {}%", link.start(), link.end()),
        Constraint::NoTies => "no ties".to_owned(),
        Constraint::NoConstant => "no constant die".to_owned(),
        Constraint::EqualMeans => "equal means".to_owned(),
        Constraint::EachOnce => "each number once".to_owned(),
        Constraint::ReversesAt(rolls) => format!("every link reverses at {rolls} rolls"),
        Constraint::Keep(die) => format!("{} is kept", short_name(&names[*die])),
        _ => "the number of faces".to_owned(),
    }
}

/// What programs call a constraint.
pub(super) fn key(constraint: &Constraint, names: &[String]) -> String {
    match constraint {
        Constraint::Range(_) => "range".to_owned(),
        Constraint::Link(_) => "link".to_owned(),
        Constraint::NoTies => "no-ties".to_owned(),
        Constraint::NoConstant => "no-constant".to_owned(),
        Constraint::EqualMeans => "equal-means".to_owned(),
        Constraint::EachOnce => "each-once".to_owned(),
        Constraint::ReversesAt(rolls) => format!("reverses-at {rolls}"),
        Constraint::Keep(die) => format!("keep {}", names[*die]),
        _ => "faces".to_owned(),
    }
}
