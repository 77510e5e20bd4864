//! From a command's GAME to its solution.

use std::path::{Path, PathBuf};

use loopwise_games::graph::Graph;
use loopwise_games::ring::{Player, Ring};
use loopwise_games::table::{save_graph, save_ring};
use loopwise_games::{Explorer, Named, Notation};
use loopwise_text::printable;

use super::file::{Contents, GraphFlags};
use super::{Game, Task, saved};
use crate::built_in::BuiltIn;
use crate::input::Input;
use crate::progress::Progress;
use crate::{Failure, output, units, with_rules};

#[derive(clap::Args)]
pub(super) struct Source {
    /// A built-in game, ring:FILE, a table, or an edge list, JSON or DOT; with none, or with -, standard input
    pub(super) game: Option<PathBuf>,

    /// Start from this position, in place of the game's own start
    #[arg(long, value_name = "POSITION", allow_hyphen_values = true)]
    pub(super) start: Option<String>,

    /// The most memory for a built-in game or a table, as in 500MB or 2GiB [default: what is free]
    #[arg(long, value_name = "SIZE", value_parser = units::parse_megabytes)]
    pub(super) memory: Option<u64>,

    #[command(flatten)]
    pub(super) graph: GraphFlags,
}

pub(super) const IN_THE_FILE: &str = "in the file";

impl Source {
    pub(super) fn reads_standard_input(&self) -> bool {
        self.game.as_ref().is_none_or(|game| game == "-" || game == "ring:-")
    }

    pub(super) fn path(&self) -> &Path {
        self.game.as_deref().unwrap_or(Path::new("-"))
    }

    fn ring_file(&self) -> Option<&Path> {
        self.path().to_str()?.strip_prefix("ring:").map(Path::new)
    }

    fn built_in(&self) -> Option<&'static BuiltIn> {
        BuiltIn::named(self.path().to_str()?)
    }

    /// The files that it reads.
    pub(super) fn files(&self) -> impl Iterator<Item = &Path> {
        let game = self.built_in().is_none().then(|| self.ring_file().unwrap_or(self.path()));
        game.into_iter().chain(self.graph.ends.as_deref())
    }

    pub(super) fn solve_for(&self, task: &impl Task) -> Result<(), Failure> {
        if self.reads_standard_input() && self.graph.ends.as_ref().is_some_and(|ends| ends == "-") {
            return Err(Failure::Refused(
                "the game and --ends can't both be standard input; put one in a file".to_owned(),
            ));
        }
        if let Some(game) = self.built_in() {
            self.refuse_graph_flags()?;
            return self.solve_built_in(task, game);
        } else if let Some(file) = self.ring_file() {
            self.refuse_graph_flags()?;
            return self.solve_ring(task, file);
        }
        match self.graph.read(self.path())? {
            Contents::Graph(graph) => self.solve_graph(task, *graph),
            Contents::Table(table) => {
                self.refuse_graph_flags().and_then(|()| self.consult(task, table))
            }
        }
    }

    fn refuse_graph_flags(&self) -> Result<(), Failure> {
        if self.graph == GraphFlags::default() {
            return Ok(());
        }
        let name = printable(&self.path().to_string_lossy());
        Err(Failure::Refused(format!("{name} is not a graph file; leave out the flags for one")))
    }

    fn note_no_budget(&self) {
        if self.memory.is_some() {
            output::note("--memory binds only built-in games and tables");
        }
    }

    fn solve_built_in(&self, task: &impl Task, game: &BuiltIn) -> Result<(), Failure> {
        with_rules!(
            game,
            |rules, roots| self.explore(task, Explorer::new(rules).also_from(roots), game),
            |rules| self.solve_indexed(task, rules, game),
        )
    }

    /// Symmetric positions are kept apart, so that they can be counted either way.
    fn explore<G: Notation>(
        &self,
        task: &impl Task,
        explorer: Explorer<'_, G>,
        game: &BuiltIn,
    ) -> Result<(), Failure> {
        let solved =
            explorer.megabytes(self.memory.unwrap_or(u64::MAX)).without_symmetry().solve()?;
        let game_as_asked = self.game(&solved, game.scope)?;
        saved::keep(task, |path| save_graph(&solved, game.name, path))?;
        task.run(&game_as_asked)
    }

    fn solve_graph(&self, task: &impl Task, mut graph: Graph) -> Result<(), Failure> {
        self.note_no_budget();
        // An edge list has no other way to name a start, so its table keeps this one.
        if let Some(start) = self.start.as_deref().filter(|_| task.table().is_some()) {
            graph.set_start(start)?;
        }
        let solved = Progress::during("Solving the game", || graph.solve());
        saved::keep(task, |path| save_graph(&solved, "graph", path))?;
        task.run(&self.game(&solved, IN_THE_FILE)?)
    }

    fn solve_ring(&self, task: &impl Task, file: &Path) -> Result<(), Failure> {
        if file == "" {
            return Err(Failure::Refused("ring: names no file; write ring:FILE".to_owned()));
        }
        self.note_no_budget();
        let ring = Input::from(file.to_owned()).read(|input| Ring::read_judge_input(input))?;
        let solved = Progress::during("Solving the ring", || ring.solve_with_distances());
        let game = self.ring_game(&solved, &ring)?;
        saved::keep(task, |path| save_ring(&solved, path))?;
        task.run(&game)
    }

    pub(super) fn game<'a, S: Named>(
        &self,
        solved: &'a S,
        scope: &'static str,
    ) -> Result<Game<'a, S>, Failure> {
        let start = self.start.as_deref().map(|name| solved.find(name)).transpose()?;
        Ok(Game { solved, start: start.or_else(|| solved.start()), scope, implied_moves: 0 })
    }

    pub(super) fn ring_game<'a, S: Named>(
        &self,
        solved: &'a S,
        ring: &Ring,
    ) -> Result<Game<'a, S>, Failure> {
        let steps = ring.steps(Player::One).len() + ring.steps(Player::Two).len();
        Ok(Game {
            implied_moves: (ring.cells() * steps) as u64,
            ..self.game(solved, "on the ring")?
        })
    }
}
