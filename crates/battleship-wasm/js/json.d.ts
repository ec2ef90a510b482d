// Written by tests/types.rs, from the Rust types.

/**
 * What even an invitation may know of a game.
 */
export type About = { game: string, rules: string, guide: Guide,
/**
 * The fields of a form for the same rules.
 */
form: { [key in string]: string }, letters: Array<Letters>, host: string,
/**
 * Why nobody can join, if that is so.
 */
closed: string | null, };

/**
 * The odds and the best move in a game on paper.
 */
export type Advice = { best: Tile | null, volley?: Array<Tile>, answers?: Array<Answered>,
/**
 * Your own fleet. The fields after this one come only with it.
 */
layout?: string, turn?: Shooter | null, winner?: Shooter | null, answer?: Answer, warning?: string, exact: boolean, layouts: Layouts, margin?: number, odds: Array<Array<number>>, };

/**
 * What a hit does to the turn.
 */
export type AfterHit = "no-extra-shot" | "fire-again";

/**
 * What to offer. Each action is checked again.
 */
export type Allowed = { place: boolean, fire: boolean, look: boolean, hint: boolean, resign: boolean, rematch: boolean, review: boolean, };

/**
 * What the opponent says to a shot, apart from a ship's name. It prints as `miss`, `hit` or `sunk`.
 */
export type Answer = "miss" | "hit" | "sunk";

export type Answered = { tile: Tile, outcome: Outcome, };

/**
 * One action of a seat, as JSON. Most stand for the [`Action`] of the same name, with any layout as text.
 */
export type Ask = { "place": string | null } | { "put": [ShipId, Tile, Way] } | { "lift": ShipId } | { "fill": Yes } | { "clear": Yes } | { "load": string } | { "file": Array<number> } | { "ready": Yes } | { "fire": Array<Tile> } | { "hint": Yes } | { "resign": Yes } | { "look": boolean } | { "rematch": boolean } | { "claim": Yes };

export type Blunder = { player: Player, sentence: string, board: BoardPicture, fired: Tile, best: Tile, };

/**
 * One board, as one viewer may see it.
 */
export type BoardPicture = { owner: Player | null,
/**
 * By row, and then by column.
 */
tiles: Array<Array<Face>>, ships: Array<ShipPicture>, last_turn: Array<Tile>, };

export type Chance = { tile: Tile, percent: string, heat: number, };

export type Chances = {
/**
 * What they rest on, or why there are none.
 */
basis: string, tiles: Array<Chance>, likeliest: Array<Tile>, };

/**
 * One thing to tell an [`Assistant`](crate::Assistant). A typed line and a tap are two ways to make one.
 */
export type Command = { "answer": Report } | { "correct": Report } | { "forget": Tile } | { "receive": Tile } | { "forget-received": Tile } | { "volley-size": number } | "undo" | "redo" | "history";

/**
 * A day of the Gregorian calendar. The core has no clock, so callers bring the date.
 * It prints as, and parses from, `2026-12-25`.
 */
export type Date = string;

/**
 * What a shot tells the players beyond hit or miss.
 */
export type Disclosure = "hits-only" | "sinkings" | "ships";

/**
 * How a game ended. `Display` shows `Player 1 won`, `a tie` or `Player 2 resigned`.
 */
export type Ending = { "won": Player } | "tie" | { "forfeited": [Player, Forfeit] } | { "abandoned": Forfeit };

/**
 * What one tile shows to one viewer. A renderer has to draw each, so matching needs no wildcard.
 */
export type Face = "unshot" | "water" | "island" | "miss" | "hit" | { "struck": ShipId } | { "afloat": ShipId };

export type Fault = { line: number | null, cause: string,
/**
 * The line before the place, in it and after it.
 */
quote: [string, string, string] | null, };

export type Field = { key: string, label: string, input: string, applies: boolean, value: string, remark: string, choices: Array<FieldChoice>, };

export type FieldChoice = { value: string, label: string, };

/**
 * The ships that hide on one board, in order. Cloning it is cheap.
 */
export type Fleet = Array<Ship>;

/**
 * A way to lose a game that is not played out. `Display` shows `resigned` or `ran out of time`.
 */
export type Forfeit = "resigned" | "timed-out";

