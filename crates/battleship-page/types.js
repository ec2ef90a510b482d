// The types of the page. Those of the JSON are written from the Rust types. Only the type checker
// reads this file.

/** @import * as Json from "../battleship-wasm/js/shapes.js" */

/** @typedef {Json.Player} Player */
/** @typedef {Json.Tile} Tile */
/** @typedef {Json.ShipId} ShipId */
/** @typedef {Json.Placement} Placement */
/** @typedef {Json.Face} Face */
/** @typedef {Json.Hue} Hue */
/** @typedef {Json.ShipPicture} Ship */
/** @typedef {Json.BoardPicture} Board */
/** @typedef {Json.Labels} Labels */
/** @typedef {Json.Outcome} Outcome */
/** @typedef {Json.Frame} Frame */
/** @typedef {Json.Chance} Chance */
/** @typedef {Json.Chances} Hint */
/** @typedef {Json.Blunder} Blunder */
/** @typedef {Json.Judgement} Review */
/** @typedef {Json.About} About */
/** @typedef {Json.Score} Score */
/** @typedef {Json.Fault} Fault */
/** @typedef {Json.Rejection} Refusal */
/** @typedef {Json.Field} Field */
/** @typedef {Json.Panel} Panel */
/** @typedef {Json.Progress} Progress */
/** @typedef {Json.Sheet} Sheet */
/** @typedef {Json.Answer} Answer */
/** @typedef {Json.Command} Command */
/** @typedef {Json.Placed} Placed */
/** @typedef {Json.Remedy} Remedy */
/** @typedef {Json.Action} Action */
/** @typedef {Json.Picture & {words: Json.Wording}} Picture */
/** @typedef {Json.Scene & {revision: number, laid_out_by?: Player | null, claimed_in?: number}} Scene */

/**
 * What follows a game's scenes.
 * @typedef {object} Listeners
 * @property {(scene: Scene) => void} onScene
 * @property {(why: string) => void} onBreak It will try again.
 * @property {(refused: Error) => void} onEnd It will not.
 */

/** A game, and a token that opens it. @typedef {{game: string, token: string}} Pass */

/**
 * What the parts of the game's screen are given.
 * @typedef {object} Table
 * @property {Pass} pass
 * @property {(action: Action, scene: Scene) => Promise<Scene>} send Counts only in the position
 *   of `scene`, and rejects with a refusal.
 * @property {(action: Action, scene: Scene) => Promise<Scene | undefined>} act Shows a refusal itself.
 * @property {(ship: ShipId, shape: string) => Promise<Tile[]>} places Where a ship may start.
 * @property {() => void} hideShips Draws the curtain of a shared screen at once.
 * @property {AbortSignal} signal Fires when the screen is left.
 */

/**
 * What the placing screen needs, which a game on paper has too.
 * @typedef {Pick<Table, "act" | "places" | "hideShips"> & {send: Table["act"]}} PlacingTable
 */

/**
 * @typedef {object} Part
 * @property {HTMLElement} element
 * @property {(scene: Scene) => void} show
 * @property {HTMLElement[]} [tools] Buttons for the top of the screen.
 * @property {(event: KeyboardEvent) => void} [press] Hears a key, wherever the focus is.
 */

export {};
