// A real server on loopback, and Chromium. With SCREENSHOTS=FOLDER, each screen is saved there.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { after } from "node:test";
import axe from "axe-core";
import { chromium } from "playwright-core";

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

const metadata = JSON.parse(execFileSync("cargo", ["metadata", "--no-deps", "--format-version=1"]));
export const binary = (name) => join(metadata.target_directory, "debug", name);

const onPath = (name) =>
  process.env.PATH.split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? onPath("chromium") ?? onPath("google-chrome"),
  args: ["--disable-gpu", "--disable-quic"],
});
after(() => browser.close());

/** A server with a data folder of its own, which stops with the test. */
export async function serve(t, ...flags) {
  const data = mkdtempSync(join(tmpdir(), "battleship-"));
  let child;
  const server = {
    data,
    async start() {
      const listen = server.url ? new URL(server.url).host : "127.0.0.1:0";
      child = spawn(
        binary("battleship-web"),
        ["--no-open", "--listen", listen, "--stop-after", "600", ...flags],
        {
          env: { ...process.env, BATTLESHIP_DATA_DIR: data },
          stdio: ["ignore", "pipe", "inherit"],
        },
      );
      const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
      server.url = (await lines.next()).value;
    },
    async kill() {
      if (child.kill("SIGKILL")) await once(child, "exit");
    },
  };
  await server.start();
  t.after(async () => {
    await server.kill();
    rmSync(data, { recursive: true });
  });
  return server;
}

/** A browser context of its own. An error in a script, or against the policy, fails the test. */
export async function visit(t, url, options = DESKTOP) {
  const context = await browser.newContext({ reducedMotion: "reduce", ...options });
  const errors = [];
  context.setDefaultTimeout(20_000);
  context.on("weberror", (event) => errors.push(event.error().stack));
  context.on(
    "console",
    (message) =>
      /Content.Security.Policy|Trusted/i.test(message.text()) && errors.push(message.text()),
  );
  t.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  const page = await context.newPage();
  await page.goto(url);
  return page;
}

export const press = (page, name) => page.getByRole("button", { name }).last().click();
export const heading = (page, name) => page.getByRole("heading", { level: 1, name }).waitFor();
export const tile = (page, board, name) =>
  page.getByRole("grid", { name: board }).locator(`[aria-label^="${name},"]`);
export const labels = (locator) => locator.evaluateAll((all) => all.map((it) => it.ariaLabel));

export async function choose(page, ...radios) {
  for (const name of radios) await page.getByRole("radio", { name, exact: true }).check();
}

/** Checks the screen for accessibility and for sideways overflow, in both themes. */
export async function inspect(page, name) {
  await page.evaluate(`globalThis.axe || (() => { ${axe.source} })()`);
  const { width } = page.viewportSize();
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    await page.locator(`html[data-theme=${colorScheme}]`).waitFor();
    if (process.env.SCREENSHOTS) {
      const path = join(process.env.SCREENSHOTS, `${name}-${width}-${colorScheme}.png`);
      await page.screenshot({ path, fullPage: true });
    }
    const { violations } = await page.evaluate(() =>
      globalThis.axe.run({ resultTypes: ["violations"] }),
    );
    const found = violations.map((it) => `${it.impact} ${it.id}: ${it.nodes[0].html}`);
    assert.deepEqual(found, [], `${name}, ${colorScheme}`);
  }
  assert.ok(
    (await page.evaluate(() => document.documentElement.scrollWidth)) <= width,
    `${name} overflows`,
  );
}

/** Makes one move at the first free tiles if it is this page's turn, and waits until it shows. */
export async function move(page) {
  const shots = await page.evaluate(() => {
    const free = () =>
      document.querySelector(
        "[data-live] :is([data-face=unshot], [data-face=water]):not([data-marked])",
      );
    const fire = document.querySelector(".firing .primary");
    if (!free()) return null;
    if (fire.hidden) free().click();
    while (!fire.hidden && fire.ariaDisabled === "true") free().click();
    if (!fire.hidden) fire.click();
    return document.querySelector(".log ol").start;
  });
  if (shots !== null)
    await page.locator(`.log ol:not([start="${shots}"])`).waitFor({ state: "attached" });
}

export async function playOut(...pages) {
  const deadline = Date.now() + 120_000;
  while (!(await pages[0].locator(".result").isVisible())) {
    assert.ok(Date.now() < deadline, "the game does not end");
    for (const page of pages) await move(page);
  }
  for (const page of pages) await page.locator(".result").waitFor();
}
