use loopwise_dice::{DiceSet, Layout, SetReader};

use super::files::{check, read};

#[test]
fn named_rows() {
    check(
        "red=-2,4,9 blue=1,6",
        &[
            "red,-2,4,9 / blue,1,6",
            "red,-2,4,9,, / ,,, / blue,1,6,,, / ",
            "\u{FEFF}red;\u{2212}2;4,0;9 /  / blue;1.0;6.00;",
            "sep=| / red|-2|4|9 / blue|1|6",
            "red\t-2\t4\t9 / blue\t1\t6\t",
            "red,\t-2,\t4,\t9 / blue,\t1,\t6",
            "\"red\", \"-2\", \"4\", \"9\" / blue , 1 , 6",
            ",red,-2,4,9 / ,blue,1,6",
            "red -2 4\u{A0}9 / blue  1 6",
            "red: -2 4 9 / blue: 1 6",
            "red: -2, 4, 9 / blue: 1, 6",
            "red = -2,4,9 / blue=1,6",
            "red=d{-2,4,9} / blue=d{1,6}",
            "red = [-2, 4, 9] / blue = [1, 6]",
            "red\t-2 4 9 / blue 1 6",
            "name,faces / red,\"-2,4,9\" / blue,\"1,6\"",
            "name faces / red -2 4 9 / blue 1 6",
            "# two dice, 2024 / red,-2,4,9 / # another / blue,1,6",
            "My dice / Name,Face 1,Face 2,Face 3 / red,-2,4,9 / blue,1,6",
            "Dice set 2024,,, / Exported: 2024-01-05,,, /  / red,-2,4,9 / blue,1,6",
            "Dice, for the class / Die;1;2;3 / red;-2;4;9 / blue;1;6",
            "My 2 best dice / red -2 4 9 / blue 1 6",
            "Dice for year 7 / red -2 4 9 / blue 1 6",
            ",0,1,2 / red,-2.0,4.0,9.0 / blue,1.0,6.0,",
            "f1,f2,f3,name / -2,4,9,red / 1,6,,blue",
            ",name,f1,f2,f3 / 0,red,-2,4,９ / 1,blue,1,6,",
            "``` / | name | 1 | 2 | 3 | / | --- | --- | / | red | -2 | 4 | 9 | / | blue | 1 | 6 | / ```",
            "#green,1,2 / red,-2,4,9 / blue,1,6",
            ",name,faces / 0,red,\"[-2, 4, 9]\" / 1,blue,\"[1, 6]\"",
            "f1\tf2\tf3 / red\t-2\t4\t9 / blue\t1\t6",
            "name,1,2,3,Max / red,-2,4,9,9 / blue,1,6,,6",
            "Die name,Faces,,,Total pips / red,-2,4,9,11 / blue,1,6,,7",
            "name,sides,faces / red,3,-2,4,9 / blue,2,1,6",
            r#"[["red", -2, 4, 9], ["blue", 1, 6]]"#,
            "Würfel,a,b,c / red,-2,4,9 / blue,1,6",
            "die,f1,f2,f3,mean,notes / red,-2,4,9,3.67,new / blue,1,6,,3.5 / Total,-1,10,9",
        ],
    );
    check(
        "Die 1=2,4 Die 2=1,6",
        &["Die 1,2,4 / Die 2,1,6", "Die 1: 2 4 / Die 2: 1 6", "Die 1 2 4 / Die 2 1 6"],
    );
    check("#ff0000=2,4 #2=1,6", &["#ff0000,2,4 / #2,1,6"]);
    check("D1=2,4 D2=1,6", &["D1,2,4 / D2,1,6", "D1 2 4 / D2 1 6"]);
    check(
        "1=2,4 2=1,6",
        &[
            "die,face1,face2 / 1,2,4 / 2,1,6",
            ",0,1 / 1,2,4 / 2,1,6",
            "1: 2 4 / 2: 1 6",
            "1. 2 4 / 2. 1 6",
            "1: 2,4 / 2: 1,6",
        ],
    );
    check("big, \"red\"=2,4 6\"=1,6", &["\"big, \"\"red\"\"\",2,4 / 6\",1,6"]);
    check("big red=2,4 blue=1,2,3", &["big red 2 4 / blue d3", "big red,2,4 / blue,1..3"]);
}

