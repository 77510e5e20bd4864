//! One worker's messages to the shards, which are bucketed by shard as they are sent.
//!
//! A shard's bucket is a list of chunks of a fixed size, and all the chunks come from one arena.
//! So the memory that the messages take doesn't depend on which shards they are for.

use crate::explicit::link::Verdict;

/// The messages in a chunk.
const CHUNK: usize = 256;
/// An outbox is full when it has this many chunks for each shard. Only a shard's last chunk can
/// be partly empty, so most are then full.
const CHUNKS_A_SHARD: usize = 4;
/// The memory to allow for each message of a full outbox: four bytes for the message itself,
/// and the rest for spare room and the lists of chunks.
const BYTES_A_MESSAGE: u64 = 6;

#[derive(Default)]
pub(super) struct Outbox {
    arena: Vec<Verdict>,
    /// How much of the arena has been handed out as chunks.
    used: usize,
    /// For each shard, the place in the arena after its last message, or 0 if it has none.
    ends: Vec<usize>,
    /// For each shard, the places in the arena where its chunks start.
    chunks: Vec<Vec<usize>>,
    /// The shards that have any messages.
    recipients: Vec<usize>,
    /// Whether any message tells of a losing move, and then whether any tells of a winning one.
    /// It is an array so that sending needs no branch.
    has_sent: [bool; 2],
}

impl Outbox {
    /// How many messages fill an outbox for so many shards.
    fn quota(shards: usize) -> usize {
        CHUNKS_A_SHARD * CHUNK * shards
    }

    /// The memory that an outbox for so many shards takes.
    pub(super) fn bytes(shards: usize) -> u64 {
        BYTES_A_MESSAGE * Self::quota(shards) as u64
    }

    pub(super) fn new(shards: usize) -> Self {
        // A worker finishes its batch even if that overfills the outbox, so there is a quarter to spare.
        let arena = Vec::with_capacity(Self::quota(shards) * 5 / 4);
        Self { arena, ends: vec![0; shards], chunks: vec![Vec::new(); shards], ..Self::default() }
    }

    /// The number of messages, with each chunk counted as full.
    pub(super) fn len(&self) -> usize {
        self.used
    }

    /// Whether it is time to deliver the messages. It can still take more.
    pub(super) fn is_full(&self) -> bool {
        self.used >= Self::quota(self.ends.len())
    }

    #[inline(always)]
    pub(super) fn send(&mut self, shard: usize, message: Verdict) {
        let mut place = self.ends[shard];
        // This holds if the shard's last chunk is full, and also if it has none.
        if place.is_multiple_of(CHUNK) {
            place = self.add_chunk(shard);
        }
        self.arena[place] = message;
        self.ends[shard] = place + 1;
        self.has_sent[usize::from(message.wins())] = true;
    }

    /// Gives a shard another chunk, and returns where it starts.
    #[cold]
    fn add_chunk(&mut self, shard: usize) -> usize {
        let start = self.used;
        self.used += CHUNK;
        if self.arena.len() < self.used {
            self.arena.resize(self.used, Verdict::new(0, false));
        }
        if self.chunks[shard].is_empty() {
            self.recipients.push(shard);
        }
        self.chunks[shard].push(start);
        start
    }

    pub(super) fn has_losing_move(&self) -> bool {
        self.has_sent[0]
    }

    pub(super) fn has_winning_move(&self) -> bool {
        self.has_sent[1]
    }

    pub(super) fn has_messages_for(&self, shard: usize) -> bool {
        self.ends[shard] != 0
    }

    /// A shard's messages, a chunk at a time.
    pub(super) fn messages_for(&self, shard: usize) -> impl Iterator<Item = &[Verdict]> {
        let end = self.ends[shard];
        self.chunks[shard].iter().map(move |&start| &self.arena[start..end.min(start + CHUNK)])
    }

    /// Drops the messages, and keeps the arena for the next round.
    pub(super) fn clear(&mut self) {
        for shard in self.recipients.drain(..) {
            self.ends[shard] = 0;
            // The list is freed, or every shard's would in time grow as long as the longest.
            self.chunks[shard] = Vec::new();
        }
        self.used = 0;
        self.has_sent = [false; 2];
    }
}
