// Requests to the server.

/** @import {Fault, Pass, Player, Refusal} from "./types.js" */

export class Refused extends Error {
  /**
   * @param {Refusal} refusal
   * @param {number} status 0 if the server was not reached.
   */
  constructor(refusal, status) {
    super(refusal.error);
    this.status = status;
    /** @type {Fault[]} */
    this.faults = refusal.faults ?? [];
  }

  /** Whether asking again later cannot help. */
  get isFinal() {
    return this.status === 403 || this.status === 404;
  }
}

/** @typedef {{body?: object, token?: string, signal?: AbortSignal}} Options */

/**
 * @param {string} path
 * @param {Options} options With a body, it is a POST.
 * @returns {Promise<Response>}
 */
export async function request(path, { body, token, signal } = {}) {
  const headers = new Headers(body ? { "Content-Type": "application/json" } : {});
  if (token) headers.set("Authorization", `Bearer ${encodeURIComponent(token)}`);
  const options = { method: body ? "POST" : "GET", headers, body: JSON.stringify(body), signal };
  const response = await fetch(`/api/${path}`, options).catch(() => {
    signal?.throwIfAborted();
    throw new Refused({ error: "The server cannot be reached." }, 0);
  });
  if (response.ok) return response;
  const unexplained = { error: `The server answered with status ${response.status}.` };
  throw new Refused(await response.json().catch(() => unexplained), response.status);
}

/**
 * @template T
 * @param {string} path
 * @param {Options} [options]
 * @returns {Promise<T>}
 */
export async function ask(path, options) {
  return (await request(path, options)).json();
}

/**
 * @param {Pass} pass
 * @returns {string}
 */
export function gamePath(pass) {
  return `games/${encodeURIComponent(pass.game)}`;
}

/**
 * @template T
 * @param {Pass} pass
 * @param {string} rest What follows the game's own path.
 * @param {Options} [options]
 * @returns {Promise<T>}
 */
export function askGame(pass, rest, options) {
  return ask(gamePath(pass) + rest, { token: pass.token, ...options });
}

/**
 * A token is in the fragment, which reaches no log and no other site.
 * @param {Pass} pass
 * @param {"token" | "invite"} kind
 * @returns {string}
 */
export function fragment(pass, kind = "token") {
  return `#${new URLSearchParams({ game: pass.game, [kind]: pass.token })}`;
}

/** @type {[Player, Player]} */
export const PLAYERS = ["first", "second"];

/**
 * @template T
 * @param {[T, T]} pair
 * @param {Player} player
 * @returns {T}
 */
export function of(pair, player) {
  return player === "first" ? pair[0] : pair[1];
}

/**
 * @param {Player} player
 * @returns {Player}
 */
export function other(player) {
  return of(["second", "first"], player);
}
