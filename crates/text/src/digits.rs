//! The fast paths, for numbers written plainly. They decline anything else.

use std::ops::RangeInclusive;

use fearless_simd::{prelude::*, u8x32};

/// A one in every byte.
const BYTES: u64 = u64::MAX / 0xFF;

/// Fills `row` from the line after the line end at `text[0]`, and returns where that line ends.
///
/// It declines unless the line holds just that many numbers, each of one or two digits and in
/// `range`. No branch depends on a number's length, which can't be predicted.
#[inline(always)]
pub(crate) fn short_line<S: Simd>(
    simd: S,
    text: &[u8; 33],
    range: &RangeInclusive<u8>,
    row: &mut [i32],
) -> Option<usize> {
    // Each byte gets the value that a number would have if it ended there.
    let bytes = u8x32::from_slice(simd, &text[1..]);
    let ones = bytes - b'0';
    let tens = u8x32::from_slice(simd, &text[..32]) - b'0';
    let values = ones + tens.simd_lt(10).select(tens * 10, u8x32::splat(simd, 0));

    // From here on, a mask has a bit for each byte.
    let in_range = (values.simd_ge(*range.start()) & values.simd_le(*range.end())).to_bitmask();
    let digits = ones.simd_lt(10).to_bitmask();
    let blanks = (bytes.simd_eq(b' ') | bytes.simd_eq(b'\t')).to_bitmask();
    let end = (digits | blanks).trailing_ones() as usize + 1;
    let digits = digits & ((1 << end) - 1);
    let mut last_digits = digits & !(digits >> 1);
    let has_long_number = digits & (digits >> 1) & (digits >> 2) != 0;
    if *text.get(end)? != b'\n' || has_long_number || last_digits & !in_range != 0 {
        return None;
    }

    let values = values.to_array();
    let mut left_for_slot = 0;
    for slot in row {
        *slot = values[last_digits.trailing_zeros() as usize % 32].into();
        left_for_slot = last_digits;
        last_digits &= last_digits.wrapping_sub(1);
    }
    // The count is right if just one number was left for the last slot.
    left_for_slot.is_power_of_two().then_some(end)
}

/// The number at the start of `text` and its length, if it is written plainly
/// and a space, tab or line end follows it.
#[inline(always)]
pub(crate) fn plain_number(text: &[u8; 16]) -> Option<(i64, usize)> {
    let digits = u64::from_le_bytes(*text.first_chunk()?) ^ (BYTES * u64::from(b'0'));
    // Adding 0x76 sets the top bit of any byte over 9. A carry spoils only later bytes.
    let others = (digits.wrapping_add(BYTES * 0x76) | digits) & (BYTES * 0x80);
    let (value, length) = match others.trailing_zeros() / 8 {
        length @ 1..8 => (eight_digits(digits << (64 - 8 * length)), length as usize),
        _ => long_or_negative(text)?,
    };
    matches!(text.get(length)?, b' ' | b'\t' | b'\n').then_some((value, length))
}

/// The value of eight digits, one to a byte. It joins them into pairs, the pairs into fours,
/// and the fours into the whole.
#[inline(always)]
fn eight_digits(digits: u64) -> i64 {
    let pairs = (digits.wrapping_mul((10 << 8) | 1) >> 8) & 0x00FF_00FF_00FF_00FF;
    let fours = (pairs.wrapping_mul((100 << 16) | 1) >> 16) & 0x0000_FFFF_0000_FFFF;
    (fours.wrapping_mul((10_000 << 32) | 1) >> 32) as i64
}

#[inline]
fn long_or_negative(text: &[u8; 16]) -> Option<(i64, usize)> {
    let is_negative = text[0] == b'-';
    let start = usize::from(is_negative);
    let mut size = 0;
    let mut length = start;
    for digit in text[start..].iter().take_while(|byte| byte.is_ascii_digit()) {
        size = 10 * size + i64::from(digit - b'0');
        length += 1;
    }
    let value = if is_negative { -size } else { size };
    (length > start).then_some((value, length))
}

#[cfg(test)]
mod tests {
    use fearless_simd::{Level, dispatch};

    use super::*;

    #[test]
    fn agrees_with_the_standard_parser_whatever_byte_follows() {
        for number in ["1234567890123456", "-999999999999999", "0070000000000009"] {
            for (length, byte) in (0..16).flat_map(|at| (0..=255).map(move |byte| (at, byte))) {
                let mut text: [u8; 16] = number.as_bytes().try_into().unwrap();
                text[length] = byte;
                let value = number[..length].parse().ok().filter(|_| b" \t\n".contains(&byte));
                assert_eq!(plain_number(&text), value.map(|value| (value, length)), "{text:?}");
            }
        }
    }

    #[test]
    fn a_short_line_agrees_with_splitting_whichever_byte_is_spoiled() {
        let clean = *b"\n7 10\t 99  05 3 \n1 2 3 4 5 6 7 8\n";
        for (at, byte) in (1..33).flat_map(|at| (0..=255).map(move |byte| (at, byte))) {
            let mut text = clean;
            text[at] = byte;
            let line = text[1..].split(|&byte| byte == b'\n').next().unwrap();
            let words = line.split(|byte| b" \t".contains(byte)).filter(|word| !word.is_empty());
            let short = |word: &[u8]| word.len() <= 2 && word.iter().all(u8::is_ascii_digit);
            let parse = |word| str::from_utf8(word).ok().filter(|_| short(word))?.parse().ok();
            let expected = words.map(parse).collect::<Option<Vec<i32>>>();
            let expected = expected.filter(|row| row.len() == 5 && row.iter().all(|&n| n >= 2));
            for level in [Level::baseline(), Level::new()] {
                let mut row = vec![0; 5];
                let end = dispatch!(level, simd => short_line(simd, &text, &(2..=99), &mut row));
                assert_eq!(end, expected.as_ref().map(|_| line.len() + 1), "{text:?}");
                assert_eq!(end.map(|_| row), expected, "{text:?}");
            }
        }
    }
}
