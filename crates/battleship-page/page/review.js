// How good each shot of a finished game was, and how lucky.

/** @import {Blunder, Labels, Review, Scene, Table} from "./types.js" */
import { PLAYERS, askGame, of, other } from "./api.js";
import { BoardView } from "./board.js";
import { announce, fill, h, sentenceOf, table } from "./dom.js";

/**
 * @param {Blunder} blunder
 * @param {Labels} labels
 * @returns {HTMLElement}
 */
function figure({ sentence, board, fired, best }, labels) {
  const view = new BoardView(labels);
  view.show({ ...board, last_turn: [fired] }, sentence, { best: [best] });
  return h("figure", { class: "card" }, view.element, h("figcaption", {}, sentence));
}

/**
 * @param {Table} from
 * @param {Scene} scene
 * @returns {HTMLElement}
 */
export function review({ pass, signal }, scene) {
  const bar = h("progress");
  const doing = h("span", {}, "Judging every shot…");
  const summary = h("div", { class: "card" });
  const busy = h("label", { class: "busy" }, doing, bar);
  const element = h("div", { class: "review" }, summary);
  summary.append(busy);
  const watch = async () => {
    await new Promise((resume) => setTimeout(resume, 300));
    if (!bar.isConnected || signal.aborted) return;
    /** @type {import("./types.js").Progress | null} */
    const progress = await askGame(pass, "/progress", { signal }).catch(() => null);
    if (progress) [bar.max, bar.value] = [progress.total, progress.done];
    await watch();
  };
  /** @type {(review: Review) => HTMLElement[]} */
  const verdicts = ({ verdicts, luck }) => [
    ...verdicts.map((verdict) => h("p", {}, verdict)),
    h("p", { class: "remark" }, luck),
  ];
  /** @param {Review} review */
  const showShots = ({ worst, headings, rows }) => {
    const you = scene.company === "person" ? null : scene.you;
    for (const player of you ? [you, other(you)] : PLAYERS) {
      const own = worst.filter((it) => it.player === player);
      if (own.length === 0) continue;
      const whose = player === you ? "Your" : `${of(scene.words.names, player)}'s`;
      element.append(
        h("h2", {}, `${whose} worst shots`),
        h(
          "p",
          { class: "remark" },
          "The frame is where the shot fell, and the star is the best tile on offer.",
        ),
        h("div", { class: "figures" }, ...own.map((it) => figure(it, scene.words.labels))),
      );
    }
    element.append(h("h2", {}, "Every shot"), table("Every shot", headings, rows));
  };
  const load = async () => {
    /** @type {Review} */
    const shots = await askGame(pass, "/review?expert=false", { signal, seconds: 120 });
    showShots(shots);
    doing.textContent = "Finding out how the expert would have done…";
    fill(summary, ...verdicts(shots), busy);
    fill(summary, ...verdicts(await askGame(pass, "/review", { signal, seconds: 120 })));
    announce("The review is ready.");
  };
  void watch();
  load().catch((trouble) => busy.replaceWith(h("p", { role: "alert" }, sentenceOf(trouble))));
  return element;
}
