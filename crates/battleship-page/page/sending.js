// Sends a game's actions, and merges their answers with the pushes into one order of scenes.

/** @import {Action, Pass, Scene} from "./types.js" */
import { Refused, askGame } from "./api.js";

/** The socket usually brings a move first, and each step of it. The answer is for when it does not. */
const ANSWER_DELAY_MS = 250;

export class Sender {
  #pass;
  #signal;
  #onScene;
  /** @type {Scene | undefined} */
  #newest;
  /** The latest scene from behind the curtain of a shared screen. @type {Scene | undefined} */
  #covered;
  /** How often the ships were hidden. An answer to an earlier request must not show them again. */
  #hidings = 0;
  /** @type {Promise<unknown>} */
  #sending = Promise.resolve();

  /**
   * @param {Pass} pass
   * @param {(scene: Scene) => void} onScene
   * @param {AbortSignal} signal
   */
  constructor(pass, onScene, signal) {
    this.#pass = pass;
    this.#onScene = onScene;
    this.#signal = signal;
  }

  /** Whether a fleet is on show at a shared screen. Only answers have it, and never a push. */
  get #isLooking() {
    return Boolean(this.#newest?.may.look && this.#newest.viewer);
  }

  /**
   * @param {Scene} scene
   * @returns {void}
   */
  hear(scene) {
    this.#covered = scene;
    if (this.#isLooking) void this.#sending.then(() => this.#takeIfNewer(scene));
    else this.#take(scene);
  }

  /**
   * Goes back behind the curtain without asking anybody.
   * @returns {void}
   */
  hideShips() {
    const [shown, covered] = [this.#newest, this.#covered];
    if (!this.#isLooking || !shown || !covered) return;
    this.#hidings++;
    this.#take(covered);
    if (covered.revision < shown.revision) this.#catchUp();
  }

  /**
   * Asks for the scene that the socket has not brought. If that fails, the socket brings it later.
   * @returns {void}
   */
  #catchUp() {
    askGame(this.#pass, "", { signal: this.#signal }).then(
      (scene) => this.#takeIfNewer(scene),
      () => {},
    );
  }

  /**
   * @param {Action} action
   * @param {Scene} meantFor
   * @returns {Promise<Scene>}
   */
  send(action, meantFor) {
    const hidings = this.#hidings;
    const sent = this.#post(action, meantFor).catch((trouble) =>
      this.#recover(trouble, action, meantFor),
    );
    const shown = sent.then((scene) => {
      if (scene.may.look && scene.viewer && hidings !== this.#hidings) this.#catchUp();
      else if (scene.may.look && scene.revision >= (this.#newest?.revision ?? 0)) this.#take(scene);
      else setTimeout(() => this.#takeIfNewer(scene), ANSWER_DELAY_MS);
      return scene;
    });
    this.#sending = Promise.allSettled([this.#sending, shown]);
    return shown;
  }

  /**
   * @param {Action} action
   * @param {Scene} meantFor
   * @returns {Promise<Scene>}
   */
  #post(action, { round, you, shots }) {
    const query = new URLSearchParams({ round: String(round), player: you ?? "" });
    if ("fire" in action || "hint" in action) query.set("shots", String(shots.length));
    if (this.#isLooking && !("look" in action)) query.set("look", "true");
    return askGame(this.#pass, `/actions?${query}`, { body: action, signal: this.#signal });
  }

  /**
   * An action may have counted though its answer was lost, or though its echo was refused. Then
   * the game has moved on, and that is all there is to say.
   * @param {unknown} trouble
   * @param {Action} action
   * @param {Scene} meantFor
   * @returns {Promise<Scene>}
   */
  async #recover(trouble, action, meantFor) {
    if (!(trouble instanceof Refused) || "hint" in action || "look" in action) throw trouble;
    const isLost = [0, 502, 504].includes(trouble.status);
    if (!isLost && trouble.status !== 409) throw trouble;
    const asked = isLost && askGame(this.#pass, "", { signal: this.#signal, seconds: 5 });
    /** @type {Scene | undefined} */
    const now = (await (asked && asked.catch(() => undefined))) || this.#newest;
    const position = (/** @type {Scene} */ { round, you, phase, shots }) =>
      String([round, you, phase, shots.length]);
    const hasMovedOn =
      now && (isLost ? now.revision > meantFor.revision : position(now) !== position(meantFor));
    if (hasMovedOn) return now;
    throw trouble;
  }

  /**
   * @param {Scene} scene
   * @returns {void}
   */
  #takeIfNewer(scene) {
    if (scene.revision > (this.#newest?.revision ?? 0)) this.#take(scene);
  }

  /**
   * @param {Scene} scene
   * @returns {void}
   */
  #take(scene) {
    this.#newest = scene;
    if (!scene.viewer) this.#covered = scene;
    this.#onScene(scene);
  }
}
