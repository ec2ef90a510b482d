// The screen of one game. It shows each scene in the part that suits it.

/** @import {Part, Pass, Scene, Table} from "./types.js" */
import { askGame, of } from "./api.js";
import { entitle, newsIn, withdraw } from "./attention.js";
import {
  announce,
  button,
  byId,
  complain,
  confirmed,
  deadEnd,
  fill,
  forgetMessages,
  h,
  hearKeys,
  isFocusAdrift,
  linkRules,
} from "./dom.js";
import { follow } from "./feed.js";
import { showLinks } from "./links.js";
import { Notices } from "./notices.js";
import { paced } from "./pacing.js";
import { Placing } from "./placing.js";
import { Playing } from "./playing.js";
import { replay } from "./replay.js";
import { result } from "./result.js";
import { review } from "./review.js";
import { seats } from "./scoreboard.js";
import { Sender } from "./sending.js";
import { lettersChoice } from "./settings.js";
import { bookmark, keepGame } from "./shelf.js";
import { play, soundOf } from "./sound.js";
import { HAS_SERVER } from "./transport.js";
import { curtain, invitation } from "./waiting.js";

export class GameScreen {
  /** @type {Table} */
  #table;
  /** @type {Scene | undefined} */
  #scene;

  /** @type {Part | undefined} */
  #part;
  #partKey = "";
  /** Ends the replay or the review, while one shows. @type {AbortController | undefined} */
  #lookingBack;
  #notices;
  #extras;
  #result;
  #title = h("h1", { tabindex: -1 }, "Connecting…");
  #subtitle = h("p", { class: "subtitle" });
  #seats = h("div", { class: "seats" });
  #stage = h("div", { class: "stage" });
  #tools = h("span", { class: "part-tools" });
  #links = button("Links", () => showLinks(this.#table.pass), { hidden: true });
  #resign = button("Resign", () => this.#giveUp(), { hidden: true });
  #back = button("Back to the result", () => history.back(), { hidden: true });
  #present = h("div", { class: "present" });
  #past = h("div", { class: "past" });

