// The assistant's page, at the size of a phone.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import {
  DESKTOP,
  PHONE,
  binary,
  choose,
  followAdvice,
  heading,
  inspect,
  phone,
  placeAtRandom,
  press,
  serve,
  tile,
  visit,
} from "./support.js";

async function open(t, device = PHONE) {
  const page = await visit(t, (await serve(t)).url, device);
  await page.getByRole("link", { name: "Playing on paper?" }).click();
  await heading(page, "Assistant");
  return page;
}

async function withOwnFleet(page, first) {
  await choose(page, "Salvo");
  await page.getByLabel("Follow their shots").check();
  await choose(page, first);
  await press(page, "Next: place my fleet");
  await tile(page, "Your fleet", "A1").click();
  await page.getByText("at A1").first().waitFor();
  await placeAtRandom(page);
  await page.locator(".assistant").waitFor();
}

const settled = (page) => page.locator("[aria-busy=false]").waitFor();
const told = (page, text) => page.locator(".told").getByText(text).waitFor();

test("a whole Russian game is followed in Cyrillic, through a slip and a reload", async (t) => {
  const layout = String(
    execFileSync(binary("battleship"), ["layout", "--rules", "russian", "--seed", "5"]),
  );
  const page = await open(t, phone(390, 844));
  await choose(page, "Russian paper game");
  await page.getByLabel("Letters").selectOption("cyrillic");
  await inspect(page, "assistant-start");
  await press(page, "Start");
  await heading(page, /^Fire at [А-К]\d/);
  let slipped;
  await followAdvice(page, layout, (shot, answer) => {
    if (shot === "question") return mend();
    if (slipped || answer !== "Hit") return answer;
    slipped = page.locator("[aria-selected=true]").getAttribute("aria-label");
    return "Miss";
  });
  await heading(page, /^The fleet is sunk/);
  await inspect(page, "assistant-over");
  await page.locator("[data-face=water]").first().tap();
  assert.equal(await page.getByRole("button", { name: "Miss" }).count(), 0);
  await press(page, "Start another game");
  assert.ok(await page.getByRole("radio", { name: "Russian paper game" }).isChecked());

  async function mend() {
    const name = (await slipped).split(",")[0];
    assert.match(
      await tile(page, "Their fleet", name).getAttribute("aria-label"),
      /could be a slip/,
    );
    await inspect(page, "assistant-slip");
    await tile(page, "Their fleet", name).tap();
    assert.ok((await page.locator(".question button").count()) <= 3);
    await press(page, `${name} was a hit, not a miss`);
    await page.locator("[aria-busy=false]").waitFor();
    await page.reload();
    await heading(page, /^Fire at/);
  }
});

test("a tile is corrected, a ship is asked for, and the keyboard does it all", async (t) => {
  const page = await open(t);
  await press(page, "Start");
  await heading(page, "Fire at E5");
  for (const [name, answer] of [
    ["C3", "Miss"],
    ["F7", "Miss"],
    ["A1", "Hit"],
    ["A2", "Hit"],
  ]) {
    await tile(page, "Their fleet", name).tap();
    await press(page, answer);
    await told(page, `${name}: ${answer.toLowerCase()}.`);
  }
  await inspect(page, "assistant");
  await tile(page, "Their fleet", "A2").press("ArrowRight");
  await page.keyboard.press("Enter");
  await page.keyboard.press("s");
  await page.getByRole("button", { name: "Submarine" }).waitFor();
  await inspect(page, "assistant-ship");
  await page.keyboard.press("Enter");
  await told(page, "A3: sank the Cruiser. It had 3 tiles.");
  await tile(page, "Their fleet", "C3").tap();
  await press(page, "Hit");
  await told(page, "Corrected C3: hit.");
  await press(page, "Undo");
  await told(page, "Took back the correction of C3.");
  await page.reload();
  await press(page, "Redo");
  await page.locator('[aria-label^="C3, hit"]').waitFor();
  await page.getByText("History").click();
  await page.getByText("You fired at F7: miss.").waitFor();
  await choose(page, "columns");
  await page.locator('[aria-label^="G6, miss"]').waitFor();

  // The game stays until another has started, and the start page tells of it.
  await press(page, "New game");
  await page.getByRole("link", { name: "Battleship" }).click();
  await page.getByRole("link", { name: "Go on with your game on paper" }).click();
  await page.locator('[aria-label^="G6, miss"]').waitFor();
});

