// This browser's games, on the start page.

/** @import {Scene} from "./types.js" */
/** @import {Kept} from "./shelf.js" */
import { Refused, askGame, fragment, of, other } from "./api.js";
import { h } from "./dom.js";
import { countDown } from "./notices.js";
import { FINISHED_GAMES_KEPT, keepGame, keptGames } from "./shelf.js";

/** A friend may move, or claim the game, while the list shows. */
const REFRESH_MS = 5000;

/** @type {(scene: Scene) => boolean} */
const isDone = (scene) => scene.phase === "over" && !scene.rematch;

/**
 * @param {Kept} kept
 * @param {AbortSignal} signal
 * @returns {Promise<Scene | undefined>}
 */
async function glance(kept, signal) {
  try {
    /** @type {Scene} */
    const scene = await askGame(kept, "/glance", { signal });
    const done = isDone(scene);
    if (done !== Boolean(kept.done)) keepGame({ ...kept, done });
    return scene;
  } catch (trouble) {
    if (trouble instanceof Refused && trouble.isFinal && !kept.done)
      keepGame({ ...kept, done: true });
    return undefined;
  }
}

/**
 * @param {Kept} kept
 * @param {Scene} first
 * @param {AbortSignal} signal
 * @returns {HTMLElement}
 */
function entry(kept, first, signal) {
  const [opponents, state] = [h("b"), h("small")];
  let counting = new AbortController();
  /** @param {Scene} scene */
  const show = ({ words, claimed_in: seconds, you }) => {
    opponents.textContent = words.opponents;
    state.textContent = [words.headline, words.rematch].filter(Boolean).join(" ");
    counting.abort();
    counting = new AbortController();
    if (seconds === undefined || !you) return;
    const warn = (/** @type {string} */ clock) => {
      const when = clock ? `in ${clock}` : "now";
      state.textContent = `${words.headline}. ${of(words.names, other(you))} may claim the game ${when}.`;
    };
    countDown(seconds, warn, AbortSignal.any([signal, counting.signal]));
  };
  show(first);
  if (first.company === "friend" && !kept.done) {
    const refresh = async () => {
      const scene = !document.hidden && (await glance(kept, signal));
      if (scene) show(scene);
    };
    const timer = setInterval(refresh, REFRESH_MS);
    signal.addEventListener("abort", () => clearInterval(timer));
  }
  const link = h(
    "a",
    { href: `./${fragment(kept)}` },
    opponents,
    h(
      "span",
      {},
      first.words.game,
      (first.round > 1 || first.archived) && ` · game ${first.round}`,
    ),
    state,
  );
  return h("li", {}, link);
}

/** @typedef {{kept: Kept, scene: Scene}} Listed */

/**
 * The games that rematches have replaced, latest first. Game 3 of `ID` is kept as `ID-3`.
 * @param {Listed} listed
 * @returns {Kept[]}
 */
function archivedBefore({ kept, scene }) {
  return Array.from({ length: Math.min(scene.round - 1, FINISHED_GAMES_KEPT) }, (_, back) => ({
    game: `${kept.game}-${scene.round - 1 - back}`,
    token: kept.token,
    done: true,
  }));
}

/**
 * @param {Kept[]} games
 * @param {AbortSignal} signal
 * @returns {Promise<Listed[]>} Those that can be opened.
 */
async function look(games, signal) {
  const scenes = await Promise.all(games.map((kept) => glance(kept, signal)));
  return games.flatMap((kept, at) => {
    const scene = scenes[at];
    return scene && !scene.called_off ? [{ kept: { ...kept, done: isDone(scene) }, scene }] : [];
  });
}

/**
 * @param {AbortSignal} signal
 * @returns {Promise<HTMLElement | undefined>}
 */
export async function recentGames(signal) {
  const latest = await look(keptGames(), signal);
  const archived = await look(latest.flatMap(archivedBefore).slice(0, FINISHED_GAMES_KEPT), signal);
  const games = latest.flatMap((game) => [
    game,
    ...archived.filter(({ kept }) => kept.token === game.kept.token),
  ]);
  /** @type {(title: string, done: boolean) => HTMLElement[]} */
  const list = (title, done) => {
    const entries = games
      .filter(({ kept }) => kept.done === done)
      .map(({ kept, scene }) => entry(kept, scene, signal));
    return entries.length > 0 ? [h("h2", {}, title), h("ul", {}, ...entries)] : [];
  };
  const lists = [...list("Unfinished games", false), ...list("Finished games", true)];
  return lists.length > 0 ? h("section", { class: "recent card" }, ...lists) : undefined;
}
