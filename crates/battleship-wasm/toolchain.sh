#!/usr/bin/env bash
# toolchain.sh TARGET... prints the folder of a cargo that can build for each, and installs one if it can.
set -euo pipefail
has() {
  for target in "${@:2}"; do
    [ -d "$("$1/rustc" --print target-libdir --target "$target" 2>/dev/null)" ] || return 1
  done
}
usual=$(dirname "$(type -P cargo)")
conda=${XDG_CACHE_HOME:-$HOME/.cache}/battleship-targets
if has "$usual" "$@"; then
  echo "$usual"
elif has "$conda/bin" "$@"; then
  echo "$conda/bin"
elif rustup target add "$@" >/dev/null 2>&1; then
  echo "$usual"
elif command -v micromamba >/dev/null; then
  # Where rustup cannot add targets, conda-forge has a toolchain with them.
  [ -d "$conda" ] && verb=install || verb=create
  micromamba $verb --quiet --yes --prefix "$conda" --channel conda-forge rust=1.96.0 "${@/#/rust-std-}" >&2
  echo "$conda/bin"
else
  echo "error: Rust's standard library for $* is missing; add it with: rustup target add $*" >&2
  exit 1
fi
