// Draws a ship from above, 40 units to a tile. A straight one has its bow to the right or down.

/** @import {Ship, Tile} from "./types.js" */
import { h, set, withVariables } from "./dom.js";
import { isLine, sidesOf, tilesOf, usualShape } from "./shapes.js";

/** @typedef {Pick<Ship, "name" | "hue" | "length" | "forms">} Look */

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
 * A hull that is not straight is a thick line between the middles of neighbouring tiles.
 * @param {string} shape
 * @returns {SVGElement[]}
 */
function shapedParts(shape) {
  const tiles = tilesOf(shape);
  const has = (/** @type {number} */ row, /** @type {number} */ column) =>
    tiles.some((it) => it[0] === row && it[1] === column);
  const from = (/** @type {Tile} */ [row, column]) => `M${40 * column + 20} ${40 * row + 20}`;
  const links = tiles.map((tile) => {
    const [row, column] = tile;
    const [right, down] = [has(row, column + 1), has(row + 1, column)];
    const aslant = (/** @type {number} */ side) =>
      has(row + 1, column + side) && !down && !has(row, column + side) && `l${40 * side} 40`;
    const square = right && down && has(row + 1, column + 1) && "h40v40h-40z";
    const steps = ["h0", right && "h40", down && "v40", aslant(1), aslant(-1), square];
    return steps.flatMap((step) => (step ? [from(tile) + step] : [])).join("");
  });
  const rings = (/** @type {string} */ mark, /** @type {number} */ r) =>
    tilesOf(shape, mark)
      .map((tile) => `${from(tile)}m${-r} 0a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`)
      .join("");
  return [
    svg("path", { class: "rim", d: links.join("") }),
    svg("path", { class: "deck", d: links.join("") }),
    svg("path", { class: "fittings", d: rings("x", 5) }),
    svg("path", { class: "head", d: rings("h", 14) }),
  ];
}

/**
 * @param {Look} ship
 * @param {string} shape
 * @returns {SVGElement[]}
 */
function straightParts(ship, shape) {
  const [hull, fittings] = outline(ship);
  const transform = shape.includes("/") && "rotate(90 20 20)";
  return [
    svg("path", { class: "hull", d: hull, transform }),
    svg("path", { class: "fittings", d: fittings, transform }),
  ];
}

/**
 * @param {Look} ship
 * @param {string} shape
 * @returns {HTMLElement}
 */
export function drawShip(ship, shape = usualShape(ship)) {
  const [depth, length] = sidesOf(shape);
  const drawing = svg("svg", { viewBox: `0 0 ${40 * length} ${40 * depth}` });
  drawing.append(...(isLine(shape) ? straightParts(ship, shape) : shapedParts(shape)));
  const attributes = { class: "ship", "data-hue": ship.hue, "data-shape": shape };
  const element = h("span", { ...attributes, "aria-hidden": "true" }, drawing);
  return withVariables(element, { length, depth });
}

/**
 * Lays a drawn ship on the board, with its top left on a tile.
 * @param {HTMLElement} drawn
 * @param {Tile} start
 * @returns {HTMLElement}
 */
export function moor(drawn, [row, column]) {
  return withVariables(drawn, { row, column });
}
