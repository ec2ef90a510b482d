// Dragging by mouse, pen or finger. The browser's own drag and drop does not serve fingers.

import { h, set, withVariables } from "./dom.js";

/** A press that moves less is a click. */
const SLACK_PX = 8;

/**
 * @typedef {object} DragHandlers
 * @property {(target: Element) => HTMLElement | undefined} grab What to carry, if anything.
 * @property {(target: Element | null) => void} move
 * @property {(target: Element | null) => void} drop With `null` if it was broken off.
 */

/**
 * @param {HTMLElement} area It has `data-dragging` meanwhile.
 * @param {DragHandlers} handlers
 * @returns {void}
 */
export function followDrags(area, { grab, move, drop }) {
  area.addEventListener("pointerdown", (down) => {
    const { target } = down;
    if (!down.isPrimary || down.button !== 0 || !(target instanceof Element)) return;
    const press = new AbortController();
    const carrier = h("div", { class: "carrier" });
    const under = (/** @type {PointerEvent} */ event) =>
      document.elementFromPoint(event.clientX, event.clientY);

    /** @param {PointerEvent} event */
    const onMove = (event) => {
      if (!carrier.isConnected) {
        if (Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) < SLACK_PX)
          return;
        const load = grab(target);
        if (!load) return press.abort();
        carrier.append(load);
        set(area, { "data-dragging": true }).append(carrier);
      }
      withVariables(carrier, { x: event.clientX, y: event.clientY });
      move(under(event));
    };

    /** @param {PointerEvent} event */
    const onEnd = (event) => {
      press.abort();
      if (!carrier.isConnected) return;
      carrier.remove();
      set(area, { "data-dragging": false });
      // The release of a drag is no click.
      area.addEventListener("click", (click) => click.stopPropagation(), {
        capture: true,
        signal: AbortSignal.timeout(0),
      });
      drop(event.type === "pointerup" ? under(event) : null);
    };

    addEventListener("pointermove", onMove, { signal: press.signal });
    addEventListener("pointerup", onEnd, { signal: press.signal });
    addEventListener("pointercancel", onEnd, { signal: press.signal });
  });
}
