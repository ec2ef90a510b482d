// Choosing or dropping a layout file, and showing its faults. The server reads it.

/** @import {Fault} from "./types.js" */
import { Refused } from "./api.js";
import { button, fill, h, sentenceOf, set } from "./dom.js";

/** As a list of numbers, more would not fit a request. */
const MAX_BYTES = 15_000;

/**
 * @param {string} label
 * @param {HTMLElement} zone Where a file may be dropped.
 * @param {(bytes: number[], name: string) => unknown} onFile
 * @param {(trouble: unknown) => unknown} onUnread
 * @returns {HTMLElement}
 */
export function layoutPicker(label, zone, onFile, onUnread) {
  /** @param {File | undefined} file */
  const take = async (file) => {
    if (!file) return;
    if (file.size > MAX_BYTES)
      throw new Error(`${file.name} is too large for a layout: it has over 15 KB.`);
    const bytes = await file.arrayBuffer().catch(() => {
      throw new Error(`${file.name} could not be read.`);
    });
    await onFile([...new Uint8Array(bytes)], file.name);
  };
  const input = h("input", { type: "file", hidden: true });
  input.addEventListener("change", () => {
    take(input.files?.[0]).catch(onUnread);
    // So that the same file can be chosen again, once it is mended.
    input.value = "";
  });
  for (const kind of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    zone.addEventListener(kind, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      set(zone, { "data-dropping": kind === "dragover" });
      if (kind === "drop") take(event.dataTransfer.files[0]).catch(onUnread);
    });
  }
  return h(
    "span",
    {},
    button(label, () => input.click()),
    input,
  );
}

/**
 * @param {Fault} fault
 * @returns {HTMLElement}
 */
function faultEntry({ line, cause, quote }) {
  const quoted = quote && h("code", {}, quote[0], h("mark", {}, quote[1] || " "), quote[2]);
  return h("li", {}, line !== null && h("b", {}, `Line ${line}: `), cause, quoted);
}

/** Says why a form or a file was refused, until that is mended. */
export class FaultBox {
  element = h("div", { class: "faults", role: "alert" });

  /**
   * @param {unknown} [trouble] Nothing clears it.
   * @param {string} [fileName]
   * @returns {void}
   */
  show(trouble, fileName = "The layout") {
    const faults = trouble instanceof Refused ? trouble.faults : [];
    if (faults.length === 0)
      return fill(this.element, Boolean(trouble) && h("p", {}, sentenceOf(trouble)));
    fill(
      this.element,
      h("p", {}, `${fileName} was not read.`),
      h("ul", {}, ...faults.map(faultEntry)),
    );
  }
}
