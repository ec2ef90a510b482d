// Games and high scores in IndexedDB or, where that fails, in memory.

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
 * Reads the record of `key`, and writes the records that `change` returns, with no other tab in
 * between. If the storage cannot be read, `change` is given no record.
 * @template T
 * @param {string} key
 * @param {(record: T | undefined) => Record<string, T> | undefined} change
 * @returns {Promise<boolean>} Whether the record, or that there is none, could be read.
 */
export async function update(key, change) {
  /** @type {{records: [string, T][]} | {trouble: unknown} | undefined} */
  let outcome;
  const apply = (/** @type {unknown} */ record) => {
    try {
      outcome = { records: Object.entries(change(/** @type {T | undefined} */ (record)) ?? {}) };
      return outcome.records;
    } catch (trouble) {
      outcome = { trouble };
      return [];
    }
  };
  const isStored =
    !unstored.has(key) &&
    (await transact((store) => {
      const reading = store.get(key);
      reading.onsuccess = () => {
        for (const [name, record] of apply(reading.result)) store.put(record, name);
      };
    }));
  const wasRead = Boolean(outcome) || unstored.has(key);
  if (!outcome) apply(unstored.get(key));
  if (outcome && "trouble" in outcome) throw outcome.trouble;
  if (isStored) return wasRead;
  for (const [name, record] of outcome?.records ?? []) {
    if (unstored.size === 0) postMessage({ unkept: UNKEPT });
    unstored.set(name, record);
  }
  return wasRead;
}
