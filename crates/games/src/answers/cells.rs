//! A position's name as a cell that a spreadsheet keeps as text.

/// The name with an apostrophe before it, and in quotes, as far as each is needed.
pub fn cell(name: String) -> String {
    let name = if needs_apostrophe(&name) { format!("'{name}") } else { name };
    let is_plain = |mark: char| mark.is_ascii_alphanumeric() || "./-_'+=@:".contains(mark);
    if name.chars().all(is_plain) { name } else { format!("\"{}\"", name.replace('"', "\"\"")) }
}

/// The name in a cell whose quotes are already off.
pub(super) fn name_in(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|name| needs_apostrophe(name)).unwrap_or(cell)
}

/// A spreadsheet skips blanks before a formula, and in East Asia takes full-width signs for one.
fn needs_apostrophe(name: &str) -> bool {
    const SIGNS: [char; 9] = ['=', '+', '-', '@', '＝', '＋', '－', '＠', '\''];
    let is_blank = |mark: char| {
        mark.is_whitespace() || mark.is_control() || "\u{200B}\u{2060}\u{FEFF}".contains(mark)
    };
    let is_number = name
        .strip_prefix('-')
        .is_some_and(|rest| !rest.starts_with('+') && rest.parse::<u64>().is_ok());
    let is_formula = name.trim_start_matches(is_blank).starts_with(SIGNS);
    !is_number && (is_formula || name.trim_start_matches(' ').starts_with(['\t', '\r']))
}
