//! The pictures are well-formed, say what they should, and keep names as text.

use loopwise_dice::{Beats, Contest, DiceSet, Die};
use loopwise_pictures::dice::{odds_by_rolls, who_beats_whom};
use roxmltree::{Document, Node};

const ALLOWED_ELEMENTS: [&str; 7] =
    ["svg", "title", "rect", "text", "circle", "polyline", "polygon"];

/// The texts in a picture.
struct Texts(Vec<String>);

impl Texts {
    /// It also checks that the picture is XML, has only plain shapes, and has its texts on its page.
    fn of(svg: &str) -> Self {
        assert!(!svg.contains("NaN") && !svg.contains("inf"));
        let document = Document::parse(svg).unwrap();
        let page = document.root_element();
        let mut texts = Vec::new();
        for element in page.descendants().filter(Node::is_element) {
            assert!(ALLOWED_ELEMENTS.contains(&element.tag_name().name()));
            if element.has_tag_name("text") {
                assert!((0.0..number(page, "width")).contains(&number(element, "x")));
                assert!((0.0..number(page, "height")).contains(&number(element, "y")));
                texts.push(element.text().unwrap().to_owned());
            }
        }
        Self(texts)
    }

    fn count(&self, whole_text: &str) -> usize {
        self.0.iter().filter(|text| *text == whole_text).count()
    }

    fn mention(&self, words: &str) -> bool {
        self.0.iter().any(|text| text.contains(words))
    }
}

fn number(element: Node<'_, '_>, attribute: &str) -> f64 {
    element.attribute(attribute).unwrap().parse().unwrap()
}

fn diagram(set: &DiceSet) -> Texts {
    let matrix = Contest::new(set.dice()).matrix().unwrap();
    Texts::of(&who_beats_whom(set, &matrix, Beats::MoreOften))
}

fn trend(set: &DiceSet) -> Texts {
    let trend = Contest::new(set.dice()).trend(1..=3).unwrap();
    Texts::of(&odds_by_rolls(set, &trend, Beats::MoreOften))
}

#[test]
fn faces_odds_and_the_cycle() {
    let set = DiceSet::parse(["lo-shu"]).unwrap();
    let diagram = diagram(&set);
    for (text, times) in
        [("2,4,9", 1), ("55.6%", 3), ("55.6", 3), ("44.4", 3), ("Nontransitive: A → B → C → A", 1)]
    {
        assert_eq!(diagram.count(text), times, "{text}");
    }
    assert_eq!(trend(&set).count("What becomes of A → B → C → A"), 1);
}

#[test]
fn names_stay_text() {
    let set = DiceSet::parse(["<a>&\"]]>=2,4,9", "\u{1}\u{FFFF}=1,6,8", "骰子=3,5,7"]).unwrap();
    let diagram = diagram(&set);
    for name in ["<a>&\"]]>", r"\u{1}\u{ffff}", "骰子"] {
        assert!(diagram.count(name) > 0, "{name}");
    }
    assert!(trend(&set).count("<a>&\"]]>") > 0);
}

#[test]
fn every_size_of_set() {
    for size in 2..=26 {
        let die = |index: i64| Die::new([index % 7, 20 + index * 5 % 11, 40 - index]).unwrap();
        let set = DiceSet::new((0..size).map(|index| ("", die(index)))).unwrap();
        assert_eq!(diagram(&set).mention("Only 24 of"), size > 24);
        assert_eq!(trend(&set).mention("Only 12 of"), size > 5);
    }
}

#[test]
fn dice_that_always_tie() {
    let set = DiceSet::parse(["3", "3"]).unwrap();
    assert!(diagram(&set).mention("These dice have no cycle"));
    assert!(!trend(&set).mention("What becomes of"));
}