  /**
   * @param {Pass} pass
   * @param {AbortSignal} signal
   */
  constructor(pass, signal) {
    const sender = new Sender(
      pass,
      paced((scene) => this.#show(scene), signal),
      signal,
    );
    /** @type {Table["send"]} */
    const send = (action, scene) => {
      fill(byId("toast"));
      return sender.send(action, scene);
    };
    this.#table = {
      pass,
      signal,
      send,
      act: (action, scene) => send(action, scene).catch((trouble) => void complain(trouble)),
      places: (ship, shape) => askGame(pass, `/places?ship=${ship}&shape=${shape}`),
      hideShips: () => sender.hideShips(),
    };
    this.#notices = new Notices(this.#table);
    // A view of the past has an entry in the history, so that Back leads to the result.
    this.#result = result(this.#table, (view) => {
      history.pushState({ view }, "");
      this.#followBookmark();
    });
    addEventListener("popstate", () => this.#followBookmark(), { signal });
    hearKeys((event) => this.#part?.press?.(event), signal);
    this.#extras = [invitation(this.#table), this.#result];
    for (const { element } of this.#extras) element.hidden = true;
    this.#present.append(this.#seats, ...this.#extras.map((it) => it.element), this.#stage);
    const buttons = h("div", { class: "row" }, this.#back, this.#tools, this.#links, this.#resign);
    const top = h("div", { class: "top" }, this.#title, this.#subtitle, buttons);
    this.element = h(
      "div",
      { class: "game" },
      top,
      this.#present,
      this.#past,
      this.#notices.element,
    );
    // The next screen may be slow to come, and no fleet may show until then.
    signal.addEventListener("abort", () => {
      this.#lookingBack?.abort();
      fill(this.element);
      for (const dialog of document.querySelectorAll("dialog")) dialog.close();
      forgetMessages();
    });
    let isBroken = false;
    follow(
      pass,
      {
        onScene: (scene) => {
          if (isBroken) fill(byId("toast"));
          isBroken = false;
          this.#notices.showBreak();
          sender.hear(scene);
        },
        onBreak: (why) => {
          isBroken = true;
          this.#notices.showBreak(why);
        },
        onEnd: (refused) => fill(this.element, deadEnd("This game cannot be opened", refused)),
      },
      signal,
    );
  }

  /**
   * @param {Scene} scene
   * @returns {void}
   */
  #show(scene) {
    const before = this.#scene;
    const isOver = scene.phase === "over";
    this.#scene = scene;
    if (scene.you && !scene.archived && scene.phase !== before?.phase)
      keepGame({ ...this.#table.pass, done: isOver });
    if (before?.viewer && scene.viewer !== before.viewer) forgetMessages();
    if (scene.turn !== before?.turn) fill(byId("toast"));
    if (!isOver && this.#lookingBack) {
      this.#lookingBack.abort();
      history.back();
    }
    // Without it, the link shows the classic rules.
    if (!before)
      askGame(this.#table.pass, "/about").then(
        (about) => {
          linkRules(about.form);
          this.element.append(lettersChoice(about.letters));
        },
        () => {},
      );

    const knower = scene.laid_out_by && of(scene.names, scene.laid_out_by);
    const facts = [
      scene.words.game,
      (scene.round > 1 || scene.archived) && `game ${scene.round}`,
      !scene.you && "watching",
      knower && `${knower} chose the layout`,
    ];
    this.#subtitle.textContent = facts.filter(Boolean).join(" · ");
    if (!this.#lookingBack) this.#title.textContent = scene.words.headline;
    if (before?.words.rematch && before.words.rematch !== scene.words.rematch)
      withdraw(before.words.rematch);
    entitle(scene.words.headline, newsIn(scene, before));
    if (scene.called_off)
      return fill(this.element, deadEnd(scene.words.headline, "Nobody had joined it."));
    fill(this.#seats, ...seats(scene, scene.company));
    this.#links.hidden = !scene.you || scene.archived || !HAS_SERVER;
    this.#resign.hidden = !scene.may.resign;
    this.#resign.textContent = scene.vacancy ? "Call it off" : "Resign";
    this.#result.element.hidden = !isOver;
    for (const extra of [...this.#extras, this.#notices]) extra.show(scene);
    this.#partFor(scene).show(scene);
    this.#tell(scene, before);
    if (isOver && (before?.phase === "playing" || isFocusAdrift())) this.#title.focus();
    if (!before) this.#followBookmark();
  }

  /**
   * @param {Scene} scene
   * @returns {Part}
   */
  #partFor(scene) {
    const kind = !scene.may.place ? "boards" : scene.viewer === scene.you ? "placing" : "curtain";
    const key = [scene.round, kind, kind !== "boards" && scene.you].join();
    if (this.#part && this.#partKey === key) return this.#part;
    /** @type {Part} */
    const part =
      kind === "boards"
        ? new Playing(this.#table, scene)
        : kind === "placing"
          ? new Placing(this.#table, scene)
          : curtain(this.#table, scene);
    [this.#part, this.#partKey] = [part, key];
    fill(this.#stage, part.element);
    fill(this.#tools, ...(part.tools ?? []));
    scrollTo(0, 0);
    return part;
  }

  /**
   * Tells the new shots and what comes next, to the ear and to a screen reader.
   * @param {Scene} scene
   * @param {Scene | undefined} before
   * @returns {void}
   */
  #tell(scene, before) {
    const fired = before?.round === scene.round ? scene.shots.length - before.shots.length : 0;
    const shots = fired > 0 ? scene.words.log.slice(-fired) : [];
    const isNews = !before || before.words.headline !== scene.words.headline;
    if (isNews || fired > 0) announce([...shots, scene.words.headline].join(" "));
    if (fired > 0) play(soundOf(scene.shots.slice(-fired).map((shot) => shot.outcome)));
    const isDueAgain = scene.company === "computer" && scene.may.fire && before?.may.fire === false;
    const isCalled = newsIn(scene, before) && (scene.phase !== "over" || scene.rematch);
    if (isDueAgain || isCalled) play("turn");
  }

  /** @returns {Promise<void>} */
  async #giveUp() {
    const scene = this.#scene;
    if (!scene?.you) return;
    const isSure = scene.vacancy
      ? confirmed("Call the game off?", "The invitation will stop working.", "Call it off")
      : confirmed(
          `Resign as ${of(scene.names, scene.you)}?`,
          "That ends the game as a loss.",
          "Resign",
        );
    if (!(await isSure)) return;
    const asked = (/** @type {Scene | undefined} */ it) =>
      String([it?.round, it?.you, it?.vacancy]);
    if (asked(this.#scene) === asked(scene)) await this.#table.act({ resign: true }, scene);
    else complain("The game moved on while you were asked, so nothing was given up.");
  }

  /**
   * Shows the replay, the review or the game, as the history's entry says.
   * @returns {void}
   */
  #followBookmark() {
    const { view } = bookmark();
    const wasLookingBack = Boolean(this.#lookingBack);
    this.#lookingBack?.abort();
    if (this.#scene?.phase !== "over") return;
    if (!view) return void (wasLookingBack && this.#show(this.#scene));
    const looking = new AbortController();
    this.#lookingBack = looking;
    looking.signal.addEventListener("abort", () => {
      this.#lookingBack = undefined;
      [this.#present.hidden, this.#back.hidden] = [false, true];
      fill(this.#past);
    });
    [this.#present.hidden, this.#back.hidden] = [true, false];
    this.#title.textContent = view === "replay" ? "Replay" : "Review";
    fill(
      this.#past,
      (view === "replay" ? replay : review)(
        { ...this.#table, signal: looking.signal },
        this.#scene,
      ),
    );
    this.#title.focus();
  }
}
