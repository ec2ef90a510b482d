// What this browser remembers. Where it may store nothing, that lasts until the page is closed.

/** @import {Pass} from "./types.js" */
/** @typedef {Pass & {watch?: string, invite?: string, done?: boolean}} Kept */
/** @typedef {"name" | "theme" | "rules" | "opponent" | "level"} Preference */

const FINISHED_GAMES_KEPT = 20;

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
 * @returns {void}
 */
export function remember(key, value) {
  try {
    localStorage.setItem(`battleship.v1.${key}`, value);
  } catch {
    unstored.set(key, value);
  }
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
  if (known) Object.assign(known, news);
  else games.unshift(news);
  let finished = 0;
  const worthKeeping = games.filter((it) => !it.done || ++finished <= FINISHED_GAMES_KEPT);
  remember("games", JSON.stringify(worthKeeping));
}