/**
 * One position of a finished game.
 */
export type Frame = { words: Wording, headline: string,
/**
 * The latest shot, or the whole of the latest volley.
 */
last_move: string, position: number, length: number, viewer: Player | null, rules: Rules, names: PerPlayer<string>, phase: Phase, to_place: Array<Player>, vacancy: Player | null, called_off: boolean, turn: Player | null, shots_left: number, tiles_due: number, points: PerPlayer<Points> | null, ending: Ending | null, winner: Player | null, hinted: boolean, series: Series, boards: Array<BoardPicture>, shots: Array<Shot>, };

/**
 * It leaves out whatever these rules do not have.
 */
export type Guide = {
/**
 * Each kind of tile, and what it means.
 */
faces: Array<[string, string]>, keys: string, };

export type HistoryLine = { shot: PaperShot,
/**
 * The answer in words, with any ship.
 */
answer: string, };

/**
 * A ship's own colour.
 */
export type Hue = "red" | "green" | "yellow" | "white" | "magenta" | "teal";

/**
 * A review in words.
 */
export type Judgement = { verdicts: Array<string>,
/**
 * What the luck in a verdict means.
 */
luck: string, worst: Array<Blunder>, headings: [string, string, string, string, string, string, string], rows: Array<[string, string, string, string, string, string, string]>, };

/**
 * A tile is called by its row, `between`, and its column; or the other way round.
 */
export type Labels = { rows: Array<string>, columns: Array<string>, between: string, column_first: boolean, };

/**
 * serde_json's own values cannot hold every digit of a large count.
 */
export type Layouts = number | number | null;

/**
 * Whether a letter in a tile's name means its row or its column. Each reader can choose that, and
 * nothing stored depends on it. It parses from, and prints as, `rows`, `columns` or `cyrillic`.
 */
export type Letters = "rows" | "columns" | "cyrillic";

/**
 * The strength of a built-in bot. It parses from, and prints as, its name in lower case.
 */
export type Level = "easy" | "normal" | "hard" | "expert" | "master";

/**
 * Who plays, on which boards, and who wins. It prints as, and parses from, its name.
 */
export type Mode = "solo" | "shared" | "classic";

/**
 * Why the assistant did not take a line.
 */
export type NotTaken = { error: string, suspects?: Array<Tile>, readings?: Array<string>, };

/**
 * Whom the host of a [`Party`] plays with.
 */
export type Opponent = "nobody" | "computer" | "person" | "friend";

/**
 * The way in which a straight ship lies.
 */
export type Orientation = "horizontal" | "vertical";

/**
 * What a shot did, as far as the rules' [`Disclosure`](crate::Disclosure) tells.
 */
export type Outcome = "miss" | { "hit": ShipId | null } | { "sunk": ShipId };

/**
 * The controls of a start panel.
 */
export type Panel = { settings: Array<Field>, levels: Array<Level>, has_opponent: boolean,
/**
 * Whether a layout is the player's own fleet, and not the one to sink.
 */
has_own_fleet: boolean, game: string, rules: string, guide: Guide,
/**
 * A layout file for this game, unless it has a fault or a great many ships.
 */
example: string | null,
/**
 * Why the game cannot start as it is.
 */
fault: Rejection | null, };

/**
 * A shot of either side, as the assistant understands it.
 */
export type PaperShot = {
/**
 * Who fired.
 */
shooter: Shooter,
/**
 * Where the shot fell.
 */
tile: Tile,
/**
 * Its answer.
 */
answer: Answer,
/**
 * The ship that the answer was about, if it was stated or follows from the other answers.
 */
ship: ShipId | null, };

/**
 * One value for each player, indexed by [`Player`].
 */
export type PerPlayer<T> = [T, T];

/**
 * How far a game has come.
 */
export type Phase = "placing" | "playing" | "over";

/**
 * All that one seat, or a spectator, may see now. It holds no seed, and no ship that is hidden
 * from its viewer. Its serde form is for sending, and has a field for each accessor.
 */
export type Picture = { viewer: Player | null, rules: Rules, names: PerPlayer<string>, phase: Phase, to_place: Array<Player>, vacancy: Player | null, called_off: boolean, turn: Player | null, shots_left: number, tiles_due: number, points: PerPlayer<Points> | null, ending: Ending | null, winner: Player | null, hinted: boolean, series: Series, boards: Array<BoardPicture>, shots: Array<Shot>, };

