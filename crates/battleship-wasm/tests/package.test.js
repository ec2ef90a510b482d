// The package as a project outside the checkout has it. BATTLESHIP names the native command.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, test } from "node:test";
import init, { Assistant, BattleshipError, Table, checkLayout, odds } from "battleship-rs";

assert.throws(() => odds(), /await init/);
await init();

const folder = mkdtempSync(path.join(tmpdir(), "battleship-"));
after(() => rmSync(folder, { recursive: true }));
const native = (args, input = "") =>
  String(
    execFileSync(process.env.BATTLESHIP, args, {
      input,
      env: { BATTLESHIP_DATA_DIR: folder },
      maxBuffer: 1 << 26,
    }),
  );

const SETS = [
  "shared",
  "classic",
  "hasbro",
  "salvo",
  "russian",
  "german",
  "sea-battle-8",
  "sea-battle-9",
];

for (const rules of SETS) {
  test(`a seed gives the layouts and moves of a 64-bit machine: ${rules}`, () => {
    for (const opponent of ["easy", "normal", "hard", "expert", "master"]) {
      const [table, typed] = [new Table({ rules, opponent }, { seed: 2n ** 40n }), []];
      let picture = rules === "shared" ? table.picture() : table.act({ place: null });
      while (picture.phase !== "over") {
        const { tiles } = picture.boards.find((board) => board.owner !== "first");
        const free = tiles.flatMap((faces, row) =>
          faces.flatMap((face, column) =>
            ["unshot", "water"].includes(face) ? [[row, column]] : [],
          ),
        );
        const fire = free.slice(0, picture.tiles_due);
        typed.push(...fire.map(([row, column]) => `${row + 1}*${column + 1}\n`));
        picture = table.act({ fire });
      }
      const save = path.join(folder, `${rules}-${opponent}.json`);
      native(
        ["play", "--rules", rules, "--bot", opponent, "--seed", String(2 ** 40), "--save", save],
        typed.join(""),
      );
      const [ours, theirs] = [table.save(), readFileSync(save)].map((text) => JSON.parse(text));
      assert.deepEqual(
        [ours.version, ours.match.game],
        [theirs.version, theirs.match.game],
        opponent,
      );
    }
  });
}

test("a solo game has the layout of its seed, and is restored, replayed and reviewed", () => {
  const table = new Table({ rules: "solo" }, { seed: 7 });
  for (const [, row, column] of native(["layout", "--rules", "solo", "--seed", "7"]).matchAll(
    /(\d+)\*(\d+)/g,
  ))
    table.act({ fire: [[row - 1, column - 1]] });
  const again = Table.restore(table.snapshot());
  assert.deepEqual([again.picture().phase, again.picture()], ["over", table.picture()]);
  assert.deepEqual([again.replay(3).shots.length, again.review().players[0].hits], [3, 9]);
});

test("odds and advice are those of the command, with exact counts", () => {
  const digits = /"layouts":(\d+)/.exec(native(["odds", "--rules", "russian", "--json"]))[1];
  assert.ok(odds({ rules: "russian" }).layouts === BigInt(digits) && BigInt(digits) > 2n ** 53n);
  const assistant = new Assistant();
  assistant.tell("B7 miss");
  const told = Assistant.restore(assistant.snapshot()).tell("A1 hit");
  const theirs = JSON.parse(native(["assist", "--json"], "B7 miss\nA1 hit\n").split("\n")[2]);
  assert.deepEqual(told, { ...theirs, layouts: BigInt(theirs.layouts) });
  assert.equal(typeof odds({ size: 26, fleet: Array(30).fill(3) }).layouts, "number");
});

test("a layout is checked", () => {
  const form = { rules: "classic", size: 3, fleet: [2] };
  assert.deepEqual(checkLayout("destroyer a1 down", form), { layout: "3\nDestroyer;1*1;2*1\n" });
  assert.deepEqual(
    checkLayout("3\nDestroyer C3 H", form).faults.map((fault) => fault.line),
    [2],
  );
});

