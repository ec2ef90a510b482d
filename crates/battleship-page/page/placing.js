// Hiding one's ships: by drag, by tap or by keyboard. The server says where one may go.

/** @import {Action, Orientation, Part, Placement, PlacingTable, Scene, Ship, ShipId, Tile} from "./types.js" */
import { BoardView, faceAt } from "./board.js";
import { announce, button, complain, h, isFocusAdrift, isKey, set } from "./dom.js";
import { followDrags } from "./dragging.js";
import { FaultBox, layoutPicker } from "./layout-file.js";
import { drawShip, moor } from "./ship.js";

const HELP =
  "Drag a ship onto the board, or choose it and then a tile. " +
  "Keys: arrows move, Enter places, R rotates, Delete takes a ship off.";

/** @implements {Part} */
export class Placing {
  #table;
  #scene;
  #view;
  #tray;
  #faults = new FaultBox();
  #rotate = button("", () => this.#inTurn(() => this.#turn()), {
    "aria-keyshortcuts": "R",
    "data-repeats": true,
  });
  #ready = button("Ready", () => this.#inTurn(() => this.#finish()), {
    class: "primary",
  });
  #ghost = h("div", { class: "ghost" });
  /** @type {Ship | undefined} */
  #held;
  /** @type {Orientation} */
  #way = "horizontal";
  /** Where the pointer or the keyboard is. @type {Tile | undefined} */
  #aim;
  /** Which of the held ship's tiles is at the aim. */
  #grip = 0;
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
    dock.append(
      h("div", { class: "row tools" }, ...tools),
      h("div", { class: "tray", role: "group", "aria-label": "Your ships" }, ...this.#tray),
      h("p", { class: "remark" }, HELP),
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
    if (isKey(event, "R")) this.#inTurn(() => this.#turn());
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
      this.#inTurn(() => this.#turn());
    });

    followDrags(this.element, {
      grab: (target) => this.#grab(target),
      move: (target) => this.#aimAt(this.#view.tileOf(target)),
      drop: (target) => {
        const tile = this.#view.tileOf(target);
        const place = tile && this.#placeAt(tile);
        this.#grip = 0;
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
    [this.#held, this.#allowed] = [ship, undefined];
    this.#way = ship?.placement?.orientation ?? this.#way;
    this.#draw();
    if (!ship) return;
    this.#table.places(ship.id).then(
      (places) => {
        if (this.#held === ship) this.#allowed = new Set(places.map(String));
        this.#drawGhost();
      },
      // Without them the ghost is only less helpful.
      () => {},
    );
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
    this.#grip =
      tile && ship.placement
        ? tile[0] - ship.placement.start[0] + tile[1] - ship.placement.start[1]
        : 0;
    return drawShip(ship);
  }

  /**
   * @param {Tile} tile
   * @returns {Promise<void>}
   */
  async #pick(tile) {
    const there = this.#shipAt(tile);
    if (there && there.id === this.#held?.id) await this.#turn();
    else if (there) this.#choose(there.id);
    else await this.#put(this.#placeAt(tile));
  }

  /**
   * The held ship at `tile`, nudged back onto the board.
   * @param {Tile} tile
   * @param {Orientation} orientation
   * @returns {Placement}
   */
  #placeAt([row, column], orientation = this.#way) {
    const length = this.#held?.length ?? 1;
    const start =
      orientation === "horizontal"
        ? this.#view.clamp([row, column - this.#grip], [0, length - 1])
        : this.#view.clamp([row - this.#grip, column], [length - 1, 0]);
    return { start, orientation, length };
  }

  /**
   * @param {Placement} place
   * @returns {Promise<void>}
   */
  async #put({ start, orientation }) {
    const ship = this.#held;
    const scene = ship && (await this.#act({ put: [ship.id, start, orientation] }));
    if (!ship || !scene || !this.element.isConnected) return;
    this.#take(scene);
    this.#aim = undefined;
    // One that was only moved or turned stays in hand.
    const next = ship.placement ? undefined : this.#ships.find((it) => !it.placement);
    this.#hold(next?.id ?? ship.id);
    announce(
      `${ship.name} at ${this.#view.nameOf(start)}, ${orientation}.${next ? ` Next: ${next.name}.` : ""}`,
    );
  }

  /** @returns {Promise<void>} */
  async #turn() {
    const way = this.#way === "horizontal" ? "vertical" : "horizontal";
    if (!this.#held) return complain("Choose a ship to rotate.");
    if (this.#held.placement && !this.#isDragging)
      return this.#put(this.#placeAt(this.#held.placement.start, way));
    this.#way = way;
    this.#draw();
    announce(`${this.#held.name} will lie ${way}ly.`);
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
      entry.lastElementChild.textContent = ship.placement
        ? `at ${this.#view.nameOf(ship.placement.start)}`
        : `length ${ship.length}`;
    });
    this.#rotate.textContent = this.#way === "horizontal" ? "Rotate ↔" : "Rotate ↕";
    set(this.#rotate, { "aria-label": `Rotate, now ${this.#way}` });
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
    const place = this.#placeAt(this.#aim);
    const isRefused = this.#allowed?.has(String([place.start, place.orientation])) === false;
    this.#ghost.append(set(moor(drawShip(this.#held), place), { "data-refused": isRefused }));
  }
}
