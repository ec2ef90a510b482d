// One board: its tiles, the ships that show, and the keyboard's place on it.

/** @import {Board, Chance, Face, Labels, Ship, ShipId, Tile} from "./types.js" */
import { h, set, withVariables } from "./dom.js";
import { shapeOf } from "./shapes.js";
import { drawShip, moor } from "./ship.js";

/**
 * What is drawn over the faces.
 * @typedef {object} Overlay
 * @property {boolean} [isLive] Whether picking a tile does something.
 * @property {Tile[]} [marked] Chosen, and not answered yet.
 * @property {boolean} [isVolley] Whether those are numbered.
 * @property {Tile[]} [best]
 * @property {Tile[]} [suspects] Their answers could be a slip. They are numbered, from the likeliest.
 * @property {Tile} [chosen]
 * @property {Chance[]} [chances]
 * @property {ShipId} [held]
 */

/** @type {Record<string, Tile>} */
const STEPS = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -Infinity],
  End: [0, Infinity],
  PageUp: [-Infinity, 0],
  PageDown: [Infinity, 0],
};

const FACE_WORDS = {
  unshot: "not shot",
  water: "known water",
  miss: "miss",
  hit: "hit",
  island: "island",
};

/**
 * @param {Tile} one
 * @param {Tile} other
 * @returns {boolean}
 */
export function isSameTile(one, other) {
  return one[0] === other[0] && one[1] === other[1];
}

/**
 * @param {Board} board
 * @param {Tile} tile
 * @returns {{kind: Extract<Face, string> | "struck" | "afloat", ship?: Ship, words: string}}
 */
export function faceAt(board, [row, column]) {
  const face = board.tiles[row]?.[column] ?? "unshot";
  if (typeof face === "string") return { kind: face, words: FACE_WORDS[face] };
  if ("afloat" in face) {
    const ship = board.ships[face.afloat];
    return { kind: "afloat", ship, words: ship?.name ?? "" };
  }
  const ship = board.ships[face.struck];
  return { kind: "struck", ship, words: `${ship?.name}, ${ship?.sunk ? "sunk" : "hit"}` };
}

export class BoardView {
  /** @type {{tile: Tile, cell: HTMLElement}[]} Row by row. */
  #cells = [];
  /** @type {Map<ShipId, HTMLElement>} */
  #hulls = new Map();
  /** @type {Tile} */
  #cursor = [0, 0];
  /** @type {Board | undefined} */
  #shown;
  #labels;

