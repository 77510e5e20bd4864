//! One name, spelled two ways.

use std::borrow::Cow;
use std::collections::HashMap;

use loopwise_text::{Notes, quote};
use unicode_normalization::{UnicodeNormalization, is_nfc};

use super::{Builder, Graph, Names};

/// A file with more names than this wasn't typed, so isn't searched for slips.
const MOST_TYPED: usize = 5000;
const MOST_NOTES: usize = 3;

/// Makes one position of `2` and `2.0`, and of an `é` that is stored in two ways.
///
/// Where a name such as `2.1` shows that the point matters, `2.0` stays apart from `2`.
pub(super) fn merge(graph: Graph) -> Graph {
    let names = &graph.names;
    if names.text().is_ascii() && !names.text().contains('.') && !names.text().contains('+') {
        return graph;
    }
    let is_dotted = |name: &str| name.starts_with(char::is_numeric) && plain(name).contains('.');
    let has_twin =
        |name: &&str| matches!(plain(name), Cow::Owned(plain) if names.get(&plain).is_some());
    let Some(twin) = names.iter().find(has_twin).filter(|_| !names.iter().any(is_dotted)) else {
        return graph;
    };
    let mut builder = Builder::default();
    let numbers = Vec::from_iter(names.iter().map(|name| builder.names.number(&plain(name))));
    for (old, &new) in (0..).zip(&numbers) {
        let mut labels = graph.labels.of(old).chunks(2).peekable();
        for (place, link) in (0..).zip(graph.moves.of(old)) {
            let label = labels.next_if(|label| label[0] == place);
            let label = label.map_or("", |label| graph.label_names.name(label[1]));
            builder.add_move(new, numbers[link.position() as usize], link.again(), label);
        }
    }
    let mut notes = graph.notes.clone();
    notes.push(format!(
        "`{}` is taken for `{}`, and so for any such pair",
        quote(twin),
        quote(&plain(twin))
    ));
    Graph { notes, ..builder.finish() }
}

/// The position with this name, or with its plain spelling.
pub(super) fn find(names: &Names, name: &str) -> Option<u32> {
    names.get(name).or_else(|| names.get(&plain(name)))
}

/// A whole number as an integer, as `2` for `2.0` or R's `2e+00`, and other text with its accents composed.
pub(crate) fn plain(name: &str) -> Cow<'_, str> {
    let is_float =
        name.contains("e+") || name.contains("E+") || name.contains('.') && name.ends_with('0');
    match is_float.then(|| name.parse::<f64>()) {
        Some(Ok(number)) if number.fract() == 0.0 && number.abs() < 1e15 => {
            number.to_string().into()
        }
        _ if name.is_ascii() || is_nfc(name) => name.into(),
        _ => String::from_iter(name.nfc()).into(),
    }
}

/// Notes names that differ only in letter case, width, blanks, punctuation or a number's spelling.
pub(super) fn lookalikes(names: &Names) -> Notes {
    let mut firsts = HashMap::new();
    let note = |name| {
        let outline = outline(name);
        let has_content = outline.contains(char::is_alphanumeric);
        let first = *firsts.entry(outline).or_insert(name);
        (first != name && has_content).then(|| two_names(first, name))
    };
    names.iter().filter(|_| names.len() <= MOST_TYPED).filter_map(note).take(MOST_NOTES).collect()
}

/// What a name has in common with those that look like it.
fn outline(name: &str) -> String {
    let folded = String::from_iter(name.nfkc()).to_lowercase();
    let spaced = Vec::from_iter(folded.split_whitespace()).join(" ").replace(", ", ",");
    let bare = spaced.trim_matches(|mark| "'\"‘’“”`<>()[],:;!\u{200B}".contains(mark));
    // In a board such as `xo.`, the last point is a square.
    let bare = bare.strip_suffix('.').filter(|word| !word.contains('.')).unwrap_or(bare);
    let has_thousands = bare.split(',').skip(1).all(|group| group.len() == 3);
    match bare.replace(',', "").parse::<f64>() {
        Ok(number) if has_thousands && number.abs() < 1e15 => number.to_string(),
        _ => bare.to_owned(),
    }
}

/// Notes names that are another with words added, as a remark in a sentence makes them.
pub(super) fn longer_names(names: &Names) -> Notes {
    let note = |name: &str| {
        let mut parts =
            name.match_indices(' ').take(10).flat_map(|(at, _)| [&name[..at], &name[at + 1..]]);
        parts.find(|part| names.get(part).is_some()).map(|part| two_names(part, name))
    };
    names.iter().filter_map(note).take(MOST_NOTES).collect()
}

fn two_names(first: &str, second: &str) -> String {
    format!("`{}` and `{}` are taken for two names", quote(first), quote(second))
}
