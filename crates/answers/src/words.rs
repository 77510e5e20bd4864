//! Small pieces of English.

/// `1 roll` or `2 rolls`.
pub(crate) fn counted(count: impl ToString, one: &str, many: &str) -> String {
    let count = count.to_string();
    let noun = if count == "1" { one } else { many };
    format!("{count} {noun}")
}

/// `a`, `a and b` or `a, b and c`. A long list ends with how many more there are.
pub(crate) fn listed(items: impl ExactSizeIterator<Item = String>) -> String {
    const MOST: usize = 8;
    let left_out = items.len().saturating_sub(MOST);
    let mut items = Vec::from_iter(items.take(MOST));
    if left_out > 0 {
        items.push(format!("{left_out} more"));
    }
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} and {last}", items.join(", ")) }
}

/// Lines of a user's text, made safe to print.
pub(crate) fn printable_lines(text: &str) -> String {
    Vec::from_iter(text.lines().map(loopwise_text::printable)).join("\n")
}
