// Values on their way to the module and back.

/** A refusal. Its message is a sentence, and nothing has changed. */
export class BattleshipError extends Error {
  name = "BattleshipError";

  /** @param {import("./shapes.js").Rejection & Partial<import("./shapes.js").NotTaken>} refusal */
  constructor({ error, faults = [], suspects = [], readings = [] }) {
    super(error);
    /** Of a layout. */
    this.faults = faults;
    /** After a contradiction, the tiles whose answers could be the slip. */
    this.suspects = suspects;
    /** The ships that an answer could be about. */
    this.readings = readings;
  }
}

/**
 * @template T
 * @param {() => T} call
 * @returns {T}
 */
export function attempt(call) {
  try {
    return call();
  } catch (thrown) {
    throw typeof thrown === "string" ? new BattleshipError(JSON.parse(thrown)) : thrown;
  }
}

/**
 * @param {() => string} call
 * @returns {any} Its JSON, with an exact count of layouts as a BigInt.
 */
export function answer(call) {
  const text = attempt(call);
  const digits = /^\{"exact":true,"layouts":(\d+)/.exec(text)?.[1];
  return digits ? { ...JSON.parse(text), layouts: BigInt(digits) } : JSON.parse(text);
}

/**
 * @param {unknown} value
 * @param {string} what
 * @returns {string}
 */
export function textOf(value, what) {
  if (typeof value !== "string") throw new BattleshipError({ error: `${what} is text.` });
  return value;
}

/**
 * Whether JSON can hold all that `value` holds. It would make `{}` of a `Map`, a promise, or an
 * instance whose data is private.
 * @param {unknown} value
 * @returns {value is object}
 */
function isRecord(value) {
  if (Object.prototype.toString.call(value) !== "[object Object]") return false;
  const prototype = Object.getPrototypeOf(value);
  const isLiteral = prototype === null || Object.getPrototypeOf(prototype) === null;
  return isLiteral || Object.keys(/** @type {object} */ (value)).length > 0;
}

/**
 * A replacer for `JSON.stringify`, which refuses what that would drop or change in silence.
 * @this {Record<string, unknown>}
 * @param {string} key
 * @returns {unknown}
 */
function plain(key) {
  // The replacer's second argument has been through `toJSON`, which a Node `Buffer` has.
  const part = this[key];
  if (ArrayBuffer.isView(part) && Symbol.iterator in part)
    return [.../** @type {Uint8Array} */ (part)];
  // JSON would make these `null`, which leaves a field out.
  if (typeof part === "number" && !Number.isFinite(part)) return String(part);
  const isSimple =
    part === null || ["string", "number", "boolean", "undefined"].includes(typeof part);
  if (isSimple || Array.isArray(part) || isRecord(part)) return part;
  const kind = Object.prototype.toString.call(part).slice("[object ".length, -1);
  const error = `Wrong \`${key.slice(0, 40)}\`: expected plain data, and not this ${kind}.`;
  throw new BattleshipError({ error });
}

/**
 * @param {object | string} value
 * @returns {string}
 */
export function jsonOf(value) {
  try {
    return JSON.stringify(value, plain);
  } catch (trouble) {
    if (trouble instanceof BattleshipError) throw trouble;
    throw new BattleshipError({ error: "Expected plain data, with no cycle." });
  }
}

/**
 * @template T
 * @param {T} value
 * @param {string} example Of such an object.
 * @param {string[]} [keys] All that it may have.
 * @returns {T}
 */
export function objectOf(value, example, keys) {
  if (isRecord(value) && Object.keys(value).every((key) => keys?.includes(key) ?? true))
    return value;
  throw new BattleshipError({ error: `Expected a plain object such as ${example}.` });
}

/** @returns {bigint} */
export function entropy() {
  return crypto.getRandomValues(new BigUint64Array(1))[0] ?? 0n;
}
