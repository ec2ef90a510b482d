// Carries the page's requests to a worker, in the place of a server.

/** @import {Job, Outcome, Push} from "./messages.js" */
import { byId, h } from "./dom.js";

export const HAS_SERVER = false;

/** Has an event of a game's id for each change of that game, in any tab. */
export const pushes = new EventTarget();

/** @type {Map<string, {done: number, total: number}>} By the game. */
const progress = new Map();
/** @type {Map<string, Outcome>} By their jobs. */
const reviews = new Map();

/** @returns {{ask: (message: object) => Promise<Outcome>, worker: Worker}} */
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
    /** @type {Promise<Outcome>} */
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
 * @param {Job} job
 * @param {AbortSignal | null | undefined} signal
 * @returns {Promise<Outcome>}
 */
async function review(job, signal) {
  const kept = reviews.get(job.job);
  if (kept) return kept;
  const own = hire();
  signal?.addEventListener("abort", () => own.worker.terminate());
  const reply = await own.ask(job);
  own.worker.terminate();
  progress.delete(job.game);
  reviews.set(job.job, reply);
  return reply;
}

/**
 * @param {string} path Below `/api/`.
 * @param {RequestInit} request
 * @returns {Promise<Response>}
 */
export async function carry(path, { method = "GET", body, signal }) {
  // Without this, the browser may delete the games when it needs room. Firefox asks the player, so
  // it waits until there is something to keep. Plain HTTP has no `navigator.storage`.
  if (body && path !== "setup") persisting ??= navigator.storage?.persist().catch(() => {});
  const asked = await ask({ method, path, body: body ?? "" });
  const reply = asked.kind === "review" ? await review(asked, signal) : asked;
  // What the worker has done counts, however long it took.
  if (signal?.reason?.name === "AbortError") signal.throwIfAborted();
  if (reply.kind !== "answered") return Response.json(progress.get(reply.game) ?? null);
  const headers = new Headers({ "Content-Type": "application/json" });
  if (reply.disposition) headers.set("Content-Disposition", reply.disposition);
  return new Response(reply.body, { status: reply.status, headers });
}
