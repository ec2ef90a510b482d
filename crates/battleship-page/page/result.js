// The end of a game, and what can be done next.

/** @import {Part, Pass, Scene, Table} from "./types.js" */
import { gamePath, request } from "./api.js";
import { announce, button, fill, h, set } from "./dom.js";

const REST_MS = 1000;

/**
 * The result appears where the player has been tapping. So it takes no tap until the finger, or the
 * mouse button, has rested for a moment. The keyboard works at once.
 * @param {HTMLElement} element
 * @returns {void}
 */
function awaitRest(element) {
  const rested = new AbortController();
  let timer = 0;
  const wait = () => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      set(element, { "data-resting": false });
      rested.abort();
    }, REST_MS);
  };
  set(element, { "data-resting": true });
  addEventListener("pointerdown", wait, { signal: rested.signal });
  wait();
}

/**
 * @param {Pass} pass
 * @returns {Promise<void>}
 */
async function download(pass) {
  const response = await request(`${gamePath(pass)}/save`, { token: pass.token });
  const name = /filename="(.*)"/.exec(response.headers.get("Content-Disposition") ?? "")?.[1];
  const href = URL.createObjectURL(await response.blob());
  h("a", { href, download: name ?? `battleship-${pass.game.slice(0, 8)}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {Table} table
 * @param {(view: "replay" | "review") => void} lookBack
 * @returns {Part}
 */
export function result(table, lookBack) {
  let hasAsked = false;
  /** @type {Scene | undefined} */
  let shown;
  const answer = (/** @type {boolean} */ rematch) => shown && table.act({ rematch }, shown);
  const review = button("Review", () => lookBack("review"));
  const [facts, offer] = [h("p"), h("p", { class: "notice" })];
  const rematch = button("", () => answer(!hasAsked), { class: "primary" });
  const decline = button("Decline", () => answer(false));
  const buttons = [
    rematch,
    decline,
    button("Replay", () => lookBack("replay")),
    review,
    button("Download", () => download(table.pass)),
    h("a", { class: "button", href: "./#" }, "New game"),
  ];
  const element = h(
    "section",
    { class: "result card", "aria-label": "The result" },
    facts,
    offer,
    h("div", { class: "row" }, ...buttons),
  );

  /** @param {Scene} scene */
  const show = (scene) => {
    const { words, you, company, may } = scene;
    if (scene.phase === "over" && shown?.phase === "playing") awaitRest(element);
    shown = scene;
    review.hidden = !may.review;
    const series = scene.round > 1 && company !== "nobody" && words.series;
    fill(
      facts,
      ...[...words.accuracy, scene.standing, series].map((it) => it && h("span", {}, `${it} `)),
    );
    hasAsked = scene.rematch !== null && scene.rematch === you;
    const isAsked = scene.rematch !== null && !hasAsked;
    const news = words.rematch ?? "";
    if (news && news !== offer.textContent) announce(news);
    offer.textContent = news;
    const usual = company === "nobody" ? "Play again" : "Rematch";
    rematch.textContent = hasAsked ? "Take that back" : isAsked ? "Accept the rematch" : usual;
    set(rematch, { hidden: !may.rematch, class: !hasAsked && "primary" });
    decline.hidden = !may.rematch || !isAsked;
  };
  return { element, show };
}
