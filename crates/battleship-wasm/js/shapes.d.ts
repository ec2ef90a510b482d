// What json.d.ts cannot say: inputs that are read field by field, counts as BigInts, and the forms
// that are private in Rust.

import type * as Json from "./json.js";

export type * from "./json.js";

/** As for `POST /api/games`. Each option takes the text or number of the flag of its name. */
export type Form = {
  rules?: string;
  size?: string | number | [rows: number, columns: number] | Json.Size;
  fleet?: string | (string | number | [name: string, lengthOrShape: number | string] | Ship)[];
  bent?: string | boolean;
  islands?: string | TileArgument[];
  scoring?: string;
  spacing?: string;
  tells?: string;
  salvo?: string | number | boolean | Rules["salvo"];
  volley?: string | boolean;
  "again-on-hit"?: string | boolean;
  letters?: Json.Letters;
  opponent?: Json.Level | "person";
  player?: Json.Player;
  name?: string;
  other_name?: string;
  layout?: string | Uint8Array | number[];
};

export type Action = Json.Ask | { file: Uint8Array };

/** `[row, column]` from 0, or text such as "B7". */
export type TileArgument = Json.Tile | string;

/**
 * A board as text with one row on each line, or as a list of rows. Its marks are `.` or -1 for not
 * shot, `o` or 0 for water, `x` for a hit, `s` for a tile of a sunk ship, and k + 1 for a hit on ship k.
 */
export type Grid = string | string[] | (string | number)[][];

export type Place = { tiles: Json.Tile[]; chance: number };
export type PossibleOutcome = { outcome: Json.Answer; ship: number | null; chance: number };

type Counted<T> = Omit<T, "exact" | "layouts"> &
  ({ exact: true; layouts: bigint } | { exact: false; layouts: number | null });

export type Odds = Counted<Json.PositionOdds>;
export type Advice = Counted<Json.Advice>;
export type ReviewedShot = Json.ReviewedShot & Shot;
export type Review = Omit<Json.Review, "shots"> & { shots: ReviewedShot[] } & Json.Judgement;

/** `shape` is a drawing such as "xxx/.x.", or "bent". A straight ship has none. */
export type Ship = { name: string; length: number; shape?: string };

/** `start` is the top left of the rectangle around the ship. A straight ship has no `shape`. */
export type Placement = {
  start: Json.Tile;
  orientation: Json.Orientation;
  length: number;
  shape?: string;
};

export type Rules = {
  mode: Json.Mode;
  size: Json.Size;
  fleet: Json.Fleet;
  spacing: Json.Spacing;
  salvo:
    | "off"
    | "per-ship-afloat"
    | "per-ship-afloat-volley"
    | { fixed: number }
    | { "fixed-volley": number };
  after_hit: Json.AfterHit;
  disclosure: Json.Disclosure;
  scoring: Json.Scoring | null;
  /** Only for custom scoring. */
  points: Json.PerPlayer<number[]> | null;
  islands?: Json.Tile[];
};

export type Shot = {
  player: Json.Player;
  tile: Json.Tile;
  outcome: Json.Outcome;
  points: Json.Points;
  shots_left: number;
};
