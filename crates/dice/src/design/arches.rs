//! A long cycle in a narrow range, from short ones laid end to end.
//!
//! A spiral of one round has a die whose faces are all the middle value. Rounds can be
//! joined at such dice, so a chain of these *arches* takes no more values than the longest.

use super::brief::Draft;

/// Dice whose links lose at most so many rolls, with at most so many values.
pub(super) fn chain(faces: &[usize], losses: &[i64], values: usize) -> Option<Draft> {
    let (dice, longest) = (faces.len(), values.div_ceil(2));
    // Going backwards from a middle die, how many low faces each can afford.
    let lows = |middle: usize| {
        let before = (1..=longest.min(dice)).map(move |steps| (middle + dice - steps) % dice);
        before.scan(faces[middle] as i64, |price, die| {
            let low = losses[die].checked_div(*price).unwrap_or(i64::MAX).min(faces[die] as i64);
            *price = faces[die] as i64 - low;
            Some((die, low as usize))
        })
    };
    // An arch can end at any die that can afford to be all low.
    let lengths = |middle| (1..).zip(lows(middle)).filter(|&(_, (die, low))| low == faces[die]);
    let middles = (0..dice).find_map(|first| {
        let back = |steps: usize| (first + dice - steps) % dice;
        // For each number of steps, the length of an arch that ends there.
        let mut arches = vec![None; dice + longest.min(dice)];
        for steps in 0..dice {
            if steps == 0 || arches[steps].is_some() {
                lengths(back(steps)).for_each(|(length, _)| arches[steps + length] = Some(length));
            }
        }
        let (mut steps, mut middles) = (dice, Vec::new());
        while steps > 0 {
            let length = arches[steps]?;
            steps -= length;
            middles.push((back(steps), length));
        }
        Some(middles)
    })?;

    let mut draft = Vec::from_iter(faces.iter().map(|&faces| vec![0; faces]));
    for (middle, length) in middles {
        for (rise, (die, low)) in (1..length as i64).zip(lows(middle)) {
            draft[die].fill(rise);
            draft[die][..low].fill(rise - length as i64);
        }
    }
    Some(draft)
}
