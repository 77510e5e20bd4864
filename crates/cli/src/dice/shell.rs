//! What a shell and a flag parser do to dice on their way in.

use std::ffi::OsString;

use loopwise_text::fit;

/// The minus sign, which the dice notation reads as it does a hyphen.
pub(super) const MINUS: char = '\u{2212}';

/// Mends two things that the flag parser would misread.
pub(crate) fn mend_arguments(arguments: impl Iterator<Item = OsString>) -> Vec<OsString> {
    let mut arguments = Vec::from_iter(arguments);
    // A contest's folder may be called `dice`, and its solution's arguments must stay as they are.
    if arguments
        .iter()
        .find(|word| *word == "dice" || *word == "contest")
        .is_some_and(|word| word == "contest")
    {
        return arguments;
    }
    protect_negative_dice(&mut arguments);
    attach_names_to_explain(&mut arguments);
    arguments
}

/// Gives a die like `-1,0,1` a minus sign for its hyphen, so that it isn't taken for a flag.
///
/// If the parser let dice start with a hyphen, they would swallow real flags.
fn protect_negative_dice(arguments: &mut [OsString]) {
    let takes_dice = |pair: &[OsString]| pair[0] == "dice" && pair[1] != "judge";
    let Some(command) = arguments.windows(2).position(takes_dice) else { return };
    for place in command + 1..arguments.len() {
        let is_file_name = ["--file", "--svg", "-o", "--output", "--sheet"]
            .iter()
            .any(|flag| arguments[place - 1] == *flag);
        if !is_file_name
            && let Some(word) = arguments[place].to_str()
            && let Some(rest) = word.strip_prefix('-')
            && rest.trim_start_matches(['d', '.']).starts_with(|next: char| next.is_ascii_digit())
        {
            arguments[place] = format!("{MINUS}{rest}").into();
        }
    }
}

/// Turns `--explain A,B` into `--explain=A,B`, so that the names aren't taken for a die.
fn attach_names_to_explain(arguments: &mut Vec<OsString>) {
    let is_names = |word: &str| {
        word.contains(',') && word.starts_with(char::is_alphabetic) && !word.contains(['=', '{'])
    };
    let is_detached =
        |pair: &[OsString]| pair[0] == "--explain" && pair[1].to_str().is_some_and(is_names);
    if let Some(place) = arguments.windows(2).position(is_detached) {
        let names = arguments.remove(place + 1);
        arguments[place].push("=");
        arguments[place].push(names);
    }
}

/// A word such as `red=2d6`, split after its last `d`.
struct SizedDie<'a> {
    prefix: &'a str,
    size: &'a str,
}

impl<'a> SizedDie<'a> {
    fn parse(word: &'a str) -> Option<Self> {
        let (prefix, size) = word.split_at(word.rfind('d')? + 1);
        let rolls = prefix.rsplit('=').next()?.trim_end_matches('d');
        let is_numeric =
            |text: &str| text.chars().all(|mark| mark.is_ascii_digit() || "-:.".contains(mark));
        (!size.is_empty() && is_numeric(size) && is_numeric(rolls)).then_some(Self { prefix, size })
    }
}

/// A note on the first run of words that looks like an unquoted `d{1,2,4,4}`.
///
/// A shell expands that to `d1 d2 d4 d4`, which is four dice and not one.
pub(super) fn expansion_note(words: &[String]) -> Option<String> {
    const LONGEST_DIE: usize = 60;
    let dice = Vec::from_iter(words.iter().map(|word| SizedDie::parse(word)));
    let runs = dice.chunk_by(|a, b| match (a, b) {
        (Some(a), Some(b)) => a.prefix == b.prefix,
        _ => false,
    });
    for run in runs {
        let Some(SizedDie { prefix, .. }) = run[0] else { continue };
        let sizes = Vec::from_iter(run.iter().flatten().map(|die| die.size));
        if looks_expanded(prefix, &sizes) {
            let die = fit(&format!("{prefix}{{{}}}", sizes.join(",")), LONGEST_DIE);
            return Some(format!(
                "a shell turns {die} into {} dice; if you meant one, put it in quotes: '{die}'",
                sizes.len()
            ));
        }
    }
    None
}

/// Someone may well mean `d4 d6 d8`, so a short run needs stronger evidence than a long one.
fn looks_expanded(prefix: &str, sizes: &[&str]) -> bool {
    const USUAL_SIZES: [&str; 7] = ["4", "6", "8", "10", "12", "20", "100"];
    let share_a_name = prefix.contains('=');
    let is_senseless = share_a_name || sizes.iter().any(|size| size.parse().unwrap_or(0) < 2);
    let is_unusual = sizes.iter().any(|size| !USUAL_SIZES.contains(size));
    let has_repeat = sizes.windows(2).any(|pair| pair[0] == pair[1]);
    let are_all_alike = sizes.iter().all(|size| *size == sizes[0]);
    match sizes.len() {
        1 => false,
        2 => is_senseless,
        3 => is_senseless || is_unusual,
        _ => is_senseless || is_unusual || (has_repeat && !are_all_alike),
    }
}