#[test]
fn unnamed_rows() {
    check(
        "A=2,4,9 B=1,6,8",
        &[
            "2,4,9 / 1,6,8",
            "2 4 9 / 1 6 8",
            "2.0e+00 4.0e+00 9.0e+00 / 1 6 8",
            "Two dice / 2 4 9 / 1 6 8",
            "Two fine dice / 2,4,9 / 1,6,8",
            "face1,face2,face3 / 2,4,9 / 1,6,8",
            "d{2,4,9} / d{1,6,8}",
            "{2,4,9} / {1,6,8}",
            "[2, 4, 9] / [1, 6, 8]",
            "[[2, 4, 9.0], [1, \"6\", 8]]",
            "{\"status\": \"optimal\", \"dice\": [[2, 4, 9], [1, 6, 8]]}",
        ],
    );
    check("d2=1,2 2d2=2,3,3,4 C=3", &["d2 / 2d2 / 3"]);
    check("A=3 B=1,1,4", &["3 / 1:2,4"]);
}

#[test]
fn columns() {
    check(
        "red=2,4,9 blue=1,6",
        &[
            "red,blue / 2,1 / 4,6 / 9,",
            "My dice / red\tblue / 2\t1 / 4\t6 / 9",
            "red,blue,remarks / 2,1,new / 4,6 / 9,,checked",
            "Face no.,red,blue / 1,2,1 / 2,4,6 / 3,9, / Median,4,3.5",
            "Unnamed: 0,red,blue / 0,2,1 / 1,4,6 / 2,9,",
            "red\tblue / 1\t2\t1 / 2\t4\t6 / 3\t9",
            ",red,blue / Face A,2,1 / Face B,4,6 / Face C,9",
            "Face,red,blue / 1,2,1 / 2,4,6 / 3,9,",
            ",red,blue / 0,2,1.0 / 1,4,6.0 / 2,9,",
            "x;red;blue / side 1;2;1 / side 2;4;6 / side 3;9; / Sum;15;7",
        ],
    );
    check(
        "A=2,4 B=1,6",
        &["A B / 2 1 / 4 6", "\"A\" \"B\" / \"1\" 2 1 / \"2\" 4 6", "Face 1,2,1 / Face 2,4,6"],
    );
    check("n=2,4 o=1,6", &["n,o / 2,1 / 4,6"]);
    check("d1=2,4 d2=1,6", &["d1,d2 / 2,1 / 4,6"]);
    check("Ann=2,4 Bo=1,6", &["Ann,Bo / 2,1 / 4,6"]);
}

#[test]
fn an_unclear_table_names_the_flag_that_settles_it() {
    for (text, columns) in
        [("c1,c2 / 2,1 / 4,6", "c1=2,4 c2=1,6"), ("My dice / 2 1 / 4 6", "My=2,4 dice=1,6")]
    {
        let message = read(text, Layout::Detect);
        assert!(message.starts_with("line 1: ") && message.contains("layout in rows"), "{message}");
        assert_eq!(read(text, Layout::Rows), "A=1,2 B=4,6");
        assert_eq!(read(text, Layout::Columns), columns);
    }
    for text in [
        ",red,blue / a,2,1 / b,4,6",
        ";Rot;Blau / Seite 1;2;1 / Seite 2;4;6",
        "Left,Right / 2,1 / 4,6",
        "a,b,c,d / 2,2,4,9 / 1,1,6,8",
        "Die #,A,B / 1,2,4 / 2,1,6",
        "Würfel;Seite 1;Seite 2 / 1;2;4 / 2;1;6",
        "Ann Bo / 1 2 1 / 2 4 6",
        "Red die  Blue die / 2 1 / 4 6",
    ] {
        assert!(read(text, Layout::Detect).contains("layout in rows"), "{text}");
    }
    assert_eq!(read("Würfel;Seite 1;Seite 2 / 1;2;4 / 2;1;6", Layout::Rows), "1=2,4 2=1,6");
    assert_eq!(read("Ann Bo / 1 2 1 / 2 4 6", Layout::Columns), "Ann=2,4 Bo=1,6");
    assert_eq!(read("2,1 / 4,6", Layout::Columns), "A=2,4 B=1,6");
}

