// Two people at one screen see no fleet but their own, and a message counts once.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  choose,
  heading,
  loseAnswer,
  placeAtRandom,
  press,
  serve,
  tile,
  visit,
  ON_A_SERVER,
} from "./support.js";

const shown = (page) => page.locator("[data-face=afloat]").count();

async function together(t, game) {
  const page = await visit(t, (await serve(t)).url);
  await choose(page, game, "Someone at this screen");
  await press(page, "Start");
  return page;
}

test("no fleet shows until its owner has said that they hold the screen", async (t) => {
  const page = await together(t, "Classic");
  for (const name of ["Player 1", "Player 2"]) {
    await press(page, `I am ${name}`);
    await press(page, "Random");
    await page.locator(".sea .ship").nth(4).waitFor();
    await page.reload();
    await page.getByText(`Pass the screen to ${name}`).waitFor();
    assert.equal(await shown(page), 0);
    await press(page, `I am ${name}`);
    await page.locator(".sea .ship").nth(4).waitFor();
    await page.getByRole("button", { name: "Ready" }).dblclick();
  }
  await heading(page, "Player 1's turn");
  assert.equal(await page.getByRole("alert").textContent(), "");
  for (const leave of [() => page.reload(), () => tile(page, "Player 2's", "A1").click()]) {
    await press(page, "My ships");
    await press(page, "I am Player 1");
    await page.getByRole("button", { name: "Hide ships" }).waitFor();
    assert.equal(await shown(page), 17);
    await leave();
    await page.getByRole("button", { name: "My ships" }).waitFor();
    assert.equal(await shown(page), 0);
  }
  await press(page, "My ships");
  await page.getByText("Pass the screen to Player 2").waitFor();
  assert.equal(await shown(page), 0);
});

test("a screen reader is left nothing of the last player's placing", async (t) => {
  const page = await together(t, "Classic");
  await press(page, "I am Player 1");
  await tile(page, "Your fleet", "H2").click();
  await page.getByRole("log").getByText("Carrier at H2").waitFor({ state: "attached" });
  await placeAtRandom(page);
  await page.getByText("Pass the screen to Player 2").waitFor();
  assert.doesNotMatch(await page.locator("body").textContent(), /H2/);
});

/** Holds the page's actions back until the returned function is called. */
async function holdActions(page) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**/actions?*", (route) => released.then(() => route.continue()));
  return release;
}

async function showShips(page) {
  await press(page, "My ships");
  await press(page, "I am Player 1");
  await page.getByRole("button", { name: "Hide ships" }).waitFor();
  assert.equal(await shown(page), 17);
}

test("ships are hidden at once, though the server is slow or down", ON_A_SERVER, async (t) => {
  const server = await serve(t);
  const page = await visit(t, server.url);
  await choose(page, "Classic", "Someone at this screen");
  await press(page, "Start");
  await press(page, "I am Player 1");
  await press(page, "Random");
  await page.locator(".sea .ship").nth(4).waitFor();
  let release = await holdActions(page);
  await press(page, "Ready");
  await page.locator(".curtain").waitFor();
  release();
  await press(page, "I am Player 2");
  await placeAtRandom(page);

  // The answer to a request from before has the fleet in it, and does not bring it back.
  await showShips(page);
  release = await holdActions(page);
  await press(page, "Hint");
  await press(page, "Hide ships");
  assert.equal(await shown(page), 0);
  release();
  await page.getByRole("button", { name: "Hint", pressed: true }).waitFor();
  assert.equal(await shown(page), 0);

  await showShips(page);
  await server.kill();
  await press(page, "Hide ships");
  assert.equal(await shown(page), 0);
});

test("a fleet does not stay on show while the start page loads", ON_A_SERVER, async (t) => {
  const page = await together(t, "Classic");
  await press(page, "I am Player 1");
  await press(page, "Random");
  await page.locator(".sea .ship").nth(4).waitFor();
  await page.route("**/setup", () => {});
  const asked = page.waitForRequest("**/setup");
  await page.getByRole("link", { name: "Battleship" }).click();
  await asked;
  assert.equal(await shown(page), 0);
});

test(
  "a shot that is sent twice, or whose answer is lost, counts once and shows no error",
  ON_A_SERVER,
  async (t) => {
    const page = await together(t, "Shared board");
    await page.route("**/actions?*", (route) => route.fetch().then(() => route.continue()), {
      times: 1,
    });
    const echo = page.waitForResponse((response) => response.status() === 409);
    await tile(page, "fleet", "A1").click();
    await echo;
    await heading(page, "Player 2's turn");
    await loseAnswer(page, "**/actions?*");
    const asked = page.waitForResponse((response) => /games\/\w+(\?|$)/.test(response.url()));
    await tile(page, "fleet", "A2").click();
    await (await asked).finished();
    await heading(page, "Player 1's turn");
    assert.equal(await page.locator(".log li").count(), 2);
    assert.equal(await page.getByRole("alert").textContent(), "");
  },
);
