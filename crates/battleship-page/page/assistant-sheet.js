// A game on paper, as the assistant shows it. All that is pressed often is below the board.

/** @import {Answer, Board, Command, Sheet, Tile} from "./types.js" */
import { replies } from "./assistant-question.js";
import { BoardView, faceAt, isSameTile } from "./board.js";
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
import { lettersChoice } from "./settings.js";

/**
 * @typedef {object} Moves
 * @property {(commands: Command[]) => Promise<Sheet>} apply
 * @property {() => Promise<void>} newGame
 */

/** @type {[key: string, label: string, answer: Answer][]} */
const ANSWERS = [
  ["M", "Miss", "miss"],
  ["X", "Hit", "hit"],
  ["S", "Sunk", "sunk"],
];

export class SheetView {
  #sheet;
  #moves;
  #board;
  /** @type {Tile | undefined} */
  #chosen;
  /** The suspect that was tapped. @type {Tile | undefined} */
  #suspect;
  /** Whether the own fleet has the place of the heat map. */
  #isHome = false;
  #isBusy = false;
  #title = h("h1", { tabindex: -1 });
  #told = h("p", { class: "told" });
  #prompt = h("p", { class: "prompt" });
  #toAnswer = h("ul", { class: "to-answer", "aria-label": "The answers to give" });
  #question = h("div", { class: "question" });
  #fleet = h("ul", { class: "fleet", "aria-label": "The ships" });
  #history = h("ol", { class: "history", reversed: true });
  #answers = ANSWERS.map(([key, label, answer]) =>
    button(label, () => this.#answer(answer), { class: "big", "aria-keyshortcuts": key }),
  );
  #myTurn = button("Next: my turn", () => this.#turnTo(false), { class: "primary big" });
  #again = button("Start another game", () => this.#moves.newGame(), { class: "primary big" });
  #forget = button("Forget", () => {
    const tile = this.#chosen;
    return tile && this.#apply(this.#isHome ? { "forget-received": tile } : { forget: tile });
  });
  #undo = button("Undo", () => this.#sheet.can_undo && this.#apply("undo"), {
    "data-repeats": true,
    "aria-keyshortcuts": "U",
  });
  #redo = button("Redo", () => this.#sheet.can_redo && this.#apply("redo"), {
    "data-repeats": true,
  });
  #swap = button("", () => this.#turnTo(!this.#isHome));
  #volleyNote = h("p", { class: "remark" });
  #volley = h(
    "div",
    { class: "field" },
    this.#volleyNote,
    h(
      "div",
      { class: "row" },
      ...[-1, 1].map((more) =>
        button(more > 0 ? "More shots" : "Fewer shots", () =>
          this.#apply({ "volley-size": Math.max(1, (this.#sheet.volley_size ?? 1) + more) }),
        ),
      ),
    ),
  );

  /**
   * @param {Sheet} sheet
   * @param {Moves} moves
   */
  constructor(sheet, moves) {
    this.#sheet = sheet;
    this.#moves = moves;
    this.#board = new BoardView(sheet.labels, (tile) => this.#pick(tile));
    const isWordy = Boolean(sheet.own_board || sheet.volley_size);
    this.element = h(
      "div",
      { class: "assistant" },
      h("div", { class: "heading", tabindex: 0, "data-wordy": isWordy }, this.#title, this.#told),
      h("section", { class: "card map" }, this.#board.element),
      h(
        "div",
        { class: "card thumb" },
        this.#toAnswer,
        this.#prompt,
        this.#question,
        h("div", { class: "answers" }, ...this.#answers),
        this.#myTurn,
        this.#again,
        h("div", { class: "row" }, this.#undo, this.#redo, this.#forget, this.#swap),
        this.#volley,
      ),
      h(
        "div",
        { class: "card rest" },
        this.#fleet,
        h("details", {}, h("summary", {}, "History"), this.#history),
        lettersChoice(sheet.letters),
        h(
          "div",
          { class: "row" },
          h("p", { class: "subtitle" }, sheet.game),
          button("New game", moves.newGame),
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
   * @returns {void}
   */
  show(sheet) {
    const isNew = sheet === this.#sheet;
    const hasMovedOn =
      isNew || sheet.turn !== this.#sheet.turn || sheet.to_answer !== this.#sheet.to_answer;
    [this.#sheet, this.#suspect] = [sheet, undefined];
    const { question, turn, to_answer: toAnswer } = sheet;
    // The own board stays until the player has passed the answers on.
    if (hasMovedOn) this.#isHome = turn === "they" || toAnswer > 0;
    if (!question) this.#chosen = this.#isHome ? undefined : sheet.advised[0];
    this.#draw();
    announce(
      question?.sentence ?? [sheet.told, sheet.warning, sheet.advice].filter(Boolean).join(" "),
    );
    if (question?.remedies.length)
      this.#question.querySelector("button")?.focus({ preventScroll: true });
    else if (isFocusAdrift()) this.#title.focus();
  }

  /** @returns {Board} */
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
    const { chances, advised, question, turn, winner, volley_size: volley } = this.#sheet;
    const [chosen, isHome] = [this.#chosen, this.#isHome];
    const heat = !isHome && !winner && { chances: chances.tiles, best: advised };
    const suspects = question?.suspects ?? [];
    this.#board.show(this.#shown, isHome ? "Your fleet" : "Their fleet", {
      isLive: true,
      chosen,
      suspects,
      ...heat,
    });
    fill(this.#fleet, ...this.#shown.ships.map(fleetEntry));
    this.#drawWords();

    const offers = question ? replies(question, this.#suspect, (all) => this.#apply(...all)) : [];
    fill(
      this.#question,
      ...offers,
      offers.length > 0 && button("Cancel", () => this.#turnTo(isHome)),
    );
    for (const answer of this.#answers) answer.hidden = isHome || !chosen || offers.length > 0;
    this.#myTurn.hidden = !isHome || turn !== "you";
    this.#again.hidden = !winner || Boolean(chosen);
    set(this.#undo, { "aria-disabled": !this.#sheet.can_undo && "true" });
    set(this.#redo, { "aria-disabled": !this.#sheet.can_redo && "true" });
    this.#forget.hidden = !this.#isShot(chosen);
    this.#swap.hidden = !this.#sheet.own_board;
    this.#swap.textContent = isHome ? "Their fleet" : "My fleet";
    this.#volley.hidden = !volley || isHome || Boolean(winner) || offers.length > 0;
    this.#volleyNote.textContent = `Shots in your volley: ${volley}. Change that if you get another number, as after losing a ship.`;
  }

  /** @returns {void} */
  #drawWords() {
    const {
      advice,
      told,
      warning,
      chances,
      history,
      turn,
      winner,
      to_answer: toAnswer,
    } = this.#sheet;
    const name = (/** @type {Tile} */ tile) => this.#board.nameOf(tile);
    const received = this.#isHome ? history.slice(history.length - toAnswer) : [];
    const atHome =
      turn === "they"
        ? "Their turn. Tap the tile that they call."
        : received.length > 1
          ? "Tell them these answers."
          : received.length > 0
            ? "Tell them the answer."
            : "Your fleet";
    this.#title.textContent = this.#isHome && !winner ? atHome : advice;
    this.#told.textContent =
      [told, warning].filter(Boolean).join(" ") ||
      (this.#isHome ? "This is your own fleet." : chances.basis);
    fill(
      this.#toAnswer,
      ...received.map(({ shot, answer }) => h("li", {}, h("b", {}, name(shot.tile)), " ", answer)),
    );
    this.#prompt.textContent = this.#sheet.question?.sentence ?? this.#usualPrompt();
    this.#prompt.hidden = !this.#prompt.textContent;
    const lines = history.map(({ shot: { shooter, tile }, answer }) =>
      h(
        "li",
        { "data-shooter": shooter },
        `${shooter === "you" ? "You" : "They"} fired at ${name(tile)}: ${answer}`,
      ),
    );
    fill(this.#history, ...lines.reverse());
  }

  /** @returns {string} */
  #usualPrompt() {
    const name = this.#chosen && this.#board.nameOf(this.#chosen);
    if (this.#isHome) return name ? `They have already fired at ${name}.` : "";
    if (!name) return "The game is over. To correct an answer, tap its tile.";
    return `What was the answer at ${name}${this.#isShot(this.#chosen) ? " really" : ""}?`;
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
    if (isFocusAdrift()) this.#title.focus();
  }

  /**
   * @param {Tile} tile
   * @returns {void}
   */
  #pick(tile) {
    if (this.#sheet.winner && !this.#isShot(tile)) return;
    if (this.#isHome && !this.#isShot(tile)) return void this.#apply({ receive: tile });
    if (this.#sheet.question?.suspects?.some((it) => isSameTile(it, tile))) this.#suspect = tile;
    else [this.#chosen, this.#sheet] = [tile, { ...this.#sheet, question: null }];
    this.#draw();
    announce(this.#prompt.textContent);
  }

  /**
   * @param {Answer} answer
   * @returns {unknown}
   */
  #answer(answer) {
    const report = this.#chosen && { tile: this.#chosen, answer, ships: [] };
    return (
      report && this.#apply(this.#isShot(report.tile) ? { correct: report } : { answer: report })
    );
  }

  /**
   * A press meanwhile would be about a tile that has not been shown yet, so it is dropped.
   * @param {...Command} commands
   * @returns {Promise<void>}
   */
  async #apply(...commands) {
    if (this.#isBusy) return;
    set(this.element, { "aria-busy": String((this.#isBusy = true)) });
    await this.#moves.apply(commands).then((sheet) => this.show(sheet), complain);
    set(this.element, { "aria-busy": String((this.#isBusy = false)) });
  }
}
