//! A face as people and spreadsheets write it.

use std::str::FromStr;

use loopwise_text::quote;
use num_integer::Integer;

use crate::limits::{MAX_DENOMINATOR, MAX_VALUE};
use crate::{Error, Fraction};

/// Word processors put these in place of a hyphen.
pub(super) const MINUSES: [char; 3] = ['-', '\u{2212}', '\u{2013}'];

impl FromStr for Fraction {
    type Err = Error;

    /// It has the limits of a face.
    fn from_str(text: &str) -> Result<Self, Error> {
        let (numerator, denominator) = ratio(text.trim())?;
        Ok(Self::new(numerator, denominator.unsigned_abs()))
    }
}

/// Reads a whole number, such as `3`, `−3`, `3.0` or `3e2`.
pub(super) fn face(text: &str) -> Result<i64, Error> {
    match ratio(text)? {
        (face, 1) => Ok(face),
        _ => Err(fault(text, "is not a whole number", "list such faces one by one")),
    }
}

/// Reads any face, such as `3`, `2.5` or `1/3`, as a numerator and a denominator in lowest terms.
/// It never rounds.
pub(super) fn ratio(text: &str) -> Result<(i64, i64), Error> {
    let not_a_number =
        || fault(text, "is not a number", "write faces in digits, and a range as LO..HI");
    let (above, below) = text.split_once('/').unwrap_or((text, "1"));
    let number = decimal(above).ok_or_else(not_a_number)?;
    let divisor =
        below.parse::<i64>().ok().filter(|&divisor| divisor > 0).ok_or_else(not_a_number)?;

    let too_far = || {
        fault(text, "is too far from zero", &format!("keep faces within -{MAX_VALUE}..{MAX_VALUE}"))
    };
    let too_fine = || {
        let remedy = "round it to 9 decimal places, or write it as a fraction such as 1/3";
        fault(text, "has too many digits", remedy)
    };
    let denominator = power_of_ten(-number.exponent).and_then(|power| power.checked_mul(divisor));
    let denominator = denominator.ok_or_else(too_fine)?;
    let numerator = number.numerator().ok_or_else(too_far)?;
    let common = numerator.gcd(&denominator);
    let (numerator, denominator) = (numerator / common, denominator / common);
    if denominator > MAX_DENOMINATOR {
        return Err(too_fine());
    } else if numerator.abs() > MAX_VALUE * denominator {
        return Err(too_far());
    }
    Ok((numerator, denominator))
}

fn fault(text: &str, fault: &str, remedy: &str) -> Error {
    Error::Notation {
        cause: format!("the face `{}` {fault}", quote(text)),
        remedy: remedy.to_owned(),
    }
}

/// It is 1 for a negative exponent.
fn power_of_ten(exponent: i64) -> Option<i64> {
    10_i64.checked_pow(exponent.max(0).try_into().ok()?)
}

/// A number, as digits that are multiplied by a power of ten.
pub(super) struct Decimal {
    is_negative: bool,
    /// They end in a zero only if the number is zero, so a fraction has a negative exponent.
    digits: String,
    exponent: i64,
}

impl Decimal {
    /// Its value with any decimal point left out, if that fits.
    fn numerator(&self) -> Option<i64> {
        let size = self.digits.parse::<i64>().ok()?.checked_mul(power_of_ten(self.exponent)?)?;
        Some(if self.is_negative { -size } else { size })
    }
}

/// Reads a number with any sign, decimal point and exponent.
pub(super) fn decimal(text: &str) -> Option<Decimal> {
    let text = String::from_iter(text.chars().map(narrow));
    let is_negative = text.starts_with(MINUSES);
    let unsigned = text.strip_prefix(MINUSES).or(text.strip_prefix('+')).unwrap_or(&text);
    let (mantissa, power) = unsigned.split_once(['e', 'E']).unwrap_or((unsigned, "0"));
    let (whole, places) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let power = i64::from(power.parse::<i32>().ok()?);
    let mut digits = [whole, places].concat();
    if !is_digits(&digits) {
        return None;
    }
    let significant = digits.trim_end_matches('0').len();
    if significant == 0 {
        return Some(Decimal { is_negative, digits, exponent: 0 });
    }
    digits.truncate(significant);
    Some(Decimal { is_negative, digits, exponent: power + whole.len() as i64 - significant as i64 })
}

/// Turns a full-width digit, as East Asian keyboards type it, into a plain one.
fn narrow(mark: char) -> char {
    match mark {
        '０'..='９' => char::from(b'0' + (u32::from(mark) - u32::from('０')) as u8),
        _ => mark,
    }
}

pub(super) fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
