//! What follows the headline of a report on a third die: the odds, or why there is none.

use loopwise_dice::{Completions, Die, Obstacle};

use super::ThirdDie;
use crate::Report;
use crate::dice::{rule, words};

/// The most faces to try, in search of a size that would work.
const MOST_FACES_TO_SUGGEST: usize = 100;

struct NamedDie<'a> {
    name: String,
    die: &'a Die,
}

impl NamedDie<'_> {
    fn row(&self) -> Vec<String> {
        vec![self.name.clone(), words::faces(self.die)]
    }

    fn counts(&self, verb: &str, other: &Self) -> String {
        let odds = self.die.odds(other.die);
        let [this, other] =
            [self, other].map(|die| format!("{} = {}", die.name, words::faces(die.die)));
        format!(
            "{this} {verb} {other}: it wins {}, ties {} and loses {}.",
            odds.wins(),
            odds.ties(),
            odds.losses()
        )
    }

    fn odds_row(&self, verb: &str, other: &Self) -> Vec<String> {
        words::odds_row(format!("{} {verb} {}", self.name, other.name), &self.die.odds(other.die))
    }
}

impl<'a> ThirdDie<'a> {
    pub(super) fn explain(
        &self,
        report: &mut Report,
        obstacle: Option<Obstacle>,
        third: Option<&Die>,
    ) {
        if let Some(obstacle) = obstacle {
            report.line(self.why_not(obstacle));
        }
        report.line(rule::definition(self.rule));
        let has_answer = obstacle.is_none();
        if self.clone().beats(rule::other(self.rule)).has_answer() != has_answer {
            let how_many = if has_answer { "none" } else { "one" };
            report.line(rule::under_other(self.rule).then(format!(" there would be {how_many}.")));
        }

        let third_name = if self.names.contains(&"C") { "the third" } else { "C" };
        let third = third.map(|die| NamedDie { name: third_name.to_owned(), die });
        let given = self.given();
        report.table(words::die_columns(), given.iter().chain(&third).map(NamedDie::row));

        let [winner, loser] = self.winner_and_loser();
        let verb = if obstacle == Some(Obstacle::Level) { "against" } else { "beats" };
        let mut links = vec![winner.odds_row(verb, &loser)];
        if let Some(third) = &third {
            links.push(loser.odds_row(verb, third));
            links.push(third.odds_row(verb, &winner));
        }
        report.table(words::odds_columns(), links);
    }

    /// The same in sentences alone, with each link's counts of rolls.
    pub(super) fn proof(&self, obstacle: Option<Obstacle>, third: Option<&Die>) -> Vec<String> {
        let [winner, loser] = self.winner_and_loser();
        let verb = if obstacle == Some(Obstacle::Level) { "is level with" } else { "beats" };
        let mut sentences = vec![winner.counts(verb, &loser)];
        if let Some(die) = third {
            let third = NamedDie { name: "C".to_owned(), die };
            sentences.extend([loser.counts(verb, &third), third.counts(verb, &winner)]);
        }
        if let Some(obstacle) = obstacle {
            sentences.push(format!(
                "No die {} closes the cycle. {}",
                self.kind(),
                self.why_not(obstacle)
            ));
        }
        sentences
    }

    /// The cause, and a nearby question that has an answer, if there is one.
    pub(super) fn why_not(&self, obstacle: Obstacle) -> String {
        let cause = self.cause(obstacle);
        match self.nearby_with_answer(obstacle) {
            Some(nearby) => format!("{cause} One {} would.", nearby.kind()),
            None => cause,
        }
    }

    fn cause(&self, obstacle: Obstacle) -> String {
        let [winner, loser] = self.winner_and_loser().map(|die| die.name);
        match obstacle {
            Obstacle::Level => format!("Neither of {winner} and {loser} beats the other."),
            Obstacle::TooLow => {
                format!("It would have to beat {winner}, and nothing in that range does.")
            }
            Obstacle::TooHigh => {
                format!("It would have to lose to {loser}, and nothing in that range does.")
            }
            Obstacle::TradeOff => format!(
                "No die in that range that beats {winner} loses to {loser}, whatever its size."
            ),
            _ => format!(
                "It would have to beat {winner} and lose to {loser}, \
                 and no die of that size does both."
            ),
        }
    }

    /// Tries a wider range, and then other numbers of faces.
    fn nearby_with_answer(&self, obstacle: Obstacle) -> Option<Self> {
        if obstacle == Obstacle::Level {
            return None;
        }
        let wider = self.with_wider_range();
        if wider.has_answer() {
            return Some(wider);
        }
        if obstacle != Obstacle::Faces {
            return None;
        }
        let resized = |faces| self.clone().faces(Some(faces));
        (1..=MOST_FACES_TO_SUGGEST).map(resized).find(Self::has_answer)
    }

    /// The same question, with a range that also reaches past both dice.
    fn with_wider_range(&self) -> Self {
        let [a, b] = self.dice;
        let (mut low, high) = Completions::usual_range(a, b).into_inner();
        // The usual range stops at 1 for positive dice, even if one of them has a 1.
        if low == 1 && self.dice.iter().any(|die| *die.range().start() == 1) {
            low = 0;
        }
        let range = low.min(*self.range.start())..=high.max(*self.range.end());
        self.clone().range(Some(range))
    }

    fn has_answer(&self) -> bool {
        self.completions().is_ok_and(|thirds| thirds.obstacle().is_none())
    }

    fn given(&self) -> [NamedDie<'a>; 2] {
        [0, 1].map(|die| NamedDie { name: words::short_name(self.names[die]), die: self.dice[die] })
    }

    /// If neither die beats the other, they stay in the order given.
    fn winner_and_loser(&self) -> [NamedDie<'a>; 2] {
        let [a, b] = self.given();
        if b.die.beats(a.die, self.rule) { [b, a] } else { [a, b] }
    }
}
