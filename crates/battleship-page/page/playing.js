// Firing: one shot or a volley, and the hint.

/** @import {Hint, Part, Player, Scene, Table, Tile} from "./types.js" */
import { of } from "./api.js";
import { faceAt, isSameTile } from "./board.js";
import { Boards, targetOf } from "./boards.js";
import {
  announce,
  button,
  complain,
  confirmed,
  fill,
  h,
  isFocusAdrift,
  isKey,
  set,
} from "./dom.js";
import { bookmark, noteInBookmark } from "./shelf.js";

/** @type {(scene: Scene) => string} */
const positionOf = ({ round, shots }) => `${round} ${shots.length}`;

/** @implements {Part} */
export class Playing {
  #table;
  #scene;
  #boards;
  /** @type {Tile[]} */
  #marked = [];
  /** @type {Hint | undefined} */
  #hint;
  /** A second click must not fire again while the first is under way. */
  #isFiring = false;
  #fire = button("", () => this.#shoot(this.#marked), {
    class: "primary fire",
    "aria-keyshortcuts": "F",
  });
  #askHint = button("Hint", () => this.#toggleHint());
  #look = button("", () => this.#toggleShips());
  #isCounting = false;
  tools = [this.#askHint, this.#look];
  #log = h("ol");

  /**
   * @param {Table} table
   * @param {Scene} scene
   */
  constructor(table, scene) {
    this.#table = table;
    this.#scene = scene;
    const own = scene.company === "person" ? null : scene.you;
    this.#boards = new Boards(scene, own, (tile, owner) => this.#pick(tile, owner));
    const log = h("details", { class: "log" }, h("summary", {}, "Latest shots"), this.#log);
    this.element = h("div", { class: "playing" }, this.#boards.element, log);
    const { volley } = bookmark();
    if (volley?.position === positionOf(scene)) this.#marked = volley.tiles;
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {void}
   */
  press(event) {
    if (isKey(event, "F") && !this.#fire.hidden) this.#fire.click();
    const { you } = this.#scene;
    if (you && event.target === this.#boards.element) this.#boards.viewFor(you)?.step(event);
  }

  /** @returns {Promise<void>} */
  async #toggleShips() {
    const scene = this.#scene;
    const [request, answer] = scene.words.curtain ?? ["", ""];
    if (scene.viewer) this.#table.hideShips();
    else if (await confirmed("Show your ships?", request, answer))
      await this.#table.act({ look: true }, scene);
  }

  /**
   * @param {Scene} scene
   * @returns {void}
   */
  show(scene) {
    const before = this.#scene;
    if (scene.shots.length !== before.shots.length || !scene.may.fire) {
      [this.#marked, this.#hint, this.#isFiring] = [[], undefined, false];
    }
    this.#scene = scene;
    this.#draw();
    // At one screen, the keyboard follows the turn to the other board.
    const hasPassed =
      scene.you !== before.you && this.#boards.element.contains(document.activeElement);
    // The key that pressed Ready may come down again, and must not fire.
    const followsReady = scene.boards.length > 1 && scene.shots.length === 0;
    if (followsReady && isFocusAdrift()) this.#boards.element.focus({ preventScroll: true });
    else if (scene.may.fire && scene.you && (hasPassed || isFocusAdrift())) {
      const view = this.#boards.viewFor(scene.you);
      view?.focus(undefined, { preventScroll: true });
      // On a phone that board is off the screen. The last shot is seen first.
      if (hasPassed) setTimeout(() => view?.element.scrollIntoView({ block: "nearest" }), 800);
    }
  }

  /**
   * @param {Tile} tile
   * @param {Player | null} owner
   * @returns {void}
   */
  #pick(tile, owner) {
    const { you, may, phase, tiles_due: due, turn, words } = this.#scene;
    const target = you && targetOf(this.#scene, you);
    if (!target || phase !== "playing") return;
    if (this.#isFiring) return complain("The last shot is still on its way.");
    if (!may.fire) return complain(`Wait for ${turn ? of(words.names, turn) : "your turn"}.`);
    if (owner === you)
      return complain(`That is ${of(words.names, you)}'s own fleet. Fire at the other board.`);
    if (words.water && faceAt(target, tile).kind === "water") return complain(words.water);
    if (faceAt(target, tile).kind === "island") return complain("That is an island.");
    if (due === 1) return void this.#shoot([tile]);

    const name = this.#boards.viewFor(you)?.nameOf(tile);
    const others = this.#marked.filter((it) => !isSameTile(it, tile));
    const wasMarked = others.length < this.#marked.length;
    if (!["unshot", "water"].includes(faceAt(target, tile).kind))
      return complain(`${name} shows a shot already.`);
    if (!wasMarked && others.length === due)
      return complain(`All ${due} are marked. Fire, or unmark one.`);
    this.#marked = wasMarked ? others : [...others, tile];
    noteInBookmark({ volley: { position: positionOf(this.#scene), tiles: this.#marked } });
    announce(`${name} ${wasMarked ? "unmarked" : "marked"}, ${this.#marked.length} of ${due}.`);
    this.#draw();
  }

  /**
   * @param {Tile[]} tiles
   * @returns {Promise<void>}
   */
  async #shoot(tiles) {
    if (this.#isFiring) return;
    const marked = this.#marked;
    [this.#isFiring, this.#marked] = [true, tiles];
    this.#draw();
    if ((await this.#table.act({ fire: tiles }, this.#scene)) || this.#marked !== tiles) return;
    [this.#isFiring, this.#marked] = [false, marked];
    this.#draw();
  }

  /** @returns {Promise<void>} */
  async #toggleHint() {
    const { points, hinted, shots, may } = this.#scene;
    if (this.#hint || this.#isCounting || !may.hint) {
      this.#hint = undefined;
      return this.#draw();
    }
    const cost = "A game with hints enters no high score.";
    if (points && !hinted && !(await confirmed("Show the odds?", cost, "Show them"))) return;
    this.#isCounting = true;
    this.#draw();
    const hint = (await this.#table.act({ hint: true }, this.#scene))?.hint;
    this.#isCounting = false;
    if (hint && this.#scene.shots.length === shots.length && this.#scene.you) {
      const view = this.#boards.viewFor(this.#scene.you);
      this.#hint = hint;
      view?.focus();
      announce(
        `${hint.basis} Likeliest: ${hint.likeliest
          .slice(0, 6)
          .map((it) => view?.nameOf(it))
          .join(", ")}.`,
      );
    }
    this.#draw();
  }

  /** @returns {void} */
  #draw() {
    const scene = this.#scene;
    const { may, tiles_due: due } = scene;
    const overlay = {
      isLive: may.fire,
      isVolley: due > 1,
      marked: this.#marked,
      chances: this.#hint?.tiles,
      best: this.#hint?.likeliest,
    };
    this.#boards.show(
      scene,
      overlay,
      this.#isCounting ? "Working out the chances…" : this.#hint?.basis,
    );
    this.#fire.textContent = `Fire (${this.#marked.length} of ${due})`;
    set(this.#fire, {
      hidden: !may.fire || due < 2,
      "aria-disabled": String(this.#marked.length < due),
    });
    if (scene.you) this.#boards.offer(scene.you, this.#fire);
    set(this.#askHint, {
      hidden: !scene.gives_hints || scene.phase === "over",
      "aria-disabled": String(!may.hint),
      "aria-pressed": String(Boolean(this.#hint)),
    });
    this.#look.hidden = !may.look;
    this.#look.textContent = scene.viewer ? "Hide ships" : "My ships";
    set(this.#log, { reversed: true, start: scene.shots.length });
    fill(this.#log, ...scene.words.log.map((line) => h("li", {}, line)).reverse());
  }
}
