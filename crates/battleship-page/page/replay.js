// Steps through a finished game.

/** @import {Frame, Scene, Table} from "./types.js" */
import { askGame } from "./api.js";
import { Boards } from "./boards.js";
import { button, complain, fill, h, set } from "./dom.js";
import { seats } from "./scoreboard.js";
import { bookmark, noteInBookmark } from "./shelf.js";

const PACE_MS = 600;

/**
 * @param {Table} table
 * @param {Scene} scene
 * @returns {HTMLElement}
 */
export function replay({ pass, signal }, scene) {
  const boards = new Boards(scene, scene.company === "person" ? null : scene.you);
  const [caption, scoreboard] = [
    h("p", { class: "caption", role: "status" }),
    h("div", { class: "seats" }),
  ];
  const slider = h("input", {
    type: "range",
    max: scene.shots.length,
    value: 0,
    "aria-label": "Shot",
  });
  const left = bookmark().replay;
  const ships = h("input", { type: "checkbox", checked: left?.showsShips });
  let [position, asked, isPlaying] = [0, 0, false];

  /**
   * @param {number} shot
   * @param {number} step
   * @param {boolean} isSlid
   * @returns {Promise<void>}
   */
  async function go(shot, step = 0, isSlid = false) {
    const ticket = ++asked;
    /** @type {Frame} */
    const frame = await askGame(pass, `/replay?shot=${shot}&step=${step}&ships=${ships.checked}`, {
      signal,
    }).catch((trouble) => {
      setPlaying(false);
      throw trouble;
    });
    if (ticket !== asked || signal.aborted) return;
    position = frame.position;
    // Within a volley the slider keeps its own place, or its arrow keys could never leave one.
    if (!isSlid) slider.value = String(position);
    caption.textContent = `${frame.headline} ${frame.last_move}`;
    noteInBookmark({ replay: { position, showsShips: ships.checked } });
    fill(scoreboard, ...seats(frame, scene.company));
    boards.show(frame);
    if (position === frame.length) setPlaying(false);
    setTimeout(
      () => ticket === asked && isPlaying && element.isConnected && go(position, 1).catch(complain),
      PACE_MS,
    );
  }

  /**
   * @param {boolean} isOn
   * @returns {void}
   */
  function setPlaying(isOn) {
    isPlaying = isOn;
    play.textContent = isOn ? "Pause" : "Play";
  }

  const play = button("Play", () => {
    setPlaying(!isPlaying);
    return isPlaying && go(position === scene.shots.length ? 0 : position, 1);
  });
  const controls = [
    button("Back", () => go(position, -1), { "data-repeats": true }),
    set(play, { class: "primary" }),
    button("Next", () => go(position, 1), { "data-repeats": true }),
    slider,
    h("label", { class: "switch" }, ships, "Show the ships"),
  ];
  slider.addEventListener("input", () => go(slider.valueAsNumber, 0, true).catch(complain));
  ships.addEventListener("change", () => go(position).catch(complain));
  const element = h(
    "div",
    { class: "replay" },
    scoreboard,
    h("div", { class: "row" }, ...controls),
    caption,
    boards.element,
  );
  go(left?.position ?? 0).catch(complain);
  return element;
}
