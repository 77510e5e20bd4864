//! Checks of the faces and ranges that a caller gives, against [the limits](crate::limits).

use std::ops::RangeInclusive;

use crate::Error;
use crate::limits::{MAX_FACES, MAX_VALUE};

/// Checks how many faces a die of a completion, a design or a census has.
pub(crate) fn check_faces(faces: usize) -> Result<(), Error> {
    match faces {
        0 => Err(Error::NoFaces),
        1..=MAX_FACES => Ok(()),
        _ => Err(Error::TooManyFaces),
    }
}

/// Checks the value of a face, which then fits in 32 bits.
pub(crate) fn checked_face(face: i64) -> Result<i32, Error> {
    if (-MAX_VALUE..=MAX_VALUE).contains(&face) {
        Ok(face as i32)
    } else {
        Err(Error::FaceValue { face })
    }
}

/// Checks that a range of faces isn't empty, and that both of its ends are allowed.
pub(crate) fn checked_range(range: RangeInclusive<i64>) -> Result<RangeInclusive<i32>, Error> {
    let (low, high) = range.into_inner();
    if low > high {
        return Err(Error::EmptyRange { low, high });
    }
    Ok(checked_face(low)?..=checked_face(high)?)
}
