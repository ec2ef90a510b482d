// Two people at one screen see no fleet but their own, and a message counts once.

import assert from "node:assert/strict";
import { test } from "node:test";
import { choose, heading, loseAnswer, press, serve, tile, visit, ON_A_SERVER } from "./support.js";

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

test(
  "a shot that is sent twice, or whose answer is lost, counts once and shows no error",
  ON_A_SERVER,
  async (t) => {
    const page = await together(t, "Shared board");
    await page.route("**/actions?*", (route) => route.fetch().then(() => route.continue()), {
      times: 1,
    });
    const echo = page.waitForResponse((response) => response.status() === 409);
    await tile(page, "fleet", "1*1").click();
    await echo;
    await heading(page, "Player 2's turn");
    await loseAnswer(page, "**/actions?*");
    const asked = page.waitForResponse((response) => /games\/\w+(\?|$)/.test(response.url()));
    await tile(page, "fleet", "1*2").click();
    await (await asked).finished();
    await heading(page, "Player 1's turn");
    assert.equal(await page.locator(".log li").count(), 2);
    assert.equal(await page.getByRole("alert").textContent(), "");
  },
);
