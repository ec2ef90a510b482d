// Written by tests/types.rs, from the Rust types.

export type About = {
  game: string;
  rules: string;
  /** The fields of a form for the same rules. */
  form: Record<string, string>;
  letters: Array<Letters>;
  host: string;
  /** Why nobody can join, if that is so. */
  closed: string | null;
};

export type Action = { "place": string | null } | { "put": [ShipId, Tile, Orientation] } | { "lift": ShipId } | { "fill": true } | { "clear": true } | { "load": string } | { "ready": true } | { "fire": Array<Tile> } | { "hint": true } | { "resign": true };

export type Advice = Odds & Partial<BothSides> & {
  best: Tile | null;
  volley?: Array<Tile>;
  answers?: Array<Answered>;
};

/** What a hit does to the turn. */
export type AfterHit = "no-extra-shot" | "fire-again";

/** What to offer. Each action is checked again. */
export type Allowed = {
  place: boolean;
  fire: boolean;
  look: boolean;
  hint: boolean;
  resign: boolean;
  rematch: boolean;
  review: boolean;
};

export type Answer = "miss" | "hit" | "sunk";

export type Answered = {
  tile: Tile;
  outcome: Outcome;
};

export type Blunder = {
  sentence: string;
  board: BoardPicture;
  fired: Tile;
  best: Tile;
};

/** One board, as one viewer may see it. */
export type BoardPicture = {
  owner: Player | null;
  /** By row, and then by column. */
  tiles: Array<Array<Face>>;
  ships: Array<ShipPicture>;
  last_turn: Array<Tile>;
};

export type BothSides = {
  layout: string;
  turn: Shooter | null;
  winner: Shooter | null;
  answer?: Answer;
  warning?: string;
};

export type Chance = {
  tile: Tile;
  percent: string;
  heat: number;
};

export type Chances = {
  /** What they rest on, or why there are none. */
  basis: string;
  tiles: Array<Chance>;
  likeliest: Array<Tile>;
};

export type Company = "nobody" | "computer" | "person" | "friend";

export type Date = string;

/** What a shot tells the players beyond hit or miss. */
export type Disclosure = "hits-only" | "sinkings" | "ships";

/** How a game ended. `Display` shows `Player 1 won`, `a tie` or `Player 2 resigned`. */
export type Ending = { "won": Player } | "tie" | { "forfeited": [Player, Forfeit] } | { "abandoned": Forfeit };

/** What one tile shows to one viewer. A renderer has to draw each, so matching needs no wildcard. */
export type Face = "unshot" | "water" | "miss" | "hit" | { "struck": ShipId } | { "afloat": ShipId };

export type Fault = {
  line: number | null;
  cause: string;
  /** The line before the place, in it and after it. */
  quote: [string, string, string] | null;
};

export type Field = {
  key: string;
  label: string;
  input: string;
  applies: boolean;
  value: string;
  remark: string;
  choices: Array<FieldChoice>;
};

export type FieldChoice = {
  value: string;
  label: string;
};

export type Fleet = Array<ShipForm>;

/** A way to lose a game that is not played out. `Display` shows `resigned` or `ran out of time`. */
export type Forfeit = "resigned" | "timed-out";

export type Frame = Picture & {
  words: Wording;
  headline: string;
  position: number;
  length: number;
};

/** A ship's own colour. */
export type Hue = "red" | "green" | "yellow" | "white" | "magenta" | "teal";

export type Judgement = {
  verdicts: Array<string>;
  worst: Array<Blunder>;
  headings: [string, string, string, string, string, string, string];
  rows: Array<[string, string, string, string, string, string, string]>;
};

/** A tile is called by its row, `between`, and its column; or the other way round. */
export type Labels = {
  rows: Array<string>;
  columns: Array<string>;
  between: string;
  column_first: boolean;
};

/** serde_json's own values cannot hold every digit of a large count. */
export type Layouts = number | number | null;

/** What a letter in a tile means. It is the reader's choice and no rule, so nothing stored depends on it. It parses from, and prints as, `rows`, `columns` or `cyrillic`. */
export type Letters = "rows" | "columns" | "cyrillic";

/** The strength of a built-in bot. It parses from, and prints as, its name in lower case. */
export type Level = "easy" | "normal" | "hard" | "expert" | "master";

/** Who plays, on which boards, and who wins. It prints as, and parses from, its name. */
export type Mode = "solo" | "shared" | "classic";

export type NotTaken = {
  error: string;
  suspects?: Array<Tile>;
  readings?: Array<string>;
};

/** What one screen is told of the people. */
export type Notices = {
  /** What is going on, in one line. */
  headline: string;
  /** Whom the game is with, for a list of games. */
  opponents: string;
  /** At one screen, what to say before the fleet of whoever is due shows, and that person's answer. */
  curtain: [string, string] | null;
  rematch: string | null;
  /** Why a click on known water does nothing, unless it is a shot. */
  water: string | null;
};

export type Odds = {
  exact: boolean;
  layouts: Layouts;
  margin?: number;
  odds: Array<Array<number>>;
};

/** The way in which a ship lies. */
export type Orientation = "horizontal" | "vertical";

export type Outcome = "miss" | { "hit": ShipId | null } | { "sunk": ShipId };

