// Making elements, and speaking to the player. Text only ever becomes text nodes.

/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */
/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes `false` and nothing remove one.
 * @returns {E}
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === null || value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  return element;
}

/**
 * @param {Element} element
 * @param {...Child} children
 * @returns {void}
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
}

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Attributes} attributes
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[T]}
 */
export function h(tag, attributes = {}, ...children) {
  const element = set(document.createElement(tag), attributes);
  fill(element, ...children);
  return element;
}

/**
 * Sets custom properties, which the content security policy allows where it forbids `style`.
 * @template {HTMLElement} E
 * @param {E} element
 * @param {Record<string, number>} values
 * @returns {E}
 */
export function withVariables(element, values) {
  for (const [name, value] of Object.entries(values)) {
    element.style.setProperty(`--${name}`, String(value));
  }
  return element;
}

/**
 * @param {string} label
 * @param {() => unknown} onPress Its failure is shown to the player.
 * @param {Attributes} attributes With `data-repeats`, both clicks of a double click count.
 * @returns {HTMLButtonElement}
 */
export function button(label, onPress, attributes = {}) {
  const element = h("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", (event) => {
    // The second half of a double click would undo the first, or land on the next screen.
    if (event.detail > 1 && !element.hasAttribute("data-repeats")) return;
    (async () => onPress())().catch(complain);
  });
  return element;
}

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no ${id}.`);
  return element;
}

/**
 * @param {string} caption
 * @param {string[]} headings
 * @param {string[][]} rows
 * @returns {HTMLElement}
 */
export function table(caption, headings, rows) {
  const head = h("tr", {}, ...headings.map((text) => h("th", { scope: "col" }, text)));
  const body = rows.map((row) => h("tr", {}, ...row.map((text) => h("td", {}, text))));
  const whole = h("table", {}, h("thead", {}, head), h("tbody", {}, ...body));
  return h("div", { class: "scroller", role: "region", "aria-label": caption, tabindex: 0 }, whole);
}

/**
 * Tells a screen reader. Each sentence is a node of its own, so that none cuts another short.
 * @param {string} text
 * @returns {void}
 */
export function announce(text) {
  const announcer = byId("announcer");
  announcer.append(h("p", {}, text));
  if (announcer.childElementCount > 6) announcer.firstElementChild?.remove();
}

/**
 * Takes back all that was announced or refused, which may tell where ships lie.
 * @returns {void}
 */
export function forgetMessages() {
  fill(byId("announcer"));
  fill(byId("toast"));
}

/**
 * @param {unknown} trouble
 * @returns {string}
 */
export function sentenceOf(trouble) {
  return trouble instanceof Error ? trouble.message : String(trouble);
}

/**
 * Shows a refusal for a few seconds.
 * @param {unknown} trouble
 * @returns {void}
 */
export function complain(trouble) {
  if (trouble instanceof DOMException && trouble.name === "AbortError") return;
  const note = h("p", {}, sentenceOf(trouble));
  fill(byId("toast"), note);
  setTimeout(() => note.remove(), 5000);
}

/**
 * @param {string} title
 * @param {...Child} children
 * @returns {HTMLDialogElement} Open, and gone once it is closed.
 */
export function openDialog(title, ...children) {
  // WebKit stretches a dialog that is a grid itself.
  const body = h("div", {}, h("h2", {}, title), ...children);
  const dialog = h("dialog", { "aria-label": title }, body);
  dialog.addEventListener("close", () => dialog.remove());
  byId("main").append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * @param {string} question
 * @param {string} detail
 * @param {string} yes
 * @returns {Promise<boolean>}
 */
export function confirmed(question, detail, yes) {
  return new Promise((resolve) => {
    const answers = [
      button("Cancel", () => dialog.close()),
      button(yes, () => dialog.close("yes"), { class: "primary" }),
    ];
    const dialog = openDialog(question, h("p", {}, detail), h("div", { class: "row" }, ...answers));
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"));
  });
}

/**
 * A screen that only says why there is nothing to show.
 * @param {string} title
 * @param {unknown} trouble
 * @returns {HTMLElement}
 */
export function deadEnd(title, trouble) {
  const home = h("a", { class: "button primary", href: "./#" }, "Start a new game");
  const parts = [h("h1", {}, title), h("p", {}, sentenceOf(trouble)), home];
  return h("section", { class: "card narrow" }, ...parts);
}

/**
 * Whether the keyboard has lost its place, as when the control that had it went away.
 * @returns {boolean}
 */
export function isFocusAdrift() {
  const active = document.activeElement;
  return !active || active.matches("body, main") || active.closest("[hidden]") !== null;
}

/**
 * Whether `event` is the key of `letter`: by what it types or, in another alphabet, by its place.
 * @param {KeyboardEvent} event
 * @param {string} letter A Latin capital.
 * @returns {boolean}
 */
export function isKey({ key, code }, letter) {
  return /^[ -~]$/.test(key) ? key.toUpperCase() === letter : code === `Key${letter}`;
}

/**
 * Hears the keys that are for no field, dialog or the browser, wherever the focus is.
 * @param {(event: KeyboardEvent) => void} onPress
 * @param {AbortSignal} signal
 * @returns {void}
 */
export function hearKeys(onPress, signal) {
  const press = (/** @type {KeyboardEvent} */ event) => {
    const isTaken = event.target instanceof Element && event.target.closest("input, dialog");
    if (!isTaken && !event.ctrlKey && !event.metaKey && !event.altKey) onPress(event);
  };
  addEventListener("keydown", press, { signal });
}

/**
 * Makes the Rules link show these rules. It holds no token, so it may be shared.
 * @param {Record<string, string>} form
 * @returns {void}
 */
export function linkRules(form) {
  set(byId("rules-link"), { href: `rules.html#${new URLSearchParams(form)}` });
}
