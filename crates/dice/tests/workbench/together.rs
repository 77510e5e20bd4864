//! All the dice rolled at once, against a list of every roll.

use std::collections::HashMap;

use loopwise_dice::{Contest, Orders};

use super::*;

/// What happens in every roll of up to four dice.
struct AllRolls {
    count: usize,
    wins_alone: Vec<usize>,
    /// Each die's shares of being highest, in twelfths, which up to four dice can split evenly.
    twelfths: Vec<usize>,
    /// How often each order comes up with no tie.
    orders: HashMap<Vec<usize>, usize>,
}

impl AllRolls {
    fn of(dice: &[Die]) -> Self {
        let rolls = choices(dice.iter().map(|die| die.faces().collect()));
        let mut wins_alone = vec![0; dice.len()];
        let mut twelfths = vec![0; dice.len()];
        let mut orders = HashMap::new();
        for roll in &rolls {
            let mut order = Vec::from_iter(0..dice.len());
            order.sort_by_key(|&die| -roll[die]);
            let tied_highest = order.partition_point(|&die| roll[die] == roll[order[0]]);
            wins_alone[order[0]] += usize::from(tied_highest == 1);
            for &die in &order[..tied_highest] {
                twelfths[die] += 12 / tied_highest;
            }
            if order.windows(2).all(|pair| roll[pair[0]] > roll[pair[1]]) {
                *orders.entry(order).or_default() += 1;
            }
        }
        Self { count: rolls.len(), wins_alone, twelfths, orders }
    }

    #[track_caller]
    fn check_orders(&self, orders: &Orders) {
        let dice = self.wins_alone.len();
        match orders {
            Orders::Equal(chance) => {
                assert_eq!(self.orders.len(), (1..=dice).product::<usize>());
                for &count in self.orders.values() {
                    assert_chance(chance, count, self.count);
                }
            }
            Orders::Unequal([(first, first_chance), (second, second_chance)]) => {
                assert_ne!(first_chance, second_chance);
                assert_chance(first_chance, self.orders[first], self.count);
                assert_chance(second_chance, self.orders[second], self.count);
            }
            Orders::Missing(order) => {
                assert!((0..dice).all(|die| order.contains(&die)));
                assert!(!self.orders.contains_key(order));
            }
            other => panic!("{other:?}"),
        }
    }
}

#[test]
fn every_roll_of_small_sets() {
    let mut rng = Rng::with_seed(3);
    let mut cases_by_kind = HashMap::<_, usize>::new();
    for _ in 0..1500 {
        let mut dice = random_dice(rng.usize(2..=4), 5, rng.i64(1..8), &mut rng);
        if rng.u8(..4) == 0 {
            dice[0] = dice[1].clone();
        }
        let together = Contest::new(&dice).together().unwrap();
        let rolls = AllRolls::of(&dice);
        for die in 0..dice.len() {
            assert_chance(&together.highest_alone()[die], rolls.wins_alone[die], rolls.count);
            assert_chance(&together.highest_shared()[die], rolls.twelfths[die], 12 * rolls.count);
        }
        assert_eq!(together.can_tie(), rolls.orders.values().sum::<usize>() < rolls.count);
        rolls.check_orders(together.orders());
        *cases_by_kind.entry(std::mem::discriminant(together.orders())).or_default() += 1;
    }
    assert_eq!(cases_by_kind.len(), 3);
    assert!(cases_by_kind.values().all(|&cases| cases > 50), "{cases_by_kind:?}");
}

#[test]
fn many_copies_of_one_die() {
    let dice = vec![Die::new(1..=20).unwrap(); 20];
    let together = Contest::new(&dice).together().unwrap();
    assert_eq!(together.highest_shared()[7].to_string(), "1/20");
    let Orders::Equal(chance) = together.orders() else { panic!("{together:?}") };
    assert_chance(chance, 1_u8, BigUint::from(20_u8).pow(20));
}
