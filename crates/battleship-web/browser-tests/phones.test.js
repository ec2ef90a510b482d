// Small screens: what matters is in view, and no board moves.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertInView,
  assertUncut,
  boxes,
  DESKTOP,
  choose,
  heading,
  inspect,
  invite,
  join,
  move,
  phone,
  placeAtRandom,
  press,
  resign,
  serve,
  tile,
  visit,
} from "./support.js";

/** The first volley hits every ship, which makes the longest summary. */
const FLEET = "10\nCarrier A1 V\nBattleship A2 V\nDestroyer A3 V\nSubmarine A4 V\nPatrol Boat A5 V";
const SIZES = [phone(320, 568), phone(390, 844), phone(844, 340), phone(667, 320), DESKTOP];

for (const device of SIZES) {
  const size = Object.values(device.viewport).join("x");

  test(`at ${size} both boards are in view, and stay where they are`, async (t) => {
    const server = await serve(t);
    const [host, link] = await invite(t, server, "Salvo", device);
    await inspect(host, "inviting");
    const whilePlacing = await boxes(host, ".board");
    const guest = await visit(t, link, device);
    await guest.getByLabel("Your name").fill("Wolfeschlegelsteinhausen ".repeat(4));
    await inspect(guest, "joining");
    await press(guest, "Join");
    await host.getByText("has joined").waitFor();
    assert.deepEqual(await boxes(host, ".board"), whilePlacing);
    await assertInView(guest, ".board");
    await assertUncut(guest, ".tools, .tools button");
    await inspect(guest, "placing");
    for (const page of [guest, host]) {
      await page
        .locator("[type=file]")
        .setInputFiles({ name: "fleet.txt", mimeType: "text/plain", buffer: Buffer.from(FLEET) });
      await page.locator(".tools .primary").click();
    }
    await host.evaluate(() => scrollTo(0, 0));
    await heading(host, "Your turn");

    const start = await boxes(host, ".board");
    await assertInView(host, ".board");
    for (let turn = 0; turn < 4; turn++) {
      for (const page of [host, guest]) {
        await heading(page, "Your turn");
        await move(page);
        assert.deepEqual(await boxes(host, ".board"), start);
        await assertUncut(host, ".last-turn, .subtitle");
      }
    }
    await heading(host, "Your turn");
    await inspect(host, "salvo");
    const [[letters], [seats]] = [await boxes(host, ".letters"), await boxes(host, ".seats")];
    const isClear = letters.top >= start[0].bottom || letters.right <= start[0].left;
    assert.ok(letters.top >= seats.bottom && isClear, "Letters is in the way");
    const [[fire], [target]] = [await boxes(host, ".fire"), start];
    assert.ok(fire.top >= target.bottom || fire.left >= target.right, "Fire covers the board");
    await move(host);
    await guest.goto("about:blank");
    await host.getByText("You may claim the game in").waitFor();
    assert.deepEqual(await boxes(host, ".board"), start);
    await inspect(host, "away");
    await press(host, "Links");
    await host.getByRole("dialog").waitFor();
    await inspect(host, "links");
    await press(host, "Close");
    await resign(host);
    await heading(host, "wins!");
    await assertUncut(host, "h1");
    await inspect(host, "result");
    for (const view of ["Replay", "Review"]) {
      await press(host, view);
      await host.locator(".past :is(.caption:not(:empty), table)").waitFor();
      await inspect(host, view.toLowerCase());
      await host.goBack();
    }
    await host.getByRole("link", { name: "Battleship" }).click();
    await heading(host, "Find the fleet");
    await inspect(host, "start");
  });

  test(`at ${size} a shared board is in view, and two boards at one screen stay put`, async (t) => {
    const server = await serve(t);
    const [host, link] = await invite(t, server, "Shared board", device);
    await join(await visit(t, link));
    await heading(host, "Your turn");
    await assertInView(host, ".board");
    await inspect(host, "shared");

    const page = await visit(t, server.url, device);
    await choose(page, "Salvo", "Someone at this screen");
    await press(page, "Start");
    await inspect(page, "curtain");
    for (const name of ["Player 1", "Player 2"]) {
      await press(page, `I am ${name}`);
      await placeAtRandom(page);
    }
    await heading(page, "Player 1's turn");
    const tops = () =>
      page
        .locator(".board")
        .evaluateAll((all) => all.map((it) => it.getBoundingClientRect().top + scrollY));
    const start = await tops();
    for (let turn = 0; turn < 8; turn++) await move(page);
    assert.deepEqual(await tops(), start);
    await inspect(page, "together");
  });
}

test("a column is hidden only with a sign, and a ship is dragged by its name", async (t) => {
  const { url } = await serve(t);
  for (const [size, isHidden] of [
    ["12", false],
    ["14", true],
  ]) {
    const page = await visit(t, url, phone(320, 1000));
    await page.getByText("Options and layout").click();
    await page.getByLabel("Size").fill(size);
    await page.getByLabel("Size").blur();
    await press(page, "Start");
    await heading(page, "Hide your fleet");
    if (isHidden) await page.getByText("Scroll sideways").waitFor();
    else await assertUncut(page, ".board-frame");

    const touch = await page.context().newCDPSession(page);
    const ends = [page.locator(".tray").getByText("Cruiser"), tile(page, "Your", "C3")];
    const [from, to] = (await Promise.all(ends.map((it) => it.boundingBox()))).map(({ x, y }) => ({
      x: x + 8,
      y: y + 8,
    }));
    await touch.send("Input.synthesizeScrollGesture", {
      ...from,
      xDistance: to.x - from.x,
      yDistance: to.y - from.y,
      gestureSourceType: "touch",
    });
    await page.getByRole("button", { name: /Cruiser at [B-D]/ }).waitFor();
  }
});
