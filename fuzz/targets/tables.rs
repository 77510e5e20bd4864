//! The reader of tables and folders under libFuzzer. `fuzz/run 60 tables` builds and starts it.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    loopwise_fuzz::table::damaged(bytes);
    loopwise_fuzz::table::forged(bytes);
    loopwise_fuzz::folder::damaged(bytes);
    loopwise_fuzz::folder::forged(bytes);
    loopwise_fuzz::rules::forged_table(bytes);
});
