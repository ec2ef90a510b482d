// The assistant's page, and the game that this browser keeps for it.

/** @import {Command, Sheet} from "./types.js" */
import { Refused, ask } from "./api.js";
import { CONSULTING_SECONDS, setUp } from "./assistant-setup.js";
import { SheetView } from "./assistant-sheet.js";
import { entitle } from "./attention.js";
import { complain, fill, h, hearKeys } from "./dom.js";
import { letters, recall, remember } from "./shelf.js";

const UNKEPT = "This browser's storage is full or blocked, so a reload will lose this game.";

/** @returns {string | object | undefined} The assistant's state, in either stored version. */
function keptState() {
  const text = recall("assistant");
  // Version 1 is an object with the lists `states` and `undone`.
  return text?.startsWith('{"states":') ? JSON.parse(text) : text || undefined;
}

/**
 * @param {AbortSignal} signal
 * @returns {Promise<HTMLElement>}
 */
export async function assistantPage(signal) {
  entitle("Assistant");
  const [element, unkept] = [h("div"), h("p", { class: "notice", role: "alert" })];
  /** @type {Sheet | undefined} */
  let latest;
  /** What takes the keys. @type {{press?: (event: KeyboardEvent) => void} | undefined} */
  let screen;

  /** @type {(state: string | object | undefined, commands?: Command[]) => Promise<Sheet>} */
  const consult = (state, commands = []) => {
    const body = { state, commands, letters: letters() };
    return ask("assistant", { body, signal, seconds: CONSULTING_SECONDS });
  };
  /** @param {Sheet} sheet */
  const keep = (sheet) => {
    latest = sheet;
    unkept.textContent = remember("assistant", sheet.state) ? "" : UNKEPT;
    return sheet;
  };
  /** @param {Sheet} sheet */
  const open = (sheet) => {
    const view = new SheetView(keep(sheet), {
      apply: (commands) => consult(latest?.state, commands).then(keep),
      newGame: startOver,
    });
    fill(element, view.element, unkept);
    screen = view;
    view.show(sheet);
    scrollTo(0, 0);
  };
  // The old game stays stored until another has started.
  const startOver = async () => {
    const old = latest;
    const show = (/** @type {import("./assistant-setup.js").Screen} */ next) => {
      fill(element, next.element);
      screen = next;
      scrollTo(0, 0);
    };
    await setUp({ old, show, onStart: open });
  };
  const resume = async () => {
    const state = keptState();
    await (state ? consult(state).then(open) : startOver());
  };
  hearKeys((event) => screen?.press?.(event), signal);
  // Another tab has gone on, and this one follows rather than overwrite it.
  addEventListener(
    "storage",
    ({ key }) => key?.endsWith(".assistant") && resume().catch(complain),
    { signal },
  );
  await resume().catch((trouble) => {
    // Any other trouble may pass, and the game is then still there.
    const isDamaged = trouble instanceof Refused && [400, 409].includes(trouble.status);
    if (!isDamaged && !(trouble instanceof SyntaxError)) throw trouble;
    complain(trouble);
    return startOver();
  });
  return element;
}
