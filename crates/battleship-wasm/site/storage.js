// Games and high scores in IndexedDB or, where that fails, in memory.

/** @import {Records} from "./messages.js" */

const [DATABASE, VERSION, STORE] = ["battleship", 1, "records"];
const UNKEPT =
  "This browser's storage is full or blocked. You can play on, but what is new will be lost with this page.";

/** @type {Map<string, unknown>} What could not be stored. It is newer than what is. */
const unstored = new Map();

/**
 * A browser may close a connection at any time, so each transaction has one of its own.
 * @param {(store: IDBObjectStore) => void} use
 * @returns {Promise<boolean>} Whether the transaction was completed.
 */
async function transact(use) {
  try {
    /** @type {IDBDatabase} */
    const database = await new Promise((resolve, reject) => {
      const opening = indexedDB.open(DATABASE, VERSION);
      opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
      opening.onsuccess = () => resolve(opening.result);
      opening.onerror = reject;
    });
    const transaction = database.transaction(STORE, "readwrite");
    use(transaction.objectStore(STORE));
    // This takes effect when the transaction has ended.
    database.close();
    return await new Promise((resolve) => {
      transaction.oncomplete = () => resolve(true);
      transaction.onabort = () => resolve(false);
    });
  } catch {
    return false;
  }
}

/**
 * Reads the records of `keys`, and writes those that `change` returns, with no other tab in between.
 * If the storage cannot be read, `change` is given only the records that are in memory.
 * @template T
 * @param {string[]} keys
 * @param {(records: Records) => [Records, T]} change
 * @returns {Promise<{result: T, wasRead: boolean}>}
 */
export async function update(keys, change) {
  /** @type {Records} */
  const found = {};
  /** @type {{records: [string, unknown][], result: T} | {trouble: unknown} | undefined} */
  let outcome;
  const apply = () => {
    for (const key of keys) if (unstored.has(key)) found[key] = unstored.get(key);
    try {
      const [records, result] = change(found);
      return { records: Object.entries(records), result };
    } catch (trouble) {
      return { trouble };
    }
  };
  const isStored =
    keys.length === 0 ||
    (await transact((store) => {
      let waiting = keys.length;
      for (const key of keys) {
        const reading = store.get(key);
        reading.onsuccess = () => {
          found[key] = reading.result;
          if (--waiting > 0) return;
          outcome = apply();
          // A record in memory may have been made without the stored one, so it never replaces that.
          for (const [name, record] of "records" in outcome ? outcome.records : [])
            if (!unstored.has(name)) store.put(record, name);
        };
      }
    }));
  const wasRead = isStored || Boolean(outcome);
  outcome ??= apply();
  if ("trouble" in outcome) throw outcome.trouble;
  for (const [name, record] of outcome.records) {
    if (isStored && !unstored.has(name)) continue;
    if (unstored.size === 0) postMessage({ unkept: UNKEPT });
    unstored.set(name, record);
  }
  return { result: outcome.result, wasRead };
}
