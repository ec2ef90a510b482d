// Carries the page's requests to a worker, in the place of a server.

/** @import {Reply, Push} from "./messages.js" */
import { byId, h } from "./dom.js";

export const HAS_SERVER = false;

/** Has an event of a game's id for each change of that game, in any tab. */
export const pushes = new EventTarget();

/** @type {Map<string, {done: number, total: number}>} By the path of a game. */
const progress = new Map();
/** @type {Map<string, Reply>} By the game, as its snapshot and the letters. */
const reviews = new Map();

/** @returns {{ask: (message: object) => Promise<Reply>, worker: Worker}} */
function hire() {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  /** @type {Promise<never>} */
  const failed = new Promise((_, reject) => worker.addEventListener("error", reject));
  /** @param {MessageEvent<Push>} event */
  worker.onmessage = ({ data }) => {
    if ("scene" in data) pushes.dispatchEvent(new MessageEvent(data.game, { data: data.scene }));
    else if ("progress" in data) progress.set(data.game, data.progress);
    else byId("main").before(h("p", { class: "notice unkept", role: "alert" }, data.unkept));
  };
  const ask = (/** @type {object} */ message) => {
    const { port1, port2 } = new MessageChannel();
    worker.postMessage(message, [port2]);
    /** @type {Promise<Reply>} */
    const reply = new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
    return Promise.race([reply, failed]).finally(() => port1.close());
  };
  return { ask, worker };
}

const { ask } = hire();

/** @type {Promise<unknown> | undefined} */
let persisting;

/**
 * A review takes seconds, so it gets a worker of its own and holds up no game.
 * @param {string} game
 * @param {string} query
 * @param {AbortSignal | null | undefined} signal
 * @returns {Promise<Reply>}
 */
async function review(game, query, signal) {
  const snapshot = await ask({ path: `games/${game}/snapshot` });
  const kept = snapshot.status === 200 ? reviews.get(snapshot.body + query) : snapshot;
  if (kept) return kept;
  const own = hire();
  signal?.addEventListener("abort", () => own.worker.terminate());
  const reply = await own.ask({ path: `review/${game}?${query}`, body: snapshot.body });
  own.worker.terminate();
  progress.delete(game);
  reviews.set(snapshot.body + query, reply);
  return reply;
}

/**
 * @param {string} path Below `/api/`.
 * @param {RequestInit} request
 * @returns {Promise<Response>}
 */
export async function carry(path, { body, signal }) {
  const [, game = "", part, query = ""] =
    /^games\/([\w-]+)\/(review|progress)\?(.*)/.exec(path) ?? [];
  // Without this, the browser may delete the games when it needs room. Firefox asks the player, so
  // it waits until there is something to keep. Plain HTTP has no `navigator.storage`.
  if (body && path !== "setup") persisting ??= navigator.storage?.persist().catch(() => {});
  if (part === "progress") return Response.json(progress.get(game) ?? null);
  const reply = await (part ? review(game, query, signal) : ask({ path, body }));
  // What the worker has done counts, however long it took.
  if (signal?.reason?.name === "AbortError") signal.throwIfAborted();
  return new Response(reply.body, { status: reply.status });
}
