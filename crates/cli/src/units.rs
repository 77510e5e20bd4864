//! Amounts of memory and of time, as people write them.

use std::time::Duration;

/// A size in megabytes, rounded down.
pub(crate) fn parse_megabytes(text: &str) -> Result<u64, String> {
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let unit = unit.to_ascii_lowercase();
    let bytes = match unit.strip_suffix('b').unwrap_or(&unit) {
        "" if unit.is_empty() => Some(1e6),
        "" => Some(1.0),
        prefix => (1..).zip(["k", "m", "g", "t"]).find_map(|(power, letter)| {
            match prefix.strip_prefix(letter)? {
                "" => Some(1000_f64.powi(power)),
                "i" => Some(1024_f64.powi(power)),
                _ => None,
            }
        }),
    };
    let number = number.trim().parse::<f64>().ok().filter(|&number| number > 0.0);
    let megabytes = number.zip(bytes).map(|(number, bytes)| (number * bytes / 1e6) as u64);
    megabytes.ok_or_else(|| "write a size, such as 500MB or 1.5GiB".to_owned())
}

pub(crate) fn parse_seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.strip_suffix('s').unwrap_or(text).parse().ok();
    let duration = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.ok_or_else(|| "write a number of seconds, such as 30 or 0.5".to_owned())
}

/// No more exactly than an estimate deserves.
pub(crate) fn roughly(seconds: f64) -> String {
    let units = [(86_400.0, "days"), (3600.0, "hours"), (60.0, "minutes")];
    let (length, unit) =
        units.into_iter().find(|(length, _)| seconds >= 2.0 * length).unwrap_or((1.0, "seconds"));
    let count = (seconds / length).max(2.0);
    let step = 10_f64.powf(count.log10().floor());
    format!("{} {unit}", (count / step).round() * step)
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

    #[test]
    fn rough_times() {
        let times = [0.3, 37.0, 400.0, 50_000.0, 3e6].map(roughly);
        assert_eq!(times, ["2 seconds", "40 seconds", "7 minutes", "10 hours", "30 days"]);
    }
}
