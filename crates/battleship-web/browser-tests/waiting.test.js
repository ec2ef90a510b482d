// With a friend, nobody is left wondering.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  DESKTOP,
  friends,
  heading,
  inspect,
  invite,
  join,
  loseAnswer,
  move,
  press,
  resign,
  serve,
  visit,
} from "./support.js";

/** A headless page always counts as watched. This also counts the tones that it plays. */
const IN_THE_BACKGROUND = `
  document.hasFocus = () => Boolean(window.isWatched);
  window.tones = 0;
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (at) { window.tones++; start.call(this, at); };`;
const WITHOUT_STORAGE = `Object.defineProperty(window, "localStorage", { get() { throw new Error("blocked"); } })`;

const titled = (page, start) =>
  page.waitForFunction((start) => document.title.startsWith(start), start);

test("a tab in the background is told by its title, its icon and a sound", async (t) => {
  const device = { ...DESKTOP, script: IN_THE_BACKGROUND };
  const [host, guest] = await friends(t, await serve(t), "Shared board", device);
  const tones = () => host.evaluate(() => window.tones);
  await titled(host, "● Bo has joined");
  assert.equal(await host.locator("#icon").getAttribute("href"), "icon-news.svg");
  assert.equal(await tones(), 2);
  await move(host);
  assert.equal(await tones(), 3);
  await press(host, "Mute");
  await host.reload();
  await host.getByRole("button", { name: "Mute", pressed: true }).waitFor();
  await host.getByRole("heading", { level: 1, name: "Bo's turn" }).click();
  await heading(guest, "Your turn");
  await move(guest);
  await titled(host, "● Your turn");
  assert.equal(await tones(), 0);
  await resign(guest);
  await press(guest, "Rematch");
  await titled(host, "● Bo asks for a rematch");
  await host.evaluate(() => {
    window.isWatched = true;
    dispatchEvent(new Event("focus"));
  });
  await titled(host, "Bo resigned");
  assert.equal(await host.locator("#icon").getAttribute("href"), "icon.svg");
});

test("a rematch is offered during a replay, and a decline is told", async (t) => {
  const [host, guest] = await friends(t, await serve(t), "Shared board");
  await move(host);
  await resign(guest);
  await press(host, "Replay");
  await guest.getByRole("button", { name: "Rematch" }).dblclick();
  await host.locator(".notices").getByText("Bo asks for a rematch").waitFor();
  await inspect(host, "offer");
  await press(host, "Decline");
  await guest.locator(".result").getByText("Ada has declined the rematch").waitFor();
  await press(guest, "Rematch");
  await press(host, "Accept");
  await heading(host, "Bo's turn");
  await heading(guest, "Your turn");
});

test("the start page counts down with the other side, and then lists the loss", async (t) => {
  const [host, guest] = await friends(t, await serve(t, "--claim-after", "12"), "Shared board");
  await host.getByRole("link", { name: "Battleship" }).click();
  await host.getByText(/Your turn. Bo may claim the game in 0:[01]\d/).waitFor();
  await guest.getByText(/You may claim the game in 0:[01]\d/).waitFor();
  await guest.getByRole("button", { name: "Claim the game" }).waitFor();
  await host.reload();
  await host.getByText("Bo may claim the game now").waitFor();
  await press(guest, "Claim the game");
  await heading(guest, "Bo wins");
  await host.reload();
  await host.getByRole("heading", { name: "Finished games", exact: true }).waitFor();
  await inspect(host, "finished");
  await host.getByRole("link", { name: "Ada ran out of time. Bo wins!" }).click();
  await heading(host, "Bo wins");
});

test("the start page follows a rematch that was asked for", async (t) => {
  const [host, guest] = await friends(t, await serve(t), "Shared board");
  await resign(host);
  await press(host, "Rematch");
  await host.locator(".result").getByText("You have asked").waitFor();
  await host.getByRole("link", { name: "Battleship" }).click();
  await host.locator(".recent").getByText("You have asked for a rematch.").waitFor();
  await press(guest, "Accept");
  await heading(guest, "Your turn");
  await move(guest);
  await host.getByText("Your turn. Bo may claim the game in").waitFor();
});

test("a seat has its links in any browser, and an invitation leads its host back", async (t) => {
  const [host, link] = await invite(t, await serve(t), "Classic");
  const moved = await visit(t, host.url(), { ...DESKTOP, script: WITHOUT_STORAGE });
  await moved.reload();
  assert.equal(await moved.getByLabel("Send this link").inputValue(), link);
  await press(moved, "Links");
  const watcher = await visit(t, await moved.getByLabel("For spectators").inputValue());
  await watcher.getByText("watching").waitFor();
  await host.goto(link);
  await host.getByRole("link", { name: "Go back to your own seat" }).click();
  await heading(host, "Hide your fleet");
});

test("a guest whose answer is lost gets the seat, by trying again or by a reload", async (t) => {
  const server = await serve(t);
  for (const retry of [(page) => press(page, "Join"), (page) => page.reload()]) {
    const [, link] = await invite(t, server, "Classic");
    const guest = await visit(t, link, { ...DESKTOP, script: WITHOUT_STORAGE });
    await loseAnswer(guest, "**/join*");
    await join(guest);
    await guest.getByText("cannot be reached").waitFor();
    await retry(guest);
    await heading(guest, "Hide your fleet");
  }
});
