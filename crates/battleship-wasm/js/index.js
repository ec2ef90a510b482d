// The package: the module's text as objects, and its refusals as errors.

/** @import * as engine from "./engine.js" */
/** @import {Action, Advice, Form, Frame, Letters, Odds, Review, Scene, Fault} from "./shapes.js" */
import { BattleshipError, answer, attempt, entropy, jsonOf, objectOf, textOf } from "./boundary.js";
import { loaded } from "./loading.js";

export { init as default } from "./loading.js";
export { BattleshipError };

/** The key of an object's half in the module. A `#field` would throw behind a `Proxy`. */
const HANDLE = Symbol("handle");

/**
 * Keeps `value` in a closure, where a deep `Proxy` such as Vue's cannot wrap it. Freeing a wrapped
 * value would leave its finalizer to free it again.
 * @template {{free(): void}} T
 * @param {T} value
 * @returns {{get(): T, free(): void}}
 */
function handleOf(value) {
  let isFreed = false;
  return {
    get() {
      if (isFreed)
        throw new BattleshipError({ error: "This object cannot be used after `free()`." });
      return value;
    },
    free() {
      if (!isFreed) value.free();
      isFreed = true;
    },
  };
}

/**
 * @param {engine.Table} table
 * @returns {boolean} Whether the computer has moved.
 */
function reply(table) {
  let hasMoved = false;
  while (table.move_computer()) hasMoved = true;
  return hasMoved;
}

/**
 * @param {number | bigint | undefined} seed
 * @returns {bigint | undefined}
 */
function seedOf(seed) {
  if (seed === undefined) return undefined;
  const whole = typeof seed === "bigint" || Number.isSafeInteger(seed) ? BigInt(seed) : -1n;
  if (whole === BigInt.asUintN(64, whole)) return whole;
  throw new BattleshipError({ error: "A seed is a whole number from 0, and below 2^64." });
}

/**
 * @param {Form} form
 * @param {Form["rules"]} [usual]
 * @returns {string}
 */
function formOf(form, usual) {
  return jsonOf({ ...objectOf(form, '{ rules: "classic" }'), rules: form.rules ?? usual });
}

/** Games between a person and the computer, two people at one screen, or alone. */
export class Table {
  /** @type {ReturnType<typeof handleOf<engine.Table>>} */
  [HANDLE];

  /**
   * @param {Form} [form]
   * @param {{seed?: number | bigint}} [options] A seed fixes the layouts and the computer's moves.
   */
  constructor(form = {}, options = {}) {
    const { seed } = objectOf(options, "{ seed: 7 }", ["seed"]);
    const { Table } = loaded();
    const open = () => new Table(formOf(form), seedOf(seed), entropy(), false);
    this[HANDLE] = handleOf(form instanceof Table ? form : attempt(open));
    reply(this[HANDLE].get());
  }

  /**
   * @param {string} snapshot
   * @param {{letters?: Letters}} [options]
   * @returns {Table}
   */
  static restore(snapshot, options = {}) {
    const { letters = "rows" } = objectOf(options, '{ letters: "columns" }', ["letters"]);
    const table = attempt(() => loaded().Table.restore(textOf(snapshot, "A snapshot"), entropy()));
    attempt(() => table.set_letters(textOf(letters, "The option `letters`")));
    return new Table(/** @type {Form} */ (table));
  }

  /**
   * @param {Action} action
   * @returns {Scene} The picture after the computer's reply.
   */
  act(action) {
    const text = jsonOf(objectOf(action, "{ fire: [[0, 0]] }"));
    const scene = answer(() => this[HANDLE].get().act(text, "{}", false));
    return reply(this[HANDLE].get()) ? this.picture() : scene;
  }

  /** @returns {Scene} */
  picture() {
    return answer(() => this[HANDLE].get().picture());
  }

  /** @returns {string} All of it, with the hidden ships. */
  snapshot() {
    return this[HANDLE].get().snapshot();
  }

  /**
   * @param {number} shots
   * @param {{ships?: boolean}} [options] Whether the fleets show.
   * @returns {Frame} The finished game after so many shots.
   */
  replay(shots, options = {}) {
    const { ships = false } = objectOf(options, "{ ships: true }", ["ships"]);
    if (!(typeof shots === "number" && shots >= 0 && Math.floor(shots) === shots))
      throw new BattleshipError({ error: "A replay takes a whole number of shots." });
    if (typeof ships !== "boolean")
      throw new BattleshipError({ error: "The option `ships` is true or false." });
    return answer(() => this[HANDLE].get().replay(Math.min(shots, 2 ** 31), 0, ships));
  }

  /** @returns {Review} A judgement of each shot of the finished game. It can take seconds. */
  review() {
    return answer(() => this[HANDLE].get().review({ report() {} }));
  }

  /** @returns {string} The finished game as a file for `battleship replay`. */
  save() {
    return attempt(() => this[HANDLE].get().save());
  }

  /** Gives its memory back now, without waiting for the garbage collector. It is then unusable. */
  free() {
    this[HANDLE].free();
  }
}

/** Advice in a game on paper. */
export class Assistant {
  /** @type {ReturnType<typeof handleOf<engine.Assistant>>} */
  [HANDLE];

  /** @param {Form} [form] Classic by default. With a `layout`, it follows the opponent's shots too. */
  constructor(form = {}) {
    const { Assistant } = loaded();
    const open = () => new Assistant(formOf(form, "classic"));
    this[HANDLE] = handleOf(form instanceof Assistant ? form : attempt(open));
  }

  /**
   * @param {string} snapshot
   * @param {{letters?: Letters}} [options]
   * @returns {Assistant}
   */
  static restore(snapshot, options = {}) {
    const { letters = "rows" } = objectOf(options, '{ letters: "columns" }', ["letters"]);
    const text = textOf(snapshot, "A snapshot");
    const restored = attempt(() =>
      loaded().Assistant.restore(text, textOf(letters, "The option `letters`")),
    );
    return new Assistant(/** @type {Form} */ (restored));
  }

  /**
   * @param {string} line Any of `battleship assist`, such as "B7 miss". A blank one changes nothing.
   * @returns {Advice}
   */
  tell(line = "") {
    return answer(() => this[HANDLE].get().tell(textOf(line, "A line")));
  }

  /** @returns {string} */
  snapshot() {
    return this[HANDLE].get().snapshot();
  }

  /** Gives its memory back now, without waiting for the garbage collector. It is then unusable. */
  free() {
    this[HANDLE].free();
  }
}

/**
 * @param {Form} [form]
 * @returns {Odds} Those of the empty board.
 */
export function odds(form = {}) {
  return answer(() => loaded().odds(formOf(form)));
}

/**
 * @param {string | Uint8Array} text
 * @param {Form} [form]
 * @returns {{layout: string, faults?: undefined} | {layout?: undefined, faults: Fault[]}}
 */
export function checkLayout(text, form = {}) {
  const bytes =
    text instanceof Uint8Array ? text : new TextEncoder().encode(textOf(text, "A layout"));
  try {
    return { layout: attempt(() => loaded().check_layout(bytes, formOf(form))) };
  } catch (trouble) {
    if (trouble instanceof BattleshipError && trouble.faults.length > 0)
      return { faults: trouble.faults };
    throw trouble;
  }
}
