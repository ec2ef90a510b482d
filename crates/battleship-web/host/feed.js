// The socket that brings each new scene. It comes back by itself after any break.

/** @import {Listeners, Pass, Scene} from "./types.js" */
import { Refused, gamePath, request } from "./api.js";
import { letters } from "./shelf.js";

const LONGEST_PAUSE_MS = 1000;
const PROBE_SECONDS = 3;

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
  let heardAt = 0;
  let isOver = false;
  let probing = new AbortController();

  /** @returns {void} */
  function hangUp() {
    clearTimeout(timer);
    probing.abort();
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
    timer = setTimeout(reconnect, pause * (0.5 + Math.random() / 2));
  }

  /**
   * Firefox holds a socket back for up to a minute after some have failed. So a plain request
   * finds out first whether the server is there.
   * @returns {void}
   */
  function reconnect() {
    hangUp();
    if (isOver || signal.aborted) return;
    const probe = (probing = new AbortController()).signal;
    request("server", { signal: probe, seconds: PROBE_SECONDS }).then(
      () => probe.aborted || connect(),
      () => probe.aborted || retry(),
    );
  }

  /** @returns {void} */
  function connect() {
    hangUp();
    if (isOver || signal.aborted) return;
    const opened = new WebSocket(
      `${location.origin.replace("http", "ws")}/api/${gamePath(pass)}/events`,
    );
    [socket, heardAt] = [opened, Date.now()];
    opened.onopen = () =>
      opened.send(JSON.stringify({ token: pass.token.slice(0, 100), letters: letters() }));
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
    [pause, heardAt] = [0, Date.now()];
    if ("silent_for_at_most" in message) patience = 1000 * message.silent_for_at_most;
    else onScene(message);
  }

  // A phone that has slept may hold a socket that is dead without knowing it. Timers sleep with it,
  // so the silence is measured by the date.
  const watch = setInterval(() => socket && Date.now() - heardAt > patience && retry(), 1000);
  signal.addEventListener("abort", () => clearInterval(watch));
  let hiddenAt = 0;
  const onVisibility = () => {
    if (document.hidden) hiddenAt = Date.now();
    else if (!socket || Date.now() - hiddenAt > patience / 3) reconnect();
  };
  document.addEventListener("visibilitychange", onVisibility, { signal });

  addEventListener("online", reconnect, { signal });
  addEventListener("offline", () => retry(), { signal });
  signal.addEventListener("abort", hangUp);
  connect();
}
