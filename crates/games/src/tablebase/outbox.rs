//! One thread's messages to the shards, sorted as they are sent.
//!
//! They fill envelopes from one pile, so the memory that they take doesn't
//! depend on which shards they are for.

use crate::explicit::link::Verdict;

const ENVELOPE: usize = 256;

#[derive(Default)]
pub(super) struct Outbox {
    pile: Vec<Verdict>,
    /// How much of the pile the envelopes take.
    used: usize,
    /// For each shard, where its next message goes, unless that starts an envelope.
    next: Vec<usize>,
    /// For each shard, where its envelopes start.
    envelopes: Vec<Vec<usize>>,
    /// The shards that have any.
    addressees: Vec<usize>,
}

impl Outbox {
    /// How many messages to gather before they are delivered. Most envelopes will then be full.
    pub(super) fn quota(shards: usize) -> usize {
        4 * ENVELOPE * shards
    }

    pub(super) fn bytes(shards: usize) -> u64 {
        6 * Self::quota(shards) as u64
    }

    pub(super) fn new(shards: usize) -> Self {
        let pile = Vec::with_capacity(Self::quota(shards) * 5 / 4);
        Self { pile, next: vec![0; shards], envelopes: vec![Vec::new(); shards], ..Self::default() }
    }

    /// At least the number of messages.
    pub(super) fn len(&self) -> usize {
        self.used
    }

    #[inline(always)]
    pub(super) fn send(&mut self, shard: usize, message: Verdict) {
        let mut place = self.next[shard];
        if place.is_multiple_of(ENVELOPE) {
            place = self.open_envelope(shard);
        }
        self.pile[place] = message;
        self.next[shard] = place + 1;
    }

    #[cold]
    fn open_envelope(&mut self, shard: usize) -> usize {
        let start = self.used;
        self.used += ENVELOPE;
        self.pile.resize(self.pile.len().max(self.used), Verdict::new(0, false));
        if self.envelopes[shard].is_empty() {
            self.addressees.push(shard);
        }
        self.envelopes[shard].push(start);
        start
    }

    pub(super) fn has_messages_for(&self, shard: usize) -> bool {
        self.next[shard] != 0
    }

    pub(super) fn messages_for(&self, shard: usize) -> impl Iterator<Item = &[Verdict]> {
        let end = self.next[shard];
        self.envelopes[shard].iter().map(move |&start| &self.pile[start..end.min(start + ENVELOPE)])
    }

    pub(super) fn clear(&mut self) {
        for shard in self.addressees.drain(..) {
            (self.next[shard], self.envelopes[shard]) = (0, Vec::new());
        }
        self.used = 0;
    }
}
