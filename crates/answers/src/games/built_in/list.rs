//! Which games are built in?

use loopwise_rules::RulesFile;
use serde::{Serialize, Serializer};

use super::{BuiltIn, PositionText};
use crate::Report;
use crate::games::chance::built_in as chance;

/// The built-in games, with their rules and notation.
#[derive(Clone, Debug, Serialize)]
pub struct GameList {
    games: Vec<Description>,
}

#[derive(Clone, Debug, Serialize)]
pub(in crate::games) struct Description {
    pub(in crate::games) name: String,
    #[serde(serialize_with = "on_one_line")]
    pub(in crate::games) rules: String,
    #[serde(serialize_with = "on_one_line")]
    pub(in crate::games) notation: String,
    pub(in crate::games) start: String,
    #[serde(skip)]
    pub(in crate::games) board: String,
}

impl Description {
    pub(in crate::games) fn new(
        name: &str,
        rules: &str,
        notation: &str,
        start: PositionText,
    ) -> Self {
        let [name, rules, notation] = [name, rules, notation].map(str::to_owned);
        Self { name, rules, notation, start: start.name, board: start.board }
    }
}

fn on_one_line<S: Serializer>(text: &str, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&text.replace('\n', " "))
}

impl BuiltIn {
    /// Describes them all.
    pub fn list() -> GameList {
        let with_dice = Self::chance_names().filter_map(chance::BuiltIn::named).flatten();
        let games = Self::all()
            .map(Self::describe)
            .chain(RulesFile::built_in_names().filter_map(describe_file))
            .chain(with_dice.map(|game| game.describe()));
        GameList { games: games.collect() }
    }

    pub(in crate::games) fn describe(&self) -> Description {
        let start = self.solver.look_at(None).expect("the start needs no parsing");
        Description::new(self.name, self.rules, self.notation, start)
    }
}

fn describe_file(name: &str) -> Option<Description> {
    let rules = RulesFile::built_in(name)?.ok()?.rules().ok()?;
    let start = PositionText::of(&rules, None).ok()?;
    Some(Description::new(name, rules.about(), &rules.describe_notation(), start))
}

impl GameList {
    /// A paragraph for each game, with its first board.
    pub fn report(&self) -> Report {
        let mut report = Report::default();
        for Description { name, rules, notation, start, board } in &self.games {
            let text = format!("{rules}\n{notation}\nThe start is {start}\n\n{board}");
            let indented = text.lines().map(|line| format!("  {line}").trim_end().to_owned());
            report.gap();
            report.line(name.as_str());
            report.diagram(Vec::from_iter(indented).join("\n"));
        }
        report
    }
}
