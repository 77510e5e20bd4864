//! Ways to make a number or a list smaller, with the boldest first.

/// `amount`, half of it, and so on down to 1.
pub(super) fn halvings(amount: usize) -> impl Iterator<Item = usize> + Clone {
    std::iter::successors(Some(amount), |&step| (step > 1).then_some(step / 2))
        .filter(|&step| step > 0)
}

/// A list without either half, then without each quarter, and so on down to single items.
pub(super) fn without_a_run<T: Clone>(items: &[T]) -> impl Iterator<Item = Vec<T>> + '_ {
    halvings(items.len() / 2).flat_map(move |length| {
        let without = move |start: usize| {
            [&items[..start], &items[items.len().min(start + length)..]].concat()
        };
        (0..items.len()).step_by(length).map(without)
    })
}
