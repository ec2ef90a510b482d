// The package as a bundler's development server loads it.
//
// Up to version 7, Vite's server moves the package's scripts to a folder `deps` and leaves the module
// behind. It does find the module by the package's name.

import { init } from "./loading.js";

export * from "./index.js";

/**
 * @param {import("./index.d.ts").Source} [source]
 * @returns {Promise<void>}
 */
export default function initInDevelopment(source) {
  const isLeftBehind =
    import.meta.url &&
    new URL("./engine_bg.wasm", import.meta.url).href.endsWith("/deps/engine_bg.wasm");
  if (isLeftBehind) source ??= new URL("battleship-rs/engine_bg.wasm", import.meta.url);
  return init(source);
}