#[test]
fn faults_are_placed_and_named() {
    for (text, start) in [
        ("", "line 1: there are no dice"),
        ("name,face1,face2", "line 1: there are no dice"),
        ("red,1,2 / blue,1,2.5.1", "line 2: in the die `blue`, the face `2.5.1` is not a number"),
        (
            "red;1.000;2 / blue;1;2",
            "line 1: in the die `red`, `1.000` could have decimals or thousands",
        ),
        ("red,\"1,000\",2 / blue,1,2", "line 1: in the die `red`, `1,000` could have"),
        ("red,blue / 1,2 / #DIV/0!,3", "line 3: in the die `red`, the face `#DIV/0!` is not"),
        ("red,blue / NaN,2 / 1,3", "line 2: in the die `red`, the face `NaN` is not"),
        ("plain,1-6 / blue,1,6", "line 1: in the die `plain`, the face `1-6` is not a number"),
        ("red;1,5 / blue;2,5", "line 1: in the die `red`, `1,5` could be one face or two"),
        ("name,faces / red 2,4,9 / 3,5,7", "line 2: `red 2` could be a name"),
        ("Two dice, for class / red 2,4 / blue 1,6", "line 2: `red 2` could be a name"),
        ("Die 2,4,9 / Die 1,6,8", "line 1: `Die 2` could be a name"),
        ("red: 2, 4 / blue 1, 6", "line 2: `blue 1` could be a name"),
        ("red,1,x,3 / blue,1,2", "line 1: in the die `red`, the face `x` is not a number"),
        ("red,1,,3 / blue,1,2", "line 1: in the die `red`, a cell between faces is empty"),
        ("die,face / red,1 / red,2", "line 3: `red` names two dice"),
        ("2 / 2 4 9 / 1 6 8", "line 1: this could be a title, or a die with one face"),
        ("red 2,4,9 / blue 1,6,8", "line 1: `red 2` could be a name, or a name and a face"),
        ("red blue / 2 1 / 4", "line 3: this row is short"),
        ("red,1,2 / \"blue,1,2 / green,1", "line 2: a quotation mark is never closed"),
    ] {
        let message = read(text, Layout::Detect);
        assert!(message.starts_with(start), "{text}: {message}");
    }
    assert!(
        read(&"1,2\n".repeat(10_001), Layout::Detect)
            .starts_with("line 10001: there are more than")
    );
}

