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

const told = (page, text) => page.locator(".told").getByText(text).waitFor();

test("a whole Russian game is followed in Cyrillic, through a slip and a reload", async (t) => {
  const layout = String(
    execFileSync(binary("battleship"), ["layout", "--rules", "russian", "--seed", "5"]),
  );
  const page = await open(t);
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

  async function mend() {
    const name = (await slipped).split(",")[0];
    assert.match(
      await tile(page, "Their fleet", name).getAttribute("aria-label"),
      /could be a slip/,
    );
    await inspect(page, "assistant-slip");
    await press(page, `${name} was really hit`);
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
  await page.locator('[aria-label^="C3, miss"]').waitFor();
  await page.reload();
  await press(page, "Redo");
  await page.locator('[aria-label^="C3, hit"]').waitFor();
});

test("with an own fleet and volleys it follows both sides, in two tabs", async (t) => {
  const page = await open(t, DESKTOP);
  await choose(page, "Salvo");
  await page.getByLabel("Follow their shots").check();
  await press(page, "Start");
  await page.locator("[data-face=afloat]").first().click();
  await told(page, /They fired at .*Answer: hit the/);
  await inspect(page, "assistant-own");
  const other = await page.context().newPage();
  await other.goto(page.url());
  await press(other, "Their fleet");
  assert.equal(await other.locator("[data-best]").count(), 5);
  await press(other, "Fewer shots");
  await told(other, "A new volley, of 4 shots.");
  await inspect(other, "assistant-volley");
  await page.getByRole("heading", { level: 1, name: /fire at( \w+ \(\d+%\),?){4}\.$/ }).waitFor();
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
    await choose(page, "Salvo");
    await page.getByLabel("Follow their shots").check();
    await press(page, "Start");
    await press(page, "Their fleet");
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
