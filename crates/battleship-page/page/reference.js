// The pages of the rules and of the high scores.

/** @import {About, Panel, Pass, Score} from "./types.js" */
import { ask, askGame } from "./api.js";
import { entitle } from "./attention.js";
import { h, table } from "./dom.js";

/**
 * @param {string} text Paragraphs. The fleet's table and the drawings of ships are indented.
 * @returns {HTMLElement[]}
 */
export function paragraphs(text) {
  const row = (/** @type {string} */ line) =>
    h(
      "tr",
      {},
      ...line
        .trim()
        .split(/ {2,}/)
        .map((cell) => h("td", {}, cell)),
    );
  const fleet = (/** @type {string} */ lines) =>
    h("table", { class: "roster", "aria-label": "The fleet" }, ...lines.split("\n").map(row));
  return text.split("\n\n").map((part) => {
    if (!part.startsWith("  ")) return h("p", {}, part);
    return part.includes(":\n") ? h("pre", {}, part) : fleet(part);
  });
}

/**
 * @param {Pass | undefined} pass The game whose rules they are.
 * @param {URLSearchParams} choices Without one, what the start panel holds.
 * @returns {Promise<HTMLElement>}
 */
export async function rulesPage(pass, choices) {
  /** @type {About | Panel} */
  const { game, rules, guide } = await (pass
    ? askGame(pass, "/about")
    : ask("setup", { body: { rules: "classic", ...Object.fromEntries(choices) } }));
  entitle("Rules");
  const key = guide.faces.map(([face, meaning]) =>
    h("li", {}, h("span", { class: "tile", "data-face": face }), meaning),
  );
  key.push(
    h(
      "li",
      {},
      h("span", { class: "tile", "data-face": "miss", "data-last": true }),
      "A frame marks the last turn.",
    ),
  );
  return h(
    "article",
    { class: "card prose" },
    h("h1", {}, "Rules"),
    h("p", { class: "subtitle" }, game),
    ...paragraphs(rules),
    h("h2", {}, "The board"),
    h("ul", { class: "key" }, ...key),
    h("h2", {}, "Keys"),
    h("p", {}, guide.keys),
  );
}

/** @returns {Promise<HTMLElement>} */
export async function scoresPage() {
  /** @type {Score[]} */
  const scores = await ask("scores");
  entitle("High scores");
  const rows = scores.map((it, at) => [
    String(at + 1),
    it.name,
    String(it.points),
    it.date,
    it.size,
    it.scoring,
  ]);
  return h(
    "article",
    { class: "card prose scores" },
    h("h1", {}, "High scores"),
    h("p", { class: "subtitle" }, "Wins on the shared board, without hints"),
    rows.length > 0
      ? table("High scores", ["Rank", "Name", "Points", "Date", "Board", "Scoring"], rows)
      : h("p", {}, "No high scores yet."),
  );
}
