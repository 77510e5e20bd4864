//! Tables that carry their rules.

use loopwise_games::slices::{Sliced, Solution, Solver};
use loopwise_games::table::{Error, Table};
use loopwise_games::{Selection, TrySolved};
use loopwise_rules::{Compiled, Rules, RulesFile};

use crate::{built_in, solve};

const DATA: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data");

fn open(table: Table) -> Result<Solution<Compiled>, Error> {
    let game = Rules::of_title(table.title()).unwrap().unwrap().compile().unwrap();
    Solution::in_table(table, game)
}

/// Between them, these have every way of making an index. They must never be made again.
#[test]
fn the_kept_tables_open_and_are_right() {
    for name in
        ["tapatan", "hexapawn", "connect-four-4x3", "dodgem-3", "draughts-1v1", "small-mills"]
    {
        let solved = open(Table::open(format!("{DATA}/{name}.lw")).unwrap()).unwrap();
        let positions = solved.try_count(Selection::all()).unwrap().positions();
        assert_eq!(solved.try_verify().unwrap(), Ok(positions as usize), "{name}");
    }
}

/// A change to how any index is derived would put the values of saved tables out of place.
#[test]
fn the_large_games_keep_their_indexes() {
    for (name, slices, indexes) in
        [("teeko", 9, 12_896_738), ("chess:KQKR", 8, 4_127_256), ("morris:6", 82, 3_708_791)]
    {
        let game = built_in(name).compile().unwrap();
        assert_eq!(
            (game.slices(), (0..slices).map(|slice| game.slice_size(slice)).sum()),
            (slices, indexes)
        );
    }
}

#[test]
fn a_saved_solution_is_for_its_own_rules_alone() {
    let folder = tempfile::tempdir().unwrap();
    let file = RulesFile::built_in("tapatan").unwrap().unwrap();
    let compile = |text: &str| Rules::parse(text).unwrap().compile().unwrap();
    Solver::new(compile(file.text())).solve_to(&folder).unwrap();

    let with_a_comment = format!(
        "# A remark.\n{}",
        file.text().replace(" = ", "  =  ").replace("hand  =  0", "hand = 0")
    );
    assert!(Solution::open(&folder, compile(&with_a_comment)).is_ok());
    let misere = compile(&file.text().replace("\"win\"", "\"lose\""));
    assert!(matches!(Solver::new(misere).solve_to(&folder), Err(Error::OtherRules { .. })));
}

#[test]
fn damage_to_any_byte_is_noticed() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("table.lw");
    solve(&built_in("dodgem:2")).save(&path).unwrap();
    let bytes = std::fs::read(path).unwrap();
    for place in 0..bytes.len() {
        let mut damaged = bytes.clone();
        damaged[place] ^= 1;
        let checked = Table::from_source(damaged).and_then(open).and_then(|solved| solved.check());
        assert!(matches!(checked, Err(Error::Damaged { .. })), "{place}: {checked:?}");
    }
}
