// The package: the module's text as objects, and its refusals as errors.

/** @import * as engine from "./engine.js" */
/** @import {Action, Advice, Answer, Fault, Form, Frame, Grid, Letters, Odds, Review, Scene, TileArgument} from "./shapes.js" */
import { BattleshipError, answer, attempt, entropy, jsonOf, objectOf, textOf } from "./boundary.js";
import { loaded } from "./loading.js";

export { init as default } from "./loading.js";
export { BattleshipError };

/** The key of an object's half in the module. A `#field` would throw behind a `Proxy`. */
const HANDLE = Symbol("handle");
const SUMMARY = Symbol("summary");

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
    const open = () => new Table(formOf(form), seedOf(seed), entropy());
    this[HANDLE] = handleOf(form instanceof Table ? form : attempt(open));
  }

  /**
   * @param {string} snapshot
   * @param {{letters?: Letters}} [options]
   * @returns {Table}
   */
  static restore(snapshot, options = {}) {
    const { letters = "rows" } = objectOf(options, '{ letters: "columns" }', ["letters"]);
    const text = textOf(snapshot, "A snapshot");
    const table = attempt(() =>
      loaded().Table.restore(text, textOf(letters, "The option `letters`"), entropy()),
    );
    return new Table(/** @type {Form} */ (table));
  }

  /**
   * @param {Action} action
   * @returns {Scene} The picture after the computer's reply.
   */
  act(action) {
    const text = jsonOf(objectOf(action, "{ fire: [[0, 0]] }"));
    return answer(() => this[HANDLE].get().act(text));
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
    return answer(() => this[HANDLE].get().replay(Math.min(shots, 2 ** 31), ships));
  }

  /** @returns {Review} A judgement of each shot of the finished game. It can take seconds. */
  review() {
    return answer(() => this[HANDLE].get().review());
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

  /**
   * @param {TileArgument} tile Where you fired.
   * @param {Answer} outcome
   * @param {number | string} [ship] Its number from 0 or its name, if the opponent named it.
   * @returns {Advice}
   */
  answer(tile, outcome, ship) {
    return answer(() => this[HANDLE].get().answer(jsonOf({ tile, outcome, ship })));
  }

  /**
   * @param {TileArgument} tile An earlier shot.
   * @param {Answer} outcome What its answer really was.
   * @param {number | string} [ship]
   * @returns {Advice}
   */
  correct(tile, outcome, ship) {
    return answer(() => this[HANDLE].get().correct(jsonOf({ tile, outcome, ship })));
  }

  /**
   * @param {TileArgument} tile A shot that you did not fire after all.
   * @returns {Advice}
   */
  forget(tile) {
    return answer(() => this[HANDLE].get().forget(jsonOf({ tile })));
  }

  /**
   * @param {TileArgument} tile Where the opponent fired.
   * @returns {Advice} With the `answer` to give.
   */
  receive(tile) {
    return answer(() => this[HANDLE].get().receive(jsonOf({ tile })));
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

/** What is known about one board, with no players and no order of shots. */
export class Position {
  /** @type {ReturnType<typeof handleOf<engine.Position>>} */
  [HANDLE];
  /** @type {() => Odds} Its text is kept, so that each caller gets arrays of their own. */
  [SUMMARY];

  /**
   * @param {Form} [form]
   * @param {Grid} [grid] Without one, the board is empty.
   */
  constructor(form = {}, grid = undefined) {
    const { Position } = loaded();
    const open = () => new Position(formOf(form), grid === undefined ? grid : jsonOf(grid));
    const handle = handleOf(form instanceof Position ? form : attempt(open));
    /** @type {string | undefined} */
    let summary;
    this[HANDLE] = handle;
    this[SUMMARY] = () => answer(() => (summary ??= handle.get().summary()));
  }

  /** @returns {Odds["best"]} */
  get best() {
    return this[SUMMARY]().best;
  }

  /** @returns {number[][]} */
  odds() {
    return this[SUMMARY]().odds;
  }

  /** @returns {bigint | null} */
  layoutCount() {
    const summary = this[SUMMARY]();
    return summary.exact ? summary.layouts : null;
  }

  /** @returns {number} */
  margin() {
    return this[SUMMARY]().margin ?? 0;
  }

  /** @returns {number[][][]} */
  shipOdds() {
    return this[SUMMARY]().ships;
  }

  /** @returns {number[][]} */
  information() {
    return this[SUMMARY]().information;
  }

  /** @returns {boolean[][]} */
  legal() {
    return answer(() => this[HANDLE].get().legal());
  }

  /**
   * @param {number} count
   * @param {{seed?: number | bigint}} [options]
   * @returns {number[][][]}
   */
  sample(count, options = {}) {
    const seed = seedOf(objectOf(options, "{ seed: 7 }", ["seed"]).seed) ?? entropy();
    if (!Number.isInteger(count) || count < 0)
      throw new BattleshipError({ error: "The count of samples is a whole number." });
    return answer(() => this[HANDLE].get().sample(Math.min(count, 2 ** 31), seed));
  }

  /**
   * @param {number | string} ship
   * @returns {import("./shapes.js").Place[]}
   */
  placements(ship) {
    return answer(() => this[HANDLE].get().placements(jsonOf({ ship })));
  }

  /**
   * @param {TileArgument} tile
   * @returns {import("./shapes.js").PossibleOutcome[]}
   */
  outcomes(tile) {
    return answer(() => this[HANDLE].get().outcomes(jsonOf({ tile })));
  }

  /**
   * @param {TileArgument} tile
   * @param {Answer} outcome
   * @param {number | string | null} [ship]
   * @returns {Position}
   */
  after(tile, outcome, ship) {
    const after = attempt(() => this[HANDLE].get().after(jsonOf({ tile, outcome, ship })));
    return new Position(/** @type {Form} */ (after));
  }

  /** @returns {string} Its grid. */
  toString() {
    return this[HANDLE].get().text();
  }

  /** Gives its memory back now, without waiting for the garbage collector. It is then unusable. */
  free() {
    this[HANDLE].free();
  }
}

/**
 * @param {Form & {grid?: Grid}} [question]
 * @returns {Odds}
 */
export function odds(question = {}) {
  const { grid, ...form } = objectOf(question, '{ rules: "classic" }');
  const position = new Position(form, grid);
  const summary = position[SUMMARY]();
  position.free();
  return summary;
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
