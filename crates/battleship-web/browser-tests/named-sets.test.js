// Every named set on a phone, upright and on its side.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertInView,
  boxes,
  choose,
  heading,
  inspect,
  move,
  phone,
  placeAtRandom,
  playOut,
  press,
  resign,
  serve,
  visit,
} from "./support.js";

const PLAYED_TO_THE_END = ["Portuguese paper game", "Planes"];
const [UPRIGHT, ON_ITS_SIDE] = [phone(390, 844), phone(844, 390)];

const overlap = (one, other) =>
  one.left < other.right &&
  other.left < one.right &&
  one.top < other.bottom &&
  other.top < one.bottom;

async function assertUncovered(page, cover, selector) {
  for (const one of await boxes(page, cover))
    for (const other of await boxes(page, selector))
      assert.ok(!overlap(one, other), `${cover} covers ${selector}`);
}

for (const device of [UPRIGHT, ON_ITS_SIDE]) {
  const size = Object.values(device.viewport).join("x");

  test(`at ${size} the board is whole and still in every named set`, async (t) => {
    const { url } = await serve(t);
    const page = await visit(t, url, device);
    const chips = page.locator("[data-name=rules] span");
    await chips.first().waitFor();
    const games = await chips.allTextContents();
    assert.equal(games.length, 12);
    for (const game of games) {
      const name = game.toLowerCase().replaceAll(/\W+/g, "-");
      await page.goto(url);
      await choose(page, "Classic", "easy", game);
      await press(page, "Start");
      await page.locator(".game .board").first().waitFor();
      if (await page.locator(".placing").count()) {
        await assertInView(page, ".board, .tools");
        if (PLAYED_TO_THE_END.includes(game)) await inspect(page, `${name}-placing`);
        await placeAtRandom(page);
      }
      await heading(page, "Your turn");
      const start = await boxes(page, ".board");
      for (let turn = 0; turn < 2; turn++) {
        await move(page);
        await heading(page, "Your turn");
        assert.deepEqual(await boxes(page, ".board"), start, game);
      }
      await assertInView(page, ".board, .last-turn, .fire");
      await assertUncovered(page, ".fire", ".board, .side:not([data-own]) .fleet");
      if (device === ON_ITS_SIDE) await assertInView(page, ".side:not([data-own]) .fleet");
      assert.equal(await page.locator(".rows span").first().textContent(), "A");
      if (PLAYED_TO_THE_END.includes(game)) {
        await inspect(page, name);
        await playOut(page);
        await inspect(page, `${name}-result`);
      } else if (game !== "Solo") await resign(page);
      assert.deepEqual(await boxes(page, ".board"), start, `${game}, at its end`);
      await assertUncovered(page, ".result", ".side:not([data-own]) .board");
    }
  });
}

test("on its side, the last ship of a long tray is in view with the whole board", async (t) => {
  const page = await visit(t, (await serve(t)).url, ON_ITS_SIDE);
  await choose(page, "Russian paper game");
  await press(page, "Start");
  await page.locator(".tray button").last().scrollIntoViewIfNeeded();
  await assertInView(page, ".board, .tray button:last-child");
  await inspect(page, "long-tray");
});

test("two players turn the phone after a shot, and both boards are whole and still", async (t) => {
  const page = await visit(t, (await serve(t)).url, UPRIGHT);
  await choose(page, "Someone at this screen");
  await press(page, "Start");
  for (const name of ["Player 1", "Player 2"]) {
    await press(page, `I am ${name}`);
    await placeAtRandom(page);
  }
  await page.locator("[data-live]").waitFor();
  await move(page);
  await page.waitForFunction(() => scrollY > 0);
  await page.setViewportSize(ON_ITS_SIDE.viewport);
  await assertInView(page, ".board, .last-turn");
  const start = await boxes(page, ".board");
  await move(page);
  await page.waitForTimeout(1000);
  assert.deepEqual(await boxes(page, ".board"), start);
  await inspect(page, "two-players");
});
