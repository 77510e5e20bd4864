//! Every reader of text under libFuzzer. `fuzz/run` builds and starts it.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    loopwise_fuzz::ring(bytes);
    loopwise_fuzz::dice(bytes);
    loopwise_fuzz::notation(bytes);
    loopwise_fuzz::dice_file(bytes);
    loopwise_fuzz::graph(bytes);
    loopwise_fuzz::chance::graph(bytes);
    loopwise_fuzz::endings_and_answers(bytes);
});