test("bad input throws an error with a sentence, and the module goes on", () => {
  const [table, assistant] = [new Table(), new Assistant({ rules: "solo" })];
  const finished = new Table();
  finished.act({ resign: true });
  const odd = [
    null,
    -1,
    1.5,
    NaN,
    "\ud800",
    "x".repeat(2e6),
    [[]],
    { size: 1e30 },
    { size: NaN },
    { size: 8n },
    { fire: [[-1, 999]] },
    () => {},
    new Map([["rules", "classic"]]),
    Promise.resolve({}),
    table,
    { size: () => 8 },
    {
      fleet: [
        [3, 2],
        [1, 3],
      ],
    },
    { ships: "no", letters: ["rows"] },
  ];
  const calls = [
    (it) => new Table(it),
    (it) => new Table({}, { seed: it }),
    (it) => new Table({}, it),
    (it) => table.act(it),
    (it) => Table.restore(it),
    (it) => new Assistant(it),
    (it) => assistant.tell(it),
    (it) => Assistant.restore(it),
    (it) => odds(it),
    (it) => checkLayout("", it),
    (it) => finished.replay(it),
    (it) => finished.replay(0, it),
    (it) => Table.restore(table.snapshot(), it),
    (it) => Assistant.restore(assistant.snapshot(), it),
  ];
  for (const call of calls)
    for (const argument of odd)
      assert.throws(
        () => call(argument),
        (error) => error instanceof BattleshipError && /^\S.{0,400}[.?]$/s.test(error.message),
        `${call}: ${String(argument).slice(0, 20)}`,
      );
  assert.equal(new Assistant({ rules: undefined }).tell().odds.length, 10);
  assert.throws(() => new Table({ opponent: "friend" }), /battleship-web/);
  ["A2 miss", "B1 miss"].forEach((line) => assistant.tell(line));
  assert.throws(() => assistant.tell("A1 hit"), {
    suspects: [
      [0, 1],
      [1, 0],
    ],
  });
  assert.equal(table.act({ fire: [[0, 0]] }).shots.length, 1);
});

test("a form takes the rules as a picture prints them, and a layout as a Buffer", () => {
  const form = { rules: "salvo", size: [9, 12], fleet: [4, ["Sloop", 2]] };
  const { rules } = new Table(form).picture();
  const { mode, size, fleet, spacing, salvo, disclosure } = rules;
  const again = new Table({ rules: mode, size, fleet, spacing, salvo, tells: disclosure });
  assert.deepEqual([again.picture().rules, size], [rules, { rows: 9, columns: 12 }]);
  assert.throws(() => again.act({ lift: 99 }), /no such ship/);
  const layout = Buffer.from("3\nDestroyer A1 H");
  assert.equal(new Table({ rules: "shared", fleet: [2], layout }).picture().rules.size.rows, 3);
});

/** Wraps an object and all that it holds, as Vue does. */
const watched = (value) =>
  typeof value === "object" && value !== null
    ? new Proxy(value, { get: (...parts) => watched(Reflect.get(...parts)) })
    : value;

test("tables and assistants work behind a proxy", () => {
  const table = watched(new Table(watched({ opponent: "easy", fleet: [3, 2] })));
  assert.equal(table.act(watched({ fire: [[0, 0]] })).shots.length, 2);
  assert.equal(watched(new Assistant()).tell("A1 miss").odds[0][0], 0);
});

test("a freed object gives its memory back, and says so when it is used", () => {
  const memory = () => process.memoryUsage().external;
  const churn = () => {
    for (let count = 0; count < 300; count++)
      watched(new Table({ rules: "classic", size: 99 })).free();
  };
  churn();
  const before = memory();
  churn();
  assert.ok(memory() - before < 2 ** 20);
  for (const object of [new Table(), new Assistant()]) {
    object.free();
    object.free();
    assert.throws(() => object.snapshot(), /after `free\(\)`/);
  }
});

test("the types describe what the package returns", () => {
  const table = new Table(
    { rules: "salvo", size: 5, fleet: [3, 2], opponent: "easy" },
    { seed: 1 },
  );
  const placing = table.act({ fill: true });
  table.act({ ready: true });
  table.act({
    fire: [
      [0, 0],
      [0, 1],
    ],
  });
  const assistant = new Assistant({ size: 3, fleet: [2], layout: "Destroyer A1 H" });
  const samples = [
    ["Scene", placing],
    ["Scene", table.act({ hint: true })],
    ["Scene", table.act({ resign: true })],
    ["Frame", table.replay(2)],
    ["Review", table.review()],
    ["Advice", assistant.tell("C3 miss")],
    ["Odds", odds()],
  ];
  const literal = (value) =>
    JSON.stringify(value, (_, part) => (typeof part === "bigint" ? "BIGINT" : part));
  const lines = samples.map(([type, value]) => `(${literal(value)}) satisfies Types.${type};`);
  writeFileSync(
    "samples.ts",
    `import init, * as Types from "battleship-rs";
    init(await WebAssembly.compile(new Uint8Array()));
    ${lines.join("\n").replaceAll('"BIGINT"', "1n")}`,
  );
  const flags = "--strict --noEmit --module nodenext --target es2023 samples.ts";
  execFileSync("tsc", flags.split(" "), { stdio: "inherit" });
});
