// The screen of one game. It shows each scene in the part that suits it.

/** @import {Action, Part, Pass, Scene, Table} from "./types.js" */
import { askGame, of } from "./api.js";
import {
  announce,
  button,
  byId,
  complain,
  confirmed,
  deadEnd,
  fill,
  h,
  isFocusAdrift,
} from "./dom.js";
import { follow } from "./feed.js";
import { showLinks } from "./links.js";
import { paced } from "./pacing.js";
import { Placing } from "./placing.js";
import { Playing } from "./playing.js";
import { replay } from "./replay.js";
import { result } from "./result.js";
import { review } from "./review.js";
import { headline, seats } from "./scoreboard.js";
import { keepGame } from "./shelf.js";
import { absence, curtain, invitation } from "./waiting.js";

/** The socket usually brings a move first, and each step of it. The answer is for when it does not. */
const ANSWER_DELAY_MS = 250;

export class GameScreen {
  /** @type {Table} */
  #table;
  /** @type {Scene | undefined} */
  #scene;
  #newest = 0;
  /** @type {(Part & {key: string}) | undefined} */
  #part;
  /** Ends the replay or the review, while one shows. @type {AbortController | undefined} */
  #lookingBack;
  #queue;
  #extras;
  #result;
  #title = h("h1", { tabindex: -1 }, "Connecting…");
  #subtitle = h("p", { class: "subtitle" });
  #seats = h("div", { class: "seats" });
  #connection = h("p", { class: "notice", role: "status" });
  #stage = h("div");
  #tools = h("span", { class: "part-tools" });
  #links = button("Links", () => showLinks(this.#table.pass, this.#scene), { hidden: true });
  #resign = button("Resign", () => this.#giveUp(), { hidden: true });
  #back = button("Back to the result", () => this.#stopLookingBack(), { hidden: true });
  #present = h("div", { class: "present" });
  #past = h("div");

  /**
   * @param {Pass} pass
   * @param {AbortSignal} signal
   */
  constructor(pass, signal) {
    const send = (/** @type {Action} */ action) => this.#send(action);
    this.#table = {
      pass,
      signal,
      send,
      act: (action) => send(action).catch((trouble) => void complain(trouble)),
    };
    this.#queue = paced((scene) => this.#show(scene), signal);
    this.#result = result(this.#table, (view) => this.#lookBack(view));
    this.#extras = [invitation(this.#table), absence(this.#table), this.#result];
    for (const { element } of this.#extras) element.hidden = true;
    this.#present.append(this.#seats, ...this.#extras.map((it) => it.element), this.#stage);
    const buttons = h("div", { class: "row" }, this.#back, this.#tools, this.#links, this.#resign);
    const top = h("div", { class: "top" }, this.#title, this.#subtitle, buttons);
    this.element = h("div", { class: "game" }, top, this.#connection, this.#present, this.#past);
    signal.addEventListener("abort", () => this.#lookingBack?.abort());
    follow(
      pass,
      {
        onScene: (scene) => {
          if (this.#connection.textContent) fill(byId("toast"));
          this.#connection.textContent = "";
          this.#newest = scene.revision;
          this.#queue(scene);
        },
        onBreak: (why) => {
          const text = `${why} Trying again…`;
          if (this.#connection.textContent !== text) this.#connection.textContent = text;
        },
        onEnd: (refused) => fill(this.element, deadEnd("This game cannot be opened", refused)),
      },
      signal,
    );
  }

  /**
   * @param {Action} action
   * @returns {Promise<Scene>}
   */
  async #send(action) {
    fill(byId("toast"));
    const { pass, signal } = this.#table;
    /** @type {Scene} */
    const scene = await askGame(pass, `/actions?round=${this.#scene?.round}`, {
      body: action,
      signal,
    });
    setTimeout(() => {
      if (scene.revision <= this.#newest) return;
      this.#newest = scene.revision;
      this.#queue(scene);
    }, ANSWER_DELAY_MS);
    return scene;
  }

  /**
   * @param {Scene} scene
   * @returns {void}
   */
  #show(scene) {
    const before = this.#scene;
    const isOver = scene.phase === "over";
    this.#scene = scene;
    if (scene.you && scene.phase !== before?.phase) keepGame({ ...this.#table.pass, done: isOver });
    if (scene.turn !== before?.turn) fill(byId("toast"));
    if (scene.round !== before?.round) this.#lookingBack?.abort();

    const knower =
      scene.laid_out_by && scene.company === "friend" && of(scene.names, scene.laid_out_by);
    const facts = [
      scene.words.game,
      scene.round > 1 && `game ${scene.round}`,
      !scene.you && "watching",
      knower && `${knower} chose the layout`,
    ];
    this.#subtitle.textContent = facts.filter(Boolean).join(" · ");
    if (!this.#lookingBack) this.#title.textContent = headline(scene);
    document.title = `${headline(scene)} · Battleship`;
    if (scene.called_off)
      return fill(this.element, deadEnd(headline(scene), "Nobody had joined it."));
    fill(this.#seats, ...seats(scene, scene.company));
    this.#links.hidden = !scene.you;
    this.#resign.hidden = !scene.may.resign;
    this.#resign.textContent = scene.vacancy ? "Call it off" : "Resign";
    this.#result.element.hidden = !isOver;
    for (const extra of this.#extras) extra.show(scene);
    this.#partFor(scene).show(scene);
    this.#tell(scene, before);
    if (isOver && (before?.phase === "playing" || isFocusAdrift())) this.#title.focus();
  }

  /**
   * @param {Scene} scene
   * @returns {Part}
   */
  #partFor(scene) {
    const kind = !scene.may.place ? "boards" : scene.viewer === scene.you ? "placing" : "curtain";
    const key = [scene.round, kind, kind !== "boards" && scene.you].join();
    if (this.#part?.key === key) return this.#part;
    /** @type {Part} */
    const part =
      kind === "boards"
        ? new Playing(this.#table, scene)
        : kind === "placing"
          ? new Placing(this.#table, scene)
          : curtain(this.#table);
    this.#part = { key, element: part.element, show: (it) => part.show(it) };
    fill(this.#stage, part.element);
    fill(this.#tools, ...(part.tools ?? []));
    scrollTo(0, 0);
    return part;
  }

  /**
   * Tells a screen reader the new shots, and what comes next.
   * @param {Scene} scene
   * @param {Scene | undefined} before
   * @returns {void}
   */
  #tell(scene, before) {
    const fired = before?.round === scene.round ? scene.shots.length - before.shots.length : 0;
    const shots = fired > 0 ? scene.words.log.slice(-fired) : [];
    const isNews = !before || headline(before) !== headline(scene);
    if (isNews || fired > 0) announce([...shots, headline(scene)].join(" "));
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
    if (asked(this.#scene) === asked(scene)) await this.#table.act({ resign: true });
    else complain("The game moved on while you were asked, so nothing was given up.");
  }

  /**
   * @param {"replay" | "review"} view
   * @returns {void}
   */
  #lookBack(view) {
    if (!this.#scene) return;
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

  /** @returns {void} */
  #stopLookingBack() {
    this.#lookingBack?.abort();
    if (this.#scene) this.#show(this.#scene);
  }
}
