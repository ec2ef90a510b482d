// Answers the page's requests from the module, and stores what that changes.

/** @import {Job, Outcome, Question, Records} from "./messages.js" */
import { entropy } from "./boundary.js";
import load, { Call, review } from "./engine.js";
import { update } from "./storage.js";

const loaded = load({ module_or_path: new URL("engine_bg.wasm", import.meta.url) });
const otherTabs = new BroadcastChannel("battleship");
otherTabs.onmessage = ({ data: game }) => postMessage({ game, scene: "null" });

/** @returns {string} The date where the player is. */
function today() {
  const now = new Date();
  return new Date(+now - 60_000 * now.getTimezoneOffset()).toISOString().slice(0, 10);
}

/**
 * @param {number} status
 * @param {string} error
 * @returns {Outcome}
 */
function failure(status, error) {
  return { kind: "answered", status, body: JSON.stringify({ error }), disposition: null };
}

/**
 * @param {Question} question
 * @returns {Promise<Outcome>}
 */
async function answer({ method, path, body }) {
  const call = new Call(method, path, body);
  /** @type {(records: Records) => [Records, Outcome]} */
  const step = (records) => JSON.parse(call.step(JSON.stringify(records), today(), entropy()));
  try {
    for (;;) {
      const keys = call.keys();
      const { result, wasRead } = await update(keys, step);
      if (result.kind === "answered" && result.status === 404 && !wasRead)
        return failure(503, "This browser's storage cannot be read just now. Try again.");
      if (result.kind !== "changed") return result;
      postMessage({ game: result.game, scene: result.scene });
      otherTabs.postMessage(result.game);
    }
  } finally {
    call.free();
  }
}

/**
 * @param {Job} job
 * @returns {Outcome}
 */
function judge({ game, job }) {
  /** @type {(done: number, total: number) => void} */
  const report = (done, total) => postMessage({ game, progress: { done, total } });
  return { kind: "answered", status: 200, body: review(job, { report }), disposition: null };
}

/** @type {Promise<unknown>} Requests are taken one at a time. */
let queue = Promise.resolve();
onmessage = (/** @type {MessageEvent<Question | Job>} */ { data, ports: [port] }) => {
  queue = queue
    .then(() => loaded)
    .then(() => ("job" in data ? judge(data) : answer(data)))
    .catch((trouble) => failure(500, `The game's engine has failed: ${trouble}`))
    .then((outcome) => port?.postMessage(outcome));
};
