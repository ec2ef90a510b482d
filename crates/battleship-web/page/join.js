// An invitation. Opening it takes no seat, because chat programs open links too.

/** @import {About, Pass} from "./types.js" */
import { askGame, fragment } from "./api.js";
import { deadEnd, h } from "./dom.js";
import { FaultBox } from "./layout-file.js";
import { paragraphs } from "./reference.js";
import { keepGame, keptGames, recall, remember } from "./shelf.js";
import { nameField } from "./start.js";

/**
 * @param {Pass} invitation
 * @returns {Promise<HTMLElement>}
 */
export async function joinScreen(invitation) {
  /** @type {About} */
  const about = await askGame(invitation, "/about");
  const { game } = invitation;
  const seated = keptGames().find((kept) => kept.game === game);
  // The link in the chat is how a guest finds the way back.
  if (about.closed && seated) location.replace(fragment(seated));
  if (about.closed) return deadEnd("There is no free seat", about.closed);

  const [name, faults] = [nameField("Your name", seated ? "" : recall("name")), new FaultBox()];
  const join = h("button", { class: "primary big" }, "Join the game");
  const form = h(
    "form",
    { class: "card narrow" },
    h("h1", {}, h("bdi", {}, about.host), " invites you to a game"),
    h("p", { class: "subtitle" }, about.game),
    seated &&
      h(
        "p",
        { class: "notice" },
        "This is your own invitation. Joining here takes your friend's seat.",
      ),
    name.element,
    faults.element,
    join,
    h("details", {}, h("summary", {}, "The rules"), ...paragraphs(about.rules)),
  );
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (join.ariaDisabled === "true") return;
    join.ariaDisabled = "true";
    try {
      /** @type {{seat: string, watch: string}} */
      const { seat: token, watch } = await askGame(invitation, "/join", {
        body: { name: name.input.value },
      });
      keepGame({ game, token, watch });
      if (!seated) remember("name", name.input.value);
      location.replace(fragment({ game, token }));
    } catch (trouble) {
      faults.show(trouble);
      join.ariaDisabled = null;
    }
  });
  return form;
}
