//! Amounts of memory and of time, as people write them.

use std::time::Duration;

/// A size in megabytes, rounded down.
pub fn parse_megabytes(text: &str) -> Result<u64, String> {
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let number = number.trim().parse::<f64>().ok().filter(|&number| number > 0.0);
    match number.zip(bytes_in(&unit.to_ascii_lowercase())) {
        Some((number, bytes)) => Ok((number * bytes / 1e6) as u64),
        None => Err("write a size, such as 500MB or 1.5GiB".to_owned()),
    }
}

fn bytes_in(unit: &str) -> Option<f64> {
    Some(match unit {
        "b" => 1.0,
        "k" | "kb" => 1e3,
        "" | "m" | "mb" => 1e6,
        "g" | "gb" => 1e9,
        "t" | "tb" => 1e12,
        "ki" | "kib" => 1024.0,
        "mi" | "mib" => 1024_f64.powi(2),
        "gi" | "gib" => 1024_f64.powi(3),
        "ti" | "tib" => 1024_f64.powi(4),
        _ => return None,
    })
}

pub(crate) fn parse_seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.strip_suffix('s').unwrap_or(text).parse().ok();
    let duration = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.ok_or_else(|| "write a number of seconds, such as 30 or 0.5".to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes() {
        for (text, megabytes) in [
            ("500", 500),
            ("2G", 2000),
            ("1.5 GiB", 1610),
            ("100mib", 104),
            ("3000000B", 3),
            ("9kB", 0),
        ] {
            assert_eq!(parse_megabytes(text), Ok(megabytes), "{text}");
        }
        for text in ["", "G", "0", "-1G", "1,5G", "1Q", "1e3", "inf", "1GBs", "1é"] {
            assert!(parse_megabytes(text).is_err(), "{text}");
        }
    }
}
