// What the served page of earlier releases kept in the browser.

import assert from "node:assert/strict";
import { copyFileSync, readFileSync, rmSync } from "node:fs";
import { test } from "node:test";
import { DESKTOP, heading, press, serve, tilesWith, visit, ON_A_SERVER } from "./support.js";

const sample = (name) => new URL(`../tests/data/${name}`, import.meta.url);
const withStorage = (name) => ({
  ...DESKTOP,
  script: `if (location.host) Object.assign(localStorage, ${readFileSync(sample(name))})`,
});

test("what the second release kept in the browser is still read", ON_A_SERVER, async (t) => {
  const page = await visit(t, (await serve(t)).url, withStorage("storage-v1.json"));
  const asked = page.waitForRequest("**/games/74fe19205d286d73/glance*");
  await page.reload();
  assert.equal((await asked).headers().authorization, "Bearer d49f77203c01fadb98e8797933c478f6");
  assert.equal(await page.getByLabel("Your name").inputValue(), "Zoë");
  const checked = await page
    .locator(":checked[type=radio]")
    .evaluateAll((all) => all.map((it) => it.value));
  assert.deepEqual(checked, ["russian", "friend", "hard"]);
  await page.locator("html[data-theme=dark]").waitFor();
});

test("the third release's games and assistant open whole", ON_A_SERVER, async (t) => {
  const server = await serve(t);
  await server.kill();
  rmSync(`${server.data}/web.sqlite-wal`, { force: true });
  copyFileSync(sample("web-v1-third-release.sqlite"), `${server.data}/web.sqlite`);
  await server.start();
  const page = await visit(t, server.url, withStorage("storage-v1-third-release.json"));

  await page.getByRole("link", { name: "Against Bo" }).click();
  await heading(page, "Ada wins in 5 shots!");
  assert.equal(await tilesWith(page, 0, "struck"), "A4 B4 C4 D1 D2");
  assert.equal(await tilesWith(page, 1, "afloat", "struck"), "A1 A2 A3 C1 D1");
  assert.equal(await tilesWith(page, 1, "miss"), "B2 C3");

  await page.goto(server.url);
  await page.getByRole("link", { name: /Against Master bot.*game 2/ }).click();
  await heading(page, "Your turn");
  assert.equal(await tilesWith(page, 0, "hit"), "C2");
  assert.equal(await tilesWith(page, 1, "afloat", "struck"), "A3 B3 C2 C3 D2");

  await page.goto(`${server.url}assistant.html`);
  await heading(page, /^Their turn/);
  assert.equal(await tilesWith(page, 0, "struck"), "A9");
  assert.equal(
    await tilesWith(page, 0, "afloat"),
    "B9 C9 D9 E7 F7 F8 G7 G8 G9 H8 H9 I3 I4 I5 I8 J8",
  );
  await press(page, "Their fleet");
  await heading(page, /fire at F7/);
  assert.deepEqual(
    [await tilesWith(page, 0, "miss"), await tilesWith(page, 0, "hit")],
    ["E5", "F6"],
  );
});
