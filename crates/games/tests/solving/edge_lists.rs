use loopwise_games::graph::Format;

use super::files::{check, read_with};
use super::*;

#[test]
fn edge_lists_as_people_save_them() {
    check(
        "07a>7 7>07a 7>é",
        &[
            "07a,7 / 7,07a / 7,é",
            "\u{FEFF}07a;7;; /  / ;;; / 7;07a / 7;é / ",
            "  07a   7 / 7\t 07a / 7\u{A0}é",
            "# a comment / \"07a\" , \"7\" / 7,  07a / # another / 7,\"é\"",
            "My game / From,To / 07a,7 / 7,07a / 7,é",
            "TO_STATE\tFrom State / 7\t07a / 07a\t7 / TO_STATE\tFrom State / é\t7",
            "07a,7 # go there / 7,07a # and back / 7,é",
            ",source,target / 0,07a,7 / 1,7,07a / 2,7,é",
            ",07a,7 / ,7,07a / ,7,é",
            "07a 7 {} / 7 07a {'weight': 2} / 7 é {}",
        ],
    );
    check("a>b a>>a:wait a>b:jump", &["again,move,to,from / ,,b,a / YES,wait,a,a / 0,jump,b,a"]);
    check(
        "a>>b:j b>c",
        &[
            "a b {'weight': 1, 'move': 'j', 'again': True} / b c {'again': False, 'weight': 2}",
            "from,to,move,Again? / a,b,j,y / b,c",
        ],
    );
    check("a|1>b b>d|2", &["from,to / a|1,b / b,d|2"]);
    check("##.>#.. .#.>##.", &["from,to / ##.,#.. / .#.,##."]);
    check("a>b [the header's `weight`]", &["to,weight,from / b,1,a"]);
    check("a>b [line 1] [line 2]", &["My game, v2 / Author,me / to,from / b,a"]);
    check(" a>b,c", &["from,to / \" a\" ,\"b,c\""]);
    check("a>b b>a [line 1]", &["Moves of my game / a b / b a"]);
}

#[test]
fn the_first_row() {
    check("1>2 2>3 3>1", &["1 2 / 2 3 / 3 1"]);
    check("a>b b>c start>end [line 1, `start end`,]", &["start,end / a,b / b,c"]);
    check("1>2 start>1", &["start,1 / 1,2"]);
    for (text, kept) in
        [("4 3 / 1 2 / 2 3 / 3 4", "1>2 2>3 3>4 4>3"), ("u,v / 1,2 / 2,3 / 3,4", "1>2 2>3 3>4 u>v")]
    {
        let message = read_with(Reader::new(), text);
        assert!(
            message.starts_with("line 1: ")
                && message.contains("header setting on")
                && message.contains("header setting off")
        );
        assert_eq!(read_with(Reader::new().header(true), text), "1>2 2>3 3>4");
        assert_eq!(read_with(Reader::new().header(false), text), kept);
    }
    assert_eq!(read_with(Reader::new().header(true), "3 / 1 2 / 2 3"), "1>2 2>3");
    assert_eq!(read_with(Reader::new().header(true), "u,v,again / a,b,true"), "a>>b");
    assert!(read_with(Reader::new().header(true), "id,u,v / 1,a,b").contains("doesn't say where"));
    assert_eq!(read_with(Reader::new().header(false), "from,to"), "from>to");
    assert_eq!(read_with(Reader::new().format(Format::Edges), "digraph {"), "digraph>{");
}

#[test]
fn faults_are_placed_and_named() {
    for (text, start) in [
        ("", "line 1: there are no positions"),
        ("a,b / c / d,e", "line 2: this move lacks a position"),
        ("a b / b c d", "line 2: `d` is extra"),
        ("0 1 2 / 1 3 / 3 0", "line 1: this could be a title, but `0` is also a position"),
        ("start,a / head,tail / tail,a", "line 1: this could be a title"),
        ("from,move / a,walk", "line 1: this header lacks one end"),
        ("from,move,to / a,go,#end / #end,go,c", "line 3: this could be a comment"),
        ("from,to,again / a,b,maybe", "line 2: `maybe` doesn't say whether"),
        ("a,b / \"c,d / e,f", "line 2: a quotation mark is never closed"),
        (&"x".repeat(2_000_000), "line 1: this row is over 1 MB long"),
    ] {
        let message = read_with(Reader::new(), text);
        assert!(message.starts_with(start), "{message}");
    }
}

#[test]
fn endings() {
    let with = |endings: &str| {
        let mut graph = Reader::new().read("top,left\ntop,right".as_bytes()).unwrap();
        graph.set_no_move(Outcome::Win);
        graph
            .read_endings(endings.as_bytes())
            .map_or_else(|error| error.to_string(), |()| value(&graph.solve(), "top").to_string())
    };
    assert_eq!(
        ["", "left,Draw", "Endings\nOutcome;Position\nloss;right"].map(with),
        ["lose in 1", "draw", "win in 1"]
    );
    assert_eq!([",left,draw", "Endings, v2\n,pos,outcome\n0,left,draw"].map(with), ["draw"; 2]);
    assert!(with("C,wim\nleft,draw").starts_with("line 1: `wim` is not an outcome"));
    assert!(with("left,victory\nright,draw").starts_with("line 1: `victory` is not an outcome"));
    assert!(with("left:win").starts_with("line 1: no row gives an ending"));
    assert!(with("left,win,right,draw").starts_with("line 1: this is not just"));
    assert!(with("top,win").starts_with("line 1: `top` has an outcome, but also has moves"));
    assert!(with("left,win\nleft,lose").starts_with("line 2: `left` is both"));
    assert!(with("lefft,win").ends_with("did you mean `left`?"));
}
