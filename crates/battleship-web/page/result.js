// The end of a game, and what can be done next.

/** @import {Part, Pass, Scene, Table} from "./types.js" */
import { gamePath, of, request } from "./api.js";
import { announce, button, fill, h, set } from "./dom.js";

/**
 * @param {Pass} pass
 * @returns {Promise<void>}
 */
async function download(pass) {
  const response = await request(`${gamePath(pass)}/save`, { token: pass.token });
  const name = /filename="(.*)"/.exec(response.headers.get("Content-Disposition") ?? "")?.[1];
  const href = URL.createObjectURL(await response.blob());
  h("a", { href, download: name ?? "battleship.json" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {Table} table
 * @param {(view: "replay" | "review") => void} lookBack
 * @returns {Part}
 */
export function result(table, lookBack) {
  let hasAsked = false;
  const [facts, offer] = [h("p"), h("p", { class: "notice" })];
  const rematch = button("", () => table.act({ rematch: !hasAsked }), { class: "primary" });
  const decline = button("Decline", () => table.act({ rematch: false }));
  const buttons = [
    rematch,
    decline,
    button("Replay", () => lookBack("replay")),
    button("Review", () => lookBack("review")),
    button("Download", () => download(table.pass)),
    h("a", { class: "button", href: "/#" }, "New game"),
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
    const series = scene.round > 1 && company !== "nobody" && words.series;
    fill(
      facts,
      ...[...words.accuracy, scene.standing, series].map((it) => it && h("span", {}, `${it} `)),
    );
    hasAsked = scene.rematch !== null && scene.rematch === you;
    const asker = scene.rematch && !hasAsked && of(scene.names, scene.rematch);
    const news = hasAsked
      ? "You have asked for a rematch."
      : asker
        ? `${asker} asks for a rematch.`
        : "";
    if (news && news !== offer.textContent) announce(news);
    offer.textContent = news;
    const usual = company === "nobody" ? "Play again" : "Rematch";
    rematch.textContent = hasAsked ? "Take that back" : asker ? "Accept the rematch" : usual;
    set(rematch, { hidden: !may.rematch, class: !hasAsked && "primary" });
    decline.hidden = !may.rematch || !asker;
  };
  return { element, show };
}
