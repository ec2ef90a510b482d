// Games and high scores in IndexedDB or, where that fails, in memory.

const [DATABASE, VERSION, STORE] = ["battleship", 1, "records"];
const UNKEPT =
  "This browser's storage is full or blocked. You can play on, but what is new will be lost with this page.";

/** @type {Map<string, unknown>} What could not be stored. It is newer than what is. */
const unstored = new Map();

/** @type {Promise<IDBDatabase | undefined>} */
const opened = new Promise((resolve) => {
  const opening = indexedDB.open(DATABASE, VERSION);
  opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
  opening.onsuccess = () => {
    opening.result.onversionchange = () => opening.result.close();
    resolve(opening.result);
  };
  opening.onerror = () => resolve(undefined);
}).catch(() => undefined);

/**
 * Reads the record of `key`, and writes what `change` makes of it, with no other tab in between.
 * @template T
 * @param {string} key
 * @param {(record: T | undefined) => T | undefined} change It returns nothing to leave the record.
 * @returns {Promise<void>}
 */
export async function update(key, change) {
  /** @type {{record: T | undefined} | {trouble: unknown} | undefined} */
  let outcome;
  const apply = (/** @type {unknown} */ record) => {
    try {
      outcome = { record: change(/** @type {T | undefined} */ (record)) };
      return outcome.record;
    } catch (trouble) {
      outcome = { trouble };
      return undefined;
    }
  };
  const database = unstored.has(key) ? undefined : await opened;
  const isStored = await new Promise((resolve) => {
    if (!database) return resolve(false);
    const transaction = database.transaction(STORE, "readwrite");
    const reading = transaction.objectStore(STORE).get(key);
    reading.onsuccess = () => {
      const record = apply(reading.result);
      if (record) transaction.objectStore(STORE).put(record, key);
    };
    transaction.oncomplete = () => resolve(true);
    transaction.onabort = () => resolve(false);
  }).catch(() => false);
  if (!outcome) apply(unstored.get(key));
  if (outcome && "trouble" in outcome) throw outcome.trouble;
  if (isStored || !outcome?.record) return;
  if (unstored.size === 0) postMessage({ unkept: UNKEPT });
  unstored.set(key, outcome.record);
}
