// Shows scenes in order, with a pause before each move of the computer so that it can be followed.

/** @import {Scene} from "./types.js" */

const PAUSE_MS = 550;

/**
 * @param {(scene: Scene) => void} show
 * @param {AbortSignal} signal
 * @returns {(scene: Scene) => void}
 */
export function paced(show, signal) {
  /** @type {Scene[]} */
  const waiting = [];
  /** @type {Scene | undefined} */
  let shown;
  let [shownAt, timer] = [0, 0];

  const advance = () => {
    clearTimeout(timer);
    const next = waiting[0];
    if (!next || signal.aborted) return;
    const isReply =
      shown?.company === "computer" &&
      shown.turn !== shown.you &&
      next.shots.length > shown.shots.length;
    const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    // A long run of shots goes by faster.
    const pause = isReply && !isCalm ? PAUSE_MS / Math.max(1, waiting.length / 4) : 0;
    const left = shownAt + pause - performance.now();
    if (left > 0) return void (timer = setTimeout(advance, left));
    [shown, shownAt] = [waiting.shift(), performance.now()];
    show(next);
    advance();
  };
  return (scene) => {
    waiting.push(scene);
    advance();
  };
}
