// The controls for the settings that the server describes.

/** @import {Field, Panel} from "./types.js" */
import { ask } from "./api.js";
import { fill, h, set } from "./dom.js";
import { letters, remember } from "./shelf.js";

/** @typedef {{element: HTMLElement, show: (field: Field) => void}} Control */

const COMMON_GAMES = ["classic", "salvo", "russian", "hasbro", "shared", "solo"];

/**
 * Keeps a form's panel in step with its choices. The panel says which of them apply, so nothing may
 * start before `catchUp` has found it to be that of the latest ones.
 * @param {() => object} form
 * @param {(panel: Panel) => void | Promise<void>} show
 * @param {(trouble: unknown) => void} onTrouble
 * @returns {{refresh: () => Promise<void>, catchUp: () => Promise<boolean>}}
 */
export function followPanel(form, show, onTrouble) {
  let [asked, shown] = [0, 0];
  const refresh = async () => {
    const ticket = ++asked;
    try {
      /** @type {Panel} */
      const panel = await ask("setup", { body: form() });
      if (ticket !== asked) return;
      shown = ticket;
      await show(panel);
    } catch (trouble) {
      if (ticket === asked) onTrouble(trouble);
    }
  };
  const catchUp = async () => {
    if (shown !== asked) await refresh();
    return shown === asked;
  };
  return { refresh, catchUp };
}

/**
 * @param {string} name
 * @param {{value: string, label: string}[]} choices
 * @param {string} chosen
 * @param {(value: string) => void} onChange
 * @returns {HTMLElement}
 */
export function chips(name, choices, chosen, onChange) {
  const chip = (/** @type {{value: string, label: string}} */ { value, label }) => {
    const input = h("input", { type: "radio", name, value, checked: value === chosen });
    input.addEventListener("change", () => onChange(value));
    return h("label", { class: "chip" }, input, h("span", {}, label));
  };
  return h("div", { class: "chips", "data-name": name }, ...choices.map(chip));
}

/**
 * The named games. The commonest show at once, and the rest behind a fold.
 * @param {Field | undefined} field
 * @param {(value: string) => void} onChange
 * @returns {HTMLElement}
 */
export function gameChips(field, onChange) {
  const [all, chosen] = [field?.choices ?? [], field?.value ?? ""];
  const isCommon = (/** @type {{value: string}} */ { value }) => COMMON_GAMES.includes(value);
  const rest = all.filter((it) => !isCommon(it));
  const more = h(
    "details",
    { class: "more-games", open: !isCommon({ value: chosen }) },
    h("summary", {}, "More games"),
    chips("rules", rest, chosen, onChange),
  );
  return h("div", {}, chips("rules", all.filter(isCommon), chosen, onChange), more);
}

/**
 * @param {Field[]} settings
 * @returns {Record<string, string>} The form for the rules that they come to.
 */
export function formOf(settings) {
  const rules = settings.filter((field) => field.applies && field.key !== "letters");
  return Object.fromEntries(rules.map(({ key, value }) => [key, value]));
}

/**
 * @param {Field[]} settings
 * @param {string[]} keys Those of the options that another choice has undone.
 * @returns {string} Empty if there are none.
 */
export function resetNotice(settings, keys) {
  const labels = settings.filter((field) => keys.includes(field.key)).map((field) => field.label);
  return labels.length > 0
    ? `Your choices were reset to this game's own: ${labels.join(", ")}.`
    : "";
}

/**
 * Changes what a letter in a tile means in this browser, and draws the screen again.
 * @param {string[]} values
 * @returns {HTMLElement}
 */
export function lettersChoice(values) {
  const choices = values.map((value) => ({ value, label: value }));
  const redraw = (/** @type {string} */ value) => {
    remember("letters", value);
    dispatchEvent(new HashChangeEvent("hashchange"));
  };
  const legend = h("legend", {}, "Letters");
  return h("fieldset", { class: "letters" }, legend, chips("letters", choices, letters(), redraw));
}

/**
 * It is kept while the panel changes, and so keeps the focus.
 * @param {Field} first
 * @param {(value: string | undefined) => void} onChange `undefined` leaves it to the game.
 * @returns {Control}
 */
export function control({ key, label, input: kind }, onChange) {
  const remark = h("small", { id: `about-${key}`, class: "remark" });
  const input =
    kind === "list" ? h("select") : h("input", { type: kind === "switch" ? "checkbox" : "text" });
  set(input, { name: key, "aria-describedby": remark.id, autocomplete: "off" });
  const named =
    kind === "switch"
      ? h("label", { class: "switch" }, input, label)
      : h("label", {}, label, input);
  const element = h("div", { class: "field" }, named, remark);
  let [values, isBeingTyped] = [[""], false];

  input.addEventListener("input", () => (isBeingTyped = kind === "text"));
  input.addEventListener("change", () => {
    isBeingTyped = false;
    const isSwitch = input instanceof HTMLInputElement && kind === "switch";
    onChange(isSwitch ? values[Number(input.checked)] : input.value.trim() || undefined);
  });

  /** @param {Field} field */
  const show = (field) => {
    element.hidden = !field.applies;
    remark.textContent = field.remark;
    values = field.choices.map((choice) => choice.value);
    if (input instanceof HTMLSelectElement) {
      fill(input, ...field.choices.map(({ value, label }) => h("option", { value }, label)));
    } else if (kind === "switch") {
      input.checked = field.value === values[1];
      input.disabled = values.length < 2;
      return;
    }
    if (!isBeingTyped) input.value = field.value;
  };
  return { element, show };
}
