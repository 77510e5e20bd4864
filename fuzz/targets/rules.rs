//! Rules files under libFuzzer. `fuzz/run` builds and starts it.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    loopwise_fuzz::rules::rules(bytes);
});
