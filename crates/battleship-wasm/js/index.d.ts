import type {
  Action,
  Advice,
  Fault,
  Form,
  Frame,
  Letters,
  Odds,
  Review,
  Scene,
  Tile,
} from "./shapes.js";

export type * from "./shapes.js";

/** `WebAssembly.Module`, which a project for Node alone may not have declared. */
type Module = typeof globalThis extends { WebAssembly: { Module: { prototype: infer M } } }
  ? M
  : never;

/** `engine_bg.wasm` as an address, a path in Node, its bytes, or already compiled. */
export type Source = URL | string | Uint8Array | ArrayBuffer | Module;

/** Loads the module: by default, the file beside this one. Wait for it before any other call. */
export default function init(source?: Source): Promise<void>;

/** A refusal. Its message is a sentence, and nothing has changed. */
export class BattleshipError extends Error {
  private constructor();
  /** Of a layout. */
  faults: Fault[];
  /** After a contradiction, the tiles whose answers could be the slip. */
  suspects: Tile[];
  /** The ships that an answer could be about. */
  readings: string[];
}

/** Games between a person and the computer, two people at one screen, or alone. */
export class Table {
  /** A seed fixes the layouts and the computer's moves. */
  constructor(form?: Form, options?: { seed?: number | bigint });
  static restore(snapshot: string, options?: { letters?: Letters }): Table;
  /** Returns the picture after the computer's reply. */
  act(action: Action): Scene;
  picture(): Scene;
  /** All of it, with the hidden ships. */
  snapshot(): string;
  /** The finished game after so many shots, with the fleets if `ships` is set. */
  replay(shots: number, options?: { ships?: boolean }): Frame;
  /** Judges each shot of the finished game, which can take seconds. */
  review(): Review;
  /** The finished game as a file for `battleship replay`. */
  save(): string;
  /** Gives its memory back now, without waiting for the garbage collector. It is then unusable. */
  free(): void;
}

/** Advice in a game on paper. */
export class Assistant {
  /** Classic by default. With a `layout`, it follows the opponent's shots too. */
  constructor(form?: Form);
  static restore(snapshot: string, options?: { letters?: Letters }): Assistant;
  /** Takes any line of `battleship assist`, such as "B7 miss". A blank one changes nothing. */
  tell(line?: string): Advice;
  snapshot(): string;
  /** Gives its memory back now, without waiting for the garbage collector. It is then unusable. */
  free(): void;
}

/** Those of the empty board. */
export function odds(form?: Form): Odds;

/** The canonical text of a layout, or its faults. */
export function checkLayout(
  text: string | Uint8Array,
  form?: Form,
): { layout: string; faults?: undefined } | { layout?: undefined; faults: Fault[] };