/**
 * The answer to a [`Placing`].
 */
export type Placed = {
/**
 * To send with the next request.
 */
state: string, scene: Scene,
/**
 * Where the `ship` of the request may be put.
 */
places: Array<Tile>,
/**
 * The fleet as text, once it is ready.
 */
layout: string | null, };

/**
 * Where a ship lies, or might: a [`Shape`] at some tile of a board.
 */
export type Placement = import('./shapes.js').Placement;

/**
 * A player, by order of play. A solo game has only [`Player::First`].
 * `Display` shows `Player 1` or `Player 2`.
 */
export type Player = "first" | "second";

/**
 * A number of points. Sums saturate, though no game comes near the limit.
 */
export type Points = number;

/**
 * The odds of a position, as `battleship odds --json` prints them.
 */
export type PositionOdds = {
/**
 * The likeliest tile that is not shot.
 */
best: Tile | null,
/**
 * For each ship, each tile's chance of holding it.
 */
ships: Array<Array<Array<number>>>,
/**
 * How much a shot at each tile would tell, in bits.
 */
information: Array<Array<number>>, exact: boolean, layouts: Layouts, margin?: number, odds: Array<Array<number>>, };

/**
 * How far a [`Review`](crate::Review) has come.
 */
export type Progress = { done: number, total: number, };

/**
 * Why the commands were not taken.
 */
export type Question = { sentence: string,
/**
 * If the answer contradicts the others, the tiles whose answer could be the slip, the likeliest first.
 */
suspects: Array<Tile> | null, remedies: Array<Remedy>, };

/**
 * A request changed nothing. Its JSON is `{"error": SENTENCE}`, with `faults` for a layout.
 */
export type Rejection = { error: string, faults?: Array<Fault>, };

/**
 * A reply to the assistant's question, to offer as a choice. [`AssistantError`] has an example.
 */
export type Remedy = { label: string, tile: Tile, commands: Array<Command>, };

/**
 * The answer to one of your shots, exactly as you stated it.
 */
export type Report = {
/**
 * Where the shot fell.
 */
tile: Tile,
/**
 * What the opponent said.
 */
answer: Answer,
/**
 * The ships that fit the name or length that came with the answer. It is empty if none came.
 */
ships: Array<ShipId>, };

/**
 * Each shot of a finished game, judged by what its player knew at the time.
 */
export type Review = { shots: Array<ReviewedShot>, players: Array<Verdict>, };

/**
 * One shot of a [`Review`](crate::Review).
 */
export type ReviewedShot = { number: number, chance: number, best: Tile, best_chance: number,
/**
 * That of the odds: 0 unless they are an estimate.
 */
margin: number, };

/**
 * Everything that is agreed before a game. Cloning it is cheap.
 */
export type Rules = import('./shapes.js').Rules;

/**
 * All that one screen is sent of a game: the fields of a [`Picture`], its sentences, and what the
 * seat may do. The [module](super) has an example.
 */
export type Scene = { words: Words, round: number,
/**
 * A rematch has replaced this game, which is kept to be looked back on.
 */
archived: boolean, company: Opponent,
/**
 * Whom this seat's actions are for. `None` for a spectator.
 */
you: Player | null, may: Allowed, gives_hints: boolean,
/**
 * In a game with a friend, who is connected.
 */
here: PerPlayer<boolean> | null,
/**
 * The seconds until this seat may claim the game.
 */
claim_in: number | null,
/**
 * Who has asked for one.
 */
rematch: Player | null, standing: string | null, hint?: Chances,
/**
 * Of a stored game. It grows with each change.
 */
revision?: number, viewer: Player | null, rules: Rules, names: PerPlayer<string>, phase: Phase, to_place: Array<Player>, vacancy: Player | null, called_off: boolean, turn: Player | null, shots_left: number, tiles_due: number, points: PerPlayer<Points> | null, ending: Ending | null, winner: Player | null, hinted: boolean, series: Series, boards: Array<BoardPicture>, shots: Array<Shot>, };

/**
 * One row of the high scores.
 */
export type Score = { name: string, points: Points, date: Date, size: string, scoring: string, };

