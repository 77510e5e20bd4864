//! Whole numbers of any size, without tying users to one crate for them.

use std::fmt;
use std::str::FromStr;

use dashu_int::UBig;

use crate::Error;

/// How many faces, rolls or dice: a whole number of any size.
///
/// It displays and parses as decimal digits.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Count(pub(crate) UBig);

impl Count {
    /// Whether it is zero.
    pub fn is_zero(&self) -> bool {
        self.0.is_zero()
    }

    /// Makes a count from its bytes, the lowest first.
    pub fn from_le_bytes(bytes: &[u8]) -> Self {
        Self(UBig::from_le_bytes(bytes))
    }

    /// Its bytes, the lowest first, for another library of big numbers.
    pub fn to_le_bytes(&self) -> Vec<u8> {
        self.0.to_le_bytes().into()
    }

    /// The number, if it fits in 64 bits.
    pub fn to_u64(&self) -> Option<u64> {
        u64::try_from(&self.0).ok()
    }
}

// A second `From` for an integer type would stop users' literals from being inferred.
impl From<u64> for Count {
    fn from(count: u64) -> Self {
        Self(count.into())
    }
}

impl PartialEq<u64> for Count {
    fn eq(&self, other: &u64) -> bool {
        self.to_u64() == Some(*other)
    }
}

impl FromStr for Count {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        // The parser of big numbers would take a sign or underscores too.
        if text.bytes().all(|byte| byte.is_ascii_digit())
            && let Ok(count) = text.parse()
        {
            return Ok(Self(count));
        }
        Err(Error::notation(text, "is not a count", "write it in digits"))
    }
}

impl fmt::Display for Count {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl fmt::Debug for Count {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}
