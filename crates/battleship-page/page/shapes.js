// Shapes as the server writes them, such as "xxx/.x.": rows parted by slashes, with `h` for a head.

/** @import {Placement, Ship, Tile} from "./types.js" */

/** @type {(shape: string) => string[][]} */
const rowsOf = (shape) => shape.split("/").map((row) => [...row]);
/** @type {(rows: string[][]) => string} */
const written = (rows) => rows.map((row) => row.join("")).join("/");

/** The shape in which a ship is first shown. @type {(ship: Pick<Ship, "length" | "forms">) => string} */
export const usualShape = ({ forms, length }) => forms?.[0] ?? "x".repeat(length);

/** @type {(place: Placement) => string} */
export const shapeOf = ({ shape, orientation, length }) =>
  shape ?? [..."x".repeat(length)].join(orientation === "vertical" ? "/" : "");

/** Its rows and its columns. @type {(shape: string) => Tile} */
export const sidesOf = (shape) => [rowsOf(shape).length, rowsOf(shape)[0]?.length ?? 0];

/** @type {(shape: string) => boolean} */
export const isLine = (shape) => /^(x+|x(\/x)+)$/.test(shape);

/** @type {(shape: string) => string} */
export const mirrored = (shape) => written(rowsOf(shape).map((row) => row.reverse()));

/**
 * @param {string} shape
 * @returns {string} The same after a quarter turn to the right.
 */
export function turned(shape) {
  const rows = rowsOf(shape).reverse();
  return written((rows[0] ?? []).map((_, column) => rows.map((row) => row[column] ?? ".")));
}

/**
 * @param {string} shape
 * @param {string} marks Which tiles are wanted.
 * @returns {Tile[]} Row by row, counted from the top left of the rectangle around the shape.
 */
export function tilesOf(shape, marks = "xh") {
  return rowsOf(shape).flatMap((all, row) =>
    all.flatMap((mark, column) =>
      marks.includes(mark) ? [/** @type {Tile} */ ([row, column])] : [],
    ),
  );
}

/**
 * @param {string} shape
 * @returns {string} For those who cannot see it, such as "horizontal" or "row by row: ship ship, ship gap".
 */
export function describe(shape) {
  if (isLine(shape)) return shape.includes("/") ? "vertical" : "horizontal";
  /** @type {Record<string, string>} */
  const words = { x: "ship", h: "head", ".": "gap" };
  const row = (/** @type {string[]} */ marks) => marks.map((mark) => words[mark]).join(" ");
  return `row by row: ${rowsOf(shape).map(row).join(", ")}`;
}
