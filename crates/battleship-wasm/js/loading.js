// Finds and loads the WebAssembly module.

/** @import {Source} from "./index.d.ts" */
import { BattleshipError } from "./boundary.js";
import load, * as engine from "./engine.js";

/** @type {Promise<void> | undefined} */
let loading;
let isLoaded = false;

/** @returns {URL} */
function besideThisFile() {
  try {
    return new URL("./engine_bg.wasm", import.meta.url);
  } catch {
    // A CommonJS bundle has no `import.meta.url`.
    const error =
      "This bundle cannot find engine_bg.wasm by itself. Give `init` the path, the address or the bytes of battleship-rs/engine_bg.wasm.";
    throw new BattleshipError({ error });
  }
}

/**
 * @param {Source} source
 * @returns {URL | string | undefined} The file that it names, which `fetch` could not read.
 */
function fileOf(source) {
  if (typeof source !== "string" && !(source instanceof URL)) return undefined;
  if (/^file:/i.test(String(source))) return new URL(source);
  // On a page, a path is an address relative to that page.
  const isAddress = globalThis.location || /^(https?|data|blob):/i.test(String(source));
  return isAddress ? undefined : source;
}

/**
 * @param {Source} [source]
 * @returns {Promise<void>}
 */
async function start(source = besideThisFile()) {
  const file = fileOf(source);
  // The name is no literal, so that bundlers leave it alone.
  const files = "node:fs/promises";
  const fs = file && (await import(/* @vite-ignore */ /* webpackIgnore: true */ files));
  await load({ module_or_path: fs ? await fs.readFile(file) : source });
  isLoaded = true;
}

/**
 * Loads the module. Wait for it before any other call.
 * @param {Source} [source] By default, the file beside this one.
 * @returns {Promise<void>}
 */
export function init(source) {
  return (loading ??= start(source).catch((trouble) => {
    loading = undefined;
    throw trouble;
  }));
}

/** @returns {typeof engine} */
export function loaded() {
  if (!isLoaded) throw new BattleshipError({ error: "Call `await init()` first." });
  return engine;
}
