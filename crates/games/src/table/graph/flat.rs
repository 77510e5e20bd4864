//! Any named solution as the columns of a table.

use std::collections::HashMap;

use loopwise_text::quote;

use crate::explicit::link::Link;
use crate::explicit::retrograde::{MAX_MOVES, MAX_POSITIONS};
use crate::graph::{MAX_TEXT, Names};
use crate::table::Error;
use crate::table::format::encode;
use crate::{Move, Moves, Named};

#[derive(Default)]
pub(super) struct Flat {
    pub(super) start: Option<u32>,
    pub(super) values: Vec<u32>,
    pub(super) move_ends: Vec<u32>,
    pub(super) moves: Vec<u32>,
    /// The positions' names in their order, and then each other text once.
    pub(super) texts: Names,
    pub(super) by_name: Vec<u32>,
    pub(super) classes: Vec<u32>,
    pub(super) labels: Vec<u32>,
    pub(super) pictures: Vec<u32>,
}

/// For each item so far, 0 or one more than its text's number: as it is, and when
/// swapped. Lists that would say nothing new stay empty.
#[derive(Default)]
struct OptionalTexts([Vec<u32>; 2]);

impl OptionalTexts {
    fn set(&mut self, item: usize, texts: &mut Names, text: impl Fn(bool) -> Option<String>) {
        let numbers =
            [false, true].map(|swapped| text(swapped).map_or(0, |text| texts.number(&text) + 1));
        if numbers != [0, 0] {
            for (list, number) in self.0.iter_mut().zip(numbers) {
                list.resize(item, 0);
                list.push(number);
            }
        }
    }

    fn column(self, items: usize) -> Vec<u32> {
        let [mut column, swapped] = self.0;
        if column != swapped {
            column.resize(items, 0);
            column.extend(swapped);
        }
        column.resize(column.len().next_multiple_of(items.max(1)), 0);
        column
    }
}

impl Flat {
    pub(super) fn new<S: Named>(solved: &S) -> Result<Self, Error> {
        let mut flat = Self::default();
        let mut numbers = HashMap::<_, _, foldhash::fast::RandomState>::default();
        for (number, position) in (0..).zip(solved.positions()) {
            let name = solved.name(&position);
            if flat.texts.number(&name) != number {
                return Err(Error::Unfit(format!(
                    "two positions are named `{}`; tell them apart",
                    quote(&name)
                )));
            }
            numbers.insert(position, number);
            flat.check_size()?;
        }
        flat.by_name = (0..numbers.len() as u32).collect();
        flat.by_name.sort_unstable_by_key(|&number| flat.texts.name(number));

        let unsolved = |position: &S::Position| {
            Error::Unfit(format!(
                "`{}` is not among its positions; solve that too",
                quote(&solved.name(position))
            ))
        };
        let number = |position: &S::Position| {
            let number =
                numbers.get(position).or_else(|| numbers.get(&solved.canonical(position.clone())));
            number.copied().ok_or_else(|| unsolved(position))
        };
        let value =
            |position: &S::Position| solved.value(position).ok_or_else(|| unsolved(position));
        flat.start = solved.start().as_ref().map(number).transpose()?;
        let (mut moves, mut labels, mut pictures) =
            (Moves::default(), OptionalTexts::default(), OptionalTexts::default());
        // The first position of each class whose canonical one was not solved.
        let mut firsts = HashMap::new();
        for (own, position) in (0..).zip(solved.positions()) {
            flat.values.push(encode(value(&position)?));
            let canonical = solved.canonical(position.clone());
            flat.classes.push(match canonical == position {
                true => own,
                false => numbers
                    .get(&canonical)
                    .copied()
                    .unwrap_or_else(|| *firsts.entry(canonical).or_insert(own)),
            });
            pictures
                .set(own as usize, &mut flat.texts, |swapped| solved.picture(&position, swapped));
            solved.rules(&position, &mut moves);
            for (index, (to, again)) in moves.0.drain(..).enumerate() {
                let (target, value) = (number(&to)?, value(&to)?.before(again));
                let choice = Move { to, again, value, index };
                labels.set(flat.moves.len(), &mut flat.texts, |swapped| {
                    solved.move_name(&position, &choice, swapped)
                });
                flat.moves.push(Link::new(target, again).into());
            }
            flat.move_ends.push(flat.moves.len() as u32);
            flat.check_size()?;
        }
        if flat.classes.iter().copied().eq(0..numbers.len() as u32) {
            flat.classes = Vec::new();
        }
        (flat.labels, flat.pictures) =
            (labels.column(flat.moves.len()), pictures.column(numbers.len()));
        Ok(flat)
    }

    fn check_size(&self) -> Result<(), Error> {
        if self.texts.len() > MAX_POSITIONS
            || self.moves.len() > MAX_MOVES
            || self.texts.bytes() > MAX_TEXT
        {
            return Err(Error::Unfit(
                "it passes the limits of a graph; give the game an index".to_owned(),
            ));
        }
        Ok(())
    }
}
