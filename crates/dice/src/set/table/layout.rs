//! Whether a table's dice are its rows or its columns.

use super::labels::*;

/// Which way the dice run in a table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Layout {
    /// Tell from the header and the first column, and fail if they don't say.
    #[default]
    Detect,
    /// Each row is a die.
    Rows,
    /// Each column is a die.
    Columns,
}

/// What there is to tell a layout by.
pub(super) struct Clues<'a> {
    /// Empty if there is none.
    pub(super) header: Vec<&'a str>,
    /// The first cell of each row under the header.
    pub(super) side: Vec<&'a str>,
    /// The most cells in one of those rows.
    pub(super) width: usize,
    /// Whether only spaces part the cells, so that a title looks like a header.
    pub(super) typed: bool,
}

impl Clues<'_> {
    /// Mostly, since one spoiled face doesn't make a column of names.
    fn has_words_at_the_side(&self) -> bool {
        let cells = |kind: fn(&str) -> bool| self.side.iter().filter(|cell| kind(cell)).count();
        cells(|cell| is_word(cell) && !is_summary(cell)) > cells(is_numeric)
    }

    pub(super) fn counts_at_the_side(&self) -> bool {
        counts(self.side.iter().copied())
    }

    /// Whether the header is only a typed line of words that doesn't fit the table.
    pub(super) fn is_title(&self) -> bool {
        self.typed && self.header.len() != self.width
    }

    /// R and pandas put no heading over the rows' labels.
    fn lacks_its_corner(&self) -> bool {
        self.header.len() + 1 == self.width
            && self.header.first().is_some_and(|first| !heads_names(first))
            && (self.counts_at_the_side() || self.has_words_at_the_side())
    }

    /// Settles the layout, or returns `Detect` if it can't be told.
    pub(super) fn settle(&mut self, given: Layout) -> Layout {
        if self.lacks_its_corner() {
            let known = |kind: fn(&str) -> bool| self.header.iter().all(|label| kind(label));
            let fits = known(numbers_a_face) || known(names_a_die) || known(is_letter);
            if fits || !self.typed || given == Layout::Columns {
                self.header.insert(0, "");
            } else if given == Layout::Detect && self.counts_at_the_side() {
                return Layout::Detect;
            }
        }
        match given {
            Layout::Detect if self.has_words_at_the_side() => self.detect_by_side(),
            Layout::Detect => self.detect_by_header(),
            _ => given,
        }
    }

    /// The first column has words, which label the faces or else name the dice.
    fn detect_by_side(&self) -> Layout {
        let on_side = |kind: fn(&str) -> bool| {
            self.side.iter().all(|cell| kind(cell) || heads_a_statistic(cell))
        };
        let labels = if self.is_title() { &[] } else { self.header.get(1..).unwrap_or(&[]) };
        let has_names = self.header.first().is_some_and(|corner| heads_names(corner));
        if on_side(numbers_a_face) {
            return Layout::Columns;
        } else if labels.is_empty() || has_names || on_side(names_a_die) {
            return Layout::Rows;
        }
        let dice_on_top = labels.iter().all(|label| names_a_die(label));
        let faces_on_top =
            labels.iter().any(|label| stem(label).is_some() || heads_all_faces(label));
        let is_side_serial = on_side(|cell| stem(cell).is_some());
        if dice_on_top || is_side_serial && !faces_on_top { Layout::Detect } else { Layout::Rows }
    }

    /// The first column has numbers, so only a header can say that the dice are in columns.
    fn detect_by_header(&self) -> Layout {
        let Some((corner, rest)) = self.header.split_first() else { return Layout::Rows };
        let labels = if self.side_is_an_index() { rest } else { &self.header };
        let most = |kind: fn(&str) -> bool| {
            2 * rest.iter().filter(|label| kind(label)).count() >= rest.len()
        };
        let all = |kind: fn(&str) -> bool| labels.iter().all(|label| kind(label));
        if self.has_faces_at_the_side() {
            return Layout::Columns;
        } else if most(numbers_a_face) || rest.iter().all(|label| heads_all_faces(label)) {
            return Layout::Rows;
        } else if self.is_title() {
            // Names of two words look like twice as many columns.
            let names = self.header.iter().filter(|word| heads_names(word)).count();
            return if names > 1 { Layout::Detect } else { Layout::Rows };
        }
        let serial = rest.iter().all(|label| stem(label).is_some() && stem(label) == stem(rest[0]));
        let doubtful =
            serial || most(names_one_face) || heads_names(corner) || self.typed && !all(is_letter);
        // Few sets have more dice than a die has faces.
        let plausible = all(names_a_die) || !doubtful && labels.len() <= self.side.len();
        if plausible && self.header.len() >= self.width { Layout::Columns } else { Layout::Detect }
    }

    /// Whether the header is like `face,ash,elm` or `face,1,2,3`.
    fn has_faces_at_the_side(&self) -> bool {
        let [corner, names @ ..] = &self.header[..] else { return false };
        let is_face =
            |name: &&str| !is_numeric(name) && (names_one_face(name) || heads_all_faces(name));
        heads_each_face(corner)
            && self.width > 1
            && self.header.len() >= self.width
            && !self.is_title()
            && !names.iter().any(is_face)
    }

    fn side_is_an_index(&self) -> bool {
        let heads_it = |corner: &&str| {
            corner.is_empty() || heads_an_index(corner) && self.counts_at_the_side()
        };
        self.header.first().is_some_and(heads_it) || self.has_faces_at_the_side()
    }

    /// Whether the first column holds labels for the rows, and no faces.
    pub(super) fn side_is_labels(&self, layout: Layout) -> bool {
        let Some((corner, rest)) = self.header.split_first().filter(|_| !self.is_title()) else {
            return layout == Layout::Columns && self.has_words_at_the_side();
        };
        if layout == Layout::Columns {
            return self.has_words_at_the_side() || self.side_is_an_index();
        }
        let numbered = rest.iter().all(|label| stem(label).is_some())
            || rest.iter().any(|label| names_one_face(label));
        let is_a_face = names_one_face(corner) || stem(corner).is_some();
        heads_names(corner) || corner.is_empty() || numbered && !is_a_face
    }
}