test("with an own fleet and volleys it follows both sides, in two tabs", async (t) => {
  const page = await open(t, DESKTOP);
  await withOwnFleet(page, "They do");
  await tile(page, "Your fleet", "A1").click();
  await told(page, "They fired at A1. Answer: hit the Carrier.");
  await inspect(page, "assistant-own");
  const other = await page.context().newPage();
  await other.goto(page.url());
  await press(other, "Their fleet");
  assert.equal(await other.locator("[data-best]").count(), 5);
  await press(other, "Fewer shots");
  await told(other, "Your volleys now have 4 shots.");
  await inspect(other, "assistant-volley");
  await told(page, "They fired at A1.");
  await press(page, "Their fleet");
  assert.equal(await page.locator("[data-best]").count(), 4);
});

test("a salvo game with an own fleet is followed to its end on a phone", async (t) => {
  const page = await open(t, phone(390, 844));
  await withOwnFleet(page, "They do");
  await heading(page, "Their turn. Tap the tile that they call.");
  await inspect(page, "assistant-their-turn");
  for (let volley = 0; !(await page.getByText("They win.").first().isVisible()); volley++) {
    assert.ok(volley < 5, "17 hits take four volleys");
    for (let shot = 0; shot < 5 && (await page.locator("[data-face=afloat]").count()); shot++) {
      await page.locator("[data-face=afloat]").first().tap();
      await settled(page);
    }
    if (volley === 0) {
      await heading(page, "Tell them these answers.");
      assert.equal(await page.locator(".to-answer li").count(), 5);
      await inspect(page, "assistant-answers");
    }
    if (volley === 3) continue;
    await press(page, "Next: my turn");
    if (volley === 0) await inspect(page, "assistant-my-volley");
    while (await page.getByRole("button", { name: "Miss" }).isVisible()) {
      await press(page, "Miss");
      await settled(page);
    }
  }
  await inspect(page, "assistant-lost");
});

test("a double click answers once, and keys and the rules' link work after a reload", async (t) => {
  const page = await open(t, DESKTOP);
  await choose(page, "Sea Battle 8x8");
  await press(page, "Start");
  await page.getByRole("button", { name: "Miss" }).dblclick({ delay: 200 });
  await told(page, "miss.");
  await page.reload();
  await told(page, "miss.");
  await page.keyboard.press("x");
  await told(page, "hit.");
  assert.equal(await page.locator("[data-face=miss]").count(), 1);
  assert.match(
    await page.getByRole("link", { name: "Rules" }).getAttribute("href"),
    /sea-battle-8/,
  );
});

for (const device of [phone(320, 568), phone(390, 844)]) {
  test(`at ${device.viewport.width} px the board stays where it is, with all said`, async (t) => {
    const page = await open(t, device);
    await withOwnFleet(page, "I do");
    const measure = () =>
      page.evaluate(() => {
        const [heading, map] = document.querySelector(".assistant").children;
        return [map.offsetTop, heading.scrollHeight - heading.clientHeight];
      });
    const [top] = await measure();
    for (let shot = 0; shot < 7; shot++) {
      if (shot < 5) await press(page, "Miss");
      else await page.locator("[data-face=afloat]").first().click();
      await page.locator("[aria-busy=false]").waitFor();
      assert.deepEqual(await measure(), [top, 0]);
    }
    await inspect(page, "assistant-both");
  });
}
