// What only the static site does.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  PHONE,
  SITE,
  choose,
  heading,
  host,
  inspect,
  move,
  playOut,
  press,
  resign,
  tile,
  tilesWith,
  visit,
} from "./support.js";

const skip = !SITE && "it needs SITE";

async function start(page, ...choices) {
  await choose(page, ...choices);
  await press(page, "Start");
  await heading(page, /turn/);
}

for (const [trouble, fault] of [
  [
    "blocked",
    "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError'); };",
  ],
  ["full", "IDBObjectStore.prototype.put = function () { this.transaction.abort(); };"],
]) {
  test(`where storage is ${trouble}, it says so and plays on`, { skip }, async (t) => {
    const site = await host(t, SITE);
    site.edit = (name, bytes) => (name === "storage.js" ? fault + bytes : bytes);
    const page = await visit(t, site.url, PHONE);
    await start(page, "Shared board", "Someone at this screen");
    await page.getByText("storage is full or blocked").waitFor();
    await inspect(page, "unkept");
    await playOut(page);
  });
}

/** Runs `script` in the worker that holds the games. */
const inWorker = (page, script) => page.workers()[0].evaluate(script);

test("games outlast the browser closing its connections to the storage", { skip }, async (t) => {
  const site = await host(t, SITE);
  const spy = `globalThis.connections = new Set();
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...given) {
      connections.add(this);
      return transaction.apply(this, given);
    };`;
  site.edit = (name, bytes) => (name === "storage.js" ? spy + bytes : bytes);
  const page = await visit(t, site.url);
  await start(page, "Solo");
  await inWorker(page, "connections.forEach((it) => it.close())");
  await move(page);
  await page.reload();
  await page.locator('.log ol[start="1"]').waitFor({ state: "attached" });
});

test("a game is not called missing while the storage cannot be read", { skip }, async (t) => {
  const page = await visit(t, (await host(t, SITE)).url);
  await start(page, "Solo");
  await inWorker(page, "indexedDB.open = () => { throw new DOMException('', 'UnknownError'); }; 0");
  await tile(page, "fleet", "A1").click();
  await page.getByText("storage cannot be read just now").waitFor();
  await inWorker(page, "delete indexedDB.open");
  await move(page);
});

test("the first game asks the browser to keep the storage", { skip }, async (t) => {
  const script =
    "self.asked = 0; if (location.host) navigator.storage.persist = async () => ++self.asked > 0";
  const page = await visit(t, (await host(t, SITE)).url, { ...PHONE, script });
  await heading(page, "Find the fleet.");
  assert.equal(await page.evaluate("asked"), 0);
  await start(page, "Solo");
  await move(page);
  assert.equal(await page.evaluate("asked"), 1);
});

test("what version 1 stored is still read", { skip }, async (t) => {
  const site = await host(t, SITE);
  const page = await visit(t, site.url);
  await heading(page, "Find the fleet.");
  const pinned = JSON.parse(readFileSync(new URL("site-v1.json", import.meta.url)));
  await page.evaluate(async ({ records, local }) => {
    Object.assign(localStorage, local);
    const opening = indexedDB.open("battleship", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("records");
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const writing = opening.result.transaction("records", "readwrite");
    for (const [key, record] of Object.entries(records))
      writing.objectStore("records").put(record, key);
    await new Promise((resolve) => (writing.oncomplete = resolve));
  }, pinned);
  const open = async (name) => {
    await page.goto(site.url);
    await page.getByRole("link", { name }).click();
  };
  const ships = () => tilesWith(page, 0, "afloat", "struck");

  await open("Against Hard bot");
  assert.equal(await tilesWith(page, 0, "miss"), "A1 E4");
  assert.equal(await ships(), "");
  await resign(page);
  assert.equal(await ships(), "D2 D3 D4 D5 D6 F2 F6 F7 G2 G4 G5 G6 G7 H2");

  await open("Ada and Ada Two");
  await heading(page, /^Ada wins/);
  assert.equal(await ships(), "B1 C1 D3 D4 D5 D6 D7 F2 G2 H2 H5 H6 H7 H8");
  assert.equal(await page.locator(".log ol").getAttribute("start"), "64");
  assert.deepEqual(await page.locator(".seat .count").allTextContents(), [
    "320 points",
    "290 points",
  ]);

  await page.goto(`${site.url}scores.html`);
  await page.getByRole("row", { name: /Ada.*320.*2026-12-29/ }).waitFor();
  await page.goto(`${site.url}assistant.html`);
  await heading(page, "Fire at F6");
  assert.equal(await tilesWith(page, 0, "miss"), "E5");
});