/**
 * What hits score in a shared game. In every system a sinking hit scores double.
 * It prints as, and parses from, its name.
 */
export type Scoring = "equal" | "compensated" | "custom";

/**
 * The finished games of one [`Table`](crate::Table), by the seats of the present game.
 */
export type Series = { wins: PerPlayer<number>, ties: number, };

/**
 * The tiles of a ship as it lies in one way, counted from the top left of the rectangle around them.
 */
export type Shape = string;

/**
 * All that the assistant's screen shows.
 */
export type Sheet = {
/**
 * To send with the next request.
 */
state: string, game: string,
/**
 * The fields of a form for the same rules.
 */
form: { [key in string]: string }, labels: Labels,
/**
 * The ways to label the board that the user can choose from.
 */
letters: Array<Letters>, board: BoardPicture, chances: Chances,
/**
 * The tile to fire at, or those that are left of a volley.
 */
advised: Array<Tile>, volley_size: number | null, advice: string, told: string | null, warning: string | null, own_board: BoardPicture | null, turn: Shooter | null, winner: Shooter | null,
/**
 * The shots of both sides, oldest first.
 */
history: Array<HistoryLine>,
/**
 * The last so many of them are the opponent's last turn, which you have to answer.
 */
to_answer: number, can_undo: boolean, can_redo: boolean, question: Question | null, };

/**
 * One ship of a [`Fleet`]. `Display` shows its name.
 */
export type Ship = import('./shapes.js').Ship;

/**
 * Names one ship of a [`Fleet`]. Get it from [`Ship::id`].
 */
export type ShipId = number;

/**
 * One ship, as one viewer may know it.
 */
export type ShipPicture = { id: ShipId, name: string, mark: string, hue: Hue, length: number,
/**
 * Of a ship that is not straight: its shapes, apart from turning and mirroring.
 */
forms?: Array<Shape>, hits: number, sunk: boolean, placement: Placement | null, };

/**
 * One of the two people who play a game on paper.
 */
export type Shooter = "you" | "they";

/**
 * A shot that was fired. It holds nothing that either player may not know.
 * `Display` shows `Player 1 fired at 3*2: hit, +20 points`.
 */
export type Shot = import('./shapes.js').Shot;

/**
 * The rows and columns of a board, each from 1 to 99.
 */
export type Size = { rows: number, columns: number, };

/**
 * How close to each other ships may lie. They never overlap.
 */
export type Spacing = "may-touch" | "no-touch" | "corners";

/**
 * One square of a board, by row and column, both counted from 0 at the top left.
 */
export type Tile = [number, number];

/**
 * One player's game in a [`Review`](crate::Review).
 */
export type Verdict = { player: Player, shots: number, hits: number, expected_hits: number,
/**
 * The mean over `expert_games`, and its standard error.
 */
expert_shots: number, expert_std_error: number, expert_games: number, };

/**
 * How a ship is to lie.
 */
export type Way = Orientation | Shape;

/**
 * The sentences and labels that go with a picture.
 */
export type Wording = { game: string,
/**
 * Cut short, for lines that must not lose their end.
 */
names: PerPlayer<string>, turn: string | null, result: string | null,
/**
 * At the end, for each player.
 */
accuracy: Array<string>, series: string, last_turn: PerPlayer<string | null>,
/**
 * The latest shots, oldest first.
 */
log: Array<string>, labels: Labels, };

export type Words = { game: string,
/**
 * Cut short, for lines that must not lose their end.
 */
names: PerPlayer<string>, turn: string | null, result: string | null,
/**
 * At the end, for each player.
 */
accuracy: Array<string>, series: string, last_turn: PerPlayer<string | null>,
/**
 * The latest shots, oldest first.
 */
log: Array<string>, labels: Labels,
/**
 * What is going on, in one line.
 */
headline: string,
/**
 * Whom the game is with, for a list of games.
 */
opponents: string,
/**
 * At one screen, what to say before the fleet of whoever is due shows, and that person's answer.
 */
curtain: [string, string] | null, rematch: string | null,
/**
 * Why a click on known water does nothing, unless it is a shot.
 */
water: string | null, };

/**
 * The value of an action that needs none.
 */
export type Yes = true;
