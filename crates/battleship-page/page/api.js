// Requests to the server.

/** @import {Fault, Pass, Player, Refusal} from "./types.js" */

import { letters } from "./shelf.js";
import { HAS_SERVER, carry } from "./transport.js";

const UNREACHED = {
  error: HAS_SERVER
    ? "The server cannot be reached."
    : "This browser could not start the game's engine.",
};

/**
 * The engine's messages serve the terminal too, where they quote in backticks and name flags.
 * @param {string} message
 * @returns {string}
 */
function plain(message) {
  return message.replaceAll(/ \(--[^)]*\)/g, "").replaceAll(/`([^`]*)`/g, "“$1”");
}

export class Refused extends Error {
  /**
   * @param {Refusal} refusal
   * @param {number} status 0 if the server was not reached.
   */
  constructor(refusal, status) {
    super(plain(refusal.error));
    this.status = status;
    /** @type {Fault[]} */
    this.faults = (refusal.faults ?? []).map((fault) => ({ ...fault, cause: plain(fault.cause) }));
  }

  /** Whether asking again later cannot help. */
  get isFinal() {
    return this.status === 403 || this.status === 404;
  }
}

/** @typedef {{body?: object, token?: string, signal?: AbortSignal, seconds?: number}} Options */

/**
 * @param {string} path
 * @param {Options} options With a body, it is a POST. It is given up after `seconds`.
 * @returns {Promise<Response>}
 */
export async function request(path, { body, token, signal, seconds = 20 } = {}) {
  const headers = new Headers(body ? { "Content-Type": "application/json" } : {});
  if (token) headers.set("Authorization", `Bearer ${encodeURIComponent(token)}`);
  const ends = AbortSignal.any([AbortSignal.timeout(1000 * seconds), ...(signal ? [signal] : [])]);
  const options = {
    method: body ? "POST" : "GET",
    headers,
    body: JSON.stringify(body),
    signal: ends,
  };
  const response = await carry(path, options).catch(() => {
    signal?.throwIfAborted();
    throw new Refused(UNREACHED, 0);
  });
  if (response.ok) return response;
  // An answer that is not ours is a proxy's.
  throw new Refused(await response.json().catch(() => UNREACHED), response.status);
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
  const reader = `${rest.includes("?") ? "&" : "?"}letters=${encodeURIComponent(letters())}`;
  return ask(gamePath(pass) + rest + reader, { token: pass.token, ...options });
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