  /**
   * @param {Labels} labels
   * @param {(tile: Tile) => void} [onPick] By a click, a tap, Enter or Space.
   */
  constructor(labels, onPick) {
    this.#labels = labels;
    const rows = labels.rows.map((_, row) => {
      const cells = labels.columns.map((_, column) => {
        const cell = h("div", { class: "tile", role: "gridcell", tabindex: row + column ? -1 : 0 });
        this.#cells.push({ tile: [row, column], cell });
        return cell;
      });
      return h("div", { role: "row" }, ...cells);
    });
    this.grid = h("div", { class: "tiles", role: "grid" }, ...rows);
    this.sea = h("div", { class: "sea" }, this.grid);
    const ruler = (/** @type {"rows" | "columns"} */ side) =>
      h(
        "div",
        { class: side, "aria-hidden": "true" },
        ...labels[side].map((it) => h("span", {}, it)),
      );
    const board = h("div", { class: "board" }, ruler("columns"), ruler("rows"), this.sea);
    withVariables(board, { rows: labels.rows.length, columns: labels.columns.length });
    const more = h("p", { class: "remark more", hidden: true }, "Scroll sideways for the rest.");
    this.element = h("div", { class: "board-frame" }, more, board);
    new ResizeObserver(() => {
      // A frame later, because this changes the size that is observed.
      requestAnimationFrame(() => (more.hidden = board.offsetWidth <= this.element.clientWidth));
    }).observe(this.element);

    this.grid.addEventListener("focusin", (event) => this.#moveCursor(this.tileOf(event.target)));
    /** @type {Tile | undefined} */
    let clicked;
    this.grid.addEventListener("click", (event) => {
      const tile = this.tileOf(event.target);
      // The second half of a double click would count for the next ship, turn or screen.
      const isEcho = event.detail > 1 && (!clicked || clicked === tile);
      clicked = tile;
      if (tile && !isEcho) onPick?.(tile);
    });
    this.grid.addEventListener("keydown", (event) => {
      if (event.altKey || event.metaKey) return;
      if (event.key !== "Enter" && event.key !== " ") return this.step(event);
      if (!event.repeat) onPick?.(this.#cursor);
      event.preventDefault();
    });
  }

  /**
   * Moves the keyboard's place, if the key is one that does so.
   * @param {KeyboardEvent} event
   * @returns {void}
   */
  step(event) {
    const step = STEPS[event.key];
    if (!step) return;
    this.focus(this.clamp([this.#cursor[0] + step[0], this.#cursor[1] + step[1]]));
    event.preventDefault();
  }

  get cursor() {
    return this.#cursor;
  }

  /**
   * @param {EventTarget | null} target
   * @returns {Tile | undefined}
   */
  tileOf(target) {
    return this.#cells.find(({ cell }) => cell === target)?.tile;
  }

  /**
   * @param {Tile} tile
   * @returns {string}
   */
  nameOf([row, column]) {
    const { rows, columns, between, column_first: isColumnFirst } = this.#labels;
    const parts = [rows[row], columns[column]];
    return (isColumnFirst ? parts.reverse() : parts).join(between);
  }

  /**
   * The nearest tile of the board that leaves `room` more rows and columns after it.
   * @param {Tile} tile
   * @param {Tile} room
   * @returns {Tile}
   */
  clamp([row, column], room = [0, 0]) {
    const [rows, columns] = [this.#labels.rows.length, this.#labels.columns.length];
    return [
      Math.max(0, Math.min(row, rows - 1 - room[0])),
      Math.max(0, Math.min(column, columns - 1 - room[1])),
    ];
  }

  /**
   * @param {Tile} tile
   * @param {FocusOptions} [options]
   * @returns {void}
   */
  focus(tile = this.#cursor, options) {
    this.#cellAt(tile)?.focus(options);
  }

  /**
   * @param {Board} board
   * @param {string} title
   * @param {Overlay} overlay
   * @returns {void}
   */
  show(
    board,
    title,
    { isLive, isVolley, marked = [], best = [], suspects = [], chosen, chances = [], held } = {},
  ) {
    set(this.grid, { "aria-label": title });
    set(this.element, { "data-live": isLive });
    const chanceAt = new Map(chances.map((chance) => [String(chance.tile), chance]));
    for (const { tile, cell } of this.#cells) {
      const { kind, ship, words } = faceAt(board, tile);
      const isIn = (/** @type {Tile[]} */ tiles) => tiles.some((it) => isSameTile(it, tile));
      const [chance, isLast] = [chanceAt.get(String(tile)), isIn(board.last_turn)];
      const order = marked.findIndex((it) => isSameTile(it, tile)) + 1;
      const notes = [
        isLast && "last turn",
        order && "marked",
        chance && `${chance.percent}%`,
        isIn(best) && "likeliest",
        isIn(suspects) && "could be a slip",
      ];
      const wasLast = this.#shown?.last_turn.some((it) => isSameTile(it, tile)) ?? true;
      set(cell, {
        "aria-label": [this.nameOf(tile), words, ...notes].filter(Boolean).join(", "),
        "data-face": kind,
        "data-hue": ship?.hue,
        "data-aboard": Boolean(ship?.placement),
        "data-last": isLast,
        "data-fresh": isLast && (!wasLast || cell.hasAttribute("data-fresh")),
        "data-marked": order > 0,
        "data-best": isIn(best),
        "data-suspect": isIn(suspects),
        "aria-selected": chosen && String(isSameTile(chosen, tile)),
        "data-chance": Boolean(chance),
        "data-text":
          (isVolley && order) ||
          suspects.findIndex((it) => isSameTile(it, tile)) + 1 ||
          (chance?.percent ?? (kind === "struck" && !ship?.placement && ship?.mark)),
      });
      if (chance) withVariables(cell, { heat: chance.heat });
    }
    for (const ship of board.ships) this.#showHull(ship, ship.id === held);
    this.#shown = board;
  }

  /**
   * @param {Ship} ship
   * @param {boolean} isHeld
   * @returns {void}
   */
  #showHull(ship, isHeld) {
    const shape = ship.placement && shapeOf(ship.placement);
    if (this.#hulls.get(ship.id)?.dataset.shape !== shape) {
      this.#hulls.get(ship.id)?.remove();
      this.#hulls.delete(ship.id);
    }
    if (!ship.placement || !shape) return;
    const hull = this.#hulls.get(ship.id) ?? this.sea.appendChild(drawShip(ship, shape));
    this.#hulls.set(ship.id, hull);
    const justSank = this.#shown?.ships[ship.id]?.sunk === false || hull.hasAttribute("data-fresh");
    set(moor(hull, ship.placement.start), {
      "data-sunk": ship.sunk,
      "data-fresh": ship.sunk && justSank,
      "data-held": isHeld,
    });
  }

  /**
   * @param {Tile} tile
   * @returns {HTMLElement | undefined}
   */
  #cellAt([row, column]) {
    return this.#cells[row * this.#labels.columns.length + column]?.cell;
  }

  /**
   * @param {Tile | undefined} tile
   * @returns {void}
   */
  #moveCursor(tile) {
    if (!tile) return;
    this.#cellAt(this.#cursor)?.setAttribute("tabindex", "-1");
    this.#cellAt(tile)?.setAttribute("tabindex", "0");
    this.#cursor = tile;
  }
}
