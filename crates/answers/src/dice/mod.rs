//! Questions about nontransitive dice.
//!
//! | Question | Ask with |
//! | --- | --- |
//! | What does each die roll? | [`show`](show()) |
//! | Who beats whom, and is there a cycle? | [`Comparison::odds`] |
//! | What changes with more rolls? | [`Comparison::trend`] |
//! | Which die should I pick? | [`Comparison::pick`] |
//! | Which third die closes a cycle? | [`ThirdDie`] |
//! | What is the strongest cycle of these shapes? | `design_cycle`, with the `design` feature |
//! | Which dice fit my chart of who beats whom? | `design_tournament`, with the `design` feature |
//! | Which dice settle who goes first? | `design_go_first`, with the `design` feature |
//! | What can a class cut out and fill in? | [`printout`](printout()) |
//! | How many cycles are there? | [`census`](census()) |
//! | Which sets have names? | [`famous_sets`] |
//!
//! ```
//! use loopwise_answers::dice::Comparison;
//! use loopwise_answers::write_json;
//! use loopwise_dice::DiceSet;
//!
//! let set = DiceSet::parse(["2,4,9", "1,6,8", "3,5,7"])?;
//! let mut json = Vec::new();
//! write_json(&Comparison::new(&set).pick()?, &mut json)?;
//! assert_eq!(json, br#"{"mix": ["1/3", "1/3", "1/3"], "unique": true, "first_pick": 0}"#);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod census;
mod comparison;
mod complete;
#[cfg(feature = "design")]
mod design;
mod grid;
mod histogram;
mod json;
mod odds;
mod pairs;
mod pick;
mod printout;
mod rule;
mod sets;
mod show;
mod trend;
mod words;

pub use census::{CensusAnswer, census};
pub use comparison::Comparison;
pub use complete::{ThirdDie, ThirdDieAnswer, ThirdDieCount, ThirdDieList};
#[cfg(feature = "design")]
pub use design::{
    ChartError, DesignAnswer, NamedChart, cycle_names, design_cycle, design_go_first,
    design_tournament,
};
pub use odds::{Extras, OddsAnswer, PairOdds};
pub use pick::PickAnswer;
pub use printout::{PrintoutError, printout};
pub use sets::{SetsAnswer, famous_sets};
pub use show::{ShowAnswer, show};
pub use trend::TrendAnswer;
pub use words::explosion_note;
