//! Holds dice against a brief, by its plain words. It asks only a [`Die`], and no search.

use std::collections::HashSet;

use super::{Brief, Request};
use crate::{Chance, Die, Fraction};

/// The weakest link of `dice`, if they do all that is asked.
pub(super) fn weakest_link(request: &Request<'_>, dice: &[Die]) -> Option<Chance> {
    let brief = request.brief;
    let all_dice = Vec::from_iter(dice.iter().map(Some));
    let are_kept = brief.kept.iter().all(|(&index, die)| dice[index] == *die);
    let are_consecutive = !brief.has_each_once || count_up_from_the_low_end(brief, dice);
    if !(are_kept && are_consecutive && could_be_completed(request, &all_dice)) {
        return None;
    }
    let chances =
        request.links.iter().map(|&(winner, loser)| dice[winner].odds(&dice[loser]).win_chance());
    Some(chances.min().unwrap_or_else(Chance::certain))
}

/// Whether the dice that are there so far break no constraint among themselves.
pub(super) fn could_be_completed(request: &Request<'_>, dice: &[Option<&Die>]) -> bool {
    let brief = request.brief;
    let present = Vec::from_iter(dice.iter().flatten().copied());
    let link_holds = |&(winner, loser): &(usize, usize)| match (dice[winner], dice[loser]) {
        (Some(winner), Some(loser)) => is_good_link(request, winner, loser),
        _ => true,
    };
    present.iter().all(|die| is_good_die(brief, die))
        && (!brief.forbids_ties() || share_no_value(&present))
        && (!brief.has_equal_means
            || present.windows(2).all(|pair| pair[0].mean() == pair[1].mean()))
        && request.links.iter().all(link_holds)
}

fn is_good_die(brief: &Brief, die: &Die) -> bool {
    let is_in_range = |face| brief.range.as_ref().is_none_or(|range| range.contains(&face));
    let is_constant = die.counts().len() == 1;
    let has_repeats = die.counts().any(|(_, count)| *count != 1);
    die.faces().all(is_in_range)
        && !(brief.has_no_constant && is_constant)
        && !(brief.has_each_once && has_repeats)
}

fn is_good_link(request: &Request<'_>, winner: &Die, loser: &Die) -> bool {
    let odds = winner.odds(loser);
    let percent = Fraction::new(&odds.wins().0 * 100_u8, odds.total().0);
    let reverses = |&rolls: &u32| match (winner.sum_of(rolls), loser.sum_of(rolls)) {
        (Ok(winner), Ok(loser)) => loser.beats(&winner, request.rule),
        _ => false,
    };
    odds.beats(request.rule)
        && request.brief.link.as_ref().is_none_or(|link| link.contains(&percent))
        && request.brief.reversals.iter().all(reverses)
}

fn share_no_value(dice: &[&Die]) -> bool {
    let mut seen = HashSet::new();
    dice.iter().flat_map(|die| die.counts()).all(|(face, _)| seen.insert(face))
}

fn count_up_from_the_low_end(brief: &Brief, dice: &[Die]) -> bool {
    let mut faces = Vec::from_iter(dice.iter().flat_map(Die::faces));
    faces.sort_unstable();
    let low_end = brief.range.as_ref().map_or(1, |range| *range.start());
    faces.into_iter().zip(low_end..).all(|(face, number)| face == number)
}
