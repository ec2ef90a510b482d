// What a player meets who comes back to the page, or reads it in large text.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  ON_A_SERVER,
  assertInView,
  choose,
  friends,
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

const home = (page) => page.getByRole("link", { name: "Battleship" }).click();
const layout = (text) => ({ name: "mine.txt", mimeType: "text/plain", buffer: Buffer.from(text) });

test("the last game's names and options come back, and a layout file goes with its game", async (t) => {
  const page = await visit(t, (await serve(t)).url);
  await choose(page, "Shared board", "Someone at this screen");
  await page.getByLabel("The other's name").fill("Bo");
  await page.getByText("Options and layout").click();
  await page.getByLabel("Size").fill("9");
  await page.getByLabel("Scoring").selectOption("More for the second player");
  await press(page, "Start");
  await heading(page, /turn/);
  await home(page);
  await page.reload();
  const value = (label) => page.getByLabel(label).inputValue();
  assert.deepEqual(await Promise.all(["The other's name", "Size", "Scoring"].map(value)), [
    "Bo",
    "9x9",
    "compensated",
  ]);

  await page.getByText("What a layout file looks like").click();
  await page.locator("[type=file]").setInputFiles(layout(await page.locator("pre").textContent()));
  await page.getByText("mine.txt places").waitFor();
  await inspect(page, "start-again");
  assert.doesNotMatch(await page.locator("form").innerText(), /no-touch|may-touch|`|--/);
  await choose(page, "Classic");
  await page.locator("form").getByText("mine.txt was for the other game").waitFor();
  await press(page, "Start");
  await page.locator(".curtain").waitFor();
});

test("the assistant's form tells when another game resets the size", async (t) => {
  const page = await visit(t, new URL("assistant.html", (await serve(t)).url).href);
  await page.getByText("Options", { exact: true }).click();
  await page.getByLabel("Size").fill("9");
  await press(page, "Start");
  await press(page, "New game");
  await choose(page, "Salvo");
  await page
    .locator("form")
    .getByText(/were reset.*Size/)
    .waitFor();
});

test(
  "a listed game has its date and shots, can be removed, and says when it cannot be had",
  ON_A_SERVER,
  async (t) => {
    const page = await visit(t, (await serve(t)).url);
    await choose(page, "Solo");
    await press(page, "Start");
    await heading(page, "Your turn");
    await move(page);
    await page.route("**/glance*", (route) => route.abort());
    await home(page);
    await page.getByText("Some of your games could not be loaded.").waitFor();
    await page.unroute("**/glance*");
    await press(page, "Try again");
    await page
      .locator(".recent")
      .getByText(/20\d\d.* · 1 shot$/)
      .waitFor();
    await press(page, /^Remove the game/);
    await page.getByRole("dialog").getByRole("button", { name: "Remove" }).click();
    await page.locator(".recent").waitFor({ state: "detached" });
    await page.reload();
    await heading(page, "Find the fleet");
    assert.equal(await page.locator(".recent").count(), 0);
  },
);

test(
  "a rematch offer shows in the list, and leaves a tab's title when it is taken back",
  ON_A_SERVER,
  async (t) => {
    const [host, guest] = await friends(t, await serve(t), "Shared board");
    await resign(guest);
    await host.locator(".result").waitFor();
    await host.evaluate(() => (document.hasFocus = () => false));
    await press(guest, "Rematch");
    await host.waitForFunction(() => document.title.includes("asks for a rematch"));
    await press(guest, "Take that back");
    await host.waitForFunction(() => !document.title.includes("rematch"));
    await home(host);
    await host.getByText("Finished games").waitFor();
    await press(guest, "Rematch");
    await host.locator(".recent").getByText("Bo asks for a rematch.").waitFor();
  },
);

test("Enter pressed twice on the last Ready fires no shot", async (t) => {
  const page = await visit(t, (await serve(t)).url);
  await choose(page, "Someone at this screen");
  await press(page, "Start");
  await press(page, "I am Player 1");
  await placeAtRandom(page);
  await press(page, "I am Player 2");
  await press(page, "Random");
  await page.locator(".tools .primary").press("Enter");
  await page.locator("[data-live]").waitFor();
  for (const key of ["Enter", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await page.locator("[data-last]").waitFor();
  assert.match(await page.locator(".log ol").textContent(), /^Player 1 fired at B1[^A]*$/);
});

test("a replay keeps its place over a reload, and names a whole volley", async (t) => {
  const page = await visit(t, (await serve(t)).url);
  await choose(page, "Salvo");
  await press(page, "Start");
  await placeAtRandom(page);
  await heading(page, "Your turn");
  await move(page);
  await heading(page, "Your turn");
  await resign(page);
  await press(page, "Replay");
  await page.getByText("Shot 0 of").waitFor();
  await press(page, "Next");
  await page.getByText("Shot 5 of").waitFor();
  await page.reload();
  const caption = await page.getByText("Shot 5 of").textContent();
  assert.deepEqual(caption.match(/A\d/g).sort(), ["A1", "A2", "A3", "A4", "A5"]);
});

test("in text of twice the size, no screen is wider than the phone", async (t) => {
  const { url } = await serve(t);
  const page = await visit(t, url, phone(390, 844));
  const fonts = await page.context().newCDPSession(page);
  await fonts.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
  const check = async (name) => {
    await inspect(page, `large-${name}`);
    await page.evaluate(() => scrollTo(0, 0));
    await assertInView(page, ".masthead :is(a, button)");
  };
  await choose(page, "Shared board", "Someone at this screen");
  await page.getByLabel("Your name").fill("Wolfeschlegelsteinhausenbergerdorff");
  await page.getByLabel("The other's name").fill("Featherstonehaugh-Cholmondeley");
  await check("start");
  await press(page, "Start");
  await page.locator("[data-live]").waitFor();
  await check("game");
  await playOut(page);
  await check("result");
  await page.goto(new URL("assistant.html", url).href);
  await heading(page, "Assistant");
  await check("assistant");

  await fonts.send("Page.setFontSizes", { fontSizes: { standard: 16 } });
  await page.goto(new URL("scores.html", url).href);
  await heading(page, "High scores");
  await inspect(page, "scores");
  await assertInView(page, "th");
});
