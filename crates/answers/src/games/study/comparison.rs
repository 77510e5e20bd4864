//! What does one rule change? It sets the studies of a game's variants side by side.

use loopwise_games::study::Choices;
use loopwise_text::fit;
use serde::{Serialize, Serializer};

use super::branching::Branching;
use super::sections::MOST_MOVES;
use super::{Study, percent};
use crate::games::words::plies;
use crate::{Column, Figure, Report};

/// A game under several values of one parameter.
pub struct Comparison {
    key: String,
    variants: Vec<(String, Study)>,
}

/// A row of the main table: its heading, and a variant's cell if it has one.
type Row = (&'static str, fn(&Study) -> Option<String>);

const ROWS: [Row; 16] = [
    ("Best play, for the first player", |study| {
        Some(study.opening.as_ref()?.query.entry.value.to_string())
    }),
    ("Openings that win", |study| openings(study, 0)),
    ("Openings that draw", |study| openings(study, 1)),
    ("Openings that lose", |study| openings(study, 2)),
    ("Random play: first player wins", |study| at_random(study, 0)),
    ("Random play: first player loses", |study| at_random(study, 1)),
    ("Random play: draws", |study| at_random(study, 2)),
    ("Positions", |study| Some(study.survey.values.positions().to_string())),
    ("Won for the mover", |study| share(study, study.survey.values.wins())),
    ("Lost for the mover", |study| share(study, study.survey.values.losses())),
    ("Drawn", |study| share(study, study.survey.values.draws())),
    ("Moves, on average", |study| {
        Some(format!("{:.2}", Branching::of(&study.survey.by_moves)?.mean))
    }),
    ("Moves, at the most", |study| Some(Branching::of(&study.survey.by_moves)?.most.to_string())),
    ("Won with a choice, by one move", |study| only_move(study.survey.won)),
    ("Drawn with a choice, by one move", |study| only_move(study.survey.drawn)),
    ("Longest win", |study| Some(plies(study.longest_wins.first()?.0.value.distance()?))),
];

fn openings(study: &Study, outcome: usize) -> Option<String> {
    Some(study.opening.as_ref()?.outcomes_of_moves()[outcome].to_string())
}

fn at_random(study: &Study, result: usize) -> Option<String> {
    study.random_play?.percentages()?.into_iter().nth(result)
}

fn share(study: &Study, count: u64) -> Option<String> {
    Some(percent(count, study.survey.values.positions()))
}

fn only_move(choices: Choices) -> Option<String> {
    Some(percent(choices.with_one_good_move, choices.with_a_choice))
}

impl Comparison {
    /// Each variant is a value of the parameter, and the study of the game with that.
    pub fn new(key: &str, variants: Vec<(String, Study)>) -> Self {
        Self { key: key.to_owned(), variants }
    }

    /// Each variant's name, such as `men=3`, and its study.
    fn named(&self) -> impl Iterator<Item = (String, &Study)> {
        self.variants
            .iter()
            .map(|(value, study)| (fit(&format!("{}={value}", self.key), 40), study))
    }

    /// Tables with a column for each variant, and then their pictures.
    pub fn report(&self) -> Report {
        let name = self.variants.first().map_or("", |(_, study)| &study.name);
        let mut report = Report::titled(&format!("{name}, by {}", self.key));
        self.add_table(&mut report, "", ROWS.map(|(heading, cell)| (heading.to_owned(), cell)));
        report.gap();
        for (name, study) in self.named() {
            let method =
                study.random_play.map(|random| random.method().replace("This", " Its random play"));
            report.line(format!(
                "{name} counts {}.{}",
                study.counted(),
                method.unwrap_or_default()
            ));
        }
        self.add_openings(&mut report);

        report.heading("The best lines");
        for (name, study) in self.named() {
            let Some(opening) =
                study.opening.as_ref().filter(|opening| !opening.query.moves.is_empty())
            else {
                continue;
            };
            report.line(format!("{name}. {}", opening.query.line_sentences(MOST_MOVES)));
        }
        for (name, study) in self.named().filter(|(_, study)| !study.survey.by_depth.is_empty()) {
            let caption = vec![format!("Outcomes by depth, with {name}")];
            report.figures([Figure { caption, svg: Some(study.depth_chart()), text: None }]);
        }
        report
    }

    fn add_openings(&self, report: &mut Report) {
        let openings =
            || self.named().filter_map(|(name, study)| Some((name, study.opening.as_ref()?)));
        let mut labels = Vec::new();
        for choice in openings().flat_map(|(_, opening)| &opening.query.moves) {
            if labels.len() < MOST_MOVES && !labels.contains(&choice.label()) {
                labels.push(choice.label());
            }
        }
        let row = |label: &'_ str| {
            let wanted = label.to_owned();
            let value = move |study: &Study| {
                let mut moves = study.opening.as_ref()?.query.moves.iter();
                moves.find(|choice| choice.label() == wanted).map(|choice| choice.value.to_string())
            };
            (fit(label, 40), value)
        };
        report.heading("Opening moves");
        report.line("Each value is for the first player.");
        self.add_table(report, "Move", labels.into_iter().map(row));
        for (name, opening) in openings() {
            report.figures([Figure {
                caption: vec![name],
                svg: opening.marked_board.clone(),
                text: None,
            }]);
        }
    }

    /// A row that no variant has a cell for is left out.
    fn add_table<F: Fn(&Study) -> Option<String>>(
        &self,
        report: &mut Report,
        heading: &str,
        rows: impl IntoIterator<Item = (String, F)>,
    ) {
        let row = |(heading, cell): (String, F)| {
            let cells = Vec::from_iter(self.variants.iter().map(|(_, study)| cell(study)));
            let has_any = cells.iter().any(Option::is_some);
            let cells = cells.into_iter().map(|cell| cell.unwrap_or_else(|| "-".to_owned()));
            has_any.then(|| [heading].into_iter().chain(cells).collect())
        };
        let columns = self.named().map(|(name, _)| Column::numbers(name));
        report.table(
            [Column::text(heading)].into_iter().chain(columns),
            rows.into_iter().filter_map(row),
        );
    }
}

impl Serialize for Comparison {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Fields<'a> {
            vary: &'a str,
            variants: Vec<Variant<'a>>,
        }
        #[derive(Serialize)]
        struct Variant<'a> {
            value: &'a str,
            #[serde(flatten)]
            study: &'a Study,
        }
        let variants =
            self.variants.iter().map(|(value, study)| Variant { value, study }).collect();
        Fields { vary: &self.key, variants }.serialize(serializer)
    }
}
