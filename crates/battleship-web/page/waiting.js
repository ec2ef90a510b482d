// What shows while a player waits: for a friend to join or to come back, or for the screen.

/** @import {Part, Scene, Table} from "./types.js" */
import { of, other } from "./api.js";
import { announce, button, complain, fill, h, isFocusAdrift } from "./dom.js";
import { linkFields } from "./links.js";

/**
 * @param {Table} table
 * @returns {Part}
 */
export function invitation({ pass }) {
  const element = h("section", { class: "invitation card", "aria-label": "The invitation" });
  let isFilled = false;
  /** @param {Scene} scene */
  const show = (scene) => {
    element.hidden = !scene.vacancy || !scene.you;
    if (element.hidden || isFilled) return;
    isFilled = true;
    linkFields(pass, ["invite"]).then(
      (fields) => fill(element, ...fields),
      (trouble) => {
        isFilled = false;
        complain(trouble);
      },
    );
  };
  return { element, show };
}

/**
 * Counts down to when the game may be claimed from a friend who is away.
 * @param {Table} table
 * @returns {Part}
 */
export function absence(table) {
  const text = h("span");
  const claim = button("Claim the game", () => table.act({ claim: true }), { class: "primary" });
  const element = h("p", { class: "notice row", hidden: true }, text, claim);
  let [deadline, name] = [0, ""];
  const tick = () => {
    const left = Math.ceil((deadline - performance.now()) / 1000);
    const clock = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    if (!element.hidden && claim.hidden && left <= 0) announce("You may claim the game.");
    claim.hidden = left > 0;
    text.textContent =
      left > 0 ? `${name} is away. You may claim the game in ${clock}.` : `${name} is still away.`;
  };
  const timer = setInterval(tick, 500);
  table.signal.addEventListener("abort", () => clearInterval(timer));
  /** @param {Scene} scene */
  const show = ({ claim_in: seconds, names, you }) => {
    name = of(names, other(you ?? "first"));
    if (element.hidden && seconds !== null) announce(`${name} is away.`);
    element.hidden = seconds === null;
    deadline = performance.now() + 1000 * (seconds ?? 0);
    tick();
  };
  return { element, show };
}

/**
 * Covers the board while one screen passes to whoever is to place ships.
 * @param {Table} table
 * @returns {Part}
 */
export function curtain(table) {
  const text = h("p");
  const lift = button("", () => table.act({ look: true }), { class: "primary" });
  /** @param {Scene} scene */
  const show = ({ names, you }) => {
    const name = of(names, you ?? "first");
    text.textContent = `Pass the screen to ${name}. ${of(names, other(you ?? "first"))}, look away.`;
    lift.textContent = `I am ${name}`;
    if (isFocusAdrift()) lift.focus();
  };
  return { element: h("div", { class: "curtain card narrow" }, text, lift), show };
}
