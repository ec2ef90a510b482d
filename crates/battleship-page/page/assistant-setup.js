// Setting the assistant up: the rules, and then any fleet of one's own.

/** @import {Action, Panel, Placed, Scene, Sheet} from "./types.js" */
/** @import {Control} from "./settings.js" */
import { Refused, ask } from "./api.js";
import { announce, button, complain, h, linkRules } from "./dom.js";
import { FaultBox } from "./layout-file.js";
import { Placing } from "./placing.js";
import { chips, control, followPanel, formOf, gameChips, resetNotice } from "./settings.js";
import { letters, remember } from "./shelf.js";

/** @typedef {{element: HTMLElement, press?: (event: KeyboardEvent) => void}} Screen */
/** @typedef {Record<string, string | undefined>} Choices */

export const CONSULTING_SECONDS = 60;

const FIRST = [
  { value: "you", label: "I do" },
  { value: "they", label: "They do" },
];

/**
 * The placing screen of ordinary games, for a fleet that is on paper.
 * @param {Choices} form
 * @param {(layout: string) => Promise<void>} onReady
 * @param {() => void} onBack
 * @returns {Promise<Screen>}
 */
async function placeFleet(form, onReady, onBack) {
  /** @type {(body: object) => Promise<Placed>} */
  const step = (body) => ask("placing", { body: { ...body, letters: letters() } });
  const first = await step({ form });
  let [state, revision] = [first.state, 0];
  /** @type {(action: Action) => Promise<Scene | undefined>} */
  const send = async (action) => {
    const placed = await step({ state, action });
    if (placed.layout) return void (await onReady(placed.layout));
    state = placed.state;
    return { ...placed.scene, revision: ++revision };
  };
  const placing = new Placing(
    {
      send,
      act: (action) => send(action).catch((trouble) => void complain(trouble)),
      places: async (ship, shape) => (await step({ state, ship, shape })).places,
      hideShips() {},
    },
    { ...first.scene, revision },
  );
  const top = h(
    "div",
    { class: "top" },
    h("h1", {}, "Place your fleet"),
    h("p", { class: "subtitle" }, "Copy it from your paper, or press Random and copy that."),
    h("div", { class: "row" }, button("Back", onBack)),
  );
  return {
    element: h(
      "div",
      { class: "game" },
      top,
      h("div", { class: "present" }, h("div", { class: "stage" }, placing.element)),
    ),
    press: (event) => placing.press(event),
  };
}

/**
 * @param {object} parts
 * @param {Sheet | undefined} parts.old The game in progress, whose rules are offered again.
 * @param {(screen: Screen) => void} parts.show
 * @param {(sheet: Sheet) => void} parts.onStart Also takes the old game, to go back to it.
 * @returns {Promise<void>}
 */
export async function setUp({ old, show, onStart }) {
  /** @type {Choices} */
  let choices = { rules: "classic", ...old?.form, letters: letters() };
  /** The options that are not the named game's own. @type {Set<string>} */
  const changed = new Set();
  let first = "you";
  const [faults, dropped] = [new FaultBox(), h("p", { class: "notice" })];
  const own = h("input", { type: "checkbox", checked: Boolean(old?.own_board) });
  const start = h("button", { class: "primary big" });
  const hasFleet = () => own.checked && !bothSides.hidden;
  /** @param {Panel} panel */
  const draw = (panel) => {
    for (const field of panel.settings) controls.get(field.key)?.show(field);
    linkRules(formOf(panel.settings));
    bothSides.hidden = !panel.has_own_fleet;
    drawFleetChoice();
    faults.show(panel.fault && new Refused(panel.fault, 400));
  };
  const drawFleetChoice = () => {
    whoFirst.hidden = !own.checked;
    start.textContent = hasFleet() ? "Next: place my fleet" : "Start";
  };
  const { refresh, catchUp } = followPanel(
    () => choices,
    draw,
    (trouble) => faults.show(trouble),
  );

  /** @type {Panel} */
  const panel = await ask("setup", { body: choices });
  const [game, ...options] = panel.settings;
  /** @type {Panel} */
  const usual = old
    ? await ask("setup", { body: { rules: choices.rules, letters: letters() } })
    : panel;
  for (const [at, { key, value }] of panel.settings.entries())
    if (value !== usual.settings[at]?.value) changed.add(key);
  /** @type {Map<string, Control>} */
  const controls = new Map();
  for (const field of options) {
    const choose = (/** @type {string | undefined} */ value) => {
      choices[field.key] = value;
      if (field.key === "letters") remember("letters", value ?? "");
      else changed.add(field.key);
      dropped.textContent = "";
      void refresh();
    };
    controls.set(field.key, control(field, choose));
  }
  const games = gameChips(game, (rules) => {
    dropped.textContent = resetNotice(options, [...changed]);
    if (dropped.textContent) announce(dropped.textContent);
    changed.clear();
    choices = { rules, letters: letters() };
    void refresh();
  });
  const whoFirst = h(
    "fieldset",
    {},
    h("legend", {}, "Who fires first?"),
    chips("first", FIRST, first, (value) => (first = value)),
  );
  const bothSides = h(
    "div",
    { class: "field" },
    h("label", { class: "switch" }, own, "Follow their shots at my fleet too"),
    whoFirst,
  );
  own.addEventListener("change", drawFleetChoice);
  const others = [...controls].flatMap(([key, { element }]) =>
    key === "letters" ? [] : [element],
  );
  const element = h(
    "form",
    { class: "card narrow" },
    h("h1", {}, "Assistant"),
    h("p", {}, "Play on paper or with a box. Tell me each answer, and I show where to fire."),
    old && button("Back to the last game", () => onStart({ ...old, question: null })),
    h("fieldset", {}, h("legend", {}, "Game"), games),
    dropped,
    controls.get("letters")?.element,
    bothSides,
    h("details", {}, h("summary", {}, "Options"), h("div", { class: "fields" }, ...others)),
    faults.element,
    old && !old.winner && h("p", { class: "remark" }, "Starting replaces the game in progress."),
    start,
  );
  /** @type {(layout?: string) => Promise<void>} */
  const begin = async (layout) => {
    const body = { form: { ...choices, layout }, first: layout && first };
    onStart(await ask("assistant", { body, seconds: CONSULTING_SECONDS }));
  };
  element.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (!(await catchUp())) return;
    const next = hasFleet()
      ? placeFleet(choices, begin, () => show({ element })).then(show)
      : begin();
    next.catch((trouble) => faults.show(trouble));
  });
  draw(panel);
  show({ element });
}
