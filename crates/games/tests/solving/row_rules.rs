//! Each rule of docs/reading.md, on files that could be taken for something else.

use loopwise_games::graph::Format;

use super::files::{check, read_with};
use super::*;

/// Each text is refused with a message that has its part.
#[track_caller]
fn check_refused(reader: &Reader, cases: &[(&str, &str)]) {
    let results = cases.iter().map(|(text, part)| (part, read_with(reader.clone(), text)));
    let is_wrong =
        |(part, result): &(&&str, String)| !result.starts_with("line ") || !result.contains(**part);
    let wrong = Vec::from_iter(results.filter(is_wrong));
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn boards_are_neither_comments_nor_rules() {
    check(
        "###>#.# #.#>..#",
        &["from,to / ###,#.# / #.#,..#", "### #.# / #.# ..#", "###\t#.# / #.#\t..#"],
    );
    check("##>#- #->--", &["# Kayles / ## Two pins / ## #- / #- --"]);
    check("#>. .>#", &["#,. / .,#"]);
    check("# #># . # .>. .", &["from,to / # #,# . / # .,. ."]);
    check(
        "++-->---- --++>++--",
        &["| from | to | / |---|---| / | --++ | ++-- | / | ++-- | ---- |"],
    );
    check("-->- --->--", &["| from | to | / | :-- | --: | / | --- | -- | / | -- | - |"]);
    check("a>b", &["+---+---+ / | from | to | / +---+---+ / | a | b | / +---+---+"]);
    check("#1>#2 #2>#3", &["#1,#2 / #2,#3"]);
}

#[test]
fn comments_are_not_data() {
    check(
        "1>2 2>3",
        &[
            "######## / # Nodes: 3, # Edges: 2 / #------ / 1,2 / // 2,1 / 2,3",
            "1 2 # 3 is next, and last / 2 3 // the end / # 3 1",
            "1,2 # on and, so, on / \"2\",\"3\" # and off",
            "# x / 1 2 // first / 2 3 // second one",
        ],
    );
    check("1>2 2>3 [line 2]", &["1,2 / #3,1 / 2,3", "1 2 / //3 1 / 2 3"]);
    check("a>b b>c [line 2]", &["a,b / #c,a / b,c"]);
    let text = "a,b / #c,a # b";
    assert_eq!(read_with(Reader::new().comments(false).header(false), text), "#c>a # b a>b");
    assert_eq!(read_with(Reader::new().comments(true), "a,b # 2 / ##,b"), "a>b");
}

#[test]
fn a_mark_inside_a_name() {
    check("hall>Room # 2 hall>Room # 3", &["from,to / hall,Room # 2 / hall,Room # 3"]);
    check("Room # two>C# hall>Room #2", &["from,to / Room # two,C# / hall,Room #2"]);
    check("a>Room a>Room [line 2]", &["from,to / a,Room # two / a,Room # three"]);
    check_refused(
        &Reader::new(),
        &[
            ("a,b # 2 / b,c", "comments on or comments off"),
            ("a,b #note / b,c", "comments on or comments off"),
            ("a,Room # two / Room # two,c", "comments on or comments off"),
            ("from,to / #a,b", "comments off"),
            ("a,b / b,#end / #end,c", "line 3: this could be a comment or data"),
            ("|a|b| / |--|--| / |go|--| / |--|---|", "line 4: this could be a comment or data"),
        ],
    );
}

#[test]
fn quotes_that_swallow_rows() {
    check_refused(
        &Reader::new(),
        &[("from,to / a,\"b / b,c / c,\"d / d,e", "line 2: a quotation mark")],
    );
    assert!(
        read_with(Reader::new(), "a,\"b / b,c / c,d\" / a,e").contains("[on line 1, a quotation")
    );
    check("a>x\no", &["a,\"x / o\""]);
}

#[test]
fn punctuation_splits_no_name() {
    check(
        "a>b b>a",
        &[
            "(a, b) / (b, a)",
            "('a', 'b'), / ('b', 'a'),",
            "[a,b] / [b,a]",
            "from,to / (\"a\", \"b\") / ('b', 'a', {'weight': 2})",
            "- a, b / - b, a",
            "Moves / 1. a b / 2. b a",
            "* (a, b) / * (b, a)",
            "a: b / b: a",
        ],
    );
    check(
        "s>(0, 1) s>(1, 1)",
        &["s (0, 1) {} / s (1, 1) {}", "s,(0, 1) / s,(1, 1)", "('s', (0, 1)) / ('s', (1, 1))"],
    );
    check("f(1,2)>f(2,1) f(2,1)>f(1,2)", &["f(1,2) f(2,1) / f(2,1) f(1,2)"]);
    check("(()>()) ())>(()", &["((),()) / ()),(()"]);
    check("->a ->b", &["- a / - b"]);
    check("a>b b>c", &["a b {'meta': {'again': True}} / b c {'note': \"'again': True, }\"}"]);
    check("a>>b:x, y", &["a,b,{\"again\": true, \"move\": \"x, y\"}"]);
}

#[test]
fn one_name_in_two_spellings() {
    check("1>2 2>3 [`2.0`]", &["source,target / 1,2.0 / 2,3.0"]);
    check("1>>100000:x 100000>1 [`1e+05`]", &["from,to,move,again / 1,1e+05,x,1 / 100000,1"]);
    check("1.0>2.0 2.0>3.0", &["1.0,2.0 / 2.0,3.0"]);
    check("a>é é>b [`e\u{301}`]", &["from,to / a,é / e\u{301},b"]);
    for [first, second] in [["007", "7"], ["+2", "2e0"], ["1,000", "1000"], ["a  b", "a b"]] {
        let read = read_with(Reader::new(), &format!("from;to / {first};{second}"));
        assert_eq!(
            read,
            format!("{first}>{second} [`{first}` and `{second}` are taken for two names]")
        );
    }
    check("1>1.0 1>1.1 [`1` and `1.0` are taken for two names]", &["1,1.0 / 1,1.1"]);
    check(
        "Hall>b a>hall [`hall` and `Hall` are taken for two names]",
        &["from,to / a,hall / Hall,b"],
    );
}

#[test]
fn index_columns() {
    check(
        "mill>pond pond>barn",
        &[
            "\"\",\"V1\",\"V2\" / \"1\",\"mill\",\"pond\" / \"2\",\"pond\",\"barn\"",
            "\"V1\" \"V2\" / \"1\" \"mill\" \"pond\" / \"2\" \"pond\" \"barn\"",
            "to\tfrom / 1\tpond\tmill / 2\tbarn\tpond",
            ",0,1 / 0,mill,pond / 7,pond,barn",
            "Unnamed: 0,u,v / 0,mill,pond / 1,pond,barn",
        ],
    );
    check_refused(
        &Reader::new(),
        &[
            ("0,mill,pond / 1,pond,barn", "columns set to 2,3"),
            (",a,b,c / 0,x,y,z", "columns set to 2,3"),
        ],
    );
}

#[test]
fn picked_columns() {
    let weighted = "# Src Dst Weight / 1 2 40 / 2 3 15";
    check_refused(
        &Reader::new(),
        &[(weighted, "columns set to 1,2"), ("from,to / 1,2,40 / 2,3,15", "1,2")],
    );
    let picked = |columns: &str, text| read_with(Reader::new().columns(columns.split(',')), text);
    assert_eq!(picked("1,2", weighted), "1>2 2>3");
    assert_eq!(picked("2,1", "| from | to | / |--|--| / | a | b |"), "b>a");
    assert_eq!(picked("V,u,3,more", "Title / u;v;w;more / a;b;go;yes"), "b>>a:go");
    assert!(picked("u,x", "u,v / a,b").contains("no row has all of `u`, `x`"));
    assert!(picked("1,1", "a,b").contains("different columns"));
    assert!(picked("1,3", "a,b").contains("lacks a position"));
}

#[test]
fn directions() {
    let gephi = "Source,Target,Type / a,b,Undirected / b,b,Undirected";
    let setting = "the undirected setting";
    check_refused(
        &Reader::new(),
        &[
            (gephi, setting),
            ("from,to,directed / a,b,true / b,c,FALSE", setting),
            ("from,to,Two-way / a,b,yes", setting),
            ("from,to,dir / a,b,both", setting),
            ("from,to,direction / a,b,reverse", "goes backwards"),
        ],
    );
    assert!(read_with(Reader::new().undirected(true), gephi).starts_with("a>b b>a b>b ["));
    check("a>b [the header's `Type`]", &["Source,Target,Type / a,b,Directed"]);
    check("a>b [the header's `against`]", &["from,to,against / a,b,x"]);
}

#[test]
fn adjacency_lists() {
    let reader = Reader::new().format(Format::Adjacency);
    for text in [
        "#-c / # GMT Thu Mar 12 / #  / mill pond barn / pond barn / barn",
        "from,to / mill,pond,barn / pond,barn, / barn,,",
        "mill: pond, barn / pond: barn / barn:",
        "mill -> pond barn / pond -> barn",
        "mill: ['pond', 'barn'] / pond: ['barn'] / barn: []",
    ] {
        assert_eq!(read_with(reader.clone(), text), "mill>pond mill>barn pond>barn", "{text}");
    }
    let lone = reader.read("a,b,c\nb\nc\nd\n".as_bytes()).unwrap().solve();
    assert_eq!(lone.positions().count(), 4);
    let setting = "the adjacency format";
    check_refused(
        &Reader::new(),
        &[("a b c / b c / c", setting), ("a b c / b c", setting), ("a,b / b", setting)],
    );
}

#[test]
fn contest_lists() {
    let reader = Reader::new().format(Format::Contest);
    let names = |text: &str| {
        let game = reader.read(text.as_bytes()).unwrap().solve();
        Vec::from_iter(game.positions().map(|position| game.name(&position))).join(" ")
    };
    assert_eq!(names("4 1\n3 2\n"), "1 2 3 4");
    assert_eq!(names("3 1\n1 0\n"), "0 1 2");
    assert_eq!(read_with(reader.clone(), "3 / 2 1 / 2 2 3"), "1>2 2>3");
    assert_eq!(read_with(reader.clone().columns(["1", "2"]), "3 2 / 1 2 40 / 2 3 15"), "1>2 2>3");
    check_refused(
        &reader,
        &[
            ("3 2 / 1 2", "ends after 1 of its 2 moves"),
            ("3 1 / 1 2 / 2 3", "line 3: there is more"),
            ("3 2 / 0 1 / 1 3", "line 3: 3 is not among"),
            ("3 2 / 1 2 40 / 2 3 15", "columns set to 1,2"),
            ("1000000000 0", "have no move in or out"),
        ],
    );
    check_refused(
        &Reader::new(),
        &[("4 2 / 1 2 / 2 3", "the contest format"), ("3 2 / 1 2 9 / 2 3 9", "the contest format")],
    );
}

#[test]
fn legacy_encodings() {
    let shift_jis = b"from,to\n\x82\xA0,\x82\xA2\n\x82\xA2,\x83\x7C\n";
    let guessed = Reader::new().read(&shift_jis[..]).unwrap();
    assert!(guessed.notes()[0].contains("the encoding setting"));
    assert_eq!(guessed.solve().positions().count(), 3);

    let reader = Reader::new().encoding("sjis".parse().unwrap());
    let mut graph = reader.read(&shift_jis[..]).unwrap();
    graph.read_endings(&b"\x83\x7C,win"[..]).unwrap();
    assert!(graph.notes().is_empty());
    assert_eq!(value(&graph.solve(), "あ"), Value::Win(2));
    let dot = reader.read(&b"digraph { \x82\xA0 -> b }"[..]).unwrap();
    assert_eq!(value(&dot.solve(), "あ"), Value::Win(1));

    let russian = b"\xEA\xE0\xEC\xE5\xED\xFC,\xED\xEE\xE6\xED\xE8\xF6\xFB";
    assert_eq!(value(&Reader::new().read(&russian[..]).unwrap().solve(), "камень"), Value::Win(1));
}

/// Quoting every cell keeps each row off the splitter's fast path.
#[test]
fn plain_rows_read_as_quoted_ones() {
    let mut rng = Rng::with_seed(12);
    for separator in [",", "\t", ";", " "] {
        let mut name = || {
            String::from_iter(
                (0..rng.usize(1..12))
                    .map(|_| rng.choice("ab1_$".chars().collect::<Vec<_>>()).unwrap()),
            )
        };
        let moves = Vec::from_iter((0..6000).map(|_| [name(), name()]));
        let text = |quote: &str| {
            let row = |[from, to]: &[String; 2]| {
                format!("{quote}{from}{quote}{separator}{quote}{to}{quote}\n")
            };
            format!("from{separator}to\n{}", String::from_iter(moves.iter().map(row)))
        };
        assert_eq!(read_with(Reader::new(), &text("")), read_with(Reader::new(), &text("\"")));
    }
}
