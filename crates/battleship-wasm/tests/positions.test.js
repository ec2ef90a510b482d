// Positions and the assistant's typed calls, in the installed package.

import assert from "node:assert/strict";
import { test } from "node:test";
import init, { Assistant, Position, odds } from "battleship-rs";

await init();
const ROWS = ["..o...", ".xx...", "......", "..o...", "......", "......"];
const FORM = { rules: "classic", fleet: [4, 3, 2] };
const near = (found, expected) => assert.ok(Math.abs(found - expected) < 1e-6, `${found}`);

test("a grid has the known figures, in each of its forms", () => {
  for (const grid of [ROWS, ROWS.join("\n"), ROWS.map((row) => [...row])]) {
    const { layouts, best, information, ships, odds: chances } = odds({ ...FORM, grid });
    assert.deepEqual([layouts, best, ships.length], [3752n, [1, 3], 3]);
    near(chances[1][3], 0.822761);
    near(information[1][3], 1.445573);
  }
  const numbers = [
    [-1, 0, -1, -1],
    [2, -1, -1, -1],
    [-1, -1, -1, -1],
  ];
  assert.equal(String(new Position(FORM, numbers)), ". o . .\n2 . . .\n. . . .\n");
});

test("each answer leads to its share of the layouts", () => {
  const position = new Position(FORM, ROWS);
  for (const { outcome, ship, chance } of position.outcomes("B4"))
    assert.equal(
      Number(position.after([1, 3], outcome, ship).layoutCount()),
      Math.round(chance * 3752),
    );
  assert.deepEqual([position.margin(), position.legal().flat().filter(Boolean).length], [0, 32]);
  near(
    position.placements("Battleship").reduce((sum, it) => sum + it.chance, 0),
    1,
  );
  const samples = position.sample(50, { seed: 1 });
  assert.ok(samples.length === 50 && samples.every((board) => board[1][1] && !board[0][2]));
  assert.deepEqual(position.sample(50, { seed: 1 }), samples);
});

test("bad input is refused with its cause", () => {
  const position = new Position(FORM, ROWS);
  for (const [call, cause] of [
    [() => new Position(FORM, ["....", "...", "...."]), /line 2/i],
    [() => new Position(FORM, 7), /grid is a text/],
    [() => odds({ ...FORM, size: 8, grid: ROWS }), /8x8/],
    [() => position.after([0, 2], "hit"), /already/],
    [() => position.after([6, 0], "hit"), /outside/],
    [() => position.after([5, 5], "splash"), /miss/],
    [() => position.placements(3), /0 to 2/],
    [() => position.sample(1e9), /at most/i],
  ])
    assert.throws(call, { name: "BattleshipError", message: cause });
});

test("the assistant takes its own tiles, and refuses them as text", () => {
  const assistant = new Assistant();
  const { best } = assistant.tell();
  assert.throws(() => assistant.tell(`${best} miss`), /`answer`/);
  assert.equal(assistant.answer(best, "miss").odds[4][4], 0);
  assert.equal(assistant.correct("E5", "hit").odds[4][4], 1);
  assert.deepEqual(assistant.forget(best).best, best);
});

test("shapes, bent ships and islands have the known counts", () => {
  const count = (form) => odds({ rules: "classic", ...form }).layouts;
  assert.equal(count({ size: [5, 9], fleet: ["2x3", 3, 3, 3, 2, 2, 2, 2, 2] }), 67012390694880n);
  assert.equal(count({ size: 5, fleet: [4, 3], bent: true }), 13096n);
  assert.equal(count({ islands: [[2, 2], "C4", "G7"] }), 16776343382n);
  assert.throws(() => count({ fleet: [["Hook", "x.x"]] }), /in pieces/);
});
