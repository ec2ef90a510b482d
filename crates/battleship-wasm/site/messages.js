// What the worker sends. Only the type checker reads this file.

/** @typedef {{status: number, body: string}} Reply */
/** @typedef {{game: string, scene: string} | {game: string, progress: {done: number, total: number}} | {unkept: string}} Push */

export {};
