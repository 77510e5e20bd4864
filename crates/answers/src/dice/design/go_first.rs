//! Dice that settle who goes first.

use loopwise_dice::{Beats, Brief, Design, Designer, Error, Status};

use super::{DesignAnswer, Goal, cycle_names};
use crate::Report;
use crate::dice::words::face_counts;

/// Finds dice that never tie, and make every order of the players equally likely.
///
/// `faces` has a number for each die. The limits are those of [`Designer::go_first`].
pub fn design_go_first(designer: Designer, faces: &[usize]) -> Result<DesignAnswer, Error> {
    let design = designer.go_first(faces)?;
    let goal = Goal::GoFirst(faces.to_vec());
    DesignAnswer::new(
        goal,
        Beats::default(),
        Brief::new(),
        design,
        cycle_names(faces.len()),
        Vec::new(),
    )
}

pub(super) fn describe(report: &mut Report, faces: &[usize], design: &Design) {
    let dice = format!("{} go-first dice with {}", faces.len(), face_counts(faces));
    let orders: usize = (1..=faces.len()).product();
    match design.status() {
        Status::Optimal | Status::Found => {
            report.line(format!("These are {dice}."));
            report.line(format!(
                "They never tie, and each of the {orders} orders is equally likely."
            ));
        }
        Status::Impossible => {
            report.line(format!("There are no {dice}. That is proved."));
            report.line("Try other numbers of faces: 3 dice can have 6 each, and 4 dice 12 each.");
        }
        Status::Unknown => {
            report.line(format!("No {dice} were found in time, nor a proof that there are none."))
        }
    }
}
