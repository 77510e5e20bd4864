//! Brackets and bullets.

/// Brackets and what they hold, such as `(0, 1)` or `{'again': True}`.
pub struct Group<'a> {
    /// In bytes, with both brackets.
    pub(crate) length: usize,
    /// What the commas part, trimmed. Commas in inner brackets or in quotes part nothing.
    pub items: Vec<&'a str>,
}

impl<'a> Group<'a> {
    /// The group that is all of `cell`.
    pub fn of(cell: &'a str) -> Option<Self> {
        Self::starting(cell).filter(|group| group.length == cell.len())
    }

    /// The group that `text` starts with, if it closes on its line.
    pub(crate) fn starting(text: &'a str) -> Option<Self> {
        let mut items = Vec::new();
        let mut item_start = 1;
        let mut depth = 0;
        let mut open_quote = None;
        let mut previous = ' ';
        for (at, mark) in text.char_indices().take_while(|&(_, mark)| mark != '\n') {
            match mark {
                _ if open_quote.is_some() => open_quote = open_quote.filter(|&open| open != mark),
                '(' | '[' | '{' => depth += 1,
                _ if depth == 0 => return None,
                '\'' | '"' if "([{,:".contains(previous) => open_quote = Some(mark),
                ',' | ')' | ']' | '}' if depth == 1 => {
                    items.push(text[item_start..at].trim());
                    item_start = at + 1;
                    if mark != ',' {
                        return Some(Self { length: at + 1, items });
                    }
                }
                ')' | ']' | '}' => depth -= 1,
                _ => {}
            }
            if mark != ' ' {
                previous = mark;
            }
        }
        None
    }
}

/// What follows a list's bullet, as in `- a`, `• a` or `2. a`. A bullet alone leaves nothing.
pub fn after_bullet(text: &str) -> Option<&str> {
    let (bullet, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    let number = bullet.strip_suffix(['.', ')']).and_then(|number| number.parse::<u32>().ok());
    let is_symbol = ["-", "*", "+", "•", "◦", "▪", "‣", "·", "–", "—"].contains(&bullet);
    (is_symbol || number.is_some()).then(|| rest.trim_start())
}
