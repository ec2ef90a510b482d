// The links to a game: for the friend, for spectators, and for one's own other device.

/** @import {Pass} from "./types.js" */
import { ask, askGame, fragment } from "./api.js";
import { announce, button, h, openDialog } from "./dom.js";

/** @returns {HTMLElement} */
function onlyHere() {
  return h(
    "p",
    { class: "notice" },
    "This link works only on this machine. For another, start the server again with ",
    h("code", {}, `--listen 0.0.0.0:${location.port || 80}`),
    ". The game will still be here.",
  );
}

/** @returns {Promise<string | undefined>} The address by which other machines reach the server. */
async function sharedUrl() {
  if (!/^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/.test(location.hostname))
    return `${location.origin}/`;
  /** @type {{shared_url: string | null}} */
  const server = await ask("server");
  return server.shared_url ?? undefined;
}

/**
 * @param {HTMLInputElement} input
 * @returns {Promise<boolean>}
 */
async function copy(input) {
  input.select();
  try {
    await navigator.clipboard.writeText(input.value);
    return true;
  } catch {
    // On plain HTTP there is no `navigator.clipboard`, except at localhost.
    return document.execCommand("copy");
  }
}

/**
 * @param {string} label
 * @param {string} url
 * @returns {HTMLElement}
 */
function linkField(label, url) {
  const input = h("input", { readonly: true, value: url });
  input.addEventListener("focus", () => input.select());
  const copier = button("Copy", async () => {
    copier.textContent = (await copy(input)) ? "Copied" : "Selected";
    announce(copier.textContent);
  });
  return h("div", { class: "link" }, h("label", {}, label, input), copier);
}

/**
 * @param {Pass} pass
 * @param {("invite" | "watch" | "token")[]} kinds
 * @returns {Promise<HTMLElement[]>}
 */
export async function linkFields(pass, kinds) {
  const shared = await sharedUrl();
  /** @type {{watch: string, invite?: string}} */
  const links = await askGame(pass, "/links", { body: {} });
  const labels = {
    invite: "Send this link to one friend",
    watch: "For spectators, who see no hidden ship",
    token: "Your own seat, for another device of yours",
  };
  const fields = kinds.flatMap((kind) => {
    const token = kind === "token" ? pass.token : links[kind];
    if (!token) return [];
    const place = fragment({ game: pass.game, token }, kind === "invite" ? kind : "token");
    return [linkField(labels[kind], (shared ?? `${location.origin}/`) + place)];
  });
  return shared ? fields : [...fields, onlyHere()];
}

/**
 * @param {Pass} pass
 * @returns {Promise<void>}
 */
export async function showLinks(pass) {
  const fields = await linkFields(pass, ["invite", "watch", "token"]);
  const dialog = openDialog(
    "Links to this game",
    ...fields,
    button("Close", () => dialog.close()),
  );
}
