// Leaving for another site and coming back, with the browser's back/forward cache. Playwright turns
// that cache off, so Puppeteer drives the page that leaves.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { CHROMIUM, invite, serve, ON_A_SERVER } from "./support.js";

async function open(t, url) {
  const browser = await puppeteer.launch({ ...CHROMIUM, args: [...CHROMIUM.args, "--no-sandbox"] });
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.goto(url);
  return page;
}

const click = (page, text) => page.locator(`:is(button, label)::-p-text(${text})`).click();

/** Returns a function that comes back, and tells how many tiles of ships showed at that moment. */
async function leave(t, page) {
  const elsewhere = createServer((_, response) => response.end("Another site"));
  await once(elsewhere.listen(0, "127.0.0.1"), "listening");
  t.after(() => elsewhere.close().closeAllConnections());
  await page.evaluate(() => {
    const count = () => (globalThis.shown = document.querySelectorAll("[data-face=afloat]").length);
    // This comes before `pageshow`, and only to a page from the cache.
    document.addEventListener("resume", count);
  });
  await page.goto(`http://localhost:${elsewhere.address().port}/`);
  return async () => {
    await page.goBack();
    const shown = await page.evaluate(() => globalThis.shown);
    assert.notEqual(shown, undefined, "the page did not come from the cache");
    return shown;
  };
}

test("Back from another site leads to the curtain", ON_A_SERVER, async (t) => {
  const page = await open(t, (await serve(t)).url);
  for (const text of ["Someone at this screen", "Start", "I am Player 1", "Random"])
    await click(page, text);
  await page.waitForSelector("[data-face=afloat]");
  const comeBack = await leave(t, page);
  assert.equal(await comeBack(), 0);
  await click(page, "I am Player 1");
  await page.waitForSelector("[data-face=afloat]");
});

test("a friend who leaves for another site is away until Back", ON_A_SERVER, async (t) => {
  const [host, link] = await invite(t, await serve(t), "Shared board");
  const guest = await open(t, link);
  await click(guest, "Join");
  await host.getByText("● here").waitFor();
  const comeBack = await leave(t, guest);
  await host.getByText("○ away").waitFor();
  await comeBack();
  await host.getByText("● here").waitFor();
});
