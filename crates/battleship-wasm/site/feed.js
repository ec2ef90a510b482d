// Brings each new scene from the worker.

/** @import {Listeners, Pass, Scene} from "./types.js" */
import { Refused, askGame } from "./api.js";
import { pushes } from "./transport.js";

/**
 * @param {Pass} pass
 * @param {Listeners} listeners
 * @param {AbortSignal} signal
 * @returns {void}
 */
export function follow(pass, { onScene, onEnd }, signal) {
  const look = () =>
    askGame(pass, "", { signal }).then(onScene, (trouble) => {
      if (trouble instanceof Refused) onEnd(trouble);
    });
  // A change in another tab comes without its scene.
  const hear = (/** @type {Event} */ event) => {
    /** @type {Scene | null} */
    const scene = event instanceof MessageEvent ? JSON.parse(event.data) : null;
    if (scene) onScene(scene);
    else void look();
  };
  pushes.addEventListener(pass.game, hear, { signal });
  void look();
}
