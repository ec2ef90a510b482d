// An invitation. Opening it takes no seat, because chat programs open links too.

/** @import {About, Pass} from "./types.js" */
import { askGame, fragment } from "./api.js";
import { deadEnd, h, linkRules } from "./dom.js";
import { FaultBox } from "./layout-file.js";
import { paragraphs } from "./reference.js";
import { bookmark, keepGame, keptGames, noteInBookmark, recall, remember } from "./shelf.js";
import { nameField } from "./start.js";

/** @returns {string | undefined} What lets this browser join again, if an answer was lost. */
function keptKey() {
  return bookmark().joinKey ?? recall("join-key");
}

/**
 * @param {Pass} invitation
 * @param {string} [name]
 * @returns {Promise<void>}
 */
async function takeSeat(invitation, name) {
  const key =
    keptKey() ??
    crypto
      .getRandomValues(new Uint32Array(4))
      .reduce((all, part) => all + part.toString(16).padStart(8, "0"), "");
  remember("join-key", key);
  noteInBookmark({ joinKey: key });
  /** @type {{seat: string}} */
  const { seat } = await askGame(invitation, "/join", { body: { name, key } });
  const pass = { game: invitation.game, token: seat };
  keepGame(pass);
  location.replace(fragment(pass));
}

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
  // The seat may be this browser's. If not, the refusal is what shows next.
  else if (about.closed && keptKey()) await takeSeat(invitation).catch(() => {});
  linkRules(about.form);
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
        "This is your own invitation. Joining here takes your friend's seat. ",
        h("a", { href: fragment(seated) }, "Go back to your own seat"),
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
      if (!seated) remember("name", name.input.value);
      await takeSeat(invitation, name.input.value);
    } catch (trouble) {
      faults.show(trouble);
      join.ariaDisabled = null;
    }
  });
  return form;
}
