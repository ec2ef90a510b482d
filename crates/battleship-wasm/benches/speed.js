// node benches/speed.js OUT: the module of build.sh beside a release build of the command, in one run.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";

import { gzipSync } from "node:zlib";

const site = path.resolve(process.argv[2], "site");
const bytes = readFileSync(path.join(site, "engine_bg.wasm"));
const engine = await import(
  `data:text/javascript,${encodeURIComponent(readFileSync(path.join(site, "engine.js")))}`
);
await engine.default({ module_or_path: bytes });
console.log(`the module, gzipped: ${Math.round(gzipSync(bytes, { level: 9 }).length / 1000)} KB`);

const command = process.env.BATTLESHIP ?? "../../target/release/battleship";
const native = (args, input) => String(execFileSync(command, args, { input, maxBuffer: 1 << 28 }));

function timed(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** The lines of a game that follows the advice. */
function game(rules, seed) {
  const ships = native(["layout", "--rules", rules, "--seed", seed])
    .trim()
    .split("\n")
    .slice(1)
    .map((line) => line.split(";"));
  const [assistant, lines] = [new engine.Assistant(JSON.stringify({ rules })), []];
  for (
    let { best } = JSON.parse(assistant.tell(""));
    best;
    { best } = JSON.parse(assistant.tell(lines.at(-1)))
  ) {
    const tile = `${best[0] + 1}*${best[1] + 1}`;
    const ship = ships.find((tiles) => tiles.includes(tile));
    ship?.splice(ship.indexOf(tile), 1);
    lines.push(`${tile} ${!ship ? "miss" : ship.length > 1 ? "hit" : `sunk ${ship[0]}`}`);
  }
  return lines;
}

// What the command takes to start is not the engine's time.
const start = Math.min(...Array.from({ length: 9 }, () => timed(() => native(["--version"]))));
for (const [rules, games] of [
  ["classic", 40],
  ["russian", 12],
]) {
  let [ours, theirs, slowest] = [0, 0, 0];
  for (let seed = 1; seed <= games; seed++) {
    const lines = game(rules, String(seed));
    let assistant;
    const times = [
      timed(() => (assistant = new engine.Assistant(JSON.stringify({ rules })))),
      ...lines.map((line) => timed(() => assistant.tell(line))),
    ];
    slowest = Math.max(slowest, ...times);
    ours += times.reduce((sum, time) => sum + time);
    theirs += timed(() => native(["assist", "--rules", rules, "--json"], lines.join("\n"))) - start;
  }
  const [each, ratio] = [(ours / games).toFixed(1), (ours / theirs).toFixed(2)];
  console.log(`${rules}: ${each} ms a game, ${ratio} times the native time`);
  console.log(`${rules}, the slowest odds: ${slowest.toFixed(1)} ms`);
}
