// The assistant's page: its set-up, and the game that this browser keeps for it.

/** @import {Panel, Sheet} from "./types.js" */
/** @import {Control} from "./settings.js" */
import { Refused, ask } from "./api.js";
import { SheetView } from "./assistant-sheet.js";
import { entitle } from "./attention.js";
import { complain, confirmed, fill, h, hearKeys, linkRules } from "./dom.js";
import { FaultBox, layoutPicker } from "./layout-file.js";
import { chips, control, followPanel, formOf } from "./settings.js";
import { letters, recall, remember } from "./shelf.js";

/**
 * The states so far, oldest first, and those that were undone.
 * @typedef {{states: string[], undone: string[]}} Paper
 */

const MOST_UNDOS = 40;
const SECONDS = 60;

/** @returns {Paper | undefined} */
function keptPaper() {
  try {
    const { states, undone } = JSON.parse(recall("assistant") ?? "");
    return states.length > 0 ? { states: [...states], undone: [...undone] } : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {(sheet: Sheet) => void} onStart
 * @returns {Promise<HTMLElement>}
 */
async function setUp(onStart) {
  /** @type {Record<string, string | undefined>} */
  let choices = { rules: "classic", letters: letters() };
  /** @type {{bytes: number[], name: string} | undefined} */
  let layout;
  const form = () => ({ ...choices, layout: hasFleet() ? layout?.bytes : undefined });
  const [faults, own, note] = [
    new FaultBox(),
    h("input", { type: "checkbox" }),
    h("small", { class: "remark" }),
  ];
  const hasFleet = () => own.checked && !bothSides.hidden;
  /** @param {Panel} panel */
  const show = (panel) => {
    for (const field of panel.settings) controls.get(field.key)?.show(field);
    linkRules(formOf(panel.settings));
    bothSides.hidden = !panel.has_own_fleet;
    file.hidden = !own.checked;
    note.textContent = layout
      ? `${layout.name} places your ships.`
      : "Without one, they are hidden for you.";
    faults.show(panel.fault && new Refused(panel.fault, 400), layout?.name);
  };
  const { refresh, catchUp } = followPanel(form, show, (trouble) => faults.show(trouble));

  /** @type {Panel} */
  const first = await ask("setup", { body: choices });
  const [game, ...options] = first.settings;
  /** @type {Map<string, Control>} */
  const controls = new Map();
  for (const field of options) {
    const choose = (/** @type {string | undefined} */ value) => {
      choices[field.key] = value;
      if (field.key === "letters") remember("letters", value ?? "");
      void refresh();
    };
    controls.set(field.key, control(field, choose));
  }
  const games = chips("rules", game?.choices ?? [], "classic", (rules) => {
    choices = { rules, letters: letters() };
    void refresh();
  });
  const element = h("form", { class: "card narrow" });
  const take = (/** @type {number[]} */ bytes, /** @type {string} */ name) => {
    [layout, own.checked] = [{ bytes, name }, true];
    return refresh();
  };
  const file = h(
    "div",
    { class: "row" },
    layoutPicker("Choose a layout file", element, take, (trouble) => faults.show(trouble)),
    note,
  );
  const bothSides = h(
    "div",
    {},
    h("label", { class: "switch" }, own, "Follow their shots at my fleet too"),
    file,
  );
  own.addEventListener("change", refresh);
  const others = [...controls].flatMap(([key, { element }]) =>
    key === "letters" ? [] : [element],
  );
  fill(
    element,
    h("h1", {}, "Assistant"),
    h("p", {}, "Play on paper or with a box. Tell me each answer, and I show where to fire."),
    h("fieldset", {}, h("legend", {}, "Game"), games),
    controls.get("letters")?.element,
    bothSides,
    h("details", {}, h("summary", {}, "Options"), h("div", { class: "fields" }, ...others)),
    faults.element,
    h("button", { class: "primary big" }, "Start"),
  );
  element.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (!(await catchUp())) return;
    const body = { form: form(), own_fleet: hasFleet() };
    ask("assistant", { body, seconds: SECONDS }).then(onStart, (trouble) =>
      faults.show(trouble, layout?.name),
    );
  });
  show(first);
  return element;
}

/**
 * @param {AbortSignal} signal
 * @returns {Promise<HTMLElement>}
 */
export async function assistantPage(signal) {
  entitle("Assistant");
  const [element, unkept] = [h("div"), h("p", { class: "notice", role: "alert" })];
  /** @type {Paper} */
  let paper = { states: [], undone: [] };
  /** @type {SheetView | undefined} */
  let view;

  /**
   * @param {Paper} next Its last state is the one to go on from.
   * @param {string[]} [lines]
   * @returns {Promise<void>}
   */
  const consult = async (next, lines = []) => {
    const body = { state: next.states.at(-1), lines, letters: letters() };
    /** @type {Sheet} */
    const sheet = await ask("assistant", { body, signal, seconds: SECONDS });
    const isNew = lines.length > 0 && sheet.state !== body.state;
    show(
      sheet,
      isNew ? { states: [...next.states, sheet.state].slice(-MOST_UNDOS), undone: [] } : next,
    );
  };
  /**
   * @param {Sheet} sheet
   * @param {Paper} next
   */
  const show = (sheet, next) => {
    paper = next;
    const isKept = remember("assistant", JSON.stringify(paper));
    unkept.textContent = isKept
      ? ""
      : "This browser's storage is full or blocked, so a reload will lose this game.";
    if (!view) fill(element, (view = new SheetView(sheet, moves)).element, unkept);
    view.show(sheet, paper.undone.length > 0);
  };
  const startOver = async () => {
    view = undefined;
    fill(element, await setUp((sheet) => show(sheet, { states: [sheet.state], undone: [] })));
  };
  const moves = {
    tell: (/** @type {string[]} */ ...lines) => consult(paper, lines),
    async undo() {
      const { states, undone } = paper;
      if (states.length > 1)
        return consult({ states: states.slice(0, -1), undone: [...undone, ...states.slice(-1)] });
      // Beyond the states that are kept, the assistant takes its last shot back.
      /** @type {Sheet} */
      const sheet = await ask("assistant", {
        body: { state: states[0], lines: ["undo"], letters: letters() },
      });
      show(
        sheet,
        sheet.question ? paper : { states: [sheet.state], undone: [...undone, ...states] },
      );
    },
    redo: () =>
      consult({
        states: [...paper.states, ...paper.undone.slice(-1)],
        undone: paper.undone.slice(0, -1),
      }),
    async end() {
      if (!(await confirmed("Start a new game?", "This one will be forgotten.", "New game")))
        return;
      remember("assistant", "");
      await startOver();
    },
  };
  const resume = async () => {
    const kept = keptPaper();
    view = undefined;
    await (kept ? consult(kept) : startOver());
  };
  hearKeys((event) => view?.press(event), signal);
  // Another tab has gone on, and this one follows rather than overwrite it.
  addEventListener(
    "storage",
    ({ key }) => key?.endsWith(".assistant") && resume().catch(complain),
    { signal },
  );
  await resume().catch((trouble) => {
    // Anything else may pass, and the game is then still there.
    if (!(trouble instanceof Refused) || ![400, 409].includes(trouble.status)) throw trouble;
    complain(trouble);
    return startOver();
  });
  return element;
}
