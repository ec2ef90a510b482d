#!/usr/bin/env bash
# build.sh OUT writes OUT/battleship-rs-VERSION.tgz, the npm package, and OUT/site, the static page.
set -euo pipefail
fail() {
  echo "error: $*" >&2
  exit 1
}
[ $# = 1 ] || fail "give the folder to write to, as in: $0 dist"
for tool in cargo tar; do
  command -v $tool >/dev/null || fail "$tool is missing"
done
command -v sha256sum >/dev/null && sha256=sha256sum || sha256="shasum -a 256"
mkdir -p "$1"
out=$(cd "$1" && pwd)
cd "$(dirname "$0")"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

target=wasm32-unknown-unknown
built=${CARGO_TARGET_DIR:-$PWD/../../target}
toolchain=$(./toolchain.sh $target)
# RUSTFLAGS would be split at each space of the home folder's name.
flags=-Ctarget-feature=+simd128$'\x1f'--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}=cargo
PATH=$toolchain:$PATH CARGO_TARGET_DIR=$built/wasm CARGO_ENCODED_RUSTFLAGS=$flags \
  cargo build --quiet --locked --profile wasm --target $target --package battleship-wasm
cargo run --quiet --locked --package battleship-bindgen -- \
  "$built/wasm/$target/wasm/battleship_wasm.wasm" "$work/engine"

version=$(cargo pkgid --package battleship-wasm | sed 's/.*[#@]//')
mkdir "$work/package"
cp js/* README.md LICENSE-* "$work"/engine/{engine.js,engine_bg.wasm} "$work/package"
sed "s/VERSION/$version/" js/package.json >"$work/package/package.json"
tar -czf "$out/battleship-rs-$version.tgz" -C "$work" package

# The site is the page, the engine, and the modules that make a worker the page's host.
site=$work/site page=../battleship-page/page
mkdir "$site"
cp $page/*.{css,js,svg} js/boundary.js "$work"/engine/{engine.js,engine_bg.wasm} \
  site/{feed,register,storage,transport,worker}.js site/*.{png,webmanifest} "$site"
hashes=$(cd "$site" && $sha256 -- * | sed 's/^\([0-9a-f]*\) .\(.*\)/"\2": "\1",/' | tr -d '\n')
digest=$(cat $page/index.html site/{head.html,offline.js} "$site"/* | $sha256 | cut -c 1-16)
for name in index assistant rules scores; do
  sed '/name="color-scheme"/r site/head.html' $page/index.html | sed "s/DIGEST/$digest/" >"$site/$name.html"
done
sed "s/\"DIGEST\"/\"$digest\"/; s/FILE: \"HASH\"/$hashes/" site/offline.js >"$site/offline.js"

# Whatever else the user keeps in OUT/site stays, such as .git or CNAME.
if [ ! -e "$out/site/engine_bg.wasm" ]; then
  for file in "$site"/*; do
    theirs=$out/site/${file##*/}
    [ ! -e "$theirs" ] || fail "$theirs belongs to another site; move it, or give another folder"
  done
fi
mkdir -p "$out/site"
cp "$site"/* "$out/site"
# Only the type checker reads this.
cp "$work/engine/engine.d.ts" "$built/wasm"
echo "Wrote $out/battleship-rs-$version.tgz and $out/site"
