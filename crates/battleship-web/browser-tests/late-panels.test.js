// Set-up forms, used faster than the server describes them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { choose, heading, press, serve, visit } from "./support.js";

/** Holds back the panel for `rules`, until what it returns is called. */
async function holdPanel(page, rules) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**/api/setup", async (route) => {
    if (route.request().postDataJSON().rules === rules) await released;
    await route.continue();
  });
  return release;
}

/** The start page, with the solo game's panel, which has no opponent. */
async function soloPanel(t) {
  const page = await visit(t, (await serve(t)).url);
  await choose(page, "Solo");
  await page.getByRole("group", { name: "Opponent" }).waitFor({ state: "hidden" });
  return page;
}

/** Starts the game, and returns what the page asks the server for. */
async function start(page, path, meanwhile = () => {}) {
  const asked = page.waitForRequest(`**/api/${path}`);
  await page.locator("button.big").click();
  meanwhile();
  return (await asked).postDataJSON();
}

test("a game started before its panel has come keeps its opponent, and is remembered", async (t) => {
  const page = await soloPanel(t);
  const release = await holdPanel(page, "salvo");
  await choose(page, "Salvo");
  const { rules, opponent } = await start(page, "games", release);
  assert.deepEqual([rules, opponent], ["salvo", "normal"]);
  await heading(page, /^Hide your fleet/);
  await page.goBack();
  await page.getByRole("radio", { name: "Salvo", checked: true }).waitFor();
});

test("no game starts while its panel cannot be had, and Start works once it can", async (t) => {
  const page = await soloPanel(t);
  const games = [];
  page.on("request", (request) => request.url().endsWith("/api/games") && games.push(request));
  await page.route("**/api/setup", (route) => route.abort());
  await choose(page, "Salvo");
  await page.getByText("The server cannot be reached.").first().waitFor();
  await press(page, "Start");
  await page.locator("button.big:not([aria-disabled])").waitFor();
  assert.deepEqual(games, []);
  await page.unroute("**/api/setup");
  assert.equal((await start(page, "games")).opponent, "normal");
});

test("an assistant started before its panel has come keeps the own fleet", async (t) => {
  const page = await visit(t, new URL("assistant.html", (await serve(t)).url).href);
  const own = page.getByLabel("Follow their shots");
  await own.check();
  await choose(page, "Solo");
  await own.waitFor({ state: "hidden" });
  const release = await holdPanel(page, "salvo");
  await choose(page, "Salvo");
  assert.equal((await start(page, "placing", release)).form.rules, "salvo");
});

test("the panel of an earlier choice does not replace that of a later one", async (t) => {
  const page = await visit(t, new URL("assistant.html", (await serve(t)).url).href);
  await page.getByLabel("Follow their shots").check();
  const release = await holdPanel(page, "solo");
  await choose(page, "Solo", "Salvo");
  await page.locator('#rules-link[href*="salvo"]').waitFor();
  const late = page.waitForEvent("requestfinished", (it) => it.postData()?.includes("solo"));
  release();
  await late;
  assert.equal((await start(page, "placing")).form.rules, "salvo");
});
