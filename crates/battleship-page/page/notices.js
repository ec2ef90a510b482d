// The bar at the bottom: a lost connection, a friend who is away, an offer during a replay. It lies
// over the page, so that no board moves when it comes or goes.

/** @import {Scene, Table} from "./types.js" */
import { of, other } from "./api.js";
import { announce, button, h } from "./dom.js";

/**
 * Calls `show` with the time that is left, as `1:05` or nothing, until `signal` fires. It goes by
 * the date, because other clocks stop while a phone sleeps.
 * @param {number} seconds
 * @param {(clock: string) => void} show
 * @param {AbortSignal} signal
 * @returns {void}
 */
export function countDown(seconds, show, signal) {
  const deadline = Date.now() + 1000 * seconds;
  const tick = () => {
    if (signal.aborted) return;
    const left = Math.ceil((deadline - Date.now()) / 1000);
    show(left > 0 ? `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}` : "");
    if (left > 0) setTimeout(tick, 250);
  };
  tick();
}

export class Notices {
  #table;
  /** @type {Scene | undefined} */
  #scene;
  #counting = new AbortController();
  #connection = h("p");
  #absence = h("span");
  #claim = button("Claim the game", () => this.#act({ claim: true }), { class: "primary" });
  #away = h("div", { class: "row", hidden: true }, this.#absence, this.#claim);
  #offer = h("span");
  #answers = [
    button("Accept", () => this.#act({ rematch: true }), { class: "primary" }),
    button("Decline", () => this.#act({ rematch: false })),
  ];
  #rematch = h("div", { class: "row offer", hidden: true }, this.#offer, ...this.#answers);
  element = h("div", { class: "notices" }, this.#connection, this.#away, this.#rematch);

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
  }

  /**
   * @param {import("./types.js").Action} action
   * @returns {unknown}
   */
  #act(action) {
    return this.#scene && this.#table.act(action, this.#scene);
  }

  /**
   * @param {string} [why] Nothing once the connection is back.
   * @returns {void}
   */
  showBreak(why) {
    const text = why ? `${why} Trying again…` : "";
    if (text === this.#connection.textContent) return;
    announce(text || "The connection is back.");
    this.#connection.textContent = text;
    // Nobody knows who is away meanwhile.
    if (why) this.#away.hidden = true;
  }

  /**
   * @param {Scene} scene
   * @returns {void}
   */
  show(scene) {
    const { claim_in: seconds, you, words } = scene;
    this.#scene = scene;
    this.#rematch.hidden = !words.rematch;
    this.#offer.textContent = words.rematch;
    for (const answer of this.#answers) answer.hidden = !you || scene.rematch !== other(you);

    const name = of(words.names, other(you ?? "first"));
    if (this.#away.hidden && seconds !== null) announce(`${name} is away.`);
    this.#away.hidden = seconds === null;
    this.#counting.abort();
    this.#counting = new AbortController();
    if (seconds === null) return;
    const show = (/** @type {string} */ clock) => {
      if (this.#claim.hidden && !clock) announce("You may claim the game.");
      this.#claim.hidden = Boolean(clock);
      this.#absence.textContent = clock
        ? `${name} is away. You may claim the game in ${clock}.`
        : `${name} is still away.`;
    };
    countDown(seconds, show, AbortSignal.any([this.#table.signal, this.#counting.signal]));
  }
}