export type Panel = {
  settings: Array<Field>;
  levels: Array<Level>;
  has_opponent: boolean;
  /** Whether a layout is the player's own fleet, and not the one to sink. */
  has_own_fleet: boolean;
  game: string;
  rules: string;
  /** Why the game cannot start as it is. */
  fault: Rejection | null;
};

/** How far a game has come. */
export type Phase = "placing" | "playing" | "over";

/** All that one seat, or a spectator, may see now. It holds no seed, and no ship that is hidden from its viewer. Its serde form is for sending, and has a field for each accessor. */
export type Picture = {
  viewer: Player | null;
  rules: Rules;
  names: [string, string];
  phase: Phase;
  to_place: Array<Player>;
  vacancy: Player | null;
  called_off: boolean;
  turn: Player | null;
  shots_left: number;
  tiles_due: number;
  points: [Points, Points] | null;
  ending: Ending | null;
  winner: Player | null;
  hinted: boolean;
  series: Series;
  boards: Array<BoardPicture>;
  shots: Array<Shot>;
};

/** A straight run of tiles: where a ship lies, or might. */
export type Placement = {
  start: Tile;
  orientation: Orientation;
  length: number;
};

export type Player = "first" | "second";

/** A number of points. Sums saturate, though no game comes near the limit. */
export type Points = number;

export type Progress = {
  done: number;
  total: number;
};

/** Why the last line was not taken. */
export type Question = {
  sentence: string;
  suspects: Array<Tile>;
  remedies: Array<Remedy>;
};

/** A request changed nothing. Its JSON is `{"error": SENTENCE}`, with `faults` for a layout. */
export type Rejection = {
  error: string;
  faults?: Array<Fault>;
};

export type Remedy = {
  label: string;
  lines: Array<string>;
};

/** Each shot of a finished game, judged by what its player knew at the time. */
export type Review = {
  shots: Array<ReviewedShot>;
  players: Array<Verdict>;
};

export type ReviewedShot = Shot & {
  number: number;
  chance: number;
  best: Tile;
  best_chance: number;
  /** That of the odds: 0 unless they are an estimate. */
  margin: number;
};

export type Rules = RulesForm;

export type RulesForm = {
  mode: Mode;
  size: Size;
  fleet: Fleet;
  spacing: Spacing;
  salvo: SalvoForm;
  after_hit: AfterHit;
  disclosure: Disclosure;
  scoring: Scoring | null;
  /** Only for custom scoring. */
  points: [Array<number>, Array<number>] | null;
};

export type SalvoForm = "off" | { "fixed": number } | "per-ship-afloat" | { "fixed-volley": number } | "per-ship-afloat-volley";

export type Scene = Picture & {
  words: Words;
  round: number;
  company: Company;
  /** Whom this seat's actions are for. `null` for a spectator. */
  you: Player | null;
  may: Allowed;
  gives_hints: boolean;
  /** In a game with a friend, who is connected. */
  here: [boolean, boolean] | null;
  /** The seconds until this seat may claim the game. */
  claim_in: number | null;
  /** Who has asked for one. */
  rematch: Player | null;
  standing: string | null;
  hint?: Chances;
};

export type Score = {
  name: string;
  points: Points;
  date: Date;
  size: string;
  scoring: string;
};

/** What hits score in a shared game. In every system a sinking hit scores double. It prints as, and parses from, its name. */
export type Scoring = "equal" | "compensated" | "custom";

export type Series = {
  wins: [number, number];
  ties: number;
};

/** All that the assistant's screen shows. */
export type Sheet = {
  /** To send with the next request. */
  state: string;
  game: string;
  /** The fields of a form for the same rules. */
  form: Record<string, string>;
  labels: Labels;
  board: BoardPicture;
  chances: Chances;
  /** The tile to fire at, or those that are left of a volley. */
  advised: Array<Tile>;
  volley_size: number | null;
  advice: string;
  told: string | null;
  warning: string | null;
  own_board: BoardPicture | null;
  turn: Shooter | null;
  winner: Shooter | null;
  question: Question | null;
};

export type ShipForm = {
  name: string;
  length: number;
};

export type ShipId = number;

/** One ship, as one viewer may know it. */
export type ShipPicture = {
  id: ShipId;
  name: string;
  mark: string;
  hue: Hue;
  length: number;
  hits: number;
  sunk: boolean;
  placement: Placement | null;
};

export type Shooter = "you" | "they";

export type Shot = ShotForm;

export type ShotForm = {
  player: Player;
  tile: Tile;
  outcome: Outcome;
  points: Points;
  shots_left: number;
};

export type Size = SizeForm;

/** Wider than a size can be, so that an absurd one is refused in the game's own words. */
export type SizeForm = {
  rows: number;
  columns: number;
};

/** How close to each other ships may lie. They never overlap. */
export type Spacing = "may-touch" | "no-touch" | "corners";

export type Tile = [number, number];

export type Verdict = {
  player: Player;
  shots: number;
  hits: number;
  expected_hits: number;
  /** The mean over `expert_games`, and its standard error. */
  expert_shots: number;
  expert_std_error: number;
  expert_games: number;
};

export type Wording = {
  game: string;
  /** Cut short, for lines that must not lose their end. */
  names: [string, string];
  turn: string | null;
  result: string | null;
  /** At the end, for each player. */
  accuracy: Array<string>;
  series: string;
  last_turn: [string | null, string | null];
  /** The latest shots, oldest first. */
  log: Array<string>;
  labels: Labels;
};

export type Words = Wording & Notices;
