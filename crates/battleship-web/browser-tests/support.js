// A real server on loopback, and Chromium. With SCREENSHOTS=FOLDER, each screen is saved there.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import { after } from "node:test";
import axe from "axe-core";
import { chromium } from "playwright-core";

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const phone = (width, height) => ({
  viewport: { width, height },
  hasTouch: true,
  isMobile: true,
});
export const PHONE = phone(360, 740);

const metadata = JSON.parse(execFileSync("cargo", ["metadata", "--no-deps", "--format-version=1"]));
export const binary = (name) => path.join(metadata.target_directory, "debug", name);

export const onPath = (name) =>
  process.env.PATH.split(path.delimiter)
    .map((folder) => path.join(folder, name))
    .find(existsSync);
export const CHROMIUM = {
  executablePath: process.env.CHROMIUM ?? onPath("chromium") ?? onPath("google-chrome"),
  args: ["--disable-gpu", "--disable-quic"],
};
const browser = await chromium.launch(CHROMIUM);
after(() => browser.close());

/** With SITE=FOLDER, games are played on that static site, and those that need a server are skipped. */
export const SITE = process.env.SITE;
export const ON_A_SERVER = { skip: SITE && "it needs a server" };

const KINDS = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** A plain host of files, under a sub-path. Its `edit` may change what it serves. */
export async function host(t, folder) {
  const server = createServer((request, response) => {
    const name = /^\/some\/where\/([\w./-]*)$/.exec(request.url)?.[1];
    const file = name !== undefined && path.join(folder, name || "index.html");
    if (!file || !existsSync(file)) return response.writeHead(404).end();
    response.writeHead(200, {
      "Content-Type": KINDS[path.extname(file)] ?? "application/octet-stream",
    });
    response.end(site.edit(name, readFileSync(file)));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const kill = () => server.close().closeAllConnections();
  const site = {
    url: `http://127.0.0.1:${server.address().port}/some/where/`,
    edit: (_, bytes) => bytes,
    kill,
  };
  t.after(kill);
  return site;
}

/** A server with a data folder of its own, which stops with the test. */
export async function serve(t, ...flags) {
  if (SITE) return { ...(await host(t, SITE)), data: tmpdir() };
  const data = mkdtempSync(path.join(tmpdir(), "battleship-"));
  let child;
  const server = {
    data,
    async start() {
      const listen = server.url ? new URL(server.url).host : "127.0.0.1:0";
      child = spawn(
        binary("battleship-web"),
        ["--no-open", "--listen", listen, "--stop-after", "600", ...flags],
        {
          env: { ...process.env, BATTLESHIP_DATA_DIR: data },
          stdio: ["ignore", "pipe", "inherit"],
        },
      );
      const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
      server.url = (await lines.next()).value;
    },
    async kill() {
      if (child.kill("SIGKILL")) await once(child, "exit");
    },
  };
  await server.start();
  t.after(async () => {
    await server.kill();
    rmSync(data, { recursive: true });
  });
  return server;
}

/** A browser context of its own. An error in a script, or against the policy, fails the test. */
export async function visit(t, url, options = DESKTOP) {
  const context = await browser.newContext({ reducedMotion: "reduce", ...options });
  const errors = [];
  context.setDefaultTimeout(20_000);
  context.on("weberror", (event) => errors.push(event.error().stack));
  context.on(
    "console",
    (message) =>
      /Content.Security.Policy|Trusted/i.test(message.text()) && errors.push(message.text()),
  );
  t.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  if (options.script) await context.addInitScript(options.script);
  const page = await context.newPage();
  await page.goto(url);
  return page;
}

export const press = (page, name) => page.getByRole("button", { name }).last().click();
export const heading = (page, name) => page.getByRole("heading", { level: 1, name }).waitFor();
export const tile = (page, board, name) =>
  page.getByRole("grid", { name: board }).locator(`[aria-label^="${name},"]`);
export const labels = (locator) => locator.evaluateAll((all) => all.map((it) => it.ariaLabel));

export async function choose(page, ...radios) {
  for (const name of radios) {
    const radio = page.getByRole("radio", { name, exact: true, includeHidden: true });
    await radio.evaluate((it) => it.closest(".more-games")?.setAttribute("open", ""));
    await radio.check();
  }
}

/** Checks the screen for accessibility and for sideways overflow, in both themes. */
export async function inspect(page, name) {
  await page.evaluate(`globalThis.axe || (() => { ${axe.source} })()`);
  const { width, height } = page.viewportSize();
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    await page.locator(`html[data-theme=${colorScheme}]`).waitFor();
    await page.evaluate(() =>
      Promise.allSettled(
        document
          .getAnimations()
          .filter((it) => it instanceof CSSTransition)
          .map((it) => it.finished),
      ),
    );
    if (process.env.SCREENSHOTS) {
      const file = path.join(
        process.env.SCREENSHOTS,
        `${name}-${width}x${height}-${colorScheme}.png`,
      );
      await page.screenshot({ path: file });
    }
    const { violations } = await page.evaluate(() =>
      globalThis.axe.run({ resultTypes: ["violations"] }),
    );
    const found = violations.map((it) => `${it.impact} ${it.id}: ${it.nodes[0].html}`);
    assert.deepEqual(found, [], `${name}, ${colorScheme}`);
  }
  assert.ok(
    (await page.evaluate(() => document.documentElement.scrollWidth)) <= width,
    `${name} overflows`,
  );
}

/** Runs in a page. Returns the shots before its move, or `null` if it has none to make. */
export function makeMove() {
  const find = (face) =>
    document.querySelector(`[data-live] [data-face=${face}]:not([data-marked])`);
  const free = () => find("unshot") ?? find("water");
  const fire = document.querySelector(".fire");
  if (!free()) return null;
  if (fire.hidden) free().click();
  while (!fire.hidden && fire.ariaDisabled === "true") free().click();
  if (!fire.hidden) fire.click();
  return document.querySelector(".log ol").start;
}

/** Makes one move at the first free tiles if it is this page's turn, and waits until it shows. */
export async function move(page) {
  const shots = await page.evaluate(makeMove);
  if (shots !== null)
    await page.locator(`.log ol:not([start="${shots}"])`).waitFor({ state: "attached" });
}

export async function playOut(...pages) {
  const deadline = Date.now() + 120_000;
  while (!(await pages[0].locator(".result").isVisible())) {
    assert.ok(Date.now() < deadline, "the game does not end");
    for (const page of pages) await move(page);
  }
  for (const page of pages) await page.locator(".result").waitFor();
}

/** Plays a game on paper against `layout`, by the assistant's advice. `slip` may change an answer. */
export async function followAdvice(page, layout, slip = (_, answer) => answer) {
  const ships = layout
    .trim()
    .split("\n")
    .slice(1)
    .map((line) => new Set(line.split(";").slice(1)));
  for (let shot = 1; await page.getByText(/^What was the answer at/).isVisible(); shot++) {
    const at = await page
      .locator(".tile")
      .evaluateAll((all) => all.findIndex((it) => it.ariaSelected === "true"));
    const starred = `${Math.floor(at / 10) + 1}*${(at % 10) + 1}`;
    const ship = ships.find((tiles) => tiles.delete(starred));
    await press(page, slip(shot, !ship ? "Miss" : ship.size > 0 ? "Hit" : "Sunk", starred));
    await page.locator("[aria-busy=false]").waitFor();
    if (await page.locator(".question button").count()) await slip("question");
  }
}

export async function invite(t, server, game, device) {
  const host = await visit(t, server.url, device);
  await choose(host, game, "A friend, by link");
  await host.getByLabel("Your name").fill("Ada");
  await press(host, "Start");
  return [host, await host.getByLabel("Send this link").inputValue()];
}

export async function join(page) {
  await page.getByLabel("Your name").fill("Bo");
  await press(page, "Join");
}

export async function placeAtRandom(...pages) {
  for (const page of pages) {
    await press(page, "Random");
    await page.locator(".tools .primary").click();
  }
}

/** A host and a guest who has joined. */
export async function friends(t, server, game, hostDevice, guestDevice) {
  const [host, link] = await invite(t, server, game, hostDevice);
  const guest = await visit(t, link, guestDevice);
  await join(guest);
  await guest.locator(".game .board").first().waitFor();
  return [host, guest];
}

export async function resign(page) {
  await press(page, "Resign");
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await page.locator(".result").waitFor();
}

/** The names of the tiles of the page's board number `at` that have one of the `faces`. */
export async function tilesWith(page, at, ...faces) {
  const board = page.getByRole("grid").nth(at);
  await board.waitFor();
  const found = await labels(board.locator(faces.map((face) => `[data-face=${face}]`).join()));
  return found.map((label) => label.split(",")[0]).join(" ");
}

/** Lets the next request to `url` reach the server, and loses its answer. */
export function loseAnswer(page, url) {
  return page.route(url, (route) => route.fetch().then(() => route.abort()), { times: 1 });
}

export const boxes = (page, selector) =>
  page.locator(selector).evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON()));

export async function assertInView(page, selector) {
  const { width, height } = page.viewportSize();
  for (const box of await boxes(page, selector))
    assert.ok(
      box.left >= 0 && box.top >= 0 && box.right <= width && box.bottom <= height,
      `${selector}: ${JSON.stringify(box)}`,
    );
}

export async function assertUncut(page, selector) {
  const cut = await page
    .locator(selector)
    .evaluateAll((all) =>
      all
        .filter(
          (it) => it.scrollWidth > it.clientWidth + 1 || it.scrollHeight > it.clientHeight + 2,
        )
        .map((it) => it.textContent),
    );
  assert.deepEqual(cut, []);
}
