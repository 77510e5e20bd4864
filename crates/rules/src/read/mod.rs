//! From a file's text to checked rules. `docs/rules-reference.md` describes the language.

mod board;
mod conditions;
mod directions;
mod endings;
mod file;
mod material;
mod moves;
mod node;
mod parameters;
mod pieces;
mod regions;
mod scope;
mod sites;

pub use file::RulesFile;
use loopwise_text::quote;
use node::{Node, Section};
use regions::Regions;
use scope::{PIECE_WORDS, Scope};

use crate::error::Result;
use crate::model::{Board, Direction, Rules, Shape, Side};

/// The version of the language.
const FORMAT: usize = 1;
/// The most moves, endings or regions that a file may have, of each.
const MOST_RULES: usize = 100;
const LONGEST_GAME_NAME: usize = 100;

const KEYS: [&str; 15] = [
    "format",
    "name",
    "about",
    "sides",
    "forward",
    "notation",
    "material",
    "solver",
    "parameters",
    "board",
    "regions",
    "pieces",
    "moves",
    "mill",
    "endings",
];

fn read(root: Section<'_>) -> Result<Rules> {
    // A later format may have keys that this one lacks, so its number is looked at first.
    let format = root.require("format", "format = 1, on the first line")?;
    let version = format.number(1..=1_000_000)?;
    if version > FORMAT {
        let cause =
            format!("these rules are in format {version}, and this release reads up to {FORMAT}");
        return Err(format.error(cause, "update loopwise"));
    }
    root.allow("a rules file", &KEYS)?;
    root.read("parameters", Node::section)?;

    let name = game_name(root.require("name", "name = \"my-game\"")?)?;
    let sides = root.read("sides", sides)?.unwrap_or(["x", "o"].map(str::to_owned));
    let board = board::read(root.require("board", "[board] and then grid = \"3x3\"")?.section()?)?;
    let mut scopes =
        [scope(root, Side::First, &sides, &board)?, scope(root, Side::Second, &sides, &board)?];
    let (pieces, start) =
        pieces::read(root.require("pieces", "[pieces.man]")?.section()?, &scopes)?;
    scopes.iter_mut().for_each(|scope| scope.pieces = pieces.clone());

    root.require("moves", "[[moves]] and then move = \"step\"")?;
    let mut rules = Rules {
        name,
        about: root.read("about", Node::text)?.unwrap_or_default(),
        title: String::new(),
        sides: sides.clone(),
        board: board.clone(),
        pieces,
        start,
        is_endgame: root.get("material").is_some(),
        moves: for_each_side(root, "moves", &scopes, Scope::move_rule)?,
        mills: for_each_side(root, "mill", &scopes, |scope, section, _| scope.mill(section))?,
        endings: for_each_side(root, "endings", &scopes, Scope::ending)?,
        uses_fen: root.read("notation", |node| uses_fen(node, &board))?.unwrap_or(false),
        wants_search: root
            .read("solver", |node| node.choice(&[("search", true), ("index", false)]))?
            .unwrap_or(false),
        parameters: Vec::new(),
        remarks: Vec::new(),
    };
    if let Some(node) = root.get("mill").filter(|node| node.is_list()) {
        return Err(
            node.error("there can be only one mill", "write [mill], with one pair of brackets")
        );
    } else if let Some(node) = root.get("material") {
        rules.start = material::start(node, &rules)?;
    } else if !rules.is_legal(&rules.start) {
        let cause = format!("{} is in check at the start, before {} has moved", sides[1], sides[0]);
        return Err(root.require("pieces", "")?.error(cause, "change where the pieces start"));
    }
    Ok(rules)
}

fn game_name(node: Node<'_>) -> Result<String> {
    let name = node.text()?;
    if name.trim().is_empty()
        || name.contains(char::is_control)
        || name.chars().count() > LONGEST_GAME_NAME
    {
        let remedy = format!("give one line of up to {LONGEST_GAME_NAME} characters");
        return Err(node.error(format!("`{}` can't be a game's name", quote(&name)), remedy));
    }
    Ok(name)
}

fn sides(node: Node<'_>) -> Result<[String; 2]> {
    let misfit = || {
        node.error(
            "there must be two sides, with different names of one word each",
            "write them as in sides = [\"white\", \"black\"]",
        )
    };
    let sides: [String; 2] = node.words()?.try_into().map_err(|_| misfit())?;
    sides.iter().try_for_each(|side| node.check_name(side, PIECE_WORDS))?;
    if sides[0] == sides[1] { Err(misfit()) } else { Ok(sides) }
}

fn uses_fen(node: Node<'_>, board: &Board) -> Result<bool> {
    let uses_fen = node.choice(&[("fen", true), ("rows", false)])?;
    if uses_fen && board.shape != Shape::Grid {
        return Err(node.error("FEN is only for a grid", "leave `notation` out"));
    }
    Ok(uses_fen)
}

/// What words mean to a side, before the pieces are known.
fn scope<'a>(
    root: Section<'a>,
    side: Side,
    sides: &'a [String; 2],
    board: &'a Board,
) -> Result<Scope<'a>> {
    let mut forward = Direction::Compass(4 * side as u8);
    if let Some(node) = root.get("forward") {
        let example = format!("forward = {{ {} = \"up\", {} = \"down\" }}", sides[0], sides[1]);
        let by_side = node.section().map_err(|_| {
            node.error("`forward` needs a value for each side", format!("write it as in {example}"))
        })?;
        by_side.allow("`forward`", sides)?;
        let choices =
            Vec::from_iter(Direction::NAMES.into_iter().zip((0..).map(Direction::Compass)));
        forward = by_side.require(&sides[side as usize], &example)?.choice(&choices)?;
    }
    let mut regions = Regions::new(board.shape, &board.points, Some(forward));
    if let Some(section) = root.read("regions", Node::section)? {
        let own = section.for_side(side, sides)?;
        for (number, (name, place)) in section.entries().enumerate() {
            check_number(number, place)?;
            regions.define(name, place, own.get(name))?;
        }
    }
    Ok(Scope { side, sides, forward, board, regions, pieces: Vec::new() })
}

/// Reads each section under a key, once for each side that it is for. `read` is told its number.
fn for_each_side<'a, T>(
    root: Section<'a>,
    key: &str,
    scopes: &[Scope<'a>; 2],
    read: impl Fn(&Scope<'a>, Section<'a>, usize) -> Result<T>,
) -> Result<Vec<T>> {
    let mut all = Vec::new();
    for (number, node) in root.get(key).map(Node::items).unwrap_or_default().into_iter().enumerate()
    {
        check_number(number, node)?;
        for scope in scopes {
            if let Some(section) = scope.enter(node.section()?)? {
                all.push(read(scope, section, number)?);
            }
        }
    }
    Ok(all)
}

fn check_number(number: usize, node: Node<'_>) -> Result<()> {
    if number >= MOST_RULES {
        return Err(node.error(
            format!("this goes past the limit of {MOST_RULES} of its kind"),
            "join some together",
        ));
    }
    Ok(())
}
