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
 * @param {object} value
 * @returns {string}
 */
export function jsonOf(value) {
  try {
    return JSON.stringify(value, (_, part) => {
      // JSON would make these `null`, which leaves a field out.
      if (typeof part === "number" && !Number.isFinite(part)) return String(part);
      return part instanceof Uint8Array ? [...part] : part;
    });
  } catch {
    throw new BattleshipError({ error: "Expected plain data, with no BigInt and no cycle." });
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
  const isObject = typeof value === "object" && value !== null && !Array.isArray(value);
  if (isObject && Object.keys(value).every((key) => keys?.includes(key) ?? true)) return value;
  throw new BattleshipError({ error: `Expected an object such as ${example}.` });
}

/** @returns {bigint} */
export function entropy() {
  return crypto.getRandomValues(new BigUint64Array(1))[0] ?? 0n;
}
