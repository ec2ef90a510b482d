// The package: the module's text as objects, and its refusals as errors.

/** @import {Action, Advice, Form, Frame, Letters, Odds, Review, Scene, Fault} from "./shapes.js" */
import { BattleshipError, answer, attempt, entropy, jsonOf, objectOf, textOf } from "./boundary.js";
import load, * as engine from "./engine.js";

export { BattleshipError };

/** @type {Promise<void> | undefined} */
let loading;
let isLoaded = false;

/**
 * Loads the module. Wait for it before any other call.
 * @param {BufferSource | WebAssembly.Module | URL | string} [source] By default, the file beside this one.
 * @returns {Promise<void>}
 */
export default function init(source = new URL("./engine_bg.wasm", import.meta.url)) {
  const start = async () => {
    // Node's `fetch` reads no files. The name is no literal, so that bundlers leave it alone.
    const files = "node:fs/promises";
    const isFile = source instanceof URL && source.protocol === "file:";
    const fs = isFile && (await import(/* @vite-ignore */ /* webpackIgnore: true */ files));
    await load({ module_or_path: fs ? await fs.readFile(source) : source });
    isLoaded = true;
  };
  return (loading ??= start().catch((trouble) => {
    loading = undefined;
    throw trouble;
  }));
}

/** @returns {typeof engine} */
function loaded() {
  if (!isLoaded) throw new BattleshipError({ error: "Call `await init()` first." });
  return engine;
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
  #table;

  /**
   * @param {Form} [form]
   * @param {{seed?: number | bigint}} [options] A seed fixes the layouts and the computer's moves.
   */
  constructor(form = {}, options = {}) {
    const { seed } = objectOf(options, "{ seed: 7 }", ["seed"]);
    const { Table } = loaded();
    const open = () => new Table(formOf(form), seedOf(seed), entropy(), false);
    this.#table = form instanceof Table ? form : attempt(open);
    this.#reply();
  }

  /**
   * @param {string} snapshot
   * @param {{letters?: Letters}} [options]
   * @returns {Table}
   */
  static restore(snapshot, options = {}) {
    const { letters = "rows" } = objectOf(options, '{ letters: "columns" }', ["letters"]);
    const table = attempt(() => loaded().Table.restore(textOf(snapshot, "A snapshot"), entropy()));
    attempt(() => table.set_letters(String(letters)));
    return new Table(/** @type {Form} */ (table));
  }

  /** @returns {boolean} Whether the computer has moved. */
  #reply() {
    let hasMoved = false;
    while (this.#table.move_computer()) hasMoved = true;
    return hasMoved;
  }

  /**
   * @param {Action} action
   * @returns {Scene} The picture after the computer's reply.
   */
  act(action) {
    const text = jsonOf(objectOf(action, "{ fire: [[0, 0]] }"));
    const scene = answer(() => this.#table.act(text, "{}", false));
    return this.#reply() ? this.picture() : scene;
  }

  /** @returns {Scene} */
  picture() {
    return answer(() => this.#table.picture());
  }

  /** @returns {string} All of it, with the hidden ships. */
  snapshot() {
    return this.#table.snapshot();
  }

  /**
   * @param {number} shots
   * @param {{ships?: boolean}} [options] Whether the fleets show.
   * @returns {Frame} The finished game after so many shots.
   */
  replay(shots, options = {}) {
    const { ships = false } = objectOf(options, "{ ships: true }", ["ships"]);
    if (!(typeof shots === "number" && shots >= 0))
      throw new BattleshipError({ error: "A replay takes a number of shots." });
    return answer(() => this.#table.replay(Math.min(shots, 2 ** 31), 0, ships));
  }

  /** @returns {Review} A judgement of each shot of the finished game. It can take seconds. */
  review() {
    return answer(() => this.#table.review({ report() {} }));
  }

  /** @returns {string} The finished game as a file for `battleship replay`. */
  save() {
    return attempt(() => this.#table.save());
  }
}

/** Advice in a game on paper. */
export class Assistant {
  #assistant;

  /** @param {Form} [form] Classic by default. With a `layout`, it follows the opponent's shots too. */
  constructor(form = {}) {
    const { Assistant } = loaded();
    const open = () => new Assistant(formOf(form, "classic"));
    this.#assistant = form instanceof Assistant ? form : attempt(open);
  }

  /**
   * @param {string} snapshot
   * @param {{letters?: Letters}} [options]
   * @returns {Assistant}
   */
  static restore(snapshot, options = {}) {
    const { letters = "rows" } = objectOf(options, '{ letters: "columns" }', ["letters"]);
    const text = textOf(snapshot, "A snapshot");
    const restored = attempt(() => loaded().Assistant.restore(text, String(letters)));
    return new Assistant(/** @type {Form} */ (restored));
  }

  /**
   * @param {string} line Any of `battleship assist`, such as "B7 miss". A blank one changes nothing.
   * @returns {Advice}
   */
  tell(line = "") {
    return answer(() => this.#assistant.tell(textOf(line, "A line")));
  }

  /** @returns {string} */
  snapshot() {
    return this.#assistant.snapshot();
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
