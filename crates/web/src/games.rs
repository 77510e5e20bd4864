//! Questions about games, of which the last to be solved is kept.

use loopwise_answers::Report;
use loopwise_answers::games::{
    BuiltIn, Error, Filter, Game, Kind, RandomPlayMethod, Settings, Solution, Step, chance,
};
use loopwise_rules::RulesFile;
use serde::Deserialize;
use serde_json::json;

use crate::reply::{MOST_ROWS, blocks, json, lines, worded};
use crate::source::{MEGABYTES, Source};
use crate::{Failure, Form, Reply, host, play};

/// A CSV is made whole in memory, and a spreadsheet holds about as many rows.
const MOST_CSV_ROWS: u64 = 1_000_000;
const MOST_RULES_MEGABYTES: u64 = 2;

#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "lowercase")]
pub(crate) enum Request {
    List,
    /// What a gallery shows: the board at the start, and whether the game would be declined.
    Preview(Source),
    /// The rules in words, with no solve.
    Check(Source),
    /// The text of a rules file, even if it has faults.
    Rules {
        file: host::File,
    },
    Solve(Source),
    Play(play::Request),
    Query {
        position: Option<String>,
        form: Form,
    },
    Report {
        position: Option<String>,
        form: Form,
    },
    Puzzles {
        plies: u32,
        count: u8,
        form: Form,
    },
    Table,
    Csv,
}

pub(crate) enum Solved {
    Outcomes(Solution),
    Bounds(chance::Solution),
}

impl Solved {
    fn counts(&self) -> Result<Report, Error> {
        Ok(match self {
            Self::Outcomes(solution) => solution.count(Filter::default())?.report(),
            Self::Bounds(solution) => solution.summary(Filter::default())?.report(),
        })
    }

    /// The first position of a game that has no start.
    fn fallback_start(&self) -> Result<Option<String>, Error> {
        match self {
            Self::Outcomes(solution) if solution.start()?.is_none() => {
                solution.names().next().transpose()
            }
            Self::Bounds(solution) if solution.start().is_none() => Ok(solution.names().next()),
            _ => Ok(None),
        }
    }
}

#[derive(Default)]
pub(crate) struct Games {
    name: String,
    solved: Option<Solved>,
}

impl Games {
    pub(crate) fn answer(&mut self, request: Request) -> Reply {
        match request {
            Request::List => json(&BuiltIn::list()),
            Request::Preview(source) => preview(&source),
            Request::Check(source) => check(&source),
            Request::Rules { file } => json(
                &RulesFile::read(&file.bytes(MOST_RULES_MEGABYTES)?[..])
                    .map_err(Error::from)?
                    .text(),
            ),
            Request::Solve(source) => self.solve(&source),
            Request::Play(request) => request.answer(self.solved()?),
            Request::Query { position, form } => self.query(position.as_deref(), form),
            Request::Report { position, form } => self.report(position.as_deref(), form),
            Request::Puzzles { plies, count, form } => self.puzzles(plies, count, form),
            Request::Table => Ok(match self.solved()? {
                Solved::Outcomes(solution) => solution.table_bytes()?,
                Solved::Bounds(solution) => solution.table_bytes()?,
            }),
            Request::Csv => self.csv(),
        }
    }

    fn solved(&self) -> Result<&Solved, Failure> {
        self.solved.as_ref().ok_or_else(|| Failure::new("no game is solved yet; solve one first"))
    }

    fn solve(&mut self, source: &Source) -> Reply {
        self.solved = None;
        let game = source.open()?;
        source.check_size(&game)?;
        self.name = game.name().unwrap_or("A game").to_owned();
        let (has_chance, kind) = (game.has_chance(), game.kind());
        let mut notes = worded(game.notes());
        let solved = self.solved.insert(match has_chance {
            true => Solved::Bounds(game.solve_for_bounds(settings())?),
            false => Solved::Outcomes(game.solve(settings())?),
        });
        // A graph's positions need not all be reached from one start, so the report may miss some.
        if kind == Kind::Graph {
            notes.extend(lines(&solved.counts()?).next());
        }
        json(&json!({
            "has_chance": has_chance,
            "is_table": kind == Kind::Table,
            "notes": notes,
            "fallback_start": solved.fallback_start()?,
        }))
    }

    fn query(&self, position: Option<&str>, form: Form) -> Reply {
        match self.solved()? {
            Solved::Outcomes(solution) => {
                let most = if form == Form::Json { usize::MAX } else { MOST_ROWS };
                let query = solution.query(position, most)?;
                form.reply(&query, || Ok(query.report()))
            }
            Solved::Bounds(solution) => {
                let query = solution.query(position, MOST_ROWS)?;
                form.reply(&query, || Ok(query.report()))
            }
        }
    }

    fn report(&self, position: Option<&str>, form: Form) -> Reply {
        let method = RandomPlayMethod::Auto;
        let settings = settings().start(position);
        match self.solved()? {
            Solved::Outcomes(solution) => {
                let study = solution.study(&self.name, method, settings)?;
                form.reply(&study, || Ok(study.report()))
            }
            Solved::Bounds(solution) => {
                let study = solution.study(&self.name, method, settings)?;
                form.reply(&study, || Ok(study.report()))
            }
        }
    }

    fn puzzles(&self, plies: u32, count: u8, form: Form) -> Reply {
        let Solved::Outcomes(solution) = self.solved()? else {
            return Err(Failure::new(
                "a game with dice has no forced wins; see its report instead",
            ));
        };
        let puzzles = solution.puzzles(plies, Some(count.into()), settings())?;
        let reply = form.reply(&puzzles, || Ok(puzzles.report(&self.name)?));
        puzzles.take_failure().map_or(reply, |error| Err(error.into()))
    }

    fn csv(&self) -> Reply {
        let solved = self.solved()?;
        let rows = match solved {
            Solved::Outcomes(solution) => {
                solution.names().take(MOST_CSV_ROWS as usize + 1).count() as u64
            }
            Solved::Bounds(solution) => solution.position_count(),
        };
        if rows > MOST_CSV_ROWS {
            return Err(Failure {
                command: Some("loopwise solve game.lw --csv game.csv".to_owned()),
                ..Failure::new(format!(
                    "this game has over {MOST_CSV_ROWS} positions; download its table, and list them with the command"
                ))
            });
        }
        let mut csv = Vec::new();
        match solved {
            Solved::Outcomes(solution) => solution.csv(Filter::default())?.write(&mut csv)?,
            Solved::Bounds(solution) => solution.write_csv(Filter::default(), &mut csv)?,
        }
        Ok(csv)
    }
}

fn settings<'a>() -> Settings<'a> {
    Settings::new()
        .megabytes(Some(MEGABYTES))
        .on_progress(|step: Step| host::progress(step, step.share()))
}

fn board(game: &Game) -> Option<String> {
    game.draw_board(None)?.ok()
}

fn preview(source: &Source) -> Reply {
    let game = source.open()?;
    json(&json!({ "svg": board(&game), "is_too_large": source.check_size(&game).is_err() }))
}

fn check(source: &Source) -> Reply {
    let game = source.open()?;
    json(&json!({
        "blocks": blocks(&game.check(1)?.report()),
        "svg": board(&game),
        "rules": game.rules_text().ok(),
        "refusal": source.check_size(&game).err(),
    }))
}
