//! A face as people and spreadsheets write it.

use loopwise_text::quote;

use crate::Error;
use crate::limits::MAX_VALUE;

/// Word processors put these in place of a hyphen.
pub(super) const MINUSES: [char; 3] = ['-', '\u{2212}', '\u{2013}'];

const NOT_WHOLE: &str = "is not a whole number";
const CLEAR_FRACTIONS: &str =
    "multiply every face of every die by one number to clear the fractions";

/// Reads `3`, `−3`, `3.0` or `3e2`, exactly. It never rounds.
pub(super) fn face(text: &str) -> Result<i64, Error> {
    let fault = |fault: &str, remedy: &str| Error::Notation {
        cause: format!("the face `{}` {fault}", quote(text)),
        remedy: remedy.to_owned(),
    };
    match decimal(text) {
        Some(number) if number.exponent < 0 => Err(fault(NOT_WHOLE, CLEAR_FRACTIONS)),
        Some(number) => number.to_face().ok_or_else(|| {
            fault("is too far from zero", &format!("keep faces within -{MAX_VALUE}..{MAX_VALUE}"))
        }),
        None if is_fraction(text) => Err(fault(NOT_WHOLE, CLEAR_FRACTIONS)),
        None => Err(fault("is not a number", "write faces in digits, and a range as LO..HI")),
    }
}

/// Whether it is like `1/2` or `1,5`.
fn is_fraction(text: &str) -> bool {
    text.split_once(['/', ','])
        .is_some_and(|(left, right)| decimal(left).is_some() && decimal(right).is_some())
}

/// A number, as digits that are multiplied by a power of ten.
pub(super) struct Decimal {
    is_negative: bool,
    /// They end in a zero only if the number is zero, so a fraction has a negative exponent.
    digits: String,
    exponent: i64,
}

impl Decimal {
    /// Its value, if that is whole and near enough to zero.
    fn to_face(&self) -> Option<i64> {
        let scale = 10_i64.checked_pow(self.exponent.try_into().ok()?)?;
        let size = self.digits.parse::<i64>().ok()?.checked_mul(scale)?;
        (size <= MAX_VALUE).then_some(if self.is_negative { -size } else { size })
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
