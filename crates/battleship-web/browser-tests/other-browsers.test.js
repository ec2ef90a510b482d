// A whole game with a friend, hosted in Firefox and in WebKit. The friend is in Chromium.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { join, makeMove, move, onPath, placeAtRandom, serve, visit } from "./support.js";

/** Each gives `open`, `evaluate`, `click` with the real pointer, and `screenshot` in base 64. */
const BROWSERS = { firefox, webkit };

async function firefox(t) {
  const executablePath = process.env.FIREFOX ?? onPath("firefox-esr") ?? onPath("firefox");
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    extraPrefsFirefox: {
      // The driver would turn off the very delay that users meet.
      "network.websocket.delay-failed-reconnects": true,
    },
  });
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.setViewport({ width: 1280, height: 800 });
  return {
    open: (url) => page.goto(url),
    evaluate: (script) => page.evaluate(script),
    click: (path) => page.click(`::-p-xpath(${path})`),
    screenshot: () => page.screenshot({ encoding: "base64" }),
  };
}

async function webkit(t) {
  const free = createServer().listen(0, "127.0.0.1");
  await once(free, "listening");
  const { port } = free.address();
  free.close();
  const driver = spawn("WebKitWebDriver", [`--port=${port}`, "--host=127.0.0.1"], {
    stdio: "ignore",
  });
  let session = "";
  const ask = async (path, body, method = body ? "POST" : "GET") => {
    const answer = await fetch(`http://127.0.0.1:${port}/session${session}${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await answer.json();
    assert.ok(answer.ok, value?.message);
    return value;
  };
  t.after(() => ask("", undefined, "DELETE").finally(() => driver.kill()));
  session = `/${(await until(() => ask("", { capabilities: {} }))).sessionId}`;
  return {
    open: (url) => ask("/url", { url }),
    evaluate: (script) => ask("/execute/sync", { script: `return (${script})()`, args: [] }),
    click: async (value) =>
      ask(`/element/${Object.values(await ask("/element", { using: "xpath", value }))}/click`, {}),
    screenshot: () => ask("/screenshot"),
  };
}

/** Tries until `attempt` gives something. */
async function until(attempt) {
  for (const deadline = Date.now() + 30_000; ; await sleep(50)) {
    try {
      const result = await attempt();
      assert.ok(result, String(attempt));
      return result;
    } catch (trouble) {
      if (Date.now() > deadline) throw trouble;
    }
  }
}

for (const name of (process.env.BROWSERS ?? "firefox").split(",")) {
  test(`a game with a friend is hosted in ${name}, through an outage`, async (t) => {
    const [server, host] = [await serve(t), await BROWSERS[name](t)];
    const click = (path) => until(() => host.click(path).then(() => true));
    const press = (label) => click(`//button[text()="${label}"]`);
    const shows = (text) =>
      until(async () =>
        (await host.evaluate(() => document.querySelector("main").innerText)).includes(text),
      );
    const save = async (screen) =>
      process.env.SCREENSHOTS &&
      writeFileSync(
        `${process.env.SCREENSHOTS}/${screen}-${name}.png`,
        await host.screenshot(),
        "base64",
      );

    await host.open(server.url);
    await click('//input[@value="friend"]');
    await press("Start, and get a link");
    const guest = await visit(
      t,
      await until(() => host.evaluate(() => document.querySelector(".link input").value)),
    );
    await join(guest);
    await shows("Bo has joined");
    await press("Random");
    await shows("at ");
    await save("placing");
    await press("Ready");
    await placeAtRandom(guest);
    await shows("Your turn");
    await click('//*[@data-live]//*[starts-with(@aria-label, "E5,")]');
    await shows("Bo's turn");

    await press("Resign");
    await shows("That ends the game");
    await save("dialog");
    assert.ok((await host.evaluate(() => document.querySelector("dialog").offsetHeight)) < 250);
    await press("Cancel");

    await server.kill();
    await shows("Trying again");
    await sleep(1000 * Number(process.env.OUTAGE_SECONDS ?? 2));
    await server.start();
    const back = Date.now();
    await until(() => host.evaluate(() => !document.querySelector(".notices").innerText));
    t.diagnostic(`back ${Date.now() - back} ms after the server`);

    for (const deadline = Date.now() + 120_000; !(await guest.locator(".result").isVisible());) {
      assert.ok(Date.now() < deadline, "the game does not end");
      await move(guest);
      await host.evaluate(makeMove);
    }
    await shows("wins in");
    await save("result");
  });
}
