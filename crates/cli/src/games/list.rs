//! `loopwise games`

use crate::built_in::{BUILT_IN, BuiltIn};
use crate::report::Report;
use crate::{Failure, json};

/// List the built-in games, with their rules and notation
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// Print one JSON value
    #[arg(long)]
    json: bool,
}

const EXAMPLES: &str = "\
Examples:
  loopwise games
  loopwise play mu-torere";

impl Args {
    pub(crate) fn run(self) -> Result<(), Failure> {
        if self.json {
            let game = |game: &BuiltIn| {
                let texts = [game.name, game.rules, game.notation, &game.start().0];
                let [name, rules, notation, start] =
                    texts.map(|text| json::string(&text.replace('\n', " ")));
                json::object(&[
                    ("name", Some(&name)),
                    ("rules", Some(&rules)),
                    ("notation", Some(&notation)),
                    ("start", Some(&start)),
                ])
                .to_string()
            };
            return json::print(json::object(&[(
                "games",
                Some(&json::array(|| BUILT_IN.iter().map(game))),
            )]));
        }
        let mut report = Report::default();
        report.line(
            "Give solve, query, play, draw or verify one of these, ring:FILE, a graph file or a table.",
        );
        for game @ BuiltIn { name, rules, notation, .. } in &BUILT_IN {
            let (start, picture) = game.start();
            report.gap();
            report.line(name);
            for line in format!("{rules}\n{notation}\nThe start is {start}\n\n{picture}").lines() {
                report.line(format!("  {line}").trim_end());
            }
        }
        report.print()
    }
}
