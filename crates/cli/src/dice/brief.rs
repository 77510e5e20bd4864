//! The flags that hold a design to a brief.

use std::ops::RangeInclusive;

use loopwise_dice::{Brief, DiceSet, Fraction};

use super::flags::parse_range;
use crate::Failure;

#[derive(clap::Args)]
#[command(next_help_heading = "The brief")]
pub(super) struct BriefFlags {
    /// The lowest and the highest face allowed [default: from 1, as high as is needed]
    #[arg(long, value_name = "LO..HI", value_parser = parse_range)]
    range: Option<RangeInclusive<i64>>,

    /// Make the weakest link as strong as possible, as is always done for a cycle
    #[arg(long)]
    strongest: bool,

    /// Each link wins a percentage of all rolls in this range, such as 55..65
    #[arg(long, value_name = "LO..HI", value_parser = parse_percentages)]
    link: Option<RangeInclusive<Fraction>>,

    /// No two dice share a value
    #[arg(long)]
    no_ties: bool,

    /// Each die has two values or more
    #[arg(long)]
    no_constant: bool,

    /// All the dice have the same mean
    #[arg(long)]
    equal_means: bool,

    /// The faces are consecutive numbers from the range's low end, each used once
    #[arg(long)]
    each_once: bool,

    /// Every link runs the other way when the sums of so many rolls, 2 to 10, are compared
    #[arg(long, value_name = "ROLLS", value_delimiter = ',')]
    reverses_at: Vec<u32>,

    /// Fix one die, and design the others round it; a cycle's dice are A, B, C and so on
    #[arg(long, value_name = "NAME=DIE")]
    keep: Vec<String>,
}

impl BriefFlags {
    /// `names` are those of the dice to be designed.
    pub(super) fn brief(&self, names: &[String]) -> Result<Brief, Failure> {
        let mut brief = Brief::new().keep_by_name(&DiceSet::parse(&self.keep)?, names)?;
        if let Some(range) = self.range.clone() {
            brief = brief.range(range);
        }
        if let Some(link) = self.link.clone() {
            brief = brief.link(link);
        }
        for (is_asked, ask) in [
            (self.strongest, Brief::strongest as fn(Brief) -> Brief),
            (self.no_ties, Brief::no_ties),
            (self.no_constant, Brief::no_constant),
            (self.equal_means, Brief::equal_means),
            (self.each_once, Brief::each_once),
        ] {
            if is_asked {
                brief = ask(brief);
            }
        }
        Ok(self.reverses_at.iter().copied().fold(brief, Brief::reverses_at))
    }
}

fn parse_percentages(text: &str) -> Result<RangeInclusive<Fraction>, &'static str> {
    const REMEDY: &str = "write two percentages as LO..HI, such as 55..65 or 52.5..100";
    let percentage = |text: &str| text.trim().trim_end_matches('%').parse().map_err(|_| REMEDY);
    let (low, high) = text.split_once("..").ok_or(REMEDY)?;
    Ok(percentage(low)?..=percentage(high)?)
}
