// Games between two browsers.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  DESKTOP,
  PHONE,
  heading,
  inspect,
  invite,
  join,
  labels,
  move,
  playOut,
  press,
  serve,
  tile,
  visit,
} from "./support.js";

async function restart(server, ...pages) {
  await server.kill();
  for (const page of pages) await page.locator(".notices").getByText("Trying again").waitFor();
  await server.start();
  for (const page of pages)
    await page.locator(".notices").getByText("Trying again").waitFor({ state: "hidden" });
}

const everyTile = (page) => labels(page.getByRole("gridcell"));

test("a desktop and a phone play through reloads, breaks and restarts", async (t) => {
  const server = await serve(t);
  const [host, link] = await invite(t, server, "Sea Battle 8x8", DESKTOP);
  await host.getByText("works only on this machine").waitFor();
  await inspect(host, "invitation");
  const [guest, late] = [await visit(t, link, PHONE), await visit(t, link)];
  await heading(guest, "Ada invites you");
  await inspect(guest, "join");
  await inspect(late, "join");
  await join(guest);
  await host.getByText("● here").waitFor();
  await join(late);
  await late.getByText("already taken the seat").waitFor();
  await late.reload();
  await heading(late, "no free seat");
  await inspect(late, "taken");

  await tile(guest, "Your fleet", "A1").tap();
  await guest.locator('[aria-label="A4, Battleship"]').waitFor();
  await restart(server, host, guest);
  await guest.reload();
  await guest.locator('[aria-label="A4, Battleship"]').waitFor();
  for (const page of [guest, host]) {
    await press(page, "Random");
    await page.locator(".tools .primary").click();
  }
  await heading(host, "Your turn");
  await heading(guest, "Ada's turn");
  assert.equal(await host.getByRole("button", { name: "Hint" }).count(), 0);

  await press(guest, "Links");
  const watching = await guest.getByLabel("For spectators").inputValue();
  await inspect(guest, "links");
  await press(guest, "Close");
  await late.goto(watching);
  for (let turn = 0; turn < 16; turn++) for (const page of [host, guest]) await move(page);
  await late.getByText("watching").waitFor();
  assert.equal(await late.locator("[data-face=afloat], .sea .ship:not([data-sunk])").count(), 0);
  await inspect(late, "watching");
  await inspect(guest, "friend");
  await inspect(host, "friend");

  const before = await everyTile(guest);
  await guest.context().setOffline(true);
  await guest.locator(".notices").getByText("Trying again").waitFor();
  await guest.context().setOffline(false);
  await restart(server, host, guest);
  // The invitation leads the guest back, and the start page the host.
  const secondTab = await guest.context().newPage();
  await secondTab.goto(link);
  await heading(secondTab, /turn/);
  assert.deepEqual(await everyTile(secondTab), before);
  await secondTab.close();
  await host.getByRole("link", { name: "Battleship" }).click();
  await host.getByRole("heading", { name: "Unfinished games" }).waitFor();
  await inspect(host, "unfinished");
  await host.getByRole("link", { name: "Against Bo" }).click();
  await heading(host, /turn/);

  await playOut(host, guest);
  await press(guest, "Rematch");
  await host.getByRole("button", { name: "Accept the rematch" }).waitFor();
  await restart(server, host, guest);
  await host.reload();
  await press(host, "Accept the rematch");
  for (const page of [guest, host]) {
    await press(page, "Random");
    await press(page, "Ready");
  }
  await heading(guest, "Your turn");
  await heading(late, "Bo's turn");
});

test("a game is claimed from a friend who stays away on their turn", async (t) => {
  const server = await serve(t, "--claim-after", "2");
  const [host, link] = await invite(t, server, "Shared board", PHONE);
  await inspect(host, "invitation");
  const guest = await visit(t, link);
  await join(guest);
  await heading(host, "Your turn");
  await guest.close();
  await host.getByText("○ away").waitFor();
  assert.equal(await host.getByText(/claim/i).locator("visible=true").count(), 0);
  await move(host);
  await host.getByRole("button", { name: "Claim the game" }).waitFor();
  await inspect(host, "claim");
  await press(host, "Claim the game");
  await heading(host, "Ada wins");
});

test("a link that is wrong says so", async (t) => {
  const server = await serve(t);
  const [host] = await invite(t, server, "Classic", DESKTOP);
  const page = await visit(t, host.url().slice(0, -4));
  await page.getByText("does not open this game").waitFor();
  await page.goto(`${server.url}#game=0000000000000000&invite=0`);
  await page.getByText("no such game").waitFor();
});

test("a game is called off, unless the friend has joined meanwhile", async (t) => {
  const server = await serve(t);
  const [host, link] = await invite(t, server, "Shared board", DESKTOP);
  await press(host, "Call it off");
  await join(await visit(t, link));
  await host.getByText("● here").waitFor();
  await press(host, "Call it off");
  await host.getByText("nothing was given up").waitFor();

  const [lonely] = await invite(t, server, "Classic", DESKTOP);
  await press(lonely, "Call it off");
  await press(lonely, "Call it off");
  await heading(lonely, "The game was called off");
});
