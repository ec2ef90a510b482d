// The package on Vite's development server. PROJECT is a folder where both are installed.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { visit } from "../../battleship-web/browser-tests/support.js";

const root = process.env.PROJECT;
writeFileSync(
  path.join(root, "index.html"),
  `<script type="module">
    import init, { odds } from "battleship-rs";
    const count = () => odds({ size: 3, fleet: [2] }).layouts;
    document.title = await init().then(count).catch(String);
  </script>`,
);

// The two versions look for the module in different ways.
for (const name of ["vite7", "vite8"]) {
  test(`the development server of ${name} loads the module`, async (t) => {
    const vite = await import(path.join(root, "node_modules", name, "dist/node/index.js"));
    const server = await vite.createServer({
      root,
      logLevel: "error",
      optimizeDeps: { force: true },
      server: { host: "127.0.0.1", port: 0 },
    });
    t.after(() => server.close());
    await server.listen();
    const page = await visit(t, server.resolvedUrls.local[0]);
    await page.waitForFunction("document.title");
    assert.equal(await page.title(), "12");
  });
}
