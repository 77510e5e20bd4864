//! Packs a block into a Zstandard frame: with the C library or, for a browser, in pure Rust.

#[cfg(target_family = "wasm")]
pub(super) use in_pure_rust::Compressor;
#[cfg(not(target_family = "wasm"))]
pub(super) use with_c::Compressor;

#[cfg(not(target_family = "wasm"))]
mod with_c {
    use std::io;

    use zstd::zstd_safe::CParameter;

    pub(in crate::table) struct Compressor(zstd::bulk::Compressor<'static>);

    impl Compressor {
        pub(in crate::table) fn new() -> io::Result<Self> {
            let mut compressor = zstd::bulk::Compressor::new(3)?;
            // Among a few distinct values, short matches are chance, and cost more than they save.
            compressor.set_parameter(CParameter::MinMatch(5))?;
            Ok(Self(compressor))
        }

        pub(in crate::table) fn compress(&mut self, bytes: &[u8]) -> io::Result<Vec<u8>> {
            self.0.compress(bytes)
        }
    }
}

#[cfg(any(test, target_family = "wasm"))]
mod in_pure_rust {
    use std::io;

    use ruzstd::encoding::{CompressionLevel, compress_to_vec};

    pub(in crate::table) struct Compressor;

    impl Compressor {
        pub(in crate::table) fn new() -> io::Result<Self> {
            Ok(Self)
        }

        pub(in crate::table) fn compress(&mut self, bytes: &[u8]) -> io::Result<Vec<u8>> {
            Ok(compress_to_vec(bytes, CompressionLevel::Fastest))
        }
    }
}

#[test]
fn the_c_library_reads_what_pure_rust_wrote() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut compressor = in_pure_rust::Compressor::new().unwrap();
    for _ in 0..300 {
        let greatest = rng.u8(..) >> rng.u8(..8);
        let bytes = Vec::from_iter((0..rng.usize(1..20_000)).map(|_| rng.u8(..=greatest)));
        let frame = compressor.compress(&bytes).unwrap();
        assert_eq!(zstd::bulk::decompress(&frame, bytes.len()).unwrap(), bytes);
    }
}
