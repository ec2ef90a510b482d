import type {
  Action,
  Advice,
  Answer,
  Fault,
  Form,
  Frame,
  Grid,
  Letters,
  Odds,
  Place,
  PossibleOutcome,
  Review,
  Scene,
  Tile,
  TileArgument,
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
  /** Takes the answer to your shot. If the opponent named the ship, give its name or its number from 0. */
  answer(tile: TileArgument, outcome: Answer, ship?: number | string): Advice;
  /** As `answer`, for an earlier shot whose answer was wrong. The later answers stay. */
  correct(tile: TileArgument, outcome: Answer, ship?: number | string): Advice;
  /** Removes one of your shots. */
  forget(tile: TileArgument): Advice;
  /** Takes a shot of the opponent's at your `layout`. The advice has the `answer` to give. */
  receive(tile: TileArgument): Advice;
  snapshot(): string;
  /** Gives its memory back now, without waiting for the garbage collector. It is then unusable. */
  free(): void;
}

/** What is known about one board, with no players and no order of shots. */
export class Position {
  /** The grid gives the size of the board. Without one, the board is empty. */
  constructor(form?: Form, grid?: Grid);
  /** The likeliest tile to fire at, or `null` once the fleet is sunk. */
  readonly best: Tile | null;
  /** Each tile's chance of holding a ship, row by row. */
  odds(): number[][];
  /** The exact number of layouts that fit, or `null` where it is estimated. */
  layoutCount(): bigint | null;
  /** How far the odds may be off, 19 times in 20. It is 0 where every layout was counted. */
  margin(): number;
  /** For each ship, each tile's chance of holding it. */
  shipOdds(): number[][][];
  /** How much a shot at each tile would tell: the entropy of its answer, in bits. */
  information(): number[][];
  /** For each tile, whether it can still be fired at. */
  legal(): boolean[][];
  /** Uniform draws of the layouts that fit, with 0 for water and k + 1 for ship k. */
  sample(count: number, options?: { seed?: number | bigint }): number[][][];
  /** Where a ship can lie, the likeliest place first. Give its name, or its number from 0. */
  placements(ship: number | string): Place[];
  /** The answers that a shot at this tile can get, with their chances. */
  outcomes(tile: TileArgument): PossibleOutcome[];
  /** A new position, in which a shot had this answer. It reuses the count of this one. */
  after(tile: TileArgument, outcome: Answer, ship?: number | string | null): Position;
  /** Its grid as text. */
  toString(): string;
  /** Gives its memory back now, without waiting for the garbage collector. It is then unusable. */
  free(): void;
}

/** What `battleship odds --json` prints for the `grid`, or without one for the empty board. */
export function odds(question?: Form & { grid?: Grid }): Odds;

/** The canonical text of a layout, or its faults. */
export function checkLayout(
  text: string | Uint8Array,
  form?: Form,
): { layout: string; faults?: undefined } | { layout?: undefined; faults: Fault[] };
