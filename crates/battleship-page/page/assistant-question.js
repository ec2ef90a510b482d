// The assistant's question, with a button for each reply.

/** @import {Command, Remedy, Sheet, Tile} from "./types.js" */
import { isSameTile } from "./board.js";
import { button, h } from "./dom.js";

/**
 * @param {NonNullable<Sheet["question"]>} question
 * @param {Tile | undefined} only A suspect that was tapped, whose corrections alone are shown.
 * @param {(commands: Command[]) => unknown} apply
 * @returns {HTMLElement[]}
 */
export function replies({ remedies, suspects }, only, apply) {
  const rank = (/** @type {Remedy} */ { tile }) =>
    (suspects ?? []).findIndex((it) => isSameTile(it, tile)) + 1;
  const offer = (/** @type {Remedy} */ remedy) =>
    button(`${rank(remedy) ? `${rank(remedy)}. ` : ""}${remedy.label}`, () =>
      apply(remedy.commands),
    );
  if (!suspects) return remedies.map(offer);
  if (only) return remedies.filter(({ tile }) => isSameTile(tile, only)).map(offer);
  const [newest, earlier] = [remedies.filter((it) => !rank(it)), remedies.filter(rank)];
  const which =
    suspects.length === 0
      ? "No change to one earlier answer would explain it."
      : suspects.length === 1
        ? "If it is right, this earlier answer is wrong:"
        : `If it is right, one of the ${suspects.length} numbered answers is wrong. Number 1 is the likeliest.`;
  return [
    h("p", {}, "Check this answer first."),
    ...newest.map(offer),
    h("p", {}, which),
    ...earlier.toSorted((one, other) => rank(one) - rank(other)).map(offer),
  ];
}
