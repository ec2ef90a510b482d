// Hiding one's ships: by drag, by tap or by keyboard. The server says where one may go.

/** @import {Action, Part, PlacingTable, Scene, Ship, ShipId, Tile} from "./types.js" */
import { BoardView, faceAt } from "./board.js";
import { announce, button, complain, fill, h, isFocusAdrift, isKey, set } from "./dom.js";
import { followDrags } from "./dragging.js";
import { FaultBox, layoutPicker } from "./layout-file.js";
import {
  describe,
  isLine,
  mirrored,
  shapeOf,
  sidesOf,
  tilesOf,
  turned,
  usualShape,
} from "./shapes.js";
import { drawShip, moor } from "./ship.js";

const HELP =
  "Drag a ship onto the board, or choose it and then a tile. " +
  "Keys: arrows move, Enter places, R rotates, Delete takes a ship off.";

/** A shape, with the top left of the rectangle around it. @typedef {{start: Tile, shape: string}} Place */

/** @implements {Part} */
export class Placing {
  #table;
  #scene;
  #view;
  #tray;
  #faults = new FaultBox();
  #rotate = button("", () => this.#inTurn(() => this.#reshape(turned)), {
    "aria-keyshortcuts": "R",
    "data-repeats": true,
  });
  #mirror = button("Mirror", () => this.#inTurn(() => this.#reshape(mirrored)), {
    "aria-keyshortcuts": "M",
    "data-repeats": true,
  });
  /** A button for each form of the held ship, if ships may bend. */
  #forms = h("div", { class: "forms", role: "group", "aria-label": "Shapes" });
  /** The last of those that was chosen. */
  #form = 0;
  #ready = button("Ready", () => this.#inTurn(() => this.#finish()), {
    class: "primary",
  });
  #ghost = h("div", { class: "ghost" });
  /** @type {Ship | undefined} */
  #held;
  /** How the held ship lies. */
  #shape = "x";
  /** Where the pointer or the keyboard is. @type {Tile | undefined} */
  #aim;
  /** Which of the held ship's tiles was grabbed. @type {Tile | undefined} */
  #grip;
  /** Where the held ship may go, once that is known. @type {Set<string> | undefined} */
  #allowed;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /**
   * @param {PlacingTable} table
   * @param {Scene} scene
   */
  constructor(table, scene) {
    this.#table = table;
    this.#scene = scene;
    this.#view = new BoardView(scene.words.labels, (tile) => this.#inTurn(() => this.#pick(tile)));
    this.#view.sea.append(this.#ghost);
    this.#tray = this.#ships.map((ship) => {
      const entry = button("", () => this.#choose(ship.id));
      entry.append(drawShip(ship), h("span", {}, ship.name), h("small"));
      return entry;
    });
    const dock = h("div", { class: "dock card" });
    const board = h("div", { class: "side card" }, h("h2", {}, "Your fleet"), this.#view.element);
    this.element = h("div", { class: "placing" }, board, dock);
    const tools = [
      this.#rotate,
      this.#mirror,
      button(
        "Random",
        () => this.#inTurn(() => this.#rearrange({ fill: true }, "Placed at random.")),
        { "data-repeats": true },
      ),
      button("Clear", () =>
        this.#inTurn(() => this.#rearrange({ clear: true }, "The board is empty.")),
      ),
      this.#ready,
    ];
    this.#mirror.hidden = !this.#ships.some((ship) => ship.forms);
    this.#forms.hidden = !this.#ships.some((ship) => ship.forms?.[1]);
    const moreKeys = [
      !this.#mirror.hidden && "M mirrors.",
      !this.#forms.hidden && "S takes the next shape.",
    ];
    dock.append(
      h("div", { class: "row tools" }, ...tools),
      this.#forms,
      h("div", { class: "tray", role: "group", "aria-label": "Your ships" }, ...this.#tray),
      h("p", { class: "remark" }, [HELP, ...moreKeys].filter(Boolean).join(" ")),
      layoutPicker(
        "Load a layout file",
        this.element,
        (bytes, name) => this.#load(bytes, name),
        (trouble) => this.#faults.show(trouble),
      ),
      this.#faults.element,
    );
    this.#listen();
    this.#holdNext();
  }

  get #board() {
    return this.#scene.boards.find((board) => board.owner === this.#scene.you);
  }

  get #isDragging() {
    return this.element.hasAttribute("data-dragging");
  }

  get #ships() {
    return this.#board?.ships ?? [];
  }

  /**
   * @param {Scene} scene
   * @returns {void}
   */
  show(scene) {
    this.#take(scene);
    this.#draw();
    if (isFocusAdrift()) this.#view.focus(undefined, { preventScroll: true });
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {void}
   */
  press(event) {
    if (isKey(event, "R")) this.#inTurn(() => this.#reshape(turned));
    if (isKey(event, "M")) this.#inTurn(() => this.#reshape(mirrored));
    if (isKey(event, "S")) this.#inTurn(() => this.#bend(this.#form + 1));
    if (event.key === "Delete" || event.key === "Backspace") this.#inTurn(() => this.#lift());
  }

  /**
   * @param {Action} action
   * @returns {Promise<Scene | undefined>}
   */
  #act(action) {
    return this.#table.act(action, this.#scene);
  }

  /** @returns {Promise<unknown>} */
  #finish() {
    // A shared screen is passed on now, however long the answer takes.
    if (this.#ships.every((ship) => ship.placement)) this.#table.hideShips();
    return this.#act({ ready: true });
  }

  /** @returns {void} */
  #listen() {
    const { grid } = this.#view;
    grid.addEventListener("pointerover", (event) => {
      if (event.pointerType === "mouse") this.#aimAt(this.#view.tileOf(event.target));
    });
    grid.addEventListener("keyup", (event) => {
      const isMove = /^(Arrow|Page|Home|End|Tab|Enter| )/.test(event.key);
      if (!this.#isDragging && (isMove || !this.#aim)) this.#aimAt(this.#view.cursor);
    });
    for (const kind of ["pointerleave", "blur"])
      grid.addEventListener(kind, () => this.#aimAt(undefined));
    grid.addEventListener("contextmenu", (event) => {
      event.preventDefault();
      const tile = this.#view.tileOf(event.target);
      const ship = tile && !this.#isDragging && this.#shipAt(tile);
      if (ship) this.#inTurn(() => this.#hold(ship.id));
      this.#inTurn(() => this.#reshape(turned));
    });

    followDrags(this.element, {
      grab: (target) => this.#grab(target),
      move: (target) => this.#aimAt(this.#view.tileOf(target)),
      drop: (target) => {
        const tile = this.#view.tileOf(target);
        const place = tile && this.#placeAt(tile);
        this.#grip = undefined;
        this.#aimAt(undefined);
        if (place) this.#inTurn(() => this.#put(place));
      },
    });
  }

  /**
   * Each input waits for the answer to the one before, which may change the ship in hand.
   * @param {() => unknown} task
   * @returns {void}
   */
  #inTurn(task) {
    this.#queue = this.#queue.then(() => this.element.isConnected && task());
  }

  /**
   * @param {Scene | undefined} scene
   * @returns {void}
   */
  #take(scene) {
    if (!scene || scene.revision <= this.#scene.revision) return;
    this.#scene = scene;
    this.#hold(this.#held?.id);
  }

  /**
   * @param {ShipId | undefined} id
   * @returns {void}
   */
  #hold(id) {
    const ship = this.#ships.find((it) => it.id === id);
    const before = this.#held;
    this.#held = ship;
    if (ship?.id !== before?.id) this.#offerForms();
    if (!ship) return this.#draw();
    if (ship.placement) return this.#lay(shapeOf(ship.placement));
    if (ship.id === before?.id) return this.#lay(this.#shape);
    // The next straight ship stays upright if the last one was.
    const isUpright = [this.#shape, usualShape(ship)].every(isLine) && this.#shape.includes("/");
    this.#lay(isUpright ? turned(usualShape(ship)) : usualShape(ship));
  }

  /**
   * Gives the ship in hand this shape, and asks where it may then go.
   * @param {string} shape
   * @returns {void}
   */
  #lay(shape) {
    const ship = this.#held;
    [this.#shape, this.#allowed] = [shape, undefined];
    this.#draw();
    if (!ship) return;
    this.#table.places(ship.id, shape).then(
      (starts) => {
        if (this.#held === ship && this.#shape === shape)
          this.#allowed = new Set(starts.map(String));
        this.#drawGhost();
      },
      // Without them the ghost is only less helpful.
      () => {},
    );
  }

  /** @returns {void} */
  #offerForms() {
    const ship = this.#held;
    this.#form = 0;
    if (!ship) return fill(this.#forms);
    const offers = (ship.forms ?? [usualShape(ship)]).map((shape, at) => {
      const choose = () => this.#inTurn(() => this.#bend(at));
      const offer = button("", choose, { "aria-label": `Shape ${at + 1}, ${describe(shape)}` });
      offer.append(drawShip(ship, shape));
      return offer;
    });
    fill(this.#forms, ...offers);
  }

  /** @returns {void} */
  #holdNext() {
    this.#hold(this.#ships.find((ship) => !ship.placement)?.id);
  }

  /**
   * @param {ShipId} id
   * @returns {void}
   */
  #choose(id) {
    this.#hold(id);
    this.#view.focus(this.#held?.placement?.start, { preventScroll: true });
    announce(`${this.#held?.name} in hand. Choose a tile for it.`);
  }

  /**
   * @param {Tile} tile
   * @returns {Ship | undefined}
   */
  #shipAt(tile) {
    return this.#board && faceAt(this.#board, tile).ship;
  }

  /**
   * @param {Element} target
   * @returns {HTMLElement | undefined} What the pointer carries.
   */
  #grab(target) {
    const tile = this.#view.tileOf(target);
    const ship = tile
      ? this.#shipAt(tile)
      : this.#ships[this.#tray.findIndex((it) => it.contains(target))];
    if (!ship) return undefined;
    this.#hold(ship.id);
    const start = ship.placement?.start;
    this.#grip = tile && start && [tile[0] - start[0], tile[1] - start[1]];
    return drawShip(ship, this.#shape);
  }

  /**
   * @param {Tile} tile
   * @returns {Promise<void>}
   */
  async #pick(tile) {
    const there = this.#shipAt(tile);
    if (there && there.id === this.#held?.id) await this.#reshape(turned);
    else if (there) this.#choose(there.id);
    else await this.#put(this.#placeAt(tile));
  }

  /**
   * The held ship with its grabbed tile on `tile`, or else its head or its first tile.
   * @param {Tile} tile
   * @returns {Place}
   */
  #placeAt([row, column]) {
    const shape = this.#shape;
    const [down, right] = this.#grip ?? tilesOf(shape, "h")[0] ?? tilesOf(shape)[0] ?? [0, 0];
    return this.#onBoard({ start: [row - down, column - right], shape });
  }

  /**
   * @param {Place} place
   * @returns {Place} The same, nudged back onto the board.
   */
  #onBoard({ start, shape }) {
    const [rows, columns] = sidesOf(shape);
    return { start: this.#view.clamp(start, [rows - 1, columns - 1]), shape };
  }

  /**
   * @param {Place} place
   * @returns {Promise<void>}
   */
  async #put({ start, shape }) {
    const ship = this.#held;
    const scene = ship && (await this.#act({ put: [ship.id, start, shape] }));
    if (!ship || !scene || !this.element.isConnected) return;
    this.#take(scene);
    this.#aim = undefined;
    // One that was only moved or turned stays in hand.
    const next = ship.placement ? undefined : this.#ships.find((it) => !it.placement);
    this.#hold(next?.id ?? ship.id);
    announce(
      `${ship.name} at ${this.#nameOf({ start, shape })}, ${describe(shape)}.${next ? ` Next: ${next.name}.` : ""}`,
    );
  }

  /**
   * @param {Place} place
   * @returns {string} The name of its first tile.
   */
  #nameOf({ start: [row, column], shape }) {
    return this.#view.nameOf([row, column + (tilesOf(shape)[0]?.[1] ?? 0)]);
  }

  /**
   * @param {(shape: string) => string} change
   * @returns {Promise<void>}
   */
  async #reshape(change) {
    if (!this.#held) return complain("Choose a ship first.");
    const shape = change(this.#shape);
    if (this.#held.placement && !this.#isDragging)
      return this.#put(this.#onBoard({ start: this.#held.placement.start, shape }));
    // A straight ship turns about the tile by which it is dragged.
    const grip = this.#grip;
    if (shape !== this.#shape) this.#grip = grip && isLine(shape) ? [grip[1], grip[0]] : undefined;
    this.#lay(shape);
    announce(`${this.#held.name} will lie ${describe(shape)}${isLine(shape) ? "ly" : ""}.`);
  }

  /**
   * @param {number} form Its place among the forms of the held ship.
   * @returns {Promise<void>}
   */
  #bend(form) {
    const forms = this.#held?.forms ?? [];
    this.#form = form % Math.max(1, forms.length);
    return this.#reshape((shape) => forms[this.#form] ?? shape);
  }

  /** @returns {Promise<void>} */
  async #lift() {
    const ship = this.#shipAt(this.#view.cursor) ?? this.#held;
    if (!ship?.placement) return;
    this.#take(await this.#act({ lift: ship.id }));
    this.#choose(ship.id);
  }

  /**
   * @param {Action} action
   * @param {string} report
   * @returns {Promise<void>}
   */
  async #rearrange(action, report) {
    const scene = await this.#act(action);
    if (!scene) return;
    this.#take(scene);
    this.#holdNext();
    this.#faults.show();
    announce(report);
  }

  /**
   * @param {number[]} file
   * @param {string} name
   * @returns {Promise<void>}
   */
  async #load(file, name) {
    try {
      this.#take(await this.#table.send({ file }, this.#scene));
      this.#holdNext();
      this.#faults.show();
      announce(`The ships lie as ${name} says.`);
    } catch (trouble) {
      this.#faults.show(trouble, name);
    }
  }

  /**
   * @param {Tile | undefined} tile
   * @returns {void}
   */
  #aimAt(tile) {
    this.#aim = tile;
    this.#drawGhost();
  }

  /** @returns {void} */
  #draw() {
    if (this.#board)
      this.#view.show(this.#board, "Your fleet", { isLive: true, held: this.#held?.id });
    this.#ships.forEach((ship, at) => {
      const entry = this.#tray[at];
      if (!entry?.lastElementChild) return;
      set(entry, {
        "aria-pressed": String(ship.id === this.#held?.id),
        "data-placed": Boolean(ship.placement),
      });
      const place = ship.placement && { ...ship.placement, shape: shapeOf(ship.placement) };
      const size = ship.forms ? `${ship.length} tiles` : `length ${ship.length}`;
      entry.lastElementChild.textContent = place ? `at ${this.#nameOf(place)}` : size;
      // On a touch screen there is no ghost, so the tray shows how a shaped ship will lie.
      const shape = ship.forms && (ship === this.#held ? this.#shape : place?.shape);
      const drawn = entry.querySelector(".ship");
      if (shape && drawn?.getAttribute("data-shape") !== shape)
        drawn?.replaceWith(drawShip(ship, shape));
    });
    const arrow = !isLine(this.#shape) ? "↻" : this.#shape.includes("/") ? "↕" : "↔";
    this.#rotate.textContent = `Rotate ${arrow}`;
    set(this.#rotate, { "aria-label": `Rotate, now ${describe(this.#shape)}` });
    this.#ready.classList.toggle(
      "primary",
      this.#ships.every((ship) => ship.placement),
    );
    this.#drawGhost();
  }

  /** @returns {void} */
  #drawGhost() {
    this.#ghost.replaceChildren();
    if (!this.#held || !this.#aim) return;
    const isPickingUp = this.#shipAt(this.#aim) && !this.#isDragging;
    if (isPickingUp) return;
    const { start, shape } = this.#placeAt(this.#aim);
    const isRefused = this.#allowed?.has(String(start)) === false;
    this.#ghost.append(
      set(moor(drawShip(this.#held, shape), start), { "data-refused": isRefused }),
    );
  }
}
