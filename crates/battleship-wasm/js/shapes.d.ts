// What json.d.ts cannot say: inputs that are read field by field, and counts as BigInts.

import type * as Json from "./json.js";

export type * from "./json.js";

/** As for `POST /api/games`. Each option takes the text or number of the flag of its name. */
export type Form = {
  rules?: string;
  size?: string | number;
  fleet?: string | (string | number)[];
  scoring?: string;
  spacing?: string;
  tells?: string;
  salvo?: string | number | boolean;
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
export type Review = Json.Review & Json.Judgement;
