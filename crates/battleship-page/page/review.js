// How good each shot of a finished game was, and how lucky.

/** @import {Blunder, Labels, Review, Scene, Table} from "./types.js" */
import { askGame } from "./api.js";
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
  const label = h("label", { class: "card busy" }, "Judging every shot…", bar);
  const element = h("div", { class: "review" }, label);
  const watch = async () => {
    await new Promise((resume) => setTimeout(resume, 300));
    if (!bar.isConnected || signal.aborted) return;
    /** @type {import("./types.js").Progress | null} */
    const progress = await askGame(pass, "/progress", { signal }).catch(() => null);
    if (progress) [bar.max, bar.value] = [progress.total, progress.done];
    await watch();
  };
  void watch();
  /** @param {Review} review */
  const show = ({ verdicts, worst, headings, rows }) => {
    const hasWorst = worst.length > 0;
    fill(
      element,
      h("div", { class: "card" }, ...verdicts.map((verdict) => h("p", {}, verdict))),
      hasWorst && h("h2", {}, "The worst shots"),
      hasWorst &&
        h(
          "p",
          { class: "remark" },
          "The frame is where the shot fell, and the star is the best tile on offer.",
        ),
      h("div", { class: "figures" }, ...worst.map((it) => figure(it, scene.words.labels))),
      rows.length > 0 && h("h2", {}, "Every shot"),
      rows.length > 0 && table("Every shot", headings, rows),
    );
    announce("The review is ready.");
  };
  askGame(pass, "/review", { signal, seconds: 120 }).then(show, (trouble) => {
    fill(element, h("p", { class: "card", role: "alert" }, sentenceOf(trouble)));
  });
  return element;
}
