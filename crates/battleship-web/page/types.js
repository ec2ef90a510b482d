// What the server sends. Only the type checker reads this file.

/** @typedef {"first" | "second"} Player */
/** @typedef {[row: number, column: number]} Tile */
/** @typedef {"horizontal" | "vertical"} Orientation */
/** @typedef {number} ShipId */
/** @typedef {{start: Tile, orientation: Orientation, length: number}} Placement */
/** @typedef {"unshot" | "water" | "miss" | "hit" | {struck: ShipId} | {afloat: ShipId}} Face */
/** @typedef {"red" | "green" | "yellow" | "white" | "magenta" | "teal"} Hue */

/**
 * @typedef {object} Ship
 * @property {ShipId} id
 * @property {string} name
 * @property {string} mark
 * @property {Hue} hue
 * @property {number} length
 * @property {number} hits
 * @property {boolean} sunk
 * @property {Placement | null} placement
 */

/** @typedef {{owner: Player | null, tiles: Face[][], ships: Ship[], last_turn: Tile[]}} Board */
/** @typedef {{rows: string[], columns: string[], between: string, column_first?: boolean}} Labels */

/**
 * @typedef {object} Words
 * @property {string} game
 * @property {[string, string]} names Cut short.
 * @property {string | null} turn
 * @property {string | null} result
 * @property {string[]} accuracy
 * @property {string} series
 * @property {[string | null, string | null]} last_turn
 * @property {string[]} log
 * @property {Labels} labels
 */

/**
 * @typedef {object} Notices
 * @property {string} headline
 * @property {string} opponents
 * @property {[request: string, answer: string] | null} curtain
 * @property {string | null} rematch
 * @property {string | null} water
 */

/** @typedef {"miss" | {hit: ShipId | null} | {sunk: ShipId}} Outcome */

/**
 * @typedef {object} Picture
 * @property {Player | null} viewer
 * @property {[string, string]} names
 * @property {"placing" | "playing" | "over"} phase
 * @property {Player[]} to_place
 * @property {Player | null} vacancy
 * @property {boolean} called_off
 * @property {Player | null} turn
 * @property {number} shots_left
 * @property {number} tiles_due
 * @property {[number, number] | null} points
 * @property {Player | null} winner
 * @property {boolean} hinted
 * @property {Board[]} boards
 * @property {{player: Player, tile: Tile, outcome: Outcome}[]} shots
 * @property {Words} words
 */

/**
 * @typedef {object} Surroundings
 * @property {Notices} words
 * @property {number} revision
 * @property {number} round
 * @property {"nobody" | "computer" | "person" | "friend"} company
 * @property {Player | null} you
 * @property {Record<"place" | "fire" | "look" | "hint" | "resign" | "rematch" | "review", boolean>} may
 * @property {boolean} gives_hints
 * @property {[boolean, boolean] | null} here
 * @property {number | null} claim_in
 * @property {number} [claimed_in]
 * @property {Player | null} rematch
 * @property {string | null} standing
 * @property {Player | null} laid_out_by
 * @property {Hint} [hint]
 */

/** @typedef {Picture & Surroundings} Scene */
/** @typedef {Picture & {headline: string, position: number, length: number}} Frame */
/** @typedef {{tile: Tile, percent: string, heat: number}} Chance */
/** @typedef {{basis: string, tiles: Chance[], likeliest: Tile[]}} Hint */
/** @typedef {{sentence: string, board: Board, fired: Tile, best: Tile}} Blunder */
/** @typedef {{verdicts: string[], worst: Blunder[], headings: string[], rows: string[][]}} Review */
/** @typedef {{game: string, rules: string, form: Record<string, string>, host: string, closed: string | null}} About */
/** @typedef {{name: string, points: number, date: string, size: string, scoring: string}} Score */
/** @typedef {{line: number | null, cause: string, quote: [string, string, string] | null}} Fault */
/** @typedef {{error: string, faults?: Fault[]}} Refusal */

/**
 * @typedef {object} Field
 * @property {string} key
 * @property {string} label
 * @property {"switch" | "list" | "text"} input
 * @property {boolean} applies
 * @property {string} value
 * @property {string} remark
 * @property {{value: string, label: string}[]} choices
 */

/**
 * @typedef {object} Panel
 * @property {Field[]} settings
 * @property {string[]} levels
 * @property {boolean} has_opponent
 * @property {boolean} has_own_fleet
 * @property {string} game
 * @property {string} rules
 * @property {Refusal | null} fault
 */

/**
 * @typedef {{put: [ShipId, Tile, Orientation]} | {lift: ShipId} | {file: number[]} | {fire: Tile[]}
 *   | Partial<Record<"fill" | "clear" | "ready" | "hint" | "resign" | "claim", true>>
 *   | {look: boolean} | {rematch: boolean}} Action
 */

/** A game, and a token that opens it. @typedef {{game: string, token: string}} Pass */

/**
 * What the parts of the game's screen are given.
 * @typedef {object} Table
 * @property {Pass} pass
 * @property {(action: Action, scene: Scene) => Promise<Scene>} send Counts only in the position
 *   of `scene`, and rejects with a refusal.
 * @property {(action: Action, scene: Scene) => Promise<Scene | undefined>} act Shows a refusal itself.
 * @property {AbortSignal} signal Fires when the screen is left.
 */

/**
 * @typedef {object} Part
 * @property {HTMLElement} element
 * @property {(scene: Scene) => void} show
 * @property {HTMLElement[]} [tools] Buttons for the top of the screen.
 * @property {(event: KeyboardEvent) => void} [press] Hears a key, wherever the focus is.
 */

export {};
