//! A die as text: a [`list`] of faces, or an [`expression`] such as `4d6dl1+2`.
//!
//! The [`parser`] reads expressions, and [`phrases`] puts back together one that blanks have split.

mod expression;
mod list;
mod parser;
mod phrases;

use std::str::FromStr;

use crate::{Die, Error};
use expression::Expression;
pub(super) use list::{BRACKETS, Faces};
pub(super) use phrases::{continues_phrase, join_last_phrase, without_name};

const EXAMPLES: &str = "write a die like 2,2,4,4,9,9 or 4:5,9 or 3..22 or d6";

impl FromStr for Die {
    type Err = Error;

    /// | Text | Means |
    /// | --- | --- |
    /// | `2,2,4,4,9,9` or `-1 0.5 2/3` | Those faces |
    /// | `4:5,9` | Five 4s and a 9 |
    /// | `3..22` | Each face from 3 to 22 |
    /// | `d6`, `d%`, `dF`, `d{1:4,2,3}` | `1..6`, `1..100`, `-1..1`, and the faces in the braces |
    /// | `2d6+d4-1` | Sums and differences |
    /// | `4d6kh3`, `4d6dl1`, `4d6 drop lowest`, `[highest 3 of 4d6]` | The highest three of four. `kl` and `dh` keep the lowest. |
    /// | `d6!`, `d6!depth2`, `[explode d6]` | A 6 is rolled again and added, at most 9 times, or 2 |
    fn from_str(text: &str) -> Result<Self, Error> {
        Ok(read(text)?.die)
    }
}

/// A die, with what its text says beyond its faces.
pub(super) struct Written {
    pub(super) die: Die,
    /// Whether the text is like `d6` or `2d6+1`, and so makes a good name.
    pub(super) is_standard: bool,
    /// The most times that any part of it is rolled again, if a part explodes.
    pub(super) explosion_limit: Option<u32>,
}

pub(super) fn read(text: &str) -> Result<Written, Error> {
    let text = text.trim();
    let Some(expression) = parser::parse(text) else {
        return Ok(Written { die: list::read(text)?, is_standard: false, explosion_limit: None });
    };
    let expression: Expression<'_> = expression?;
    Ok(Written {
        die: expression.to_die()?,
        is_standard: !text.contains('{'),
        explosion_limit: expression.explosion_limit,
    })
}

/// Whether it is meant for an expression, even if that is faulty.
pub(super) fn has_dice_form(text: &str) -> bool {
    parser::parse(text).is_some()
}
