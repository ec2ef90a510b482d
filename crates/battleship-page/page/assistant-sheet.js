// A game on paper, as the assistant shows it. All that is pressed often is below the board.

/** @import {Sheet, Tile} from "./types.js" */
import { BoardView, faceAt } from "./board.js";
import { fleetEntry } from "./boards.js";
import {
  announce,
  button,
  complain,
  fill,
  h,
  isFocusAdrift,
  isKey,
  linkRules,
  set,
} from "./dom.js";

/**
 * @typedef {object} Moves
 * @property {(...lines: string[]) => Promise<void>} tell
 * @property {() => Promise<void>} undo
 * @property {() => Promise<void>} redo
 * @property {() => Promise<void>} end
 */

/** @type {[key: string, label: string][]} */
const ANSWERS = [
  ["M", "Miss"],
  ["X", "Hit"],
  ["S", "Sunk"],
];

/**
 * @param {Tile} tile
 * @returns {string} As the assistant reads it under any letters.
 */
const starred = ([row, column]) => `${row + 1}*${column + 1}`;

export class SheetView {
  /** @type {Sheet} */
  #sheet;
  /** @type {Moves} */
  #moves;
  #board;
  /** @type {Tile | undefined} */
  #chosen;
  /** Whether the own fleet has the place of the heat map. */
  #isHome;
  #isBusy = false;
  #advice = h("h1", { tabindex: -1 });
  #told = h("p", { class: "told" });
  #prompt = h("p", { class: "prompt" });
  #question = h("div", { class: "question" });
  #fleet = h("ul", { class: "fleet", "aria-label": "The ships" });
  #answers = ANSWERS.map(([key, label]) =>
    button(label, () => this.#answer(label), {
      class: "big",
      "aria-keyshortcuts": key,
    }),
  );
  #forget = button(
    "Forget",
    () =>
      this.#chosen && this.#tell(`forget ${this.#isHome ? "they " : ""}${starred(this.#chosen)}`),
  );
  #undo = button("Undo", () => this.#run(this.#moves.undo), {
    "data-repeats": true,
    "aria-keyshortcuts": "U",
  });
  #redo = button("Redo", () => this.#redo.ariaDisabled || this.#run(this.#moves.redo), {
    "data-repeats": true,
  });
  #swap = button("", () => this.#turnTo(!this.#isHome));
  #volley = [-1, 1].map((more) =>
    button(more > 0 ? "More shots" : "Fewer shots", () =>
      this.#tell(`shots ${Math.max(1, (this.#sheet.volley_size ?? 1) + more)}`),
    ),
  );

  /**
   * @param {Sheet} sheet
   * @param {Moves} moves
   */
  constructor(sheet, moves) {
    [this.#sheet, this.#moves] = [sheet, moves];
    // A fleet that was just hidden has to be copied to the paper first.
    this.#isHome = Boolean(sheet.own_board && !sheet.told);
    this.#board = new BoardView(sheet.labels, (tile) => this.#pick(tile));
    const tools = [this.#undo, this.#redo, this.#forget, this.#swap, ...this.#volley];
    this.element = h(
      "div",
      { class: "assistant" },
      h(
        "div",
        {
          class: "heading",
          tabindex: 0,
          "data-wordy": Boolean(sheet.own_board || sheet.volley_size),
        },
        this.#advice,
        this.#told,
      ),
      h("section", { class: "card map" }, this.#board.element),
      h(
        "div",
        { class: "card thumb" },
        this.#prompt,
        this.#question,
        h("div", { class: "answers" }, ...this.#answers),
        h("div", { class: "row" }, ...tools),
      ),
      h(
        "div",
        { class: "card rest" },
        this.#fleet,
        h(
          "div",
          { class: "row" },
          h("p", { class: "subtitle" }, sheet.game),
          button("New game", moves.end),
        ),
      ),
    );
    linkRules(sheet.form);
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {void}
   */
  press(event) {
    const answer = ANSWERS.findIndex(([key]) => isKey(event, key));
    const pressed = isKey(event, "U") ? this.#undo : this.#answers[answer];
    if (!event.repeat && !pressed?.hidden) pressed?.click();
  }

  /**
   * @param {Sheet} sheet
   * @param {boolean} canRedo
   * @returns {void}
   */
  show(sheet, canRedo) {
    const hasTurned = sheet === this.#sheet || sheet.turn !== this.#sheet.turn;
    this.#sheet = sheet;
    set(this.#redo, { "aria-disabled": !canRedo && "true" });
    const { question, advice, told, warning, turn } = sheet;
    if (hasTurned && turn) this.#isHome = turn === "they";
    if (!question) this.#chosen = this.#isHome ? undefined : sheet.advised[0];
    this.#advice.textContent = advice;
    this.#told.textContent = [told, warning].filter(Boolean).join(" ") || sheet.chances.basis;
    announce(question?.sentence ?? [told, warning, advice].filter(Boolean).join(" "));
    this.#draw();
    if (question?.remedies.length) this.#question.querySelector("button")?.focus();
    else if (isFocusAdrift()) this.#advice.focus();
  }

  /** @returns {import("./types.js").Board} */
  get #shown() {
    return (this.#isHome && this.#sheet.own_board) || this.#sheet.board;
  }

  /**
   * @param {Tile | undefined} tile
   * @returns {boolean}
   */
  #isShot(tile) {
    return Boolean(tile && ["miss", "hit", "struck"].includes(faceAt(this.#shown, tile).kind));
  }

  /** @returns {void} */
  #draw() {
    const { chances, advised, question, own_board: own, volley_size: volley, winner } = this.#sheet;
    const [chosen, isHome, isShot] = [this.#chosen, this.#isHome, this.#isShot(this.#chosen)];
    const heat = isHome
      ? {}
      : { chances: chances.tiles, best: advised, suspects: question?.suspects };
    this.#board.show(this.#shown, isHome ? "Your fleet" : "Their fleet", {
      isLive: true,
      chosen,
      ...heat,
    });
    fill(this.#fleet, ...this.#shown.ships.map(fleetEntry));
    const name = chosen && this.#board.nameOf(chosen);
    const remedies = question?.remedies ?? [];
    const usual = isHome
      ? isShot
        ? `They have fired at ${name}.`
        : "Your fleet. Tap the tile that they fire at."
      : !name
        ? "Tap an answered tile to correct it."
        : isShot
          ? `What was the answer at ${name} really?`
          : `What was the answer at ${name}?`;
    const slips = question?.suspects.length ? " Was one of the marked answers a slip?" : "";
    this.#prompt.textContent = question ? question.sentence + slips : usual;
    set(this.#prompt, { "data-refused": Boolean(question) });
    const cancel = remedies.length > 0 && button("Cancel", () => this.#turnTo(isHome));
    fill(
      this.#question,
      ...remedies.map(({ label, lines }) => button(label, () => this.#tell(...lines))),
      cancel,
    );
    for (const answer of this.#answers) answer.hidden = isHome || !name || remedies.length > 0;
    for (const resize of this.#volley) resize.hidden = !volley || isHome || Boolean(winner);
    this.#forget.hidden = !isShot;
    this.#swap.hidden = !own;
    this.#swap.textContent = isHome ? "Their fleet" : "My fleet";
  }

  /**
   * Shows one of the boards, and drops any question.
   * @param {boolean} isHome
   * @returns {void}
   */
  #turnTo(isHome) {
    [this.#isHome, this.#sheet] = [isHome, { ...this.#sheet, question: null }];
    this.#chosen = isHome ? undefined : this.#sheet.advised[0];
    this.#draw();
    if (isFocusAdrift()) this.#advice.focus();
  }

  /**
   * @param {Tile} tile
   * @returns {void}
   */
  #pick(tile) {
    if (this.#isHome && !this.#isShot(tile)) return void this.#tell(`they ${starred(tile)}`);
    [this.#chosen, this.#sheet] = [tile, { ...this.#sheet, question: null }];
    this.#draw();
    announce(this.#prompt.textContent);
  }

  /**
   * @param {string} answer
   * @returns {unknown}
   */
  #answer(answer) {
    const tile = this.#chosen;
    return tile && this.#tell(`${this.#isShot(tile) ? "correct " : ""}${starred(tile)} ${answer}`);
  }

  /**
   * @param {...string} lines
   * @returns {Promise<void>}
   */
  #tell(...lines) {
    return this.#run(() => this.#moves.tell(...lines));
  }

  /**
   * A press meanwhile would be about a tile that has not been shown yet, so it is dropped.
   * @param {() => Promise<void>} move
   * @returns {Promise<void>}
   */
  async #run(move) {
    if (this.#isBusy) return;
    set(this.element, { "aria-busy": String((this.#isBusy = true)) });
    await move().catch(complain);
    set(this.element, { "aria-busy": String((this.#isBusy = false)) });
  }
}
