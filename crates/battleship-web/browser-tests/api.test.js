// The JSON API through the page's own transport. It runs against the server and the static site.

import assert from "node:assert/strict";
import { test } from "node:test";
import { serve, visit } from "./support.js";

async function open(t, form) {
  const page = await visit(t, (await serve(t)).url);
  let token = "";
  const ask = (path, body, method = body ? "POST" : "GET") =>
    page.evaluate(
      async ([path, request]) => {
        const response = await (await import("./transport.js")).carry(path, request);
        const file = response.headers.get("Content-Disposition");
        return { status: response.status, file, json: await response.json() };
      },
      [
        path,
        {
          method,
          body: JSON.stringify(body),
          headers: { Authorization: `Bearer ${token}`, "Content-Type": "application/json" },
        },
      ],
    );
  const { game, seat } = (await ask("games", form)).json;
  token = seat;
  return { ask, game: `games/${game}` };
}

test("each refusal has its status", async (t) => {
  const { ask, game } = await open(t, { rules: "classic", opponent: "easy" });
  for (const [status, cause, path, body] of [
    [404, /no such page/, "chess"],
    [404, /no such page/, `${game}/nothing`],
    [404, /no such game/, `games/${"0".repeat(game.length - 6)}`],
    [405, /POST/, "setup"],
    [405, /GET/, "scores", {}],
    [400, /size/, "games", { size: "large" }],
    [400, /at most 26/, "games", { size: 27 }],
    [400, /one field/, `${game}/actions`, {}],
    [400, /lift/, `${game}/actions`, { lift: 99 }],
    [400, /layout|ship/i, `${game}/actions`, { load: "10\nCarrier A1" }],
    [400, /shots/, `${game}/actions?shots=many`, { fill: true }],
    [400, /letters/, `${game}?letters=greek`],
    [400, /ship/, `${game}/places`],
    [400, /form/, "assistant", {}],
    [400, /state/, "placing", { state: "{}" }],
    [409, /not started/, `${game}/actions`, { fire: [[0, 0]] }],
    [409, /earlier game/, `${game}/actions?round=2`, { fill: true }],
    ...["replay", "review", "progress", "save"].map((it) => [409, /not over/, `${game}/${it}`]),
  ]) {
    const answer = await ask(path, body);
    assert.equal(answer.status, status, `${path}: ${answer.json.error}`);
    assert.match(answer.json.error, cause);
  }
});

test("a game is played, scored, replayed, reviewed and saved", async (t) => {
  const layout = "3\nDestroyer;1*1;1*2";
  const { ask, game } = await open(t, { fleet: "2", layout, name: "Ada", other_name: "Bo" });
  const fire = async (tile, query = "") =>
    (await ask(`${game}/actions${query}`, { fire: [tile] })).json;
  const first = await fire([0, 0]);
  assert.deepEqual([first.revision, first.turn], [2, "second"]);
  assert.match((await fire([0, 0], "?letters=cyrillic")).error, /А1/);
  assert.match((await fire([2, 2], "?shots=0")).error, /another position/);
  await fire([2, 2]);
  const last = await fire([0, 1]);
  assert.deepEqual([last.revision, last.winner], [4, "first"]);
  assert.deepEqual((await ask(game)).json, last);
  assert.deepEqual(
    (await ask("scores")).json.map((it) => it.name),
    ["Ada"],
  );
  assert.equal((await ask(`${game}/about`)).json.host, "Ada");
  assert.equal((await ask(`${game}/replay?shot=1&step=1`)).json.position, 2);
  assert.equal((await ask(`${game}/review`)).json.rows.length, 3);
  const save = await ask(`${game}/save`);
  assert.match(save.file, /^attachment; filename="battleship-\w{8}\.json"$/);
  assert.equal(save.json.format, "battleship-save");
});
