// Games at one screen.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import {
  DESKTOP,
  PHONE,
  binary,
  choose,
  heading,
  inspect,
  labels,
  move,
  playOut,
  press,
  serve,
  tile,
  visit,
  ON_A_SERVER,
} from "./support.js";

const LAYOUT = "8\nCarrier;3*2;3*6\nBattleship;5*6;8*6\nSubmarine;5*2;7*2\nDestroyer;1*7;1*8\n";
const file = (name, text, encoding) => ({
  name,
  mimeType: "text/plain",
  buffer: Buffer.from(text, encoding),
});

async function follow(page, link) {
  const [opened] = await Promise.all([
    page.context().waitForEvent("page"),
    page.getByRole("link", { name: link }).click(),
  ]);
  await opened.getByRole("heading", { level: 1 }).waitFor();
  return opened;
}

for (const [size, device] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  test(`a classic game against the computer, and all that follows it, on a ${size}`, async (t) => {
    const server = await serve(t);
    const page = await visit(t, server.url, device);
    await page.getByLabel("Your name").fill("Ada");
    await inspect(page, "start");
    await press(page, "Start");
    await heading(page, "Hide your fleet");
    await tile(page, "Your fleet", "B2").click();
    await page.locator('[aria-label="B6, Carrier"]').waitFor();
    await press(page, "Rotate");
    await tile(page, "Your fleet", "A4").click();
    await page.getByRole("alert").getByText("would overlap the Carrier").waitFor();
    await inspect(page, "placing");
    await press(page, "Random");
    await press(page, "Ready");
    await heading(page, "Your turn");
    assert.deepEqual(await labels(tile(page, "Your fleet", "B2")), ["B2, Carrier"]);
    assert.equal(await page.locator(".side:not([data-own]) .sea .ship").count(), 0);

    // No fleet sinks in so few shots.
    for (let turn = 0; turn < 16; turn++) {
      await heading(page, /Your turn|wins/);
      await move(page);
    }
    await heading(page, /Your turn|wins/);
    assert.match(
      await page.locator("#announcer").textContent(),
      /Ada fired at B6: .*Normal bot fired at/,
    );
    await inspect(page, "playing");
    await playOut(page);
    await heading(page, /wins in \d+ shots/);
    assert.equal(await page.locator(".sea .ship").count(), 10);
    await inspect(page, "result");

    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download")]);
    const env = { ...process.env, BATTLESHIP_DATA_DIR: server.data };
    const replayed = execFileSync(binary("battleship"), ["replay", await download.path()], {
      env,
      input: "",
    });
    assert.match(String(replayed), /Ada/);

    await press(page, "Replay");
    await page.getByText(/^Shot 0 of/).waitFor();
    await press(page, "Next");
    await page.getByText(/^Shot 1 of.*Ada fired at A1/).waitFor();
    await page.getByLabel("Show the ships").check();
    await page.getByRole("slider").fill("30");
    await page.getByText(/^Shot 30 of/).waitFor();
    await inspect(page, "replay");
    await press(page, "Back to the result");
    await press(page, "Review");
    await page.getByText(/Ada made \d+ hits? in/).waitFor();
    await inspect(page, "review");
    await press(page, "Back to the result");
    await press(page, "Rematch");
    await heading(page, "Hide your fleet");
  });

  test(`a shared game from a layout file enters the high scores, on a ${size}`, async (t) => {
    const page = await visit(t, (await serve(t)).url, device);
    await choose(page, "Shared board", "Someone at this screen");
    await page.getByLabel("Your name").fill("<b>Ada</b>");
    await page.getByLabel("The other's name").fill("Bo");
    await page.getByText("Options and layout").click();
    await page.getByLabel("Scoring").selectOption("compensated");
    await page
      .locator("[type=file]")
      .setInputFiles(file("bad.txt", LAYOUT.replace("1*8", "1*9").replace("Sub", "Sup")));
    await page.getByText("Line 5:").waitFor();
    assert.equal(await page.locator(".faults mark").last().textContent(), "1*9");
    await inspect(page, "options");
    await page.locator("[type=file]").setInputFiles(file("good.txt", `\ufeff${LAYOUT}`, "utf16le"));
    await page.getByText("good.txt places").waitFor();
    await press(page, "Start");
    await heading(page, "<b>Ada</b>'s turn");
    for (let turn = 0; turn < 44; turn++) await move(page);
    assert.deepEqual(await labels(tile(page, "fleet", "A7")), ["A7, Destroyer, sunk"]);
    await inspect(page, "shared");

    const rules = await follow(page, "Rules");
    await rules.getByText("Scoring is compensated").waitFor();
    await inspect(rules, "rules");
    await page.bringToFront();
    await playOut(page);
    await page.getByText("number 1 in the high scores").waitFor();
    const scores = await follow(page, "Scores");
    assert.match(
      await scores.getByRole("row").nth(1).textContent(),
      /^1(<b>Ada<\/b>|Bo)\d+.*8x8compensated$/,
    );
    await inspect(scores, "scores");
  });

  test(`two people pass one screen for a salvo game, on a ${size}`, async (t) => {
    const page = await visit(t, (await serve(t)).url, device);
    await choose(page, "Salvo", "Someone at this screen");
    await press(page, "Start");
    for (const name of ["Player 1", "Player 2"]) {
      await page.getByText(`Pass the screen to ${name}`).waitFor();
      assert.equal(await page.locator(".ship").count(), 0);
      await inspect(page, "curtain");
      await press(page, `I am ${name}`);
      await press(page, "Random");
      await press(page, "Ready");
    }
    await heading(page, "Player 1's turn, a volley of 5");
    await press(page, "My ships");
    await press(page, "I am Player 1");
    await page.locator(".sea .ship").nth(4).waitFor();
    await move(page);
    assert.equal(await page.locator("[data-face=afloat]").count(), 0);
    await press(page, "Hint");
    await page.getByText("chance of a ship, in percent").first().waitFor();
    for (const name of ["E5", "F6"]) await tile(page, "Player 1's fleet", name).click();
    await inspect(page, "volley");
    await press(page, "Resign");
    await inspect(page, "dialog");
    await press(page, "Resign");
    await heading(page, "Player 1 wins");
  });

  test(`the largest board fits a ${size}`, async (t) => {
    const page = await visit(t, (await serve(t)).url, device);
    await choose(page, "Russian paper game", "easy");
    await page.getByText("Options and layout").click();
    const resize = (size) =>
      page
        .getByLabel("Size")
        .fill(size)
        .then(() => page.getByLabel("Size").blur());
    await resize("27");
    await page.getByText("at most 26 rows").waitFor();
    await resize("26");
    await press(page, "Start");
    await press(page, "Random");
    await press(page, "Ready");
    await tile(page, "Easy bot's fleet", "Z26").click();
    await page.locator('[aria-label^="Z26,"][data-last]').first().waitFor();
    await inspect(page, "large");
  });
}

