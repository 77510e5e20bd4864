//! Games from bytes alone, as a front end with no files has them.

use loopwise_answers::games::{
    AnyPlay, BuiltIn, Error, Opponent, Play, Settings, Side, Solution, Source, State, open,
};
use loopwise_games::Value;

fn solve(source: Source<'_>) -> Result<Solution, Error> {
    open(source, &Default::default())?.solve(Settings::new())
}

#[test]
fn every_built_in_game_opens_by_its_name() {
    for game in BuiltIn::all() {
        assert!(open(Source::BuiltIn(game.name()), &Default::default()).is_ok());
    }
    assert!(matches!(solve(Source::BuiltIn("chess")), Err(Error::UnknownGame(_))));
}

#[test]
fn a_table_opens_from_bytes_and_its_damage_is_an_error() {
    let bytes = include_bytes!("../../games/tests/data/format-1/quixo3.lw");
    for source in [Source::Stored(Box::new(&bytes[..])), Source::Stream(Box::new(&bytes[..]))] {
        assert_eq!(solve(source).unwrap().entry(".../.../...").unwrap().value, Value::Win(7));
    }
    let mut damaged = bytes.to_vec();
    damaged[400] ^= 1;
    let solution = solve(Source::Stored(Box::new(damaged))).unwrap();
    assert!(matches!(solution.entry(".../.../..."), Err(Error::Table(_))));
}

#[test]
fn play_goes_from_state_to_state() {
    let graph = "digraph { start=a; a -> b; b -> c [again=true]; c -> d }";
    let solution = solve(Source::Stream(Box::new(graph.as_bytes()))).unwrap();
    let (mut play, _) = Play::begin(solution, None, Side::User, Opponent::perfect(0)).unwrap();
    play.machine_moves().unwrap();
    play.user_types("nonsense").unwrap();
    assert_eq!((play.position(), play.state()), ("a", State::UserToMove));
    play.user_types("b").unwrap();
    play.machine_moves().unwrap();
    assert_eq!((play.position(), play.state()), ("c", State::MachineToMove));
    play.machine_moves().unwrap();
    assert_eq!((play.position(), play.state()), ("d", State::Over));
}
