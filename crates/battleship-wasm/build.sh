#!/usr/bin/env bash
# build.sh OUT writes OUT/battleship-rs-VERSION.tgz, the npm package, and OUT/site, the static page.
set -euo pipefail
fail() {
  echo "error: $*" >&2
  exit 1
}
[ $# = 1 ] || fail "give the folder to write to, as in: $0 dist"
for tool in cargo tar cksum; do
  command -v $tool >/dev/null || fail "$tool is missing"
done
mkdir -p "$1"
out=$(cd "$1" && pwd)
[ ! -e "$out/site" ] || [ -e "$out/site/engine_bg.wasm" ] || fail "$out/site is not ours to replace"
cd "$(dirname "$0")"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

target=wasm32-unknown-unknown
built=${CARGO_TARGET_DIR:-$PWD/../../target}
toolchain=$(./toolchain.sh $target)
PATH=$toolchain:$PATH CARGO_TARGET_DIR=$built/wasm RUSTFLAGS="-C target-feature=+simd128 \
  --remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}=cargo" \
  cargo build --quiet --locked --profile wasm --target $target --package battleship-wasm
cargo run --quiet --locked --package battleship-bindgen -- \
  "$built/wasm/$target/wasm/battleship_wasm.wasm" "$work/engine"

version=$(cargo pkgid --package battleship-wasm | sed 's/.*[#@]//')
mkdir "$work/package"
cp js/* README.md LICENSE-* "$work"/engine/{engine.js,engine_bg.wasm} "$work/package"
sed "s/VERSION/$version/" js/package.json >"$work/package/package.json"
tar -czf "$out/battleship-rs-$version.tgz" -C "$work" package

# The page of the server, with the files of site/ in the place of its transport.
site=$work/site
mkdir "$site"
cp ../battleship-web/page/* js/boundary.js "$work"/engine/{engine.js,engine_bg.wasm} "$site"
cp site/* "$site"
rm "$site"/{head.html,messages.js,types.js}
sed '/name="color-scheme"/r site/head.html' ../battleship-web/page/index.html >"$site/index.html"
for name in assistant rules scores; do
  cp "$site/index.html" "$site/$name.html"
done
files=$(cd "$site" && printf '"%s", ' *.{css,js,png,svg,wasm,webmanifest})
digest=$(cat "$site"/* | cksum | tr ' ' -)
sed "s/\"DIGEST\"/\"$digest\"/; s/\"FILES\"/$files/" site/offline.js >"$site/offline.js"
rm -rf "$out/site"
mv "$site" "$out/site"
chmod 755 "$out/site"
# Only the type checker reads this.
cp "$work/engine/engine.d.ts" "$built/wasm"
echo "Wrote $out/battleship-rs-$version.tgz and $out/site"
