//! The sets that go by a name.

use super::notation::has_dice_form;
use super::{DiceSet, letters};
use crate::{Die, Error};

/// A well-known set of dice.
#[derive(Debug, PartialEq, Eq)]
pub struct FamousSet {
    name: &'static str,
    credit: &'static str,
    about: &'static str,
    /// In the command line's notation.
    dice: &'static [&'static str],
}

static SETS: [FamousSet; 6] = [
    FamousSet {
        name: "efron",
        credit: "Bradley Efron",
        about: "Each beats the next with 2/3, the most that four dice can reach.",
        dice: &["0:2,4:4", "3:6", "2:4,6:2", "1:3,5:3"],
    },
    FamousSet {
        name: "miwin",
        credit: "Michael Winkelmann",
        about: "All have the same mean. Each beats the next only if ties are rolled again.",
        dice: &["1,2,5,6,7,9", "1,3,4,5,8,9", "2,3,4,6,7,8"],
    },
    FamousSet {
        name: "grime",
        credit: "James Grime",
        about: "Each beats the next, and loses to it when both are rolled twice.",
        dice: &["red=4:5,9", "blue=2:3,7:3", "olive=0,5:5", "yellow=3:4,8:2", "magenta=1:2,6:4"],
    },
    FamousSet {
        name: "oskar",
        credit: "Oskar van Deventer",
        about: "For three players: any two of the dice are both beaten by a third.",
        dice: &[
            "2:2,14:2,17:2",
            "7:2,10:2,16:2",
            "5:2,13:2,15:2",
            "3:2,9:2,21:2",
            "1:2,12:2,20:2",
            "6:2,8:2,19:2",
            "4:2,11:2,18:2",
        ],
    },
    FamousSet {
        name: "lo-shu",
        credit: "the Lo Shu magic square of ancient China",
        about: "The square's three rows. Each beats the next with 5/9.",
        dice: &["2,4,9", "1,6,8", "3,5,7"],
    },
    FamousSet {
        name: "go-first",
        credit: "Robert Ford and Eric Harshbarger",
        about: "Rolled together they never tie, and every order is equally likely.",
        dice: &[
            "1,8,11,14,19,22,27,30,35,38,41,48",
            "2,7,10,15,18,23,26,31,34,39,42,47",
            "3,6,12,13,17,24,25,32,36,37,43,46",
            "4,5,9,16,20,21,28,29,33,40,44,45",
        ],
    },
];

impl FamousSet {
    /// Every one. Later releases may add more.
    pub fn all() -> &'static [Self] {
        &SETS
    }

    /// What [`DiceSet::parse`] and the command line know it by.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// Who made it, or where it comes from.
    pub fn credit(&self) -> &'static str {
        self.credit
    }

    /// What is special about it, in a sentence or two.
    pub fn about(&self) -> &'static str {
        self.about
    }

    /// Its dice.
    pub fn set(&self) -> DiceSet {
        DiceSet::parse(self.dice).expect("a test parses every set")
    }
}

/// The dice that `efron` or `grime:red` stands for, with their names. It is `None` for a text
/// that should be read as notation.
///
/// Unless they are `alone`, dice that have only a letter for a name get the set's name before it.
pub(super) fn find(text: &str, alone: bool) -> Result<Option<Vec<(String, Die)>>, Error> {
    let (set_name, wanted) = match text.split_once(':') {
        Some((set_name, die_name)) => (set_name, Some(die_name)),
        None => (text, None),
    };
    let Some(famous) = SETS.iter().find(|set| set.name.eq_ignore_ascii_case(set_name)) else {
        if !text.starts_with(char::is_alphabetic) || has_dice_form(text) {
            return Ok(None);
        }
        let names = Vec::from_iter(SETS.iter().map(FamousSet::name)).join(", ");
        let remedy = format!("write faces such as 2,4,9, or one of {names}");
        return Err(Error::notation(text, "is neither a die nor a set", &remedy));
    };

    let set = famous.set();
    let mut dice = Vec::new();
    for (place, (name, die)) in set.names.iter().zip(set.dice).enumerate() {
        if wanted.is_some_and(|wanted| !wanted.eq_ignore_ascii_case(name)) {
            continue;
        }
        let stands_alone = alone || *name != letters(place);
        let name = if stands_alone { name.clone() } else { format!("{}:{name}", famous.name) };
        dice.push((name, die));
    }
    if let Some(wanted) = wanted
        && dice.is_empty()
    {
        let remedy = format!("choose from {}", set.names.join(", "));
        return Err(Error::notation(wanted, &format!("is not a die of {}", famous.name), &remedy));
    }
    Ok(Some(dice))
}
