//! Names, numbered in order of first mention.

use loopwise_text::nearest;

use crate::Error;
use crate::explicit::index::{Hasher, Index};

/// A name that is a plain number under this is looked up with no hashing.
const SMALL: usize = 1 << 24;

#[derive(Clone, Debug, Default)]
pub(crate) struct Names {
    text: String,
    ends: Vec<u32>,
    /// For each small number, its name's own number plus one.
    small: Vec<u32>,
    index: Index,
    pub(super) hasher: Hasher,
}

/// What a name is looked up by.
#[derive(Clone, Copy)]
pub(super) enum Key {
    Small(u32),
    Hash(u32),
}

impl Key {
    #[inline(always)]
    pub(super) fn of(name: &str, hasher: &Hasher) -> Self {
        small(name.as_bytes()).map_or_else(|| Self::Hash(hasher.hash(name)), Self::Small)
    }
}

impl Names {
    pub(crate) fn len(&self) -> usize {
        self.ends.len()
    }

    #[inline]
    pub(crate) fn name(&self, number: u32) -> &str {
        let start = number.checked_sub(1).map_or(0, |before| self.ends[before as usize]);
        &self.text[start as usize..self.ends[number as usize] as usize]
    }

    /// All the names end to end, and where each ends.
    #[cfg(feature = "tables")]
    pub(crate) fn parts(&self) -> (&str, &[u32]) {
        (&self.text, &self.ends)
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &str> {
        (0..self.len() as u32).map(|number| self.name(number))
    }

    /// All the names end to end.
    pub(super) fn text(&self) -> &str {
        &self.text
    }

    pub(crate) fn bytes(&self) -> usize {
        self.text.len()
    }

    /// Lets a batch of lookups wait for memory together, at each of their steps.
    #[inline]
    pub(super) fn fetch(&self, keys: &[Key]) {
        let mut all = 0;
        let mut hashes = [0; 256];
        let mut count = 0;
        for &key in keys.iter().take(hashes.len()) {
            match key {
                Key::Small(small) => all ^= self.small.get(small as usize).unwrap_or(&0),
                Key::Hash(hash) => {
                    hashes[count] = hash;
                    count += 1;
                }
            }
        }
        let likely = &mut hashes[..count];
        self.index.fetch(likely.iter().copied());
        likely.iter_mut().for_each(|hash| *hash = self.index.find(*hash, |_| true).unwrap_or(0));
        likely
            .iter_mut()
            .for_each(|number| *number = *self.ends.get(*number as usize).unwrap_or(&0));
        let last_byte = |&end: &u32| self.text.as_bytes().get((end as usize).wrapping_sub(1));
        std::hint::black_box((
            all,
            likely.iter().filter_map(last_byte).fold(0, |all, byte| all ^ byte),
        ));
    }

    pub(crate) fn get(&self, name: &str) -> Option<u32> {
        match Key::of(name, &self.hasher) {
            Key::Small(small) => self.small.get(small as usize)?.checked_sub(1),
            Key::Hash(hash) => self.index.find(hash, |number| self.name(number) == name).ok(),
        }
    }

    pub(crate) fn find(&self, name: &str) -> Result<u32, Error> {
        self.get(name).ok_or_else(|| Error::unknown(name, self.remedy(name)))
    }

    /// What to do about a name that is not there.
    pub(crate) fn remedy(&self, name: &str) -> String {
        self.nearest(name).unwrap_or_else(|| "write it just as the file does".to_owned())
    }

    /// Asks whether a name like this one was meant, if there is any.
    pub(super) fn nearest(&self, name: &str) -> Option<String> {
        nearest(name, self.iter())
    }

    /// Numbers the name if it is new.
    pub(crate) fn number(&mut self, name: &str) -> u32 {
        self.number_by(Key::of(name, &self.hasher), || name)
    }

    /// A small number's key says all there is to its `name`.
    #[inline(always)]
    pub(super) fn number_by<'a>(&mut self, key: Key, name: impl FnOnce() -> &'a str) -> u32 {
        match key {
            Key::Small(small) => match self.small.get(small as usize) {
                Some(&known @ 1..) => known - 1,
                _ => self.add_small(small),
            },
            Key::Hash(hash) => self.number_by_hash(hash, name()),
        }
    }

    fn add_small(&mut self, small: u32) -> u32 {
        if self.small.is_empty() {
            // Only the pages that are touched take memory.
            self.small = vec![0; SMALL];
        }
        self.small[small as usize] = self.len() as u32 + 1;
        self.add(itoa::Buffer::new().format(small))
    }

    fn number_by_hash(&mut self, hash: u32, name: &str) -> u32 {
        self.index.find(hash, |number| self.name(number) == name).unwrap_or_else(|slot| {
            self.index.insert(slot, hash, self.len() as u32);
            self.add(name)
        })
    }

    #[inline]
    fn add(&mut self, name: &str) -> u32 {
        self.text += name;
        self.ends.push(self.text.len() as u32);
        self.len() as u32 - 1
    }
}

/// `007` is not `7`, so it is no plain number.
#[inline(always)]
fn small(name: &[u8]) -> Option<u32> {
    if !matches!(name, [b'0'] | [b'1'..=b'9', ..]) || name.len() > 8 {
        return None;
    }
    // Two halves that may overlap read any four to eight digits with no loop.
    const ZEROS: u64 = u64::from_le_bytes([b'0'; 8]);
    let digits = match (name.first_chunk(), name.last_chunk()) {
        (Some(&first), Some(&last)) => {
            let [first, last] = [u32::from_le_bytes(first), u32::from_le_bytes(last)];
            (u64::from(first) ^ ZEROS >> 32) << (8 * (8 - name.len()))
                | (u64::from(last) ^ ZEROS >> 32) << 32
        }
        _ => name.iter().fold(0, |digits, byte| digits >> 8 | u64::from(byte ^ b'0') << 56),
    };
    if (digits | digits.wrapping_add(0x7676_7676_7676_7676)) & 0x8080_8080_8080_8080 != 0 {
        return None;
    }
    let pairs = (10 * digits + (digits >> 8)) & 0x00FF_00FF_00FF_00FF;
    let fours = (100 * pairs + (pairs >> 16)) & 0x0000_FFFF_0000_FFFF;
    let number = fours.wrapping_mul(10_000).wrapping_add(fours >> 32) as u32;
    ((number as usize) < SMALL).then_some(number)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn small_numbers_are_those_that_print_as_they_were_typed() {
        let mut rng = fastrand::Rng::with_seed(4);
        for _ in 0..100_000 {
            let length = rng.usize(..10);
            let name =
                String::from_iter((0..length).map(|_| {
                    rng.choice("00111234567899/:+é".chars().collect::<Vec<_>>()).unwrap()
                }));
            let expected = name
                .parse()
                .ok()
                .filter(|&number: &u32| number.to_string() == name && (number as usize) < SMALL);
            assert_eq!(small(name.as_bytes()), expected, "{name}");
        }
    }
}
