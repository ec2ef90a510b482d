// Chooses the screen by the address, and keeps the theme.

import { assistantPage } from "./assistant.js";
import { entitle } from "./attention.js";
import { byId, deadEnd, fill, linkRules, set } from "./dom.js";
import { GameScreen } from "./game.js";
import { joinScreen } from "./join.js";
import { rulesPage, scoresPage } from "./reference.js";
import { recall, remember } from "./shelf.js";
import { offerSound } from "./sound.js";
import { startScreen } from "./start.js";

/**
 * @param {AbortSignal} signal
 * @returns {Promise<HTMLElement>}
 */
async function screen(signal) {
  const page = /(\w*)(\.html)?$/.exec(location.pathname)?.[1];
  const fields = new URLSearchParams(location.hash.slice(1));
  const [game, token] = [fields.get("game"), fields.get("token") ?? fields.get("invite")];
  if (game && !token) throw new Error("This link is cut short. Ask for the whole of it.");
  const pass = game && token ? { game, token } : undefined;
  linkRules(page === "rules" && !pass ? Object.fromEntries(fields) : {});
  if (page === "rules") return rulesPage(pass, fields);
  if (page === "scores") return scoresPage();
  if (page === "assistant") return assistantPage(signal);
  if (!pass) return startScreen(signal);
  return fields.has("invite") ? joinScreen(pass) : new GameScreen(pass, signal).element;
}

let leaving = new AbortController();

/** @returns {Promise<void>} */
async function route() {
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  entitle("");
  const element = await screen(signal).catch((trouble) =>
    deadEnd("This page cannot be shown", trouble),
  );
  if (signal.aborted) return;
  fill(byId("main"), element);
  scrollTo(0, 0);
}

/** @returns {void} */
function offerThemes() {
  const [toggle, system] = [byId("theme"), matchMedia("(prefers-color-scheme: dark)")];
  const isDark = () => (recall("theme") || (system.matches ? "dark" : "light")) === "dark";
  const apply = () => {
    set(document.documentElement, { "data-theme": isDark() ? "dark" : "light" });
    set(toggle, { "aria-pressed": String(isDark()) });
  };
  toggle.addEventListener("click", () => {
    // Coming back to the system's theme means following it again.
    remember("theme", isDark() !== system.matches ? "" : isDark() ? "light" : "dark");
    apply();
  });
  system.addEventListener("change", apply);
  apply();
}

offerThemes();
offerSound();
addEventListener("hashchange", route);
// A browser may keep the page, with its socket, for the Back button. A game must not be kept so: it
// would come back with a fleet on show, and its player would count as here meanwhile.
addEventListener("pagehide", () => document.querySelector(".game") && leaving.abort());
addEventListener("pageshow", () => leaving.signal.aborted && route());
// A file that is dropped beside its zone must not take the page's place.
for (const kind of ["dragover", "drop"]) addEventListener(kind, (event) => event.preventDefault());
await route();
