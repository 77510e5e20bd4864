//! A game that has been opened, and the way from each kind to its solution.

#[cfg(feature = "files")]
use std::path::Path;

use loopwise_dice::Die;
use loopwise_games::Message;
use loopwise_games::graph::Graph;
use loopwise_games::ring::Ring;
use loopwise_games::table::Table;

use super::chance::game::ChanceGame;
#[cfg(feature = "files")]
use super::folder::{Folders, SlicedGame, Task};
use super::rules::RulesGame;
use super::saved::consult;
#[cfg(feature = "files")]
use super::solution::Scope;
use super::{BuiltIn, Check, Error, Estimate, Settings, Solution, Step, chance};

/// A game of any kind that is not yet solved, from [`open`](super::open()).
pub struct Game(Contents);

enum Contents {
    BuiltIn(&'static BuiltIn),
    Rules(Box<RulesGame>),
    Graph(Box<Graph>),
    Ring(Ring),
    /// It comes with its game, if that is a user's own.
    Table(Table, Option<&'static BuiltIn>),
    Chance(ChanceGame),
    #[cfg(feature = "files")]
    /// The game whose slices it holds, and its path.
    Folder(Box<Game>, std::path::PathBuf),
}

/// What a [`Game`] is made from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    /// The code of a [`BuiltIn`] game.
    BuiltIn,
    /// A rules file, which may be a built-in one.
    Rules,
    /// A list of positions and moves.
    Graph,
    /// A ring's size and steps.
    Ring,
    /// A saved solution, in one file or in a folder.
    Table,
}

impl Game {
    /// What it is made from.
    pub fn kind(&self) -> Kind {
        match self.0 {
            Contents::BuiltIn(_) => Kind::BuiltIn,
            Contents::Rules(_) => Kind::Rules,
            Contents::Graph(_) => Kind::Graph,
            Contents::Ring(_) => Kind::Ring,
            Contents::Table(..) => Kind::Table,
            Contents::Chance(ref game) => game.kind(),
            #[cfg(feature = "files")]
            Contents::Folder(..) => Kind::Table,
        }
    }

    /// That of its tables, if it has one. Its first line is the name, and any more are rules.
    fn title(&self) -> &str {
        match &self.0 {
            Contents::BuiltIn(game) | Contents::Table(_, Some(game)) => game.name,
            Contents::Rules(game) => game.rules.title(),
            Contents::Table(table, None) => table.title(),
            Contents::Chance(game) => game.title(),
            Contents::Graph(_) | Contents::Ring(_) => "",
            #[cfg(feature = "files")]
            Contents::Folder(game, _) => game.title(),
        }
    }

    /// What it calls itself, unless it is a bare graph or ring. It may be a user's text.
    pub fn name(&self) -> Option<&str> {
        self.title().lines().next().filter(|name| !["graph", "ring"].contains(name))
    }

    /// The board of a position or of the start as SVG, if the rules can draw it with no solve.
    pub fn draw_board(&self, position: Option<&str>) -> Option<Result<String, Error>> {
        let text = match &self.0 {
            Contents::Rules(game) => {
                let board = super::board::of_rules(&game.rules, position);
                return Some(board.map(|(name, board)| board.svg(&name, &[])));
            }
            Contents::BuiltIn(game) => game.solver.look_at(position),
            Contents::Chance(game) => game.built_in()?.rules.look_at(position),
            _ => return None,
        };
        Some(text.and_then(|text| text.svg()))
    }

    /// The same rules file, with one more of its parameters set.
    pub fn varied(&self, key: &str, value: &str) -> Result<Self, Error> {
        let text = self.rules_text().map_err(|_| Error::NoParameters)?;
        let source = super::Source::Rules(Box::new(text.as_bytes()));
        super::open_with_parameters(
            source,
            &Default::default(),
            &[(key.to_owned(), value.to_owned())],
        )
    }

    /// Whether a solve into a table keeps checkpoints, and so has something to do before it stops.
    pub fn keeps_checkpoints(&self) -> bool {
        match &self.0 {
            Contents::BuiltIn(game) => game.solver.keeps_checkpoints(),
            Contents::Chance(_) => self.estimate().is_some(),
            _ => false,
        }
    }

    /// Whether it has dice or scores, and so is solved [for bounds](Self::solve_for_bounds).
    pub fn has_chance(&self) -> bool {
        matches!(self.0, Contents::Chance(_))
    }

    /// Gives Pig another die.
    pub fn set_die(&mut self, die: &Die) -> Result<(), Error> {
        let Contents::Chance(game) = &mut self.0 else { return Err(Error::NoDie) };
        game.set_die(die)
    }

    /// Anything doubtful in how its file was read, if it is a graph.
    pub fn notes(&self) -> &[Message] {
        match &self.0 {
            Contents::Graph(graph) => graph.note_messages(),
            Contents::Chance(ChanceGame::Graph(graph)) => graph.note_messages(),
            _ => &[],
        }
    }

