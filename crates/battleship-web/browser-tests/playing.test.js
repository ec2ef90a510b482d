// Slips of the hand, other keyboards, and the browser's own buttons.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  DESKTOP,
  PHONE,
  choose,
  friends,
  heading,
  move,
  placeAtRandom,
  playOut,
  press,
  resign,
  serve,
  tile,
  visit,
  ON_A_SERVER,
} from "./support.js";

const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
const cyrillic = (page, key, code) =>
  page.locator(":focus").dispatchEvent("keydown", { key, code, bubbles: true });

async function rulesText(page) {
  const href = await page.getByRole("link", { name: "Rules" }).getAttribute("href");
  const rules = await page.context().newPage();
  await rules.goto(new URL(href, page.url()).href);
  return rules.locator("article").textContent();
}

test("known water costs no shot, and a screen reader hears each shot once", async (t) => {
  const page = await visit(t, (await serve(t)).url);
  await choose(page, "Solo");
  await page.getByText("Options and layout").click();
  await page.getByLabel("Spacing").selectOption("no-touch");
  await press(page, "Start");
  await heading(page, "Your turn");
  while ((await page.locator("[data-face=water]").count()) === 0) await move(page);
  const shots = await page.locator(".log ol").getAttribute("start");
  await page.locator("[data-face=water]").first().click();
  await page.getByText("must be water, so no shot was spent").waitFor();
  assert.equal(await page.locator(".log ol").getAttribute("start"), shots);
  const told = await page.getByRole("log").locator("p").last().textContent();
  assert.equal(told.match(/fired at/g).length, 1);
});

test("Back leads from a replay to its result, whose slider follows Play", async (t) => {
  const page = await visit(t, (await serve(t)).url);
  await choose(page, "Solo");
  await press(page, "Start");
  await playOut(page);
  for (const view of ["Review", "Replay"]) {
    await press(page, view);
    await page.reload();
    await heading(page, view);
    await page.goBack();
    await heading(page, "wins");
  }
  await page.goForward();
  await press(page, "Play");
  await page.getByRole("slider").fill("3");
  await page.getByText(/^Shot 5 of/).waitFor();
  assert.ok(Number(await page.getByRole("slider").inputValue()) >= 5);
  await press(page, "Back to the result");
  await page.getByRole("button", { name: "Play again" }).dblclick();
  await heading(page, "Your turn");
  assert.equal(await page.getByRole("alert").textContent(), "");
  await resign(page);
  assert.equal(await page.locator(".sea .ship").count(), 0);
  assert.equal(await page.getByRole("button", { name: "Review" }).count(), 0);
});

test("a volley outlives a reload, and its keys work anywhere and in Russian", async (t) => {
  const page = await visit(t, (await serve(t)).url);
  await choose(page, "Salvo");
  await press(page, "Start");
  await page.getByRole("button", { name: "now horizontal" }).focus();
  await cyrillic(page, "к", "KeyR");
  await page.getByRole("button", { name: "now vertical" }).waitFor();
  await placeAtRandom(page);
  for (const name of ["A1", "B2", "C3", "D4", "E5"]) await tile(page, "bot's fleet", name).click();
  await page.reload();
  await page.getByRole("button", { name: "(5 of 5)" }).waitFor();
  await page.getByRole("button", { name: "Hint" }).focus();
  await cyrillic(page, "а", "KeyF");
  await page.locator('[aria-label^="E5,"][data-last]').first().waitFor();
});

test("the start panel tells what it drops, and its Rules link has the layout's size", async (t) => {
  const page = await visit(t, (await serve(t)).url);
  await page.getByText("Options and layout").click();
  await page.getByLabel("Spacing").selectOption("corners");
  await choose(page, "Shared board");
  await page.locator("form").getByText("reset to this game's own: Spacing").waitFor();
  const layout = "7\nCarrier A1 H\nBattleship B1 H\nSubmarine C1 H\nDestroyer D1 H";
  await page.locator("[type=file]").setInputFiles(file("seven.txt", layout));
  await page.getByText("seven.txt places").waitFor();
  assert.match(await rulesText(page), /board of 7x7/);
  await page.locator("[type=file]").setInputFiles(file("huge.txt", " ".repeat(20_000)));
  await page.getByText("huge.txt is too large").waitFor();
  assert.equal(await page.getByText("seven.txt").count(), 0);
});

test("a game's Rules link has its rules and no token", async (t) => {
  const page = await visit(t, (await serve(t)).url);
  await choose(page, "Russian paper game");
  await press(page, "Start");
  await heading(page, "Hide your fleet");
  const href = await page.locator('#rules-link[href*="russian"]').getAttribute("href");
  assert.doesNotMatch(href, /token|game=/);
  assert.match(await rulesText(page), /Russian paper game, 10x10.*never touch/s);
});

test("a game outlasts its rematch, with its replay, review and download", async (t) => {
  const server = await serve(t);
  const page = await visit(t, server.url);
  await choose(page, "Shared board", "Someone at this screen");
  await press(page, "Start");
  await tile(page, "fleet", "B3").click();
  await heading(page, "Player 2's turn");
  await resign(page);
  const result = await page.getByRole("heading", { level: 1 }).textContent();
  await press(page, "Rematch");
  await page.getByText("game 2").waitFor();
  await page.goto(server.url);
  await page.getByRole("link", { name: /game 2/ }).waitFor();
  await page.getByRole("link", { name: /game 1/ }).click();
  await heading(page, result);
  assert.equal(await page.getByRole("button", { name: "Rematch" }).count(), 0);
  const downloaded = page.waitForEvent("download");
  await press(page, "Download");
  assert.equal(JSON.parse(readFileSync(await (await downloaded).path())).match.seats.length, 2);
  await press(page, "Replay");
  await press(page, "Next");
  await page.locator(".caption").getByText("B3").waitFor();
  await press(page, "Back to the result");
  await press(page, "Review");
  await page.getByRole("cell", { name: "B3" }).waitFor();
});

test("a finger that goes on tapping after the last shot presses no button", async (t) => {
  const page = await visit(t, (await serve(t)).url, PHONE);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await choose(page, "Solo");
  await press(page, "Start");
  await heading(page, /turn/);
  await playOut(page);
  const again = page.getByRole("button", { name: "Play again" });
  const { x, y, width, height } = await again.boundingBox();
  await again.evaluate((it) => (it.onclick = () => (globalThis.wasPressed = true)));
  const tapAfter = async (pause) => {
    await page.clock.runFor(pause);
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    return page.evaluate(() => Boolean(globalThis.wasPressed));
  };
  for (const pause of [300, 700, 700]) assert.equal(await tapAfter(pause), false);
  assert.equal(await tapAfter(1100), true);
});

test("letters are each browser's own, and outlast a reload", ON_A_SERVER, async (t) => {
  const [host, guest] = await friends(t, await serve(t), "Russian paper game", DESKTOP, DESKTOP);
  await placeAtRandom(host, guest);
  await guest.getByRole("radio", { name: "cyrillic" }).check();
  await host
    .getByRole("gridcell", { name: /^G2, not shot/ })
    .first()
    .click();
  await host.locator(".log").getByText("G2").waitFor({ state: "attached" });
  await guest.reload();
  await guest.locator(".log").getByText("Б7").waitFor({ state: "attached" });
  assert.equal(await guest.getByRole("gridcell", { name: /^К10,/ }).count(), 2);
});
