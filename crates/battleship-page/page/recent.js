// This browser's games, on the start page.

/** @import {Scene} from "./types.js" */
/** @import {Kept} from "./shelf.js" */
import { Refused, askGame, fragment, of, other } from "./api.js";
import { button, confirmed, h } from "./dom.js";
import { countDown } from "./notices.js";
import { FINISHED_GAMES_KEPT, forgetGame, keepGame, keptGames } from "./shelf.js";

/** A friend may move, or claim the game, while the list shows. */
const REFRESH_MS = 5000;

/** @type {(scene: Scene) => boolean} */
const isDone = (scene) => scene.phase === "over" && !scene.rematch;

/**
 * @param {Kept} kept
 * @param {AbortSignal} signal
 * @returns {Promise<Scene | undefined>} Nothing if the game is gone. It rejects if that is not known.
 */
async function glance(kept, signal) {
  try {
    /** @type {Scene} */
    const scene = await askGame(kept, "/glance", { signal });
    const done = isDone(scene);
    const isListed = keptGames().some((it) => it.game === kept.game);
    if (isListed && done !== Boolean(kept.done)) keepGame({ ...kept, done });
    kept.done = done;
    return scene;
  } catch (trouble) {
    if (!(trouble instanceof Refused && trouble.isFinal)) throw trouble;
    if (!kept.done) keepGame({ ...kept, done: true });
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
  const [opponents, facts, state] = [h("b"), h("span"), h("small")];
  const date =
    kept.began &&
    new Date(kept.began).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  let counting = new AbortController();
  /** @param {Scene} scene */
  const show = ({ words, claimed_in: seconds, you, shots }) => {
    const fired = `${shots.length} ${shots.length === 1 ? "shot" : "shots"}`;
    facts.textContent = [date, fired].filter(Boolean).join(" · ");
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
  // A friend can ask for a rematch of a finished game too.
  if (first.company === "friend" && !first.archived) {
    const refresh = async () => {
      const scene = !document.hidden && (await glance(kept, signal).catch(() => undefined));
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
    facts,
    state,
  );
  const remove = async () => {
    const cost = kept.done
      ? "Its replay and review go with it."
      : "You will not be able to go on with it.";
    if (!(await confirmed("Remove this game from the list?", cost, "Remove"))) return;
    forgetGame(kept);
    dispatchEvent(new HashChangeEvent("hashchange"));
  };
  const name = `Remove the game: ${first.words.opponents}, ${facts.textContent}`;
  return h(
    "li",
    {},
    link,
    !first.archived && button("×", remove, { class: "quiet", "aria-label": name }),
  );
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
 * @param {() => void} onFailure Called for each game that could not be asked about.
 * @returns {Promise<Listed[]>} Those that can be opened.
 */
async function look(games, signal, onFailure) {
  const scenes = await Promise.all(games.map((kept) => glance(kept, signal).catch(onFailure)));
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
  const trouble = h(
    "p",
    { class: "notice", role: "alert", hidden: true },
    "Some of your games could not be loaded. ",
  );
  trouble.append(button("Try again", () => dispatchEvent(new HashChangeEvent("hashchange"))));
  const tell = () => void (trouble.hidden = false);
  const latest = await look(keptGames(), signal, tell);
  const archived = await look(
    latest.flatMap(archivedBefore).slice(0, FINISHED_GAMES_KEPT),
    signal,
    tell,
  );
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
  if (!trouble.hidden) lists.unshift(trouble);
  return lists.length > 0 ? h("section", { class: "recent card" }, ...lists) : undefined;
}