    /// Its graph, if it is one with no dice or scores, to be given more endings.
    pub fn graph_mut(&mut self) -> Option<&mut Graph> {
        match &mut self.0 {
            Contents::Graph(graph) => Some(graph),
            _ => None,
        }
    }

    /// What is odd in its rules file, if it has one, such as a rule that can never apply. They are safe to print.
    pub fn warnings(&self) -> Vec<String> {
        let Contents::Rules(game) = &self.0 else { return Vec::new() };
        game.rules
            .warnings()
            .iter()
            .map(|warning| format!("line {}: {}", warning.line, warning.text))
            .collect()
    }

    /// What the solve will take, if the game is solved over an index.
    pub fn estimate(&self) -> Option<Estimate> {
        match &self.0 {
            Contents::BuiltIn(game) => game.solver.estimate(game),
            Contents::Rules(game) => game.estimate(),
            Contents::Chance(game) => game.built_in()?.estimate(),
            _ => None,
        }
    }

    /// Refuses a name that a long solve would be wasted on. Any other is checked when it is used.
    pub fn check_position(&self, name: &str) -> Result<(), Error> {
        match &self.0 {
            Contents::BuiltIn(game) if self.estimate().is_some() => {
                game.solver.look_at(Some(name)).map(drop)
            }
            Contents::Rules(game) => game.check_position(name),
            Contents::Chance(game) => game.check_position(name),
            _ => Ok(()),
        }
    }

    /// Refuses a game that has an [`estimate`](Self::estimate), and is sure to need too much memory.
    pub fn check_memory(&self, megabytes: Option<u64>) -> Result<(), Error> {
        match &self.0 {
            Contents::BuiltIn(game) => game.solver.check_memory(megabytes),
            Contents::Rules(game) => game.check_memory(megabytes),
            Contents::Chance(game) => game.check_memory(megabytes),
            _ => Ok(()),
        }
    }

    /// Says its rules back, and what a solve on so many threads will cost.
    ///
    /// # Errors
    ///
    /// If it is a graph or a ring, or a table that carries no rules.
    pub fn check(&self, threads: usize) -> Result<Check, Error> {
        match &self.0 {
            Contents::BuiltIn(game) => {
                Ok(Check::of_built_in(game.describe(), self.estimate(), threads))
            }
            Contents::Chance(ChanceGame::BuiltIn(game)) => {
                Ok(Check::of_built_in(game.describe(), self.estimate(), threads))
            }
            _ => self.with_rules_file(|game| Check::of_rules(game, threads)),
        }
    }

    /// The text of its rules file, with any parameters set. A table or a folder carries one too.
    ///
    /// # Errors
    ///
    /// If it doesn't come from such a file.
    pub fn rules_text(&self) -> Result<String, Error> {
        self.with_rules_file(|game| game.text.clone())
    }

    fn with_rules_file<T>(&self, answer: impl FnOnce(&RulesGame) -> T) -> Result<T, Error> {
        match &self.0 {
            Contents::Rules(game) => Ok(answer(game)),
            Contents::Table(table, _) => {
                Ok(answer(&RulesGame::of_title(table.title()).ok_or(Error::NoRules)?))
            }
            #[cfg(feature = "files")]
            Contents::Folder(game, _) => game.with_rules_file(answer),
            _ => Err(Error::NoRules),
        }
    }

    /// Finds every position's value or, for a table, gets ready to look them up.
    pub fn solve(self, settings: Settings<'_>) -> Result<Solution, Error> {
        let title = self.title().to_owned();
        Ok(self.solve_for_outcomes(settings)?.titled(&title))
    }

    fn solve_for_outcomes(self, mut settings: Settings<'_>) -> Result<Solution, Error> {
        #[cfg(feature = "files")]
        if let Some(path) = settings.folder {
            let (folders, scope) = self.folders()?;
            return folders.solve(path, scope, &mut settings)?.starting_from(settings.start);
        }
        #[cfg(feature = "files")]
        self.check_table(&settings)?;
        let solution = match self.0 {
            Contents::BuiltIn(game) => game.solver.solve(game, &mut settings)?,
            Contents::Rules(game) => game.solve(&mut settings)?,
            Contents::Graph(graph) => solve_graph(*graph, &mut settings)?,
            Contents::Ring(ring) => {
                ring.check_memory()?;
                settings.announce(Step::Ring);
                Solution::of_ring(ring.solve_with_distances())
            }
            Contents::Table(table, own) => consult(table, own, settings.megabytes)?,
            Contents::Chance(_) => return Err(Error::HasChance),
            #[cfg(feature = "files")]
            Contents::Folder(game, path) => {
                let (folders, scope) = game.folders()?;
                folders.open(&path, scope, settings.megabytes)?
            }
        };
        let solution = solution.starting_from(settings.start)?;
        #[cfg(feature = "files")]
        if let Some(path) = settings.table {
            settings.announce(Step::Saving);
            solution.save(path)?;
        }
        Ok(solution)
    }

