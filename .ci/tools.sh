# shellcheck shell=bash
# Shared by the scripts in this folder, which source it.

# Installs exactly this version of a Cargo subcommand, unless it is there already.
# Any further arguments go to `cargo install`.
need_cargo_tool() {
  local name=$1
  local version=$2
  shift 2
  if [[ $(cargo "$name" --version 2>/dev/null) != "cargo-$name $version" ]]; then
    # The tool runs briefly, so a quick build saves more time than a fast program would.
    CARGO_PROFILE_DEV_DEBUG=false cargo install --locked --debug "cargo-$name@$version" "$@"
  fi
}
