// What lies between a page and its server: a proxy, an outage, and a phone's sleep.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer, request } from "node:http";
import { test } from "node:test";
import { friends, heading, move, playOut, serve } from "./support.js";

/** A reverse proxy as the manual's: it passes sockets on, and names the server as the host. */
async function proxy(t) {
  const [upgraded, state] = [new Set(), {}];
  const forward = ({ method, url, headers }) =>
    request(new URL(url, state.target), {
      method,
      headers: { ...headers, host: new URL(state.target).host },
    });
  const server = createServer((asked, answer) => {
    const onward = forward(asked).on("error", () => answer.writeHead(502).end());
    onward.on("response", (got) => got.pipe(answer.writeHead(got.statusCode, got.headers)));
    asked.pipe(onward);
  });
  server.on("upgrade", (asked, page) => {
    const onward = forward(asked).on("error", () => page.destroy());
    page.on("error", () => {});
    onward.on("upgrade", (got, inner, head) => {
      const headers = Object.entries(got.headers).map(([name, value]) => `${name}: ${value}\r\n`);
      page.write(`HTTP/1.1 101 Switching Protocols\r\n${headers.join("")}\r\n`);
      page.write(head);
      inner.on("error", () => page.destroy());
      page.pipe(inner).pipe(page);
      upgraded.add([page, inner]);
    });
    onward.end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => {
    for (const socket of [...upgraded].flat()) socket.destroy();
    server.close().closeAllConnections();
  });
  return Object.assign(state, {
    url: `http://localhost:${server.address().port}/`,
    /** The first socket falls silent, and neither end is told. */
    cutFirst() {
      const [[page, inner]] = upgraded;
      page.unpipe(inner);
      inner.unpipe(page);
    },
  });
}

async function behindProxy(t, ...flags) {
  const front = await proxy(t);
  front.target = (await serve(t, "--url", front.url, ...flags)).url;
  return [front, ...(await friends(t, front, "Shared board"))];
}

test("a whole game is played through a proxy", async (t) => {
  const [front, host, guest] = await behindProxy(t);
  assert.ok(guest.url().startsWith(front.url));
  await playOut(host, guest);
});

test("a page that was frozen for minutes, with its socket dead, catches up", async (t) => {
  const [front, host, guest] = await behindProxy(t, "--idle-time", "3");
  await move(host);
  await heading(guest, "Your turn");
  const session = await host.context().newCDPSession(host);
  await session.send("Debugger.enable");
  await Promise.all([
    new Promise((paused) => session.once("Debugger.paused", paused)),
    session.send("Debugger.pause"),
  ]);
  front.cutFirst();
  await guest.getByText("○ away").waitFor();
  await move(guest);
  await guest.getByText("You may claim the game in").waitFor();
  await session.send("Debugger.disable");
  await host.clock.setSystemTime(Date.now() + 10 * 60_000);
  await heading(host, "Your turn");
  await guest.getByText("● here").waitFor();
  await move(host);
  await heading(guest, "Your turn");
});

test("an outage is announced, and no socket is tried until the server is back", async (t) => {
  const server = await serve(t);
  const [host] = await friends(t, server, "Shared board");
  let sockets = 0;
  host.on("websocket", () => sockets++);
  await server.kill();
  await host.getByRole("log").getByText("The connection is lost").waitFor();
  for (let probes = 0; probes < 3; probes++) await host.waitForEvent("requestfailed");
  assert.equal(sockets, 0);
  await server.start();
  await host.getByRole("log").getByText("The connection is back").waitFor();
  assert.equal(sockets, 1);
});
