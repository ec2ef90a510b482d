// What json.d.ts cannot say: inputs that are read field by field, counts as BigInts, and the forms
// that are private in Rust.

import type * as Json from "./json.js";

export type * from "./json.js";

/** As for `POST /api/games`. Each option takes the text or number of the flag of its name. */
export type Form = {
  rules?: string;
  size?: string | number | [rows: number, columns: number] | Json.Size;
  fleet?: string | (string | number | [name: string, length: number] | Json.Ship)[];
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

export type Action =
  | Json.Action
  | { file: number[] | Uint8Array }
  | { look: boolean }
  | { rematch: boolean }
  | { claim: true };

type Counted<T> = Omit<T, "exact" | "layouts"> &
  ({ exact: true; layouts: bigint } | { exact: false; layouts: number | null });

export type Odds = Counted<Json.Odds>;
export type Advice = Counted<Json.Advice>;
export type ReviewedShot = Json.ReviewedShot & Shot;
export type Review = Omit<Json.Review, "shots"> & { shots: ReviewedShot[] } & Json.Judgement;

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
};

export type Shot = {
  player: Json.Player;
  tile: Json.Tile;
  outcome: Json.Outcome;
  points: Json.Points;
  shots_left: number;
};

/** One position of a finished game. */
export type Frame = Json.Picture & {
  words: Json.Wording;
  headline: string;
  position: number;
  length: number;
};

/** What even an invitation may know of a game. */
export type About = {
  game: string;
  rules: string;
  /** The fields of a form for the same rules. */
  form: Record<string, string>;
  letters: Json.Letters[];
  host: string;
  /** Why nobody can join, if that is so. */
  closed: string | null;
};
