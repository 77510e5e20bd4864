//! Which games are built in?

use loopwise_games::{Game, Notation};
use loopwise_rules::RulesFile;
use serde::{Serialize, Serializer};

use super::BuiltIn;
use crate::Report;

/// The built-in games, with their rules and notation.
#[derive(Clone, Debug, Serialize)]
pub struct GameList {
    games: Vec<Description>,
}

#[derive(Clone, Debug, Serialize)]
struct Description {
    name: &'static str,
    #[serde(serialize_with = "on_one_line")]
    rules: String,
    #[serde(serialize_with = "on_one_line")]
    notation: String,
    start: String,
    #[serde(skip)]
    board: String,
}

fn on_one_line<S: Serializer>(text: &str, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&text.replace('\n', " "))
}

impl BuiltIn {
    /// Describes them all.
    pub fn list() -> GameList {
        let describe = |game: &Self| {
            let Self { name, rules, notation, .. } = *game;
            let start = game.solver.start();
            Description {
                name,
                rules: rules.to_owned(),
                notation: notation.to_owned(),
                start: start.name,
                board: start.board,
            }
        };
        GameList {
            games: Self::all()
                .map(describe)
                .chain(RulesFile::built_in_names().filter_map(describe_file))
                .collect(),
        }
    }
}

fn describe_file(name: &'static str) -> Option<Description> {
    let rules = RulesFile::built_in(name)?.ok()?.rules().ok()?;
    Some(Description {
        name,
        rules: rules.about().to_owned(),
        notation: rules.describe_notation(),
        start: Notation::name(&rules, &rules.start()),
        board: rules.picture(&rules.start(), false)?,
    })
}

impl GameList {
    /// A paragraph for each game, with its first board.
    pub fn report(&self) -> Report {
        let mut report = Report::default();
        for Description { name, rules, notation, start, board } in &self.games {
            let text = format!("{rules}\n{notation}\nThe start is {start}\n\n{board}");
            let indented = text.lines().map(|line| format!("  {line}").trim_end().to_owned());
            report.gap();
            report.line(*name);
            report.diagram(Vec::from_iter(indented).join("\n"));
        }
        report
    }
}
