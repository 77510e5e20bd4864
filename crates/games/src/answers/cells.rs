//! A position's name as a cell that a spreadsheet keeps as text.

/// The name with an apostrophe before it, and in quotes, as far as each is needed.
pub(super) fn cell(name: String) -> String {
    let name = if needs_apostrophe(&name) { format!("'{name}") } else { name };
    let is_plain = |mark: char| mark.is_ascii_alphanumeric() || "./-_'+=@:".contains(mark);
    if name.chars().all(is_plain) { name } else { format!("\"{}\"", name.replace('"', "\"\"")) }
}

/// The name in a cell whose quotes are already off.
pub(super) fn name_in(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|name| needs_apostrophe(name)).unwrap_or(cell)
}

fn needs_apostrophe(name: &str) -> bool {
    let is_number = name.strip_prefix('-').is_some_and(|rest| rest.parse::<u64>().is_ok());
    !is_number && name.trim_start_matches(' ').starts_with(['=', '+', '-', '@', '\t', '\r', '\''])
}
