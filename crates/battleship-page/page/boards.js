// The boards of a picture side by side, each with its title, its last turn and its fleet.

/** @import {Board, Picture, Player, Ship, Tile} from "./types.js" */
/** @import {Overlay} from "./board.js" */
import { of, other } from "./api.js";
import { BoardView } from "./board.js";
import { fill, h, set } from "./dom.js";
import { drawShip } from "./ship.js";

/**
 * @param {Picture} picture
 * @param {Player} shooter
 * @returns {Board | undefined}
 */
export function targetOf(picture, shooter) {
  return picture.boards.find((board) => board.owner !== shooter);
}

/**
 * @param {Ship} ship
 * @returns {HTMLElement}
 */
export function fleetEntry(ship) {
  const state = ship.sunk ? "sunk" : ship.hits > 0 && `${ship.hits} of ${ship.length} hit`;
  return h(
    "li",
    { "data-sunk": ship.sunk },
    drawShip(ship),
    h("span", { class: "name" }, ship.name),
    h(
      "span",
      { class: "unseen" },
      ship.forms ? `, ${ship.length} tiles ` : `, length ${ship.length} `,
    ),
    state && h("span", { class: "state" }, state),
  );
}

/**
 * @param {Picture} picture
 * @param {Board} board
 * @returns {string}
 */
function lastTurnAt(picture, board) {
  const shooter = board.owner ? other(board.owner) : picture.shots.at(-1)?.player;
  const words = shooter && of(picture.words.last_turn, shooter);
  return words ? `${of(picture.words.names, shooter)}: ${words}` : "No shots yet.";
}

/**
 * On a small screen a text may have to scroll, and the keyboard must then be able to reach it.
 * @param {HTMLElement} element
 * @returns {void}
 */
function reachIfItScrolls(element) {
  const isCut = element.scrollHeight > element.clientHeight;
  set(element, { tabindex: isCut && getComputedStyle(element).overflowY === "auto" && "0" });
}

export class Boards {
  #sides;
  #own;

  /**
   * @param {Picture} picture
   * @param {Player | null} own Who has this screen alone. The board that they fire at comes first.
   * @param {(tile: Tile, owner: Player | null) => void} [onPick]
   */
  constructor(picture, own, onPick) {
    this.#own = own;
    const owners = picture.boards.map((board) => board.owner);
    this.#sides = (own === "second" ? owners : owners.reverse()).map((owner) => {
      const view = new BoardView(picture.words.labels, (tile) => onPick?.(tile, owner));
      const [title, last, fleet] = [
        h("h2"),
        h("p", { class: "last-turn" }),
        h("ul", { class: "fleet" }),
      ];
      const under = h("div", { class: "under" }, last);
      const element = h("section", { class: "side card" }, title, view.element, under, fleet);
      return {
        owner,
        view,
        title,
        under,
        last,
        fleet,
        element: set(element, { "data-own": own !== null && owner === own }),
      };
    });
    this.element = h(
      "div",
      { class: "boards", tabindex: -1 },
      ...this.#sides.map((side) => side.element),
    );
  }

  /**
   * @param {Player} shooter
   * @returns {BoardView | undefined}
   */
  viewFor(shooter) {
    return this.#sides.find((side) => side.owner !== shooter)?.view;
  }

  /**
   * Puts a button beside the board that `shooter` fires at.
   * @param {Player} shooter
   * @param {HTMLElement} control
   * @returns {void}
   */
  offer(shooter, control) {
    const under = this.#sides.find((side) => side.owner !== shooter)?.under;
    if (control.parentElement !== under) under?.append(control);
  }

  /**
   * @param {Picture} picture
   * @param {Overlay} [overlay] For the board that is fired at next.
   * @param {string} [caption] What that shows.
   * @returns {void}
   */
  show(picture, overlay, caption) {
    for (const { owner, view, title, under, last, fleet, element } of this.#sides) {
      const board = picture.boards.find((it) => it.owner === owner);
      if (!board) continue;
      const isTarget = picture.turn !== null && picture.turn !== owner;
      const whose = !owner
        ? "The hidden"
        : owner === this.#own
          ? "Your"
          : `${of(picture.names, owner)}'s`;
      const afloat = board.ships.filter((ship) => !ship.sunk).length;
      const count =
        board.ships.some((ship) => ship.sunk) && `${afloat} of ${board.ships.length} afloat`;
      fill(title, h("span", {}, `${whose} fleet `), count && h("small", {}, count));
      set(element, { "data-target": isTarget && owner !== null });
      view.show(board, `${whose} fleet`, isTarget ? overlay : {});
      last.textContent = (isTarget && caption) || lastTurnAt(picture, board);
      fill(fleet, ...board.ships.map(fleetEntry));
      requestAnimationFrame(() => [under, fleet].forEach(reachIfItScrolls));
    }
  }
}
