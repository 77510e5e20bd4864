//! The colours, fonts and lines that all the pictures share.

use unicode_width::UnicodeWidthStr;

// These greys run from the darkest to the lightest.
pub(crate) const INK: &str = "#1b1b1b";
pub(crate) const MUTED: &str = "#5c5c5c";
pub(crate) const FAINT: &str = "#9a9a9a";
pub(crate) const PALE: &str = "#f2f2f2";

// These two can be told apart under every common kind of colour blindness.
pub(crate) const BLUE: &str = "#0b5aa5";
pub(crate) const ORANGE: &str = "#d96b00";

/// How a line or an arrow is drawn.
#[derive(Clone, Copy)]
pub(crate) struct Stroke {
    pub(crate) colour: &'static str,
    pub(crate) width: f64,
    pub(crate) dashed: bool,
}

impl Stroke {
    pub(crate) const fn solid(colour: &'static str, width: f64) -> Self {
        Self { colour, width, dashed: false }
    }

    pub(crate) const fn dashed(colour: &'static str, width: f64) -> Self {
        Self { colour, width, dashed: true }
    }
}

/// Which part of a text is at the point where it is written.
#[derive(Clone, Copy)]
pub(crate) enum Anchor {
    Start,
    Middle,
    End,
}

impl Anchor {
    /// Its name in SVG.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Start => "start",
            Self::Middle => "middle",
            Self::End => "end",
        }
    }

    /// How much of the text is to the right of its point.
    pub(crate) fn share_on_right(self) -> f64 {
        match self {
            Self::Start => 1.0,
            Self::Middle => 0.5,
            Self::End => 0.0,
        }
    }
}

/// How a text is written.
#[derive(Clone, Copy)]
pub(crate) struct Font {
    pub(crate) size: f64,
    pub(crate) bold: bool,
    pub(crate) colour: &'static str,
    pub(crate) anchor: Anchor,
    /// The angle of the text, in degrees anticlockwise.
    pub(crate) rotation: f64,
    /// Whether the letters all have one width and are spaced out, as on a board.
    pub(crate) monospace: bool,
    /// Whether its width allows for a run of capitals and other wide letters.
    pub(crate) is_roomy: bool,
}

impl Font {
    pub(crate) const PLAIN: Self = Self {
        size: 13.0,
        bold: false,
        colour: INK,
        anchor: Anchor::Start,
        rotation: 0.0,
        monospace: false,
        is_roomy: false,
    };
    pub(crate) const NOTE: Self = Self { size: 12.0, colour: MUTED, ..Self::PLAIN };
    pub(crate) const BOLD: Self = Self { bold: true, ..Self::PLAIN };
    pub(crate) const NAME: Self = Self { is_roomy: true, ..Self::BOLD };
    pub(crate) const TITLE: Self = Self { size: 19.0, ..Self::BOLD };

    pub(crate) fn anchored(self, anchor: Anchor) -> Self {
        Self { anchor, ..self }
    }

    /// The same font, made smaller if `text` would be wider than this.
    pub(crate) fn shrunk_to(self, width: f64, text: &str) -> Self {
        let size = self.size * (width / self.width(text)).min(1.0);
        Self { size: (10.0 * size).floor() / 10.0, ..self }
    }

    /// Estimates the width of a text. The viewer picks the typeface, so this allows for a wide one.
    pub(crate) fn width(self, text: &str) -> f64 {
        let letter = self.size * if self.bold { 0.66 } else { 0.58 };
        let spacing = if self.monospace { 3.5 } else { 0.0 };
        let extra_letters = if self.is_roomy { text.chars().map(extra_width).sum() } else { 0.0 };
        text.width() as f64 * (letter + spacing) + extra_letters * letter
    }
}

/// How much wider than most a letter is.
fn extra_width(letter: char) -> f64 {
    match letter {
        'W' | 'M' | 'm' | 'w' | '@' | '…' | '→' | 'Ш' | 'Щ' | 'Ж' | 'Ю' => 0.6,
        _ if letter.is_uppercase() => 0.2,
        _ => 0.0,
    }
}