test("ships are dragged, by the mouse and by a finger", async (t) => {
  const { url } = await serve(t);
  for (const device of [DESKTOP, PHONE]) {
    const page = await visit(t, url, { ...device, viewport: { ...device.viewport, height: 1000 } });
    const touch = await page.context().newCDPSession(page);
    const drag = async (from, to) => {
      if (!device.hasTouch) return from.dragTo(to);
      const [start, end] = (await Promise.all([from, to].map((it) => it.boundingBox()))).map(
        (box) => ({ x: box.x + 12, y: box.y + 12 }),
      );
      const steps = { touchStart: [start], touchMove: [end], touchEnd: [] };
      for (const [type, touchPoints] of Object.entries(steps))
        await touch.send("Input.dispatchTouchEvent", { type, touchPoints });
    };
    await press(page, "Start");
    await drag(
      page.getByRole("button", { name: "Cruiser" }).locator(".ship"),
      tile(page, "Your", "C3"),
    );
    await page.getByRole("button", { name: "Cruiser at C3" }).waitFor();
    // Held by its last tile.
    await drag(tile(page, "Your", "C5"), tile(page, "Your", "G8"));
    await page.getByRole("button", { name: "Cruiser at G6" }).waitFor();
  }
});

test("a game is played by keyboard alone", async (t) => {
  const page = await visit(t, (await serve(t)).url);
  const keys = async (text) => {
    for (const key of text.split(" ")) await page.keyboard.press(key);
  };
  const tabTo = async (selector) => {
    for (let tabs = 0; (await page.locator(`${selector}:focus`).count()) === 0; tabs++) {
      assert.ok(tabs < 40, `${selector} is out of reach`);
      await keys("Tab");
    }
  };
  await heading(page, "Find the fleet");
  await tabTo("[name=rules]");
  await keys("ArrowRight ArrowRight ArrowRight");
  await tabTo("button.big");
  await keys("Enter");
  await heading(page, "Hide your fleet");
  await keys("r Enter ArrowRight Enter ArrowRight Enter ArrowRight Enter ArrowRight Enter");
  await page.locator('[aria-label="B5, Patrol Boat"]').waitFor();
  await tabTo(".tools .primary");
  await keys("Enter");
  await heading(page, "Your turn, a volley of 5");
  await keys("Home Space End Space PageDown Space Home Space ArrowUp Space f");
  await page.getByText("fired at I1").first().waitFor({ state: "attached" });
  const fired = await labels(page.locator(".side:not([data-own]) [data-last]"));
  assert.deepEqual(
    fired.map((it) => it.split(",")[0]),
    ["A1", "A10", "I1", "J1", "J10"],
  );
});