    /// The same for a game that [has dice or scores](Self::has_chance).
    pub fn solve_for_bounds(self, mut settings: Settings<'_>) -> Result<chance::Solution, Error> {
        #[cfg(feature = "files")]
        if settings.folder.is_some() {
            return Err(Error::NotSliced);
        }
        #[cfg(feature = "files")]
        self.check_table(&settings)?;
        let Contents::Chance(game) = self.0 else { return Err(Error::HasNoChance) };
        game.solve(&mut settings)
    }
}

#[cfg(feature = "files")]
impl Game {
    /// Refuses a table that can't be saved, before the work is done.
    fn check_table(&self, settings: &Settings<'_>) -> Result<(), Error> {
        match (settings.table, self.kind()) {
            (Some(_), Kind::Table) => Err(Error::AlreadySaved),
            (Some(path), _) => super::destination::check(path),
            (None, _) => Ok(()),
        }
    }

    pub(super) fn of_folder(path: &Path) -> Result<Self, Error> {
        let title = loopwise_games::slices::title_of(path)?;
        let game = BuiltIn::named(&title)
            .map(Self::from)
            .or_else(|| RulesGame::of_title(&title).map(Self::from));
        Ok(game.ok_or(Error::UnknownRules(title))?.in_folder(path))
    }

    pub(super) fn in_folder(self, path: &Path) -> Self {
        Self(Contents::Folder(Box::new(self), path.to_owned()))
    }

    pub(super) fn of_own_table(game: &'static BuiltIn, table: Table) -> Self {
        Self(Contents::Table(table, Some(game)))
    }

    /// Whether it can be [solved into a folder](Settings::save_to_folder).
    pub fn has_slices(&self) -> bool {
        self.folders().is_ok()
    }

    /// The first step of a solve that several processes share. It checks that every task fits in
    /// memory, makes the folder, and gives the tasks, each after those that it needs.
    pub fn prepare_folder(
        &self,
        path: &Path,
        mut settings: Settings<'_>,
    ) -> Result<Vec<Task>, Error> {
        self.folders()?.0.prepare(path, &mut settings)
    }

    /// Does the task that has this slice, unless that is done already. The tasks that it needs must be.
    pub fn solve_slice(
        &self,
        path: &Path,
        slice: &str,
        mut settings: Settings<'_>,
    ) -> Result<(), Error> {
        self.folders()?.0.solve_slice(path, slice, &mut settings)
    }

    /// Its slices, and which positions they have.
    fn folders(&self) -> Result<(Box<dyn Folders>, Scope), Error> {
        match &self.0 {
            Contents::BuiltIn(game) => {
                Ok((game.solver.folders().ok_or(Error::NotSliced)?, game.scope))
            }
            Contents::Rules(game) => {
                let compiled = game.compiled().map_err(Error::NotCompiled)?;
                Ok((Box::new(SlicedGame(compiled.clone())), Scope::Index))
            }
            Contents::Table(..) | Contents::Folder(..) => Err(Error::AlreadySaved),
            Contents::Graph(_) | Contents::Ring(_) | Contents::Chance(_) => Err(Error::NotSliced),
        }
    }
}

#[cfg_attr(not(feature = "files"), expect(unused_mut))]
fn solve_graph(mut graph: Graph, settings: &mut Settings<'_>) -> Result<Solution, Error> {
    // An edge list has no way of its own to name a start, so its table keeps this one.
    #[cfg(feature = "files")]
    if let (Some(start), Some(_)) = (settings.start, settings.table) {
        graph.set_start(start)?;
    }
    settings.announce(Step::Graph);
    Ok(Solution::new(graph.solve(), "graph"))
}

impl From<RulesGame> for Game {
    fn from(game: RulesGame) -> Self {
        Self(Contents::Rules(Box::new(game)))
    }
}

impl From<&'static BuiltIn> for Game {
    fn from(game: &'static BuiltIn) -> Self {
        Self(Contents::BuiltIn(game))
    }
}

impl From<Graph> for Game {
    fn from(graph: Graph) -> Self {
        Self(Contents::Graph(Box::new(graph)))
    }
}

impl From<loopwise_games::chance::Graph> for Game {
    fn from(graph: loopwise_games::chance::Graph) -> Self {
        ChanceGame::Graph(Box::new(graph)).into()
    }
}

impl From<Ring> for Game {
    fn from(ring: Ring) -> Self {
        Self(Contents::Ring(ring))
    }
}

impl From<Table> for Game {
    fn from(table: Table) -> Self {
        Self(if ChanceGame::is_in(&table) {
            Contents::Chance(ChanceGame::Table(table, None))
        } else {
            Contents::Table(table, None)
        })
    }
}

impl From<ChanceGame> for Game {
    fn from(game: ChanceGame) -> Self {
        Self(Contents::Chance(game))
    }
}
