// What shows while a player waits: for a friend to join, or for the screen.

/** @import {Part, Scene, Table} from "./types.js" */
import { of, other } from "./api.js";
import { button, complain, fill, h, isFocusAdrift, withVariables } from "./dom.js";
import { linkFields } from "./links.js";

/**
 * @param {Table} table
 * @returns {Part}
 */
export function invitation({ pass }) {
  const element = h("section", { class: "invitation card", "aria-label": "The invitation" });
  let isFilled = false;
  /** @param {Scene} scene */
  const show = ({ vacancy, you, may, words }) => {
    // The card stays while ships are placed, or the board would jump up under the finger.
    if (!vacancy && you && may.place && !element.hidden) {
      withVariables(element, { kept: element.getBoundingClientRect().height });
      const joined = h("h2", {}, `${of(words.names, other(you))} has joined.`);
      return fill(element, joined, h("p", {}, "Place your ships below."));
    }
    element.hidden = !vacancy || !you;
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
 * Covers the board while one screen passes to whoever is to place ships.
 * @param {Table} table
 * @param {Scene} scene
 * @returns {Part}
 */
export function curtain(table, scene) {
  const [request, answer] = scene.words.curtain ?? ["", ""];
  const lift = button(answer, () => table.act({ look: true }, scene), { class: "primary" });
  const element = h("div", { class: "curtain card narrow" }, h("p", {}, request), lift);
  return { element, show: () => void (isFocusAdrift() && lift.focus()) };
}
