# shellcheck shell=bash
# Source this from the repository's root, to have a `cargo` that builds for a browser.

wasm_target=wasm32-unknown-unknown

fail() {
  echo "error: $1" >&2
  exit 1
}

command -v cargo >/dev/null || fail "Rust is missing; install it from https://rustup.rs"

need_wasm_target() {
  if [[ -d $(rustc --print target-libdir --target "$wasm_target") ]]; then
    return
  fi
  local toolchain=$PWD/target/wasm-toolchain
  if [[ ! -d $toolchain/lib/rustlib/$wasm_target ]]; then
    if rustup target add "$wasm_target"; then
      return
    fi
    command -v micromamba >/dev/null ||
      fail "Rust's $wasm_target target is missing; install rustup or micromamba, which can fetch it"
    echo "rustup can't add $wasm_target, so conda-forge's Rust is used through micromamba." >&2
    micromamba create --quiet --yes --prefix "$toolchain" --channel conda-forge \
      rust=1.96 "rust-std-$wasm_target=1.96"
  fi
  export PATH=$toolchain/bin:$PATH
}
