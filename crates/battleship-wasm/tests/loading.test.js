// The ways to load the module, from a project outside the checkout.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

const FILE = "node_modules/battleship-rs/engine_bg.wasm";
const node = (...args) => String(execFileSync(process.execPath, args)).trim();

for (const [kind, source] of Object.entries({
  "a relative path": JSON.stringify(FILE),
  "an absolute path": JSON.stringify(path.resolve(FILE)),
  "a file: address as text": JSON.stringify(pathToFileURL(FILE)),
  "a compiled module": `await WebAssembly.compile(fs.readFileSync("${FILE}"))`,
})) {
  test(`init takes ${kind}`, () => {
    const program = `import fs from "node:fs";
      import init, { odds } from "battleship-rs";
      await init(${source});
      console.log(odds({ size: 3, fleet: [2] }).layouts);`;
    assert.equal(node("--input-type=module", "--eval", program), "12n");
  });
}

test("in a CommonJS bundle, init rejects with advice, and then takes a path", async () => {
  // Such a bundle has an empty object in the place of `import.meta`.
  cpSync(path.dirname(FILE), "bundled", { recursive: true });
  for (const name of readdirSync("bundled").filter((name) => name.endsWith(".js"))) {
    const file = path.join("bundled", name);
    writeFileSync(file, String(readFileSync(file)).replaceAll("import.meta", "({})"));
  }
  const { default: init, odds } = await import(pathToFileURL("bundled/index.js"));
  await assert.rejects(init(), /Give `init` the path/);
  await init(FILE);
  assert.equal(odds({ size: 3, fleet: [2] }).layouts, 12n);
});
