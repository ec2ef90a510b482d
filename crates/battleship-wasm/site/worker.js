// Answers the server's routes from the module.

/** @import {Reply} from "./messages.js" */
/** @import {Scene} from "./shapes.js" */
import { entropy } from "./boundary.js";
import load, { Table, consult, high_scores as highScores, panel } from "./engine.js";
import { update } from "./storage.js";

/** @typedef {{revision: number, snapshot: string, archived?: true}} Stored */
/** @typedef {{revision: number, table: Table}} Open */

const NO_SUCH_GAME = "This browser has no such game.";
const UNREADABLE = "This browser's storage cannot be read just now. Try again.";
const loaded = load({ module_or_path: new URL("engine_bg.wasm", import.meta.url) });
const otherTabs = new BroadcastChannel("battleship");
otherTabs.onmessage = ({ data: game }) => postMessage({ game, scene: "null" });

/** @type {Map<string, Open>} A table is kept for what its computer has worked out. */
const open = new Map();

/**
 * @param {string} scene
 * @param {number} revision
 * @returns {string} With the fields that a server adds.
 */
function revised(scene, revision) {
  return `${scene.slice(0, -1)},"revision":${revision},"laid_out_by":null}`;
}

/**
 * Lets `use` have the table as it is stored, and then stores and tells of any change.
 * @template T
 * @param {string} game
 * @param {string} letters
 * @param {(table: Table) => T} use
 * @returns {Promise<{result: T} & Open>}
 */
async function atTable(game, letters, use) {
  /** @type {{result: T} & Open | undefined} */
  let used;
  let hasChanged = false;
  const key = `game ${game}`;
  const wasRead = await update(key, (/** @type {Stored | undefined} */ stored) => {
    if (!stored) return undefined;
    const kept = open.get(game);
    const isCurrent = kept?.revision === stored.revision;
    const restore = stored.archived ? Table.archived : Table.restore;
    const table = isCurrent ? kept.table : restore(stored.snapshot, entropy());
    table.set_letters(letters);
    const [before, result, snapshot] = [table.snapshot(), use(table), table.snapshot()];
    hasChanged = snapshot !== before;
    used = { table, result, revision: stored.revision + Number(hasChanged) };
    open.set(game, used);
    if (!hasChanged) return undefined;
    /** @type {Record<string, Stored>} */
    const records = { [key]: { revision: used.revision, snapshot } };
    /** @type {[number, string] | []} */
    const [round, replaced] = JSON.parse(table.take_replaced() ?? "[]");
    if (replaced) records[`${key}-${round}`] = { revision: 1, snapshot: replaced, archived: true };
    return records;
  });
  if (!used) throw JSON.stringify({ error: wasRead ? NO_SUCH_GAME : UNREADABLE });
  await enterScore(used.table);
  if (hasChanged) {
    postMessage({ game, scene: revised(used.table.picture(), used.revision) });
    otherTabs.postMessage(game);
  }
  return used;
}

/**
 * It is entered once, however often this is called, so a tab that closes too soon loses nothing.
 * @param {Table} table
 * @returns {Promise<void>}
 */
async function enterScore(table) {
  /** @type {Scene} */
  const { phase, points, standing } = JSON.parse(table.picture());
  if (phase !== "over" || !points || standing) return;
  const now = new Date();
  const today = new Date(+now - 60_000 * now.getTimezoneOffset()).toISOString().slice(0, 10);
  await update("scores", (/** @type {string | undefined} */ entries) => ({
    scores: table.enter_score(entries ?? "[]", today, entropy()),
  }));
}

/**
 * @param {string} game
 * @param {string} letters
 * @returns {Promise<string>} The scene once the computer has made all its moves.
 */
async function afterReply(game, letters) {
  for (;;) {
    const { result, table, revision } = await atTable(game, letters, (table) =>
      table.move_computer(),
    );
    if (!result) return revised(table.picture(), revision);
  }
}

/**
 * @param {string} game
 * @param {string} letters
 * @param {URLSearchParams} query
 * @param {string} action
 * @returns {Promise<string>}
 */
async function act(game, letters, query, action) {
  const number = (/** @type {string} */ name) =>
    query.has(name) ? Number(query.get(name)) : undefined;
  const only = JSON.stringify({
    round: number("round"),
    shots: number("shots"),
    player: query.get("player"),
  });
  const acted = await atTable(game, letters, (table) => table.act(action, only, query.has("look")));
  const replied = await afterReply(game, letters);
  /** @type {Scene} */
  const { hint, may } = JSON.parse(acted.result);
  return hint || may.look ? revised(acted.result, acted.revision) : replied;
}

/**
 * @param {string} form
 * @returns {Promise<string>}
 */
async function create(form) {
  const [table, game] = [new Table(form, undefined, entropy(), true), entropy().toString(16)];
  const key = `game ${game}`;
  await update(key, () => ({ [key]: { revision: 1, snapshot: table.snapshot() } }));
  return JSON.stringify({ game, seat: game });
}

/**
 * @param {string} path
 * @param {string} body
 * @returns {Promise<string>}
 */
async function route(path, body) {
  const { pathname, searchParams: query } = new URL(path, "http://worker/");
  const [, kind, game = "", part = ""] = pathname.split("/");
  const letters = query.get("letters") ?? "rows";
  /** @param {(table: Table) => string} use */
  const read = async (use) => (await atTable(game, letters, use)).result;
  switch (`${kind}${game && "/ID"}${part && "/"}${part}`) {
    case "setup":
      return panel(body);
    case "assistant":
      return consult(body, entropy());
    case "scores": {
      let entries = "[]";
      await update(
        "scores",
        (/** @type {string | undefined} */ kept) => void (entries = kept ?? entries),
      );
      return highScores(entries);
    }
    case "games":
      return create(body);
    case "games/ID":
      return afterReply(game, letters);
    case "games/ID/glance": {
      const { table, revision } = await atTable(game, letters, () => {});
      return revised(table.picture(), revision);
    }
    case "games/ID/actions":
      return act(game, letters, query, body);
    case "games/ID/about":
      return read((table) => table.about());
    case "games/ID/places":
      return read((table) => table.places(query.get("ship") ?? ""));
    case "games/ID/replay": {
      const [shot, step] = [Number(query.get("shot")), Number(query.get("step"))];
      return read((table) => table.replay(shot, step, query.get("ships") === "true"));
    }
    case "games/ID/save":
      return read((table) => table.save());
    case "games/ID/snapshot":
      return read((table) => table.snapshot());
    case "review/ID": {
      const table = Table.restore(body, entropy());
      table.set_letters(letters);
      /** @type {(done: number, total: number) => void} */
      const report = (done, total) => postMessage({ game, progress: { done, total } });
      return table.review({ report });
    }
    default:
      throw JSON.stringify({ error: "That needs a server: run battleship-web." });
  }
}

/**
 * @param {unknown} trouble The JSON of a refusal, or an error.
 * @returns {Reply}
 */
function refusal(trouble) {
  if (typeof trouble === "string")
    return { status: trouble.includes(NO_SUCH_GAME) ? 404 : 409, body: trouble };
  return {
    status: 500,
    body: JSON.stringify({ error: `The game's engine has failed: ${trouble}` }),
  };
}

/** @type {Promise<unknown>} Requests are taken one at a time. */
let queue = Promise.resolve();
onmessage = ({ data: { path, body }, ports: [port] }) => {
  queue = queue
    .then(() => loaded)
    .then(() => route(path, body ?? ""))
    .then((body) => ({ status: 200, body }), refusal)
    .then((reply) => port?.postMessage(reply));
};