#[test]
fn what_is_doubtful_is_noted() {
    let text = "Dice for year 7\ndie,1,2,total\nred,2,4,6\nblue,1,6,7";
    let set = DiceSet::read(text.as_bytes(), Layout::Detect).unwrap();
    let notes = [
        "line 1 is taken for a title, not a die",
        "`total` is left out, as it doesn't seem to hold faces",
    ];
    assert_eq!(set.notes(), notes);

    for (text, part) in [
        ("red,blue/faces,faces/2,1/4,6", "line 1 is taken for a title"),
        ("value,red,blue/1,0,3/4,5,0/9,1,3", "taken for counts of each face"),
        ("red,1,3/blue,,,/green,3,4", "`blue` has no faces"),
        ("name,face 1,face 2/yew,,/green,3,4", "`yew` has no faces"),
        ("2,4,9/#1,6,8/3,5,7", "line 2 is taken for a comment"),
        ("Team,1,2,3/red,2,4,9", "line 1 is taken for a die; if it is a header"),
        ("Seite,Ann,Bo/1,2,1/2,4,6/3,9,8", "the first column is taken for a die"),
        ("a,2,4/b,1,6//3,10", "line 4 is taken for a die, though it has no name"),
        ("a,2,4/b,1,6/Page 1", "`Page` is taken for a die of one face"),
        ("name,f1,f2/a,2,4,6", "line 2 has more cells than headings"),
        (r#"{"a": {"0": 2, "1": 4}}"#, "taken for faces and their counts"),
    ] {
        let set = DiceSet::read(text.replace('/', "\n").as_bytes(), Layout::Detect).unwrap();
        assert!(matches!(set.notes(), [note] if note.contains(part)), "{text}: {:?}", set.notes());
    }
}

#[test]
fn bullets_brackets_and_comments_are_not_faces() {
    check(
        "A=1,5,9 B=3,4,8",
        &[
            "- (1, 5, 9) / - (3, 4, 8)",
            "My dice / * 1, 5, 9 / * 3, 4, 8",
            "• 1 5 9 / • [3, 4, 8]",
            "( 1, 5, 9 ), / ( 3, 4, 8 ),",
            "1,5,9 / #2,6,7 / 3,4,8",
            "1 5 9 / #2 6 7 / //2 6 7 / 3 4 8",
            "1,5,9 # the best / 3,4,8 // the next",
            "1. 5. 9. / 3. 4. 8.",
        ],
    );
    check(
        "ash=1,5,9 elm=3,4,8",
        &[
            "ash: ( 1 5 9 ) / elm: ( 3 4 8 )",
            "ash = { 1, 5, 9 } / elm = [ 3 4 8 ]",
            "ash (1, 5, 9) / elm (3, 4, 8)",
            "- ash: 1, 5, 9 / - elm: 3, 4, 8",
            "- ash,1,5,9 / - elm,3,4,8",
            "1. ash 1 5 9 / 2. elm 3 4 8",
            "ash,(1, 5, 9) / elm,(3, 4, 8)",
            "Name,Face 1,Face 2,Face 3 / yew,,, / ash,1,5,9 / oak,,, / elm,3,4,8",
        ],
    );
    check("1=1,5 2=3,4", &["1) 1, 5 / 2) 3, 4", "1. (1, 5) / 2. (3, 4)"]);
    check("ash=1,5 #2=3,4", &["ash,1,5 / #2,3,4"]);
}

#[test]
fn headings_say_what_the_numbers_are() {
    check(
        "ash=2,2,8 elm=3,8,8",
        &[
            "face,ash,elm / 2,2,0 / 3,0,1 / 8,1,2",
            "Value;ash;elm / 8;1;2 / 3;;1 / 2;2,0; / Total;3;3",
            "face ash elm / 2 2 0 / 3 0 1 / 8 1 2",
            ",ash,elm / 2,2.0, / 3,,1.0 / 8,1.0,2.0",
            "die,2,3,8 / ash,2,0,1 / elm,0,1,2",
            "face,ash,elm / 3,8,8 / 2,2,8 / 1,2,3",
            "no.,ash,elm / 1,2,3 / 2,2,8 / 3,8,8",
            "Timestamp,Email address,Your name,Face 1,Face 2,Face 3 / 12/03/2026 09:10:22,a@b.example,ash,2,2,8 / 12/03/2026 09:11:22,c@b.example,elm,3,8,8",
            "Time,Your name,Die name,Faces / 2026-03-12T09:10:22,Al,ash,2 2 8 / 2026-03-12T09:11:22,Bo,elm,3 8 8",
        ],
    );
    check("1=2,4 2=1,6", &["face,1,2 / 1,2,1 / 2,4,6", "Side\t1\t2 / 0\t2\t1 / 1\t4\t6"]);
    check(
        "ash=1,2,3 elm=1,2",
        &["name,sides / ash,3 / elm,2", "pips,ash,elm / 1,1,1 / 2,1,1 / 3,1,0"],
    );
    for (text, start) in [
        ("face,ash,elm / 1,2,0 / 2,0,3 / 3,1,0", "line 1: this table could hold faces, or counts"),
        ("die,1,2,3 / ash,2,0,1 / elm,0,3,0", "line 1: this table could hold faces, or counts"),
        ("die,face,count / ash,2,4 / elm,3,5", "line 2: `count` would change the odds"),
        ("name,faces,weights / ash,1 2,3 1", "line 2: `weights` would change the odds"),
        ("name,f1,weight 1,f2,weight 2 / ash,1,3,2,1", "line 2: `weight 1` would change the odds"),
    ] {
        let message = read(text, Layout::Detect);
        assert!(message.starts_with(start), "{text}: {message}");
    }
}

#[test]
fn settings_settle_comments_and_the_encoding() {
    let names = |reader: SetReader, bytes: &[u8]| reader.read(bytes).unwrap().names().join(" ");
    assert_eq!(names(SetReader::new().comments(false), b"a,1,2\n#b,3,4"), "a #b");
    assert_eq!(names(SetReader::new().comments(true), b"a,1,2\n#2,3,4"), "a");
    let greek = SetReader::new().encoding("greek".parse().unwrap());
    assert_eq!(names(greek.clone(), b"\xE1,1,2"), "α");
    assert_eq!(names(greek, b"{\"\xE1\": [1, 2]}"), "α");
}
