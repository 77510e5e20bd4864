//! The pictures are well-formed, say what they should, and keep names as text.

use loopwise_dice::{Beats, Contest, DiceSet, Die};
use loopwise_pictures::dice::{distributions, odds_by_rolls, who_beats_whom};
use loopwise_pictures::printout::{Cutout, cutout};
use roxmltree::{Document, Node};

const ALLOWED_ELEMENTS: [&str; 7] =
    ["svg", "title", "rect", "text", "circle", "polyline", "polygon"];

/// The texts in a picture.
struct Texts(Vec<String>);

impl Texts {
    /// It also checks that the picture is XML, has only plain shapes, and has its texts apart and on its page.
    fn of(svg: &str) -> Self {
        assert!(!svg.contains("NaN") && !svg.contains("inf"));
        let document = Document::parse(svg).unwrap();
        let page = document.root_element();
        let mut texts = Vec::new();
        let mut boxes = Vec::<[f64; 4]>::new();
        for element in page.descendants().filter(Node::is_element) {
            assert!(ALLOWED_ELEMENTS.contains(&element.tag_name().name()));
            if element.has_tag_name("text") {
                let text = element.text().unwrap_or_default();
                texts.push(text.to_owned());
                if element.has_attribute("transform") {
                    continue;
                }
                let [left, top, right, bottom] = bounds(element, text);
                assert!(left >= 0.0 && top >= 0.0, "{text}");
                assert!(
                    right <= number(page, "width") && bottom <= number(page, "height"),
                    "{text}"
                );
                let overlaps = |other: &[f64; 4]| {
                    left < other[2] && other[0] < right && top < other[3] && other[1] < bottom
                };
                assert!(!boxes.iter().any(overlaps), "{text}");
                boxes.push([left, top, right, bottom]);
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

/// The left, top, right and bottom of a text, whose letters are taken to be as wide as Helvetica's digits.
fn bounds(element: Node<'_, '_>, text: &str) -> [f64; 4] {
    let size = number(element, "font-size");
    let width = 0.56 * size * text.chars().count() as f64;
    let share_on_left = match element.attribute("text-anchor") {
        Some("middle") => 0.5,
        Some("end") => 1.0,
        _ => 0.0,
    };
    let left = number(element, "x") - share_on_left * width;
    let baseline = number(element, "y");
    [left, baseline - 0.75 * size, left + width, baseline + 0.2 * size]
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
    for size in 2..=38 {
        let die = |index: i64| Die::new([index % 7, 20 + index * 5 % 11, 40 - index]).unwrap();
        let set = DiceSet::new((0..size).map(|index| ("", die(index)))).unwrap();
        assert_eq!(diagram(&set).mention("Only 36 of"), size > 36);
        assert_eq!(trend(&set).mention("Only 12 of"), size > 5);
    }
}

#[test]
fn long_names_and_many_faces() {
    for size in [2, 5, 12, 30] {
        for (sides, seed) in
            [6, 20, 300].into_iter().flat_map(|sides| (1..6).map(move |seed| (sides, seed)))
        {
            let die = |index: i64| {
                Die::new((1..=sides).map(|side| (side * seed + index).pow(3) % 1009 - 300)).unwrap()
            };
            let name = |index| format!("Maximilian Montgomery-Featherstonehaugh {index}");
            let set = DiceSet::new((0..size).map(|index| (name(index), die(index)))).unwrap();
            assert_eq!(diagram(&set).count(&name(size - 1)), 3);
            assert_eq!(Texts::of(&distributions(&set).unwrap()).count(&name(size - 1)), 1);
        }
    }
}

#[test]
fn histograms_say_what_they_leave_out() {
    let chart =
        |words: &[&str]| Texts::of(&distributions(&DiceSet::parse(words).unwrap()).unwrap());
    assert_eq!(chart(&["2d2", "3"]).count("25"), 2);
    assert!(chart(&["d6!"]).mention("Tails of under 0.1%"));
    assert!(chart(&["1,2,1000000000"]).mention("not spaced to scale"));
    assert!(chart(&["d1000"]).mention("Each bar adds up 9 values"));
    assert_eq!(chart(&["1/3,2.5"]).count("1/3"), 1);
}

#[test]
fn a_cutout_has_each_side_equally_often() {
    for (notation, shape) in
        [("d3", 6), ("d4", 4), ("d5", 10), ("d8", 8), ("d12", 12), ("d20", 20), ("d%", 100)]
    {
        let die: Die = notation.parse().unwrap();
        let (Some(Cutout::Net(_, svg)) | Some(Cutout::Slips(svg))) = cutout("<&>", &die) else {
            panic!("{notation}")
        };
        let texts = Texts::of(&svg);
        assert!(
            die.faces().all(|face| texts.count(&face.to_string()) * die.faces().count() == shape)
        );
    }
    assert!(matches!(cutout("", &"2d6".parse().unwrap()), Some(Cutout::Spinner(_))));
    assert!(cutout("", &"4d6".parse().unwrap()).is_none());
}

#[test]
fn dice_that_always_tie() {
    let set = DiceSet::parse(["3", "3"]).unwrap();
    assert!(diagram(&set).mention("These dice have no cycle"));
    assert!(!trend(&set).mention("What becomes of"));
}
