// The socket that brings each new scene. It comes back by itself after any break.

/** @import {Pass, Scene} from "./types.js" */
import { Refused, gamePath } from "./api.js";

const LONGEST_PAUSE_MS = 4000;

/**
 * @typedef {object} Listeners
 * @property {(scene: Scene) => void} onScene
 * @property {(why: string) => void} onBreak It will try again.
 * @property {(refused: Refused) => void} onEnd It will not.
 */

/**
 * @param {Pass} pass
 * @param {Listeners} listeners
 * @param {AbortSignal} signal
 * @returns {void}
 */
export function follow(pass, { onScene, onBreak, onEnd }, signal) {
  /** @type {WebSocket | undefined} */
  let socket;
  let timer = 0;
  let pause = 0;
  let patience = 30_000;
  let isOver = false;

  /** @returns {void} */
  function hangUp() {
    clearTimeout(timer);
    if (!socket) return;
    socket.onclose = socket.onmessage = null;
    socket.close();
    socket = undefined;
  }

  /**
   * @param {string} why
   * @returns {void}
   */
  function retry(why = "The connection is lost.") {
    hangUp();
    onBreak(why);
    pause = Math.min(LONGEST_PAUSE_MS, 2 * pause + 200);
    // Spread out, because every page of a restarted server does this at once.
    timer = setTimeout(connect, pause * (0.5 + Math.random() / 2));
  }

  /** @returns {void} */
  function connect() {
    hangUp();
    if (isOver || signal.aborted) return;
    const opened = new WebSocket(
      `${location.origin.replace("http", "ws")}/api/${gamePath(pass)}/events`,
    );
    socket = opened;
    timer = setTimeout(retry, patience);
    opened.onopen = () => opened.send(JSON.stringify({ token: pass.token.slice(0, 100) }));
    opened.onclose = () => retry();
    opened.onmessage = (event) => hear(JSON.parse(event.data));
  }

  /**
   * @param {Scene | {error: string, status: number} | {silent_for_at_most: number}} message
   * @returns {void}
   */
  function hear(message) {
    if ("error" in message) {
      const refused = new Refused(message, message.status);
      if (!refused.isFinal) return retry(refused.message);
      isOver = true;
      hangUp();
      return onEnd(refused);
    }
    pause = 0;
    if ("silent_for_at_most" in message) patience = 1000 * message.silent_for_at_most;
    else onScene(message);
    clearTimeout(timer);
    timer = setTimeout(retry, patience);
  }

  // A phone that has slept may hold a socket that is dead without knowing it.
  let hiddenAt = 0;
  const onVisibility = () => {
    if (document.hidden) hiddenAt = Date.now();
    else if (!socket || Date.now() - hiddenAt > patience / 3) connect();
  };
  document.addEventListener("visibilitychange", onVisibility, { signal });
  addEventListener("online", connect, { signal });
  addEventListener("offline", () => retry(), { signal });
  signal.addEventListener("abort", hangUp);
  connect();
}
