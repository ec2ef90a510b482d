// Draws a ship from above, bow to the right, 40 units to a tile.

/** @import {Placement, Ship} from "./types.js" */
import { h, set, withVariables } from "./dom.js";

/** @typedef {Pick<Ship, "name" | "hue" | "length">} Look */

/**
 * @param {string} tag
 * @param {import("./dom.js").Attributes} attributes
 * @returns {SVGElement}
 */
function svg(tag, attributes) {
  return set(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes);
}

/**
 * @param {number} x
 * @param {number} reach Of the barrels; negative towards the stern.
 * @returns {string}
 */
function turret(x, reach) {
  return `M${x} 17.5h${reach}M${x} 22.5h${reach}M${x - 6} 20a6 6 0 1 0 12 0a6 6 0 1 0-12 0`;
}

/**
 * @param {number} x Its middle.
 * @param {number} half Its half length.
 * @returns {string}
 */
function bridge(x, half) {
  return `M${x - half} 14h${2 * half - 4}l4 4v4l-4 4h${4 - 2 * half}zM${x - half + 5} 17v6`;
}

/**
 * @param {Look} ship
 * @returns {[hull: string, fittings: string]}
 */
function outline({ name, length }) {
  const end = 40 * length;
  if (/submarine/i.test(name) && length > 1) {
    const hull = `M4 11l7 6q10-7 26-7H${end - 20}q16 0 16 10t-16 10H37q-16 0-26-7l-7 6z`;
    return [hull, `M${end / 2 - 4} 15h16a5 5 0 0 1 0 10h-16a5 5 0 0 1 0-10M24 20H${end / 2 - 14}`];
  }
  if (length >= 5) {
    const stripes = Array.from({ length: 2 * length - 1 }, (_, at) => `M${14 + 20 * at} 22h10`);
    const hull = `M4 9l8-4H${end - 30}l26 7v16l-26 7H12l-8-4z`;
    return [hull, `${stripes.join("")}M${end / 2 - 6} 8h30v7h-30z`];
  }
  const bow = length === 1 ? 18 : 30;
  const hull = `M10 8H${end - bow}Q${end - 10} 9 ${end - 3} 20Q${end - 10} 31 ${end - bow} 32H10q-6 0-6-12t6-12z`;
  const tower = Math.floor((length - 1) / 2);
  const fitting = (/** @type {unknown} */ _, /** @type {number} */ at) => {
    if (at === tower) return length === 1 ? bridge(17, 7) : bridge(40 * at + 24, 12);
    return at < tower ? turret(40 * at + 24, -14) : turret(40 * at + 14, 13);
  };
  return [hull, Array.from({ length }, fitting).join("")];
}

/**
 * @param {Look} ship
 * @returns {HTMLElement}
 */
export function drawShip(ship) {
  const [hull, fittings] = outline(ship);
  const drawing = svg("svg", { viewBox: `0 0 ${40 * ship.length} 40` });
  drawing.append(
    svg("path", { class: "hull", d: hull }),
    svg("path", { class: "fittings", d: fittings }),
  );
  const element = h(
    "span",
    { class: "ship", "data-hue": ship.hue, "aria-hidden": "true" },
    drawing,
  );
  return withVariables(element, { length: ship.length });
}

/**
 * Lays a drawn ship over the tiles of `place`.
 * @param {HTMLElement} drawn
 * @param {Pick<Placement, "start" | "orientation">} place
 * @returns {HTMLElement}
 */
export function moor(drawn, { start: [row, column], orientation }) {
  return set(withVariables(drawn, { row, column }), { "data-way": orientation });
}
