//! The built-in games that have dice.

use loopwise_dice::Die;
use loopwise_games::catalog::{Pig, ShutTheBox, Ur};
use loopwise_text::quote;

use super::rules::AnyRules;
use crate::games::built_in::Description;
use crate::games::{Error, Estimate};

/// A game, or several that differ by the number after a colon.
pub(in crate::games) struct Family {
    pub(in crate::games) name: &'static str,
    rules: &'static str,
    notation: &'static str,
    make: Make,
    /// The time that an index takes on one of the benchmarks' cores, for the estimate.
    nanoseconds_an_index: u64,
}

/// Makes a game from the number after the colon and from a die, or says what is wrong with them.
type Make = fn(Option<&str>, Option<Faces>) -> Result<Box<dyn AnyRules>, String>;
/// Each face of a die, with the number of sides that show it.
type Faces = Vec<(i64, u128)>;

const PIG: &str = "pig";

pub(in crate::games) const FAMILIES: [Family; 3] = [
    Family {
        name: PIG,
        rules: "Roll a die as often as you like. Its lowest face loses the turn's total, holding banks it,\n\
                and the first to 100 wins. pig:50 is to 50, and the die may be any.",
        notation: "A position is the mover's score, the other's, and the turn's total. A move is roll or hold.",
        make: |goal, die| {
            let goal = goal.map_or(100, |goal| goal.parse().unwrap_or(0));
            let pig = die.map_or_else(|| Pig::new(goal), |die| Pig::with_die(goal, die));
            Ok(Box::new(pig.map_err(|error| error.to_string())?))
        },
        nanoseconds_an_index: 200,
    },
    Family {
        name: "ur",
        rules: "The Royal Game of Ur, by Finkel's rules. Race 7 pieces home along 14 squares, of which 5 to 12\n\
                are shared. Landing on an enemy sends it back. A rosette gives another roll, and the one\n\
                on 8 is safe. It takes many minutes to solve, and ur:3 has three pieces a side.",
        notation: "A position is the squares of the mover's pieces and then the other's, with 0 for a waiting\n\
                   one, and ends in =2 after a roll of 2. A move is written 3-5 or 13-home.",
        make: |pieces, _| {
            let ur = Ur::new(pieces.map_or(7, |pieces| pieces.parse().unwrap_or(0)));
            Ok(Box::new(ur.ok_or("Ur can't have that many pieces; use 1 to 7")?))
        },
        nanoseconds_an_index: 15_000,
    },
    Family {
        name: "shut-the-box",
        rules: "For one player. Roll two dice, and shut tiles that add up to them. Once 7 to 9 are shut,\n\
                you may roll one die. Shutting all nine wins, and a roll that can't be made up loses.",
        notation: "A position is the open tiles, and ends in =7 after a roll of 7. A move is 2d6 or d6\n\
                   before a roll, and tiles such as 3+4 after it.",
        make: |size, _| match size {
            None => Ok(Box::new(ShutTheBox)),
            Some(_) => {
                Err("this game comes in one size; leave out the colon and what follows".to_owned())
            }
        },
        nanoseconds_an_index: 20_000,
    },
];

/// What stands for the family of a user's own game, which has no variants.
#[cfg(feature = "files")]
const OWN: Family = Family {
    name: "",
    rules: "",
    notation: "",
    make: |_, _| Err("this game has no variants".to_owned()),
    nanoseconds_an_index: 2000,
};

impl Family {
    /// The family that a name such as `pig:50` belongs to, and what follows the colon.
    pub(in crate::games) fn of(name: &str) -> Option<(&'static Self, Option<&str>)> {
        let (family, size) =
            name.split_once(':').map_or((name, None), |(family, size)| (family, Some(size)));
        Some((FAMILIES.iter().find(|other| other.name == family)?, size))
    }
}

/// One built-in game, ready to solve.
pub(in crate::games) struct BuiltIn {
    pub(in crate::games) name: String,
    family: &'static Family,
    pub(in crate::games) rules: Box<dyn AnyRules>,
}

impl BuiltIn {
    /// The game with this name, if that belongs to a family.
    pub(in crate::games) fn named(name: &str) -> Option<Result<Self, Error>> {
        Self::with_faces(name, None)
    }

    #[cfg(feature = "files")]
    pub(in crate::games) fn own(name: &str, rules: Box<dyn AnyRules>) -> Self {
        Self { name: name.to_owned(), family: &OWN, rules }
    }

    /// The game that a table's title names. Any second line of that is Pig's die.
    pub(super) fn of_title(title: &str) -> Option<Self> {
        let Some((name, die)) = title.split_once('\n') else { return Self::named(title)?.ok() };
        let face = |text: &str| {
            text.split_once(':').and_then(|(face, sides)| face.parse().ok().zip(sides.parse().ok()))
        };
        Self::with_faces(name, Some(die.split(',').map(face).collect::<Option<_>>()?))?.ok()
    }

    fn with_faces(name: &str, die: Option<Faces>) -> Option<Result<Self, Error>> {
        let (family, size) = Family::of(name)?;
        let made = (family.make)(size, die)
            .map_err(|fault| Error::NoSuchVariant(format!("{}: {fault}", quote(name))));
        Some(made.map(|rules| Self { name: name.to_owned(), family, rules }))
    }

    /// The same game with another die, if it is Pig.
    pub(super) fn with_die(&self, die: &Die) -> Result<Self, Error> {
        if die.denominator() > 1 {
            let message = "Pig counts whole points; give a die whose faces are whole numbers";
            return Err(Error::NoSuchVariant(message.to_owned()));
        }
        let faces: Option<Faces> = die
            .counts()
            .map(|(face, sides)| Some((face, sides.to_string().parse().ok()?)))
            .collect();
        let too_many = || {
            Error::NoSuchVariant(
                "the die has a face on over 10^38 sides; use a smaller one".to_owned(),
            )
        };
        let game = Self::with_faces(&self.name, Some(faces.ok_or_else(too_many)?));
        game.filter(|_| self.family.name == PIG).ok_or(Error::NoDie)?
    }

    pub(in crate::games) fn estimate(&self) -> Option<Estimate> {
        // Two floats, and a share of the copy that is made of a slice.
        let bytes_an_index = 20;
        Some(Estimate {
            name: loopwise_text::printable(&self.name),
            bytes_an_index,
            indexes: self.rules.indexes()?,
            nanoseconds_an_index: self.family.nanoseconds_an_index,
        })
    }

    pub(in crate::games) fn describe(&self) -> Description {
        Description::new(
            &self.name,
            self.family.rules,
            self.family.notation,
            self.rules.look_at(None).expect("the start needs no parsing"),
        )
    }
}
