// Who plays, their points, and whose turn it is.

/** @import {Picture, Player, Scene} from "./types.js" */
import { PLAYERS, of, other } from "./api.js";
import { h } from "./dom.js";

/**
 * @param {Picture & Partial<Omit<Scene, "words">>} scene
 * @param {Player} player
 * @returns {HTMLElement}
 */
function seat(scene, player) {
  const { points, here, turn, winner, vacancy } = scene;
  const isHere = here && vacancy !== player && of(here, player);
  const shots = scene.shots.filter((shot) => shot.player === player).length;
  const [count, unit] = points ? [of(points, player), "point"] : [shots, "shot"];
  const notes = [
    scene.you === player && scene.company !== "person" && "you",
    scene.phase === "placing" &&
      vacancy !== player &&
      (scene.to_place.includes(player) ? "placing" : "ready"),
    here &&
      scene.you !== player &&
      (vacancy === player ? "not joined" : isHere ? "● here" : "○ away"),
    winner === player && "★ winner",
    turn === player && "▸ to fire",
  ];
  const name = vacancy === player ? "A friend" : of(scene.names, player);
  return h(
    "div",
    { class: "seat", "data-due": turn === player || winner === player },
    h("b", { class: "name" }, h("bdi", {}, name)),
    h("small", {}, notes.filter(Boolean).join(" · ")),
    scene.phase !== "placing" &&
      h(
        "span",
        { class: "count" },
        String(count),
        h("small", {}, ` ${unit}${count === 1 ? "" : "s"}`),
      ),
  );
}

/**
 * @param {Picture & Partial<Omit<Scene, "words">>} scene
 * @param {Scene["company"]} company
 * @returns {HTMLElement[]}
 */
export function seats(scene, company) {
  const own = company === "person" ? undefined : scene.you;
  const order = company === "nobody" ? [PLAYERS[0]] : own ? [own, other(own)] : PLAYERS;
  return order.map((player) => seat(scene, player));
}
