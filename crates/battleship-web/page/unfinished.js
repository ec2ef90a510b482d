// This browser's unfinished games, on the start page.

/** @import {Scene} from "./types.js" */
/** @import {Kept} from "./shelf.js" */
import { Refused, askGame, fragment, of, other } from "./api.js";
import { h } from "./dom.js";
import { headline } from "./scoreboard.js";
import { keepGame, keptGames } from "./shelf.js";

/**
 * @param {Scene} scene
 * @returns {string}
 */
function opponents({ company, names, you, vacancy }) {
  if (company === "nobody") return "Alone";
  if (company === "person") return names.join(" and ");
  return `Against ${vacancy ? "a friend" : of(names, other(you ?? "first"))}`;
}

/**
 * A finished game is asked for too, because a rematch may be on offer.
 * @param {Kept} kept
 * @param {AbortSignal} signal
 * @returns {Promise<HTMLElement[]>}
 */
async function entry(kept, signal) {
  try {
    /** @type {Scene} */
    const scene = await askGame(kept, "", { signal });
    const done = scene.phase === "over" && !scene.rematch;
    if (done !== Boolean(kept.done)) keepGame({ ...kept, done });
    if (done) return [];
    const state = scene.rematch ? "A rematch is on offer" : headline(scene);
    const lines = [
      h("b", {}, opponents(scene)),
      h("span", {}, scene.words.game),
      h("small", {}, state),
    ];
    return [h("li", {}, h("a", { href: `/${fragment(kept)}` }, ...lines))];
  } catch (trouble) {
    if (trouble instanceof Refused && trouble.isFinal) keepGame({ ...kept, done: true });
    return [];
  }
}

/**
 * @param {AbortSignal} signal
 * @returns {Promise<HTMLElement | undefined>}
 */
export async function unfinishedGames(signal) {
  const entries = (await Promise.all(keptGames().map((kept) => entry(kept, signal)))).flat();
  if (entries.length === 0) return undefined;
  return h(
    "section",
    { class: "unfinished card" },
    h("h2", {}, "Unfinished games"),
    h("ul", {}, ...entries),
  );
}
