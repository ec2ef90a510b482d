// Ships that are not straight, and islands.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  PHONE,
  choose,
  followAdvice,
  heading,
  inspect,
  placeAtRandom,
  press,
  serve,
  tile,
  tilesWith,
  visit,
} from "./support.js";

const afloat = (page) => tilesWith(page, 0, "afloat");
const shapes = (page, shape) => page.locator(`.sea > .ship[data-shape="${shape}"]`).waitFor();

test("a drawn ship is turned and mirrored by touch, and a bent one takes any shape", async (t) => {
  const page = await visit(t, (await serve(t)).url, PHONE);
  await page.getByText("Options and layout").click();
  await page.getByLabel("Fleet").fill("Hook xxx/x.., 4");
  await page.getByLabel("Islands").fill("E5 J1");
  await page.getByLabel("Bent ships").check();
  await press(page, "Start");
  await press(page, "Mirror");
  await tile(page, "fleet", "A1").tap();
  await shapes(page, "xxx/..x");
  assert.equal(await afloat(page), "A1 A2 A3 B3");

  assert.equal(await page.locator(".forms button").count(), 5);
  await page.locator('.forms button:has([data-shape="xx/xx"])').tap();
  await tile(page, "fleet", "D4").tap();
  await page
    .getByText(/island/)
    .first()
    .waitFor();
  await tile(page, "fleet", "G7").tap();
  await shapes(page, "xx/xx");
  await tile(page, "fleet", "A2").tap();
  await page.keyboard.press("r");
  await shapes(page, ".x/.x/xx");
  assert.equal(await afloat(page), "A2 B2 C1 C2 G7 G8 H7 H8");
  await inspect(page, "bent");

  await press(page, "Ready");
  await heading(page, "Your turn");
  assert.equal(await tilesWith(page, 0, "island"), "E5 J1");
  await page.locator("[data-live] [data-face=island]").first().tap();
  await page.getByText("That is an island.").waitFor();
});

test("the assistant finds three planes", async (t) => {
  const page = await visit(t, new URL("assistant.html", (await serve(t)).url).href, PHONE);
  await choose(page, "Planes");
  await press(page, "Start");
  const heads = ["1*3", "5*8", "10*3"];
  const bodies =
    "2*1 2*2 2*3 2*4 2*5 3*3 4*2 4*3 4*4 6*6 6*7 6*8 6*9 6*10 7*8 8*7 8*8 8*9 9*1 9*2 9*3 9*4 9*5 8*3 7*2 7*3 7*4";
  const answer = (shot, _, at) =>
    heads.includes(at) ? "Sunk" : bodies.split(" ").includes(at) ? "Hit" : "Miss";
  await page.getByText(/^What was the answer at/).waitFor();
  await followAdvice(page, "10", answer);
  await inspect(page, "assistant-planes");
  assert.equal(await page.locator(".fleet [data-sunk]").count(), 3);
  assert.ok((await page.locator("[data-face=miss]").count()) < 15);
});

test("the rules page draws the ships, and explains only what the game has", async (t) => {
  const { url } = await serve(t);
  const page = await visit(t, new URL("rules.html#rules=planes", url).href, PHONE);
  assert.match(await page.locator("pre").textContent(), /\. \. H \. \./);
  await inspect(page, "rules-planes");
  await page.goto(new URL("rules.html#rules=solo", url).href);
  await page.getByText("Sink it in as few shots").waitFor();
  assert.doesNotMatch(await page.locator("article").textContent(), /volley|Known water|letter/);
});

test("a review of planes does not ask for the likeliest tile", async (t) => {
  const page = await visit(t, (await serve(t)).url, PHONE);
  await choose(page, "Planes");
  await press(page, "Start");
  await placeAtRandom(page);
  await heading(page, "Your turn");
  await tile(page, "bot's fleet", "A1").tap();
  await page.locator('.log ol[start="2"]').waitFor({ state: "attached" });
  await press(page, "Resign");
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await page.locator(".result:not([data-resting])").waitFor();
  await press(page, "Review");
  await page
    .getByText(/The expert needs/)
    .first()
    .waitFor();
  assert.equal(await page.locator(".review h2").first().textContent(), "Your worst shots");
  assert.match(await page.locator("figcaption").first().textContent(), /A1 and missed.*told more/);
  await inspect(page, "review-planes");
});
