// What only the static site does.

import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PHONE, SITE, choose, heading, host, inspect, playOut, press, visit } from "./support.js";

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

test("what version 1 stored is still read", { skip }, async (t) => {
  const site = await host(t, SITE);
  const page = await visit(t, site.url);
  await heading(page, "Find the fleet.");
  const pinned = JSON.parse(readFileSync(new URL("site-v1.json", import.meta.url)));
  await page.evaluate(async ({ records, local }) => {
    Object.assign(localStorage, local);
    const opening = indexedDB.open("battleship", 1);
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const writing = opening.result.transaction("records", "readwrite");
    for (const [key, record] of Object.entries(records))
      writing.objectStore("records").put(record, key);
    await new Promise((resolve) => (writing.oncomplete = resolve));
  }, pinned);
  for (const [name, text] of [
    ["", "Against Hard bot"],
    ["scores.html", "Ada"],
    ["assistant.html", "E5: miss."],
  ]) {
    await page.goto(site.url + name);
    await page.getByText(text).first().waitFor();
  }
});
