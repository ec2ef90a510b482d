// What the page, the worker and the module send each other. Only the type checker reads this file.

/** @typedef {{method: string, path: string, body: string}} Question */
/** @typedef {{kind: "review", game: string, job: string}} Job */
/** @typedef {{kind: "answered", status: number, body: string, disposition: string | null}} Reply */
/** @typedef {Reply | Job | {kind: "progress", game: string} | {kind: "changed", game: string, scene: string}} Outcome */
/** @typedef {{game: string, scene: string} | {game: string, progress: {done: number, total: number}} | {unkept: string}} Push */
/** @typedef {Record<string, unknown>} Records */

export {};
