//! Shut the Box, a game for one.

use crate::chance::{Game, Indexed, Notation, Payoff, Step};

const TILES: u8 = 9;
/// A set of tiles has bit n − 1 for tile n.
const ALL_TILES: u16 = (1 << TILES) - 1;
const SEVEN_TO_NINE: u16 = 0b111_000_000;

/// Roll two dice, and shut any of the tiles 1 to 9 that add up to them. Once 7, 8 and 9 are shut,
/// you may roll one die instead. Shutting them all wins, and a roll that can't be made up loses.
///
/// A position is written as its open tiles, such as `12458`, or as `shut`. It ends in `:d6` or `:2d6`
/// while the dice are in the air, and in `=7` once they show 7. Only the others have an index.
#[derive(Clone, Copy, Debug, Default)]
pub struct ShutTheBox;

/// A position of [`ShutTheBox`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ShutTheBoxPosition {
    open: u16,
    phase: Phase,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Phase {
    PickingDice,
    RollingOne,
    RollingTwo,
    Shutting(u8),
}

fn tiles_in(set: u16) -> impl Iterator<Item = u8> {
    (1..=TILES).filter(move |tile| set >> (tile - 1) & 1 == 1)
}

/// The sets of open tiles that add up to a roll, with the highest tiles first.
fn ways_to_make(roll: u8, open: u16) -> impl Iterator<Item = u16> {
    let subsets = std::iter::successors(Some(open), move |&set| Some(set.checked_sub(1)? & open));
    subsets.filter(move |&set| tiles_in(set).sum::<u8>() == roll)
}

impl Game for ShutTheBox {
    type Position = ShutTheBoxPosition;

    fn start(&self) -> ShutTheBoxPosition {
        ShutTheBoxPosition { open: ALL_TILES, phase: Phase::PickingDice }
    }

    fn roll(&self, &at: &ShutTheBoxPosition, mut add: impl FnMut(u128, Step<ShutTheBoxPosition>)) {
        let showing = |roll| Step::again(ShutTheBoxPosition { phase: Phase::Shutting(roll), ..at });
        match at.phase {
            Phase::RollingOne => (1..=6).for_each(|roll| add(1, showing(roll))),
            Phase::RollingTwo => {
                (2..=12_u8).for_each(|roll| add((6 - roll.abs_diff(7)).into(), showing(roll)))
            }
            Phase::PickingDice | Phase::Shutting(_) => {}
        }
    }

    fn moves(&self, &at: &ShutTheBoxPosition, mut add: impl FnMut(Step<ShutTheBoxPosition>)) {
        let mut go = |open, phase| add(Step::again(ShutTheBoxPosition { open, phase }));
        if let Phase::Shutting(roll) = at.phase {
            return ways_to_make(roll, at.open)
                .for_each(|set| go(at.open - set, Phase::PickingDice));
        }
        go(at.open, Phase::RollingTwo);
        if at.open & SEVEN_TO_NINE == 0 {
            go(at.open, Phase::RollingOne);
        }
    }

    fn ending(&self, at: &ShutTheBoxPosition) -> Option<Payoff> {
        (at.open == 0).then_some(Payoff::Win)
    }
}

impl Indexed for ShutTheBox {
    fn title(&self) -> String {
        "shut-the-box".to_owned()
    }

    fn size(&self) -> u64 {
        ALL_TILES.into()
    }

    fn index(&self, at: &ShutTheBoxPosition) -> Option<u64> {
        u64::from(at.open).checked_sub(1).filter(|_| at.phase == Phase::PickingDice)
    }

    fn position(&self, index: u64) -> Option<ShutTheBoxPosition> {
        (index < self.size())
            .then(|| ShutTheBoxPosition { open: index as u16 + 1, phase: Phase::PickingDice })
    }
}

impl Notation for ShutTheBox {
    fn name(&self, at: &ShutTheBoxPosition) -> String {
        let tiles = String::from_iter(tiles_in(at.open).map(|tile| tile.to_string()));
        match at.phase {
            _ if at.open == 0 => "shut".to_owned(),
            Phase::PickingDice => tiles,
            Phase::RollingOne => tiles + ":d6",
            Phase::RollingTwo => tiles + ":2d6",
            Phase::Shutting(roll) => format!("{tiles}={roll}"),
        }
    }

    fn parse(&self, text: &str) -> Result<ShutTheBoxPosition, String> {
        let remedy = || {
            "write the open tiles, each once, and perhaps the roll, as in 12458 or 12458=7"
                .to_owned()
        };
        if text == "shut" {
            return Ok(ShutTheBoxPosition { open: 0, phase: Phase::PickingDice });
        }
        let (tiles, rest) = text.split_at(text.find([':', '=']).unwrap_or(text.len()));
        let open = (1..=TILES)
            .filter(|tile| tiles.contains(&tile.to_string()))
            .fold(0_u16, |set, tile| set | 1 << (tile - 1));
        let phase = match (rest, rest.strip_prefix('=').map(str::parse)) {
            ("", _) => Phase::PickingDice,
            (":d6", _) => Phase::RollingOne,
            (":2d6", _) => Phase::RollingTwo,
            (_, Some(Ok(roll @ 1..=12))) => Phase::Shutting(roll),
            _ => return Err(remedy()),
        };
        let has_only_tiles = open != 0 && open.count_ones() as usize == tiles.len();
        if has_only_tiles { Ok(ShutTheBoxPosition { open, phase }) } else { Err(remedy()) }
    }

    fn step_name(&self, from: &ShutTheBoxPosition, index: usize) -> Option<String> {
        Some(match from.phase {
            Phase::PickingDice => ["2d6", "d6"].get(index)?.to_string(),
            Phase::RollingOne => (index + 1).to_string(),
            Phase::RollingTwo => (index + 2).to_string(),
            Phase::Shutting(roll) => {
                let tiles = tiles_in(ways_to_make(roll, from.open).nth(index)?);
                Vec::from_iter(tiles.map(|tile| tile.to_string())).join("+")
            }
        })
    }

    fn picture(&self, at: &ShutTheBoxPosition, _swapped: bool) -> Option<String> {
        let show = |tile: u8| {
            if at.open >> (tile - 1) & 1 == 1 { format!("[{tile}]") } else { "[ ]".to_owned() }
        };
        let tiles = String::from_iter((1..=TILES).map(show));
        Some(match at.phase {
            Phase::Shutting(roll) => format!("{tiles}  roll {roll}"),
            _ => tiles,
        })
    }
}
