// The tab's title and icon, which call a player back from another tab.

/** @import {Scene} from "./types.js" */
import { of, other } from "./api.js";
import { byId, set } from "./dom.js";

let title = "";
/** What happened while the tab was not looked at. */
let news = "";

const isWatched = () => !document.hidden && document.hasFocus();

/** @returns {void} */
function draw() {
  if (isWatched()) news = "";
  document.title = [news ? `● ${news}` : title, "Battleship"].filter(Boolean).join(" · ");
  const href = news ? "icon-news.svg" : "icon.svg";
  if (byId("icon").getAttribute("href") !== href) set(byId("icon"), { href });
}

/**
 * @param {string} text
 * @param {string} [happened] Takes its place until the tab is looked at.
 * @returns {void}
 */
export function entitle(text, happened) {
  news = happened ?? (text === title ? news : "");
  title = text;
  draw();
}

/**
 * @param {string} stale What is no longer news, if the tab still shows it.
 * @returns {void}
 */
export function withdraw(stale) {
  if (news === stale) news = "";
}

/**
 * @param {Scene} scene
 * @param {Scene | undefined} before
 * @returns {string | undefined} What a friend has done that this seat should come back for.
 */
export function newsIn(scene, before) {
  const { you, words, may } = scene;
  if (!before || !you || scene.company !== "friend") return undefined;
  if (before.vacancy && !scene.vacancy && !scene.called_off)
    return `${of(words.names, other(you))} has joined`;
  if (words.rematch && words.rematch !== before.words.rematch && scene.rematch !== you)
    return words.rematch;
  const isNewlyDue = (may.fire && !before.may.fire) || (may.place && !before.may.place);
  return isNewlyDue || (scene.phase === "over" && before.phase !== "over")
    ? words.headline
    : undefined;
}

document.addEventListener("visibilitychange", draw);
addEventListener("focus", draw);
