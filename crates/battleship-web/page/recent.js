// This browser's games, on the start page.

/** @import {Scene} from "./types.js" */
/** @import {Kept} from "./shelf.js" */
import { Refused, askGame, fragment, of, other } from "./api.js";
import { h } from "./dom.js";
import { countDown } from "./notices.js";
import { keepGame, keptGames } from "./shelf.js";

/** A friend may move, or claim the game, while the list shows. */
const REFRESH_MS = 5000;

/**
 * @param {Kept} kept
 * @param {AbortSignal} signal
 * @returns {Promise<Scene | undefined>}
 */
async function glance(kept, signal) {
  try {
    /** @type {Scene} */
    const scene = await askGame(kept, "/glance", { signal });
    const done = scene.phase === "over" && !scene.rematch;
    if (done !== Boolean(kept.done)) keepGame({ ...kept, done });
    return scene;
  } catch (trouble) {
    if (trouble instanceof Refused && trouble.isFinal) keepGame({ ...kept, done: true });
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
    h("span", {}, first.words.game),
    state,
  );
  return h("li", {}, link);
}

/**
 * @param {AbortSignal} signal
 * @returns {Promise<HTMLElement | undefined>}
 */
export async function recentGames(signal) {
  const scenes = new Map(
    await Promise.all(
      keptGames().map(
        async (kept) => /** @type {const} */ ([kept.token, await glance(kept, signal)]),
      ),
    ),
  );
  /** @type {(title: string, isDone: boolean) => HTMLElement[]} */
  const list = (title, isDone) => {
    const entries = keptGames().flatMap((kept) => {
      const scene = scenes.get(kept.token);
      return scene && !scene.called_off && Boolean(kept.done) === isDone
        ? [entry(kept, scene, signal)]
        : [];
    });
    return entries.length > 0 ? [h("h2", {}, title), h("ul", {}, ...entries)] : [];
  };
  const lists = [...list("Unfinished games", false), ...list("Finished games", true)];
  return lists.length > 0 ? h("section", { class: "recent card" }, ...lists) : undefined;
}
