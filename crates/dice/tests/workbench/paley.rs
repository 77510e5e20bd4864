//! Every link of the sets in `examples/paley`, counted roll by roll.

use loopwise_dice::{DiceSet, Layout};

use super::*;

#[test]
fn each_die_beats_those_a_square_further_on() {
    let sizes = [
        (31, 7),
        (43, 9),
        (47, 9),
        (59, 11),
        (67, 13),
        (71, 13),
        (79, 15),
        (83, 15),
        (103, 17),
        (331, 65),
    ];
    for (order, faces) in sizes {
        let path = format!("{}/../../examples/paley/{order}.txt", env!("CARGO_MANIFEST_DIR"));
        let set = DiceSet::read(std::fs::File::open(path).unwrap(), Layout::Detect).unwrap();
        let dice = Vec::from_iter(set.dice().iter().map(|die| Vec::from_iter(die.faces())));
        assert!(dice.len() == order && dice.iter().all(|die| die.len() == faces));
        for (die, root) in (0..order).flat_map(|die| (1..=order / 2).map(move |root| (die, root))) {
            let loser = (die + root * root) % order;
            assert!(
                naive_beats(&dice[die], &dice[loser], Beats::MoreOften),
                "{order}: {die}, {loser}"
            );
        }
    }
}