test("a solo game shows known water, and a dropped file's faults", async (t) => {
  const page = await visit(t, (await serve(t)).url, { ...DESKTOP, reducedMotion: "no-preference" });
  await choose(page, "Solo");
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["ten"], "notes.txt"));
    return transfer;
  });
  await page.locator("form").dispatchEvent("drop", { dataTransfer });
  await page.getByText("notes.txt was not read").waitFor();
  await press(page, "Remove it");
  await page.getByLabel("Spacing").selectOption("no-touch");
  await press(page, "Start");
  await heading(page, "Your turn");
  while ((await page.locator("[data-face=water]").count()) === 0) await move(page);
  await page.waitForFunction(() => document.getAnimations().length === 0);
  await inspect(page, "solo");
  await playOut(page);
  await press(page, "Play again");
  await heading(page, "Your turn");
});

test("a double click counts once, and rotating turns the ship that is meant", async (t) => {
  const page = await visit(t, (await serve(t)).url);
  const placed = (name) => page.locator(`[aria-label="${name}"]`).waitFor();
  await press(page, "Start");
  await tile(page, "Your", "C3").dblclick();
  await tile(page, "Your", "A1").click();
  await placed("A4, Battleship");
  await tile(page, "Your", "C5").click({ button: "right" });
  await placed("G3, Carrier");
  await tile(page, "Your", "G3").hover();
  await page.mouse.down();
  await tile(page, "Your", "I9").hover();
  await page.keyboard.press("r");
  await page.getByRole("button", { name: "now horizontal" }).waitFor();
  await page.mouse.up();
  await page.getByRole("button", { name: "Carrier at I5" }).waitFor();
});

test("a shot that is lost on its way can be fired again", ON_A_SERVER, async (t) => {
  const page = await visit(t, (await serve(t)).url);
  await choose(page, "Solo");
  await press(page, "Start");
  const held = new Promise((resolve) => page.route("**/actions?*", resolve, { times: 1 }));
  await tile(page, "fleet", "A1").click();
  await tile(page, "fleet", "B2").click();
  await page.getByText("still on its way").waitFor();
  await (await held).abort();
  await page.getByText("cannot be reached").waitFor();
  await tile(page, "fleet", "C3").click();
  await page.locator('[aria-label^="C3,"][data-last]').waitFor();
});
