// The static site's service worker: playing offline, and new versions.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import {
  PHONE,
  SITE,
  binary,
  choose,
  followAdvice,
  heading,
  host,
  inspect,
  move,
  playOut,
  press,
  visit,
} from "./support.js";

const skip = !SITE && "it needs SITE";
const isKept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const shots = (page) => page.locator(".log ol").getAttribute("start");

async function start(page, ...choices) {
  await choose(page, ...choices);
  await press(page, "Start");
  await heading(page, /turn/);
}

test("after one visit, a game and an assisted game are played offline", { skip }, async (t) => {
  const site = await host(t, SITE);
  const page = await visit(t, site.url, PHONE);
  const asked = [];
  page.context().on("request", (request) => asked.push(request.url()));
  await choose(page, "A friend, by link");
  await page.getByText("cargo run --release -p battleship-web").waitFor();
  await inspect(page, "no-server");
  await isKept(page);
  site.kill();
  await page.reload();
  await start(page, "Shared board", "The computer");
  await playOut(page);
  await page.goto(`${site.url}assistant.html`);
  await choose(page, "Russian paper game");
  await press(page, "Start");
  await heading(page, /^Fire at/);
  await followAdvice(
    page,
    String(execFileSync(binary("battleship"), ["layout", "--rules", "russian", "--seed", "1"])),
  );
  await heading(page, /^The fleet is sunk/);
  assert.deepEqual(
    asked.filter((url) => !url.startsWith(site.url)),
    [],
  );
});

test("two tabs share a game, which outlasts a new version", { skip }, async (t) => {
  const site = await host(t, SITE);
  const page = await visit(t, site.url);
  await start(page, "Solo");
  const other = await page.context().newPage();
  await other.goto(page.url());
  await heading(other, /turn/);
  for (const [tab, follower] of [
    [page, other],
    [other, page],
  ]) {
    await move(tab);
    await follower.locator(`.log ol[start="${await shots(tab)}"]`).waitFor({ state: "attached" });
  }
  await isKept(page);
  site.edit = (name, bytes) =>
    name === "offline.js"
      ? String(bytes).replace('DIGEST = "', 'DIGEST = "new')
      : name
        ? bytes
        : String(bytes).replace(">Scores<", ">New scores<");
  await page.evaluate(async () => {
    const replaced = new Promise(
      (resolve) => (navigator.serviceWorker.oncontrollerchange = resolve),
    );
    await (await navigator.serviceWorker.ready).update();
    await replaced;
  });
  await page.reload();
  await page.getByRole("link", { name: "New scores" }).waitFor();
  assert.deepEqual(
    [await shots(page), (await page.evaluate(() => caches.keys())).length],
    ["2", 1],
  );
});
