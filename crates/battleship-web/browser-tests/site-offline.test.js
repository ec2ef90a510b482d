// The static site's service worker: playing offline, and new versions.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, get } from "node:http";
import path from "node:path";
import { test } from "node:test";
import {
  PHONE,
  SITE,
  binary,
  choose,
  followAdvice,
  heading,
  host,
  inspect,
  move,
  playOut,
  press,
  visit,
} from "./support.js";

const skip = !SITE && "it needs SITE";
const isKept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const shots = (page) => page.locator(".log ol").getAttribute("start");

const digest = SITE && /DIGEST = "(.*)"/.exec(readFileSync(path.join(SITE, "offline.js")))[1];
/** Edits the files into those of a later version. */
const nextVersion = (name, bytes) =>
  ["", "offline.js"].includes(name)
    ? String(bytes).replace(digest, "next").replace(">Scores<", ">New scores<")
    : bytes;

/** A host of the site whose `answer` may reply to a request itself, and then returns something. */
async function fussyHost(t, answer) {
  const files = await host(t, SITE);
  const server = createServer((request, response) => {
    if (answer(request.url.replace("/some/where", ""), response)) return;
    get(new URL(request.url, files.url), (file) =>
      file.pipe(response.writeHead(file.statusCode, file.headers)),
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const kill = () => server.close().closeAllConnections();
  t.after(kill);
  return { url: `http://127.0.0.1:${server.address().port}/some/where/`, kill };
}

async function start(page, ...choices) {
  await choose(page, ...choices);
  await press(page, "Start");
  await heading(page, /turn/);
}

test("after one visit, a game and an assisted game are played offline", { skip }, async (t) => {
  const site = await host(t, SITE);
  const page = await visit(t, site.url, PHONE);
  const asked = [];
  page.context().on("request", (request) => asked.push(request.url()));
  await choose(page, "A friend, by link");
  await page.getByText("cargo run --release -p battleship-web").waitFor();
  await inspect(page, "no-server");
  await isKept(page);
  site.kill();
  await page.reload();
  await start(page, "Shared board", "The computer");
  await playOut(page);
  await page.goto(`${site.url}assistant.html`);
  await choose(page, "Russian paper game");
  await press(page, "Start");
  await heading(page, /^Fire at/);
  await followAdvice(
    page,
    String(execFileSync(binary("battleship"), ["layout", "--rules", "russian", "--seed", "1"])),
  );
  await heading(page, /^The fleet is sunk/);
  assert.deepEqual(
    asked.filter((url) => !url.startsWith(site.url.slice(0, -1))),
    [],
  );
});

test("two tabs share a game, which outlasts a new version", { skip }, async (t) => {
  const site = await host(t, SITE);
  const page = await visit(t, site.url);
  await start(page, "Solo");
  const other = await page.context().newPage();
  await other.goto(page.url());
  await heading(other, /turn/);
  for (const [tab, follower] of [
    [page, other],
    [other, page],
  ]) {
    await move(tab);
    await follower.locator(`.log ol[start="${await shots(tab)}"]`).waitFor({ state: "attached" });
  }
  await isKept(page);
  site.edit = nextVersion;
  await page.evaluate(async () => {
    const replaced = new Promise(
      (resolve) => (navigator.serviceWorker.oncontrollerchange = resolve),
    );
    await (await navigator.serviceWorker.ready).update();
    await replaced;
  });
  await page.reload();
  await page.getByRole("link", { name: "New scores" }).waitFor();
  assert.deepEqual(
    [await shots(page), (await page.evaluate(() => caches.keys())).length],
    ["2", 1],
  );
});

for (const name of ["", "other.html"]) {
  test(`another project at the same address shows at once: /${name}`, { skip }, async (t) => {
    const theirs = {
      [`/${name}`]: ["text/html", '<h1></h1><script src="main.js"></script>'],
      "/main.js": ["text/javascript", 'document.querySelector("h1").append("Another project")'],
    };
    let isReplaced = false;
    const site = await fussyHost(t, (file, response) => {
      if (!isReplaced) return undefined;
      const [kind, body] = theirs[file] ?? ["text/plain"];
      return response.writeHead(body ? 200 : 404, { "Content-Type": kind }).end(body);
    });
    const page = await visit(t, site.url);
    await isKept(page);
    isReplaced = true;
    await page.goto(site.url + name);
    await heading(page, "Another project");
    const left = await page.evaluate(async () => [
      ...(await navigator.serviceWorker.getRegistrations()).map((it) => it.scope),
      ...(await caches.keys()),
    ]);
    assert.deepEqual(left, []);
  });
}

for (const [trouble, answer] of [
  ["fails", (response) => response.writeHead(503).end()],
  ["never answers", () => true],
]) {
  test(`the site stays when its host ${trouble}`, { skip }, async (t) => {
    let isDown = false;
    const site = await fussyHost(t, (_, response) => isDown && answer(response));
    const page = await visit(t, site.url);
    await isKept(page);
    isDown = true;
    await page.reload();
    await start(page, "Solo");
  });
}

for (const late of ["main.js", ""]) {
  test(`a half-finished deploy is not kept: /${late} is late`, { skip }, async (t) => {
    const site = await host(t, SITE);
    const page = await visit(t, site.url);
    await isKept(page);
    site.edit = (name, bytes) => {
      if (name !== late) return nextVersion(name, bytes);
      return name ? 'import "./only-in-another-version.js";' : bytes;
    };
    const outcome = await page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      while (!["redundant", "activated"].includes(installing.state))
        await new Promise((resolve) => (installing.onstatechange = resolve));
      return installing.state;
    });
    assert.equal(outcome, "redundant");
    await page.reload();
    await heading(page, "Find the fleet.");
  });
}

test("on a host that redirects, every address of the page works offline", { skip }, async (t) => {
  const moved = { "": "/some/where/", "/": "/some/where/index.html" };
  const site = await fussyHost(
    t,
    (file, response) => moved[file] && response.writeHead(301, { Location: moved[file] }).end(),
  );
  const page = await visit(t, site.url);
  await isKept(page);
  site.kill();
  for (const url of [site.url, `${site.url}index.html`, site.url.slice(0, -1)]) {
    await page.goto(url);
    await heading(page, "Find the fleet.");
  }
});
