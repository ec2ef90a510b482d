// What this browser remembers. Where it may store nothing, that lasts until the page is closed.

/** @import {Pass, Tile} from "./types.js" */
/** @typedef {Pass & {done?: boolean, began?: number}} Kept `began` is in milliseconds since 1970. */
/** @typedef {"name" | "other-name" | "options" | "theme" | "rules" | "opponent" | "level" | "muted" | "join-key" | "letters" | "assistant"} Preference */

export const FINISHED_GAMES_KEPT = 20;

/** @type {Map<string, string>} */
const unstored = new Map();

/**
 * @param {Preference | "games"} key
 * @returns {string | undefined}
 */
export function recall(key) {
  try {
    return unstored.get(key) ?? localStorage.getItem(`battleship.v1.${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {Preference | "games"} key
 * @param {string} value
 * @returns {boolean} Whether it will outlast the page.
 */
export function remember(key, value) {
  try {
    localStorage.setItem(`battleship.v1.${key}`, value);
    unstored.delete(key);
    return true;
  } catch {
    unstored.set(key, value);
    return false;
  }
}

/** @returns {string} What a letter in a tile means here. */
export function letters() {
  return recall("letters") || "rows";
}

/** @returns {Kept[]} Newest first. */
export function keptGames() {
  try {
    /** @type {(Kept | null)[]} */
    const games = JSON.parse(recall("games") ?? "[]");
    return games.flatMap((it) =>
      typeof it?.game === "string" && typeof it.token === "string" ? [it] : [],
    );
  } catch {
    return [];
  }
}

/**
 * Adds a game, or adds to what is known of it.
 * @param {Kept} news
 * @returns {void}
 */
export function keepGame(news) {
  const games = keptGames();
  const known = games.find((it) => it.token === news.token);
  const hasJustEnded = news.done && !known?.done;
  if (known && hasJustEnded) games.splice(games.indexOf(known), 1);
  if (!known || hasJustEnded) games.unshift({ ...(known ?? { began: Date.now() }), ...news });
  else Object.assign(known, news);
  let finished = 0;
  const worthKeeping = games.filter((it) => !it.done || ++finished <= FINISHED_GAMES_KEPT);
  remember("games", JSON.stringify(worthKeeping));
}

/**
 * Takes a game off this browser's list, with those that it was a rematch of.
 * @param {Pass} pass
 * @returns {void}
 */
export function forgetGame({ token }) {
  remember("games", JSON.stringify(keptGames().filter((it) => it.token !== token)));
}

/** @returns {Record<string, string>} The options of the last game that was started here. */
export function lastOptions() {
  return Object.fromEntries(new URLSearchParams(recall("options")));
}

/**
 * What this tab keeps with its address. That outlives a reload, even where storage is blocked.
 * @typedef {object} Bookmark
 * @property {"replay" | "review"} [view]
 * @property {{position: string, tiles: Tile[]}} [volley]
 * @property {{position: number, showsShips: boolean}} [replay]
 * @property {string} [joinKey]
 */

/** @returns {Bookmark} */
export function bookmark() {
  return history.state ?? {};
}

/**
 * @param {Bookmark} news
 * @returns {void}
 */
export function noteInBookmark(news) {
  history.replaceState({ ...bookmark(), ...news }, "");
}
