//! Unpacks a block's Zstandard frame: with the C library if it is there, or else in pure Rust.

/// Fills the start of `planes`, and says how much of it. `None` if the frame is bad or too big.
#[cfg(all(feature = "tables", not(target_family = "wasm")))]
pub(super) fn decompress(frame: &[u8], planes: &mut [u8]) -> Option<usize> {
    thread_local! {
        /// Making one takes longer than unpacking a block does.
        static DECOMPRESSOR: std::cell::RefCell<zstd::bulk::Decompressor<'static>> =
            Default::default();
    }
    DECOMPRESSOR.with_borrow_mut(|zstd| zstd.decompress_to_buffer(frame, planes).ok())
}

#[cfg(any(not(feature = "tables"), target_family = "wasm"))]
pub(super) use in_pure_rust as decompress;

#[cfg(any(test, not(feature = "tables"), target_family = "wasm"))]
pub(super) fn in_pure_rust(frame: &[u8], planes: &mut [u8]) -> Option<usize> {
    ruzstd::decoding::FrameDecoder::new().decode_all(frame, planes).ok()
}

#[cfg(all(test, feature = "tables"))]
mod tests {
    use super::*;

    #[test]
    fn both_decoders_agree() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..200 {
            let greatest = rng.u8(..);
            let bytes = Vec::from_iter((0..rng.usize(1..5000)).map(|_| rng.u8(..=greatest)));
            let frame = zstd::bulk::compress(&bytes, 3).unwrap();
            for decoder in [decompress, in_pure_rust] {
                let mut planes = vec![0; bytes.len()];
                assert_eq!(decoder(&frame, &mut planes[1..]), None);
                assert_eq!(decoder(&frame[..frame.len() - 1], &mut planes), None);
                assert_eq!(decoder(&frame, &mut planes), Some(bytes.len()));
                assert_eq!(planes, bytes);
            }
        }
    }
}
