//! Inputs that are smaller than one on which a program fails, and may fail too.

use std::collections::BTreeSet;

use super::{Case, DiceInput};
use crate::contest::shrinking::{halvings, without_a_run};

impl DiceInput {
    /// The number of cases, the sum of all the faces, and how many dice are out of order.
    pub(in crate::contest) fn size(&self) -> (usize, i64, usize) {
        let dice = self.cases.iter().flatten();
        (
            self.cases.len(),
            dice.clone().flatten().sum(),
            dice.filter(|faces| !faces.is_sorted()).count(),
        )
    }

    pub(in crate::contest) fn smaller(&self) -> impl Iterator<Item = Self> + Send + '_ {
        let cases = &self.cases;
        let alone = cases.iter().map(|case| vec![case.clone()]);
        let with_one_simpler = (0..cases.len()).flat_map(move |place| {
            simpler(&cases[place], *self.limits.range.start()).map(move |case| {
                let mut cases = cases.clone();
                cases[place] = case;
                cases
            })
        });
        let size = self.size();
        let inputs = alone
            .chain(without_a_run(cases))
            .chain(with_one_simpler)
            .map(|cases| self.limits.input(cases));
        inputs.filter(move |input| input.size() < size)
    }
}

/// The case with its faces sorted, or with some of them nearer to the `lowest`.
fn simpler(case: &Case, lowest: i64) -> impl Iterator<Item = Case> + Send + '_ {
    let mapped = move |change: &dyn Fn(i64) -> i64| {
        case.each_ref().map(|faces| Vec::from_iter(faces.iter().map(|&face| change(face))))
    };
    let values = BTreeSet::from_iter(case.concat());
    let mut sorted = case.clone();
    sorted.iter_mut().for_each(|faces| faces.sort_unstable());
    let without_gaps = mapped(&|face| lowest + values.range(..face).count() as i64);

    // Lowering all the faces from some value up keeps their order, unless it closes a gap.
    let tails = values
        .into_iter()
        .filter(move |&from| from > lowest)
        .map(move |from| mapped(&|face| face - i64::from(face >= from)));
    let places = (0..2).flat_map(move |die| (0..case[die].len()).map(move |place| (die, place)));
    let one_face_lower = places.flat_map(move |(die, place)| {
        halvings((case[die][place] - lowest) as usize).map(move |cut| {
            let mut case = case.clone();
            case[die][place] -= cut as i64;
            case
        })
    });
    [mapped(&|_| lowest), without_gaps, sorted].into_iter().chain(tails).chain(one_face_lower)
}
