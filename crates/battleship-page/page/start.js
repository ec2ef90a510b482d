// The start panel. The server says which settings there are, and what they allow.

/** @import {Hue, Panel} from "./types.js" */
/** @import {Control} from "./settings.js" */
import { Refused, ask, fragment } from "./api.js";
import { announce, button, h, linkRules, withVariables } from "./dom.js";
import { FaultBox, layoutPicker } from "./layout-file.js";
import { recentGames } from "./recent.js";
import { chips, control, followPanel, formOf, gameChips, resetNotice } from "./settings.js";
import { keepGame, lastOptions, letters, recall, remember } from "./shelf.js";
import { drawShip } from "./ship.js";
import { HAS_SERVER } from "./transport.js";

const OPPONENTS = [
  { value: "computer", label: "The computer" },
  { value: "person", label: "Someone at this screen" },
  { value: "friend", label: "A friend, by link" },
];

/** The choices that another game does not reset. */
const LASTING = ["rules", "letters"];

/** @type {[name: string, hue: Hue, length: number][]} */
const PARADE = [
  ["Carrier", "red", 5],
  ["Submarine", "yellow", 3],
  ["Battleship", "green", 4],
  ["Destroyer", "white", 2],
];

/**
 * @param {string} label
 * @param {string} value
 * @returns {{element: HTMLElement, input: HTMLInputElement}}
 */
export function nameField(label, value = "") {
  const input = h("input", { type: "text", maxlength: 100, value, autocomplete: "off" });
  return { element: h("label", {}, label, input), input };
}

/** @returns {HTMLElement} */
function hero() {
  const ships = PARADE.map(([name, hue, length], at) =>
    withVariables(drawShip({ name, hue, length }), { at }),
  );
  const words = h(
    "div",
    {},
    h("h1", {}, "Find the fleet."),
    h("p", {}, "Sink theirs before they find yours."),
    h(
      "a",
      { class: "button", href: "assistant.html" },
      recall("assistant") ? "Go on with your game on paper" : "Playing on paper? Get advice",
    ),
  );
  return h("div", { class: "hero" }, words, h("div", { class: "parade" }, ...ships));
}

class StartForm {
  /** Only what the player has changed; the rest is left to the game. @type {Record<string, string>} */
  #choices;
  /** @type {{bytes: number[], name: string} | undefined} */
  #layout;
  /** @type {Map<string, Control>} */
  #controls = new Map();
  #opponent = OPPONENTS.find((it) => it.value === recall("opponent"))?.value ?? "computer";
  #level;
  /** @type {Panel} */
  #panel;
  #panels = followPanel(
    () => ({ ...this.#choices, layout: this.#layout?.bytes }),
    (panel) => this.#take(panel),
    (trouble) => this.#faults.show(trouble),
  );
  #name = nameField("Your name", recall("name"));
  #otherName = nameField("The other's name", recall("other-name"));
  #goesSecond = h("input", { type: "checkbox" });
  #second = h("label", { class: "switch" }, this.#goesSecond, "Let the opponent fire first");
  #aim = h("p", { class: "remark aim" });
  #dropped = h("p", { class: "notice aim" });
  #needsServer = h(
    "p",
    { class: "notice" },
    "A friend by link needs a server. In a clone of Battleship's source, run ",
    h("code", {}, "cargo run --release -p battleship-web"),
    ".",
  );
  #layoutNote = h("small", { class: "remark" });
  #layoutName = h("span");
  #chosenLayout = h(
    "div",
    { class: "row" },
    this.#layoutName,
    button("Remove it", () => this.#useLayout(undefined)),
  );
  #options = h("details", {}, h("summary", {}, "Options and layout"));
  #example = h("pre");
  #faults = new FaultBox();
  #start = h("button", { class: "primary big" }, "Start");
  #levels;
  #opponents;

  /**
   * @param {Panel} panel
   * @param {Record<string, string>} choices
   */
  constructor(panel, choices) {
    const [game, ...options] = panel.settings;
    [this.#panel, this.#choices] = [panel, choices];
    this.#level = panel.levels.find((it) => it === (recall("level") ?? "normal")) ?? "";
    this.element = h("form", { class: "setup card" });
    const games = gameChips(game, (rules) => {
      this.#tellDropped(
        Object.keys(this.#choices).filter((key) => !LASTING.includes(key)),
        this.#layout?.name,
      );
      this.#layout = undefined;
      this.#choices = { rules, letters: letters() };
      void this.#panels.refresh();
    });
    const levels = panel.levels.map((value) => ({ value, label: value }));
    this.#levels = h(
      "fieldset",
      {},
      h("legend", {}, "Level"),
      chips("level", levels, this.#level, (it) => (this.#level = it)),
    );
    const opponents = chips("opponent", OPPONENTS, this.#opponent, (opponent) => {
      this.#opponent = opponent;
      this.#drawPeople();
    });
    this.#opponents = h("fieldset", {}, h("legend", {}, "Opponent"), opponents);
    for (const field of options)
      this.#controls.set(
        field.key,
        control(field, (value) => {
          this.#tellDropped([]);
          if (field.key === "letters") remember("letters", value ?? "");
          void this.#choose(field.key, value);
        }),
      );
    const picker = layoutPicker(
      "Choose a layout file",
      this.element,
      (bytes, name) => this.#useLayout({ bytes, name }),
      (trouble) => this.#useLayout(undefined).then(() => this.#faults.show(trouble)),
    );
    this.#options.append(
      h(
        "div",
        { class: "fields" },
        ...[...this.#controls.values()].map((it) => it.element),
        this.#second,
      ),
      h("div", { class: "row dropzone" }, picker, this.#layoutNote),
      h("details", {}, h("summary", {}, "What a layout file looks like"), this.#example),
    );
    // What is left from the last game must not come as a surprise.
    this.#options.open = Object.keys(choices).some((key) => !LASTING.includes(key));
    this.element.append(
      h("fieldset", {}, h("legend", {}, "Game"), games, this.#aim, this.#dropped),
      this.#opponents,
      this.#needsServer,
      this.#levels,
      h("div", { class: "fields" }, this.#name.element, this.#otherName.element),
      this.#options,
      this.#chosenLayout,
      this.#faults.element,
      this.#start,
    );
    this.element.addEventListener("submit", (event) => {
      event.preventDefault();
      void this.#submit();
    });
    this.#draw();
  }

  /**
   * @param {string[]} keys Those of the options that another choice has undone.
   * @param {string} [file] A layout file that it has undone.
   * @returns {void}
   */
  #tellDropped(keys, file) {
    const notices = [
      resetNotice(this.#panel.settings, keys),
      file && `${file} was for the other game, so it is not used.`,
    ];
    this.#dropped.textContent = notices.filter(Boolean).join(" ");
    if (this.#dropped.textContent) announce(this.#dropped.textContent);
  }

  /**
   * @param {string} key
   * @param {string | undefined} value
   * @returns {Promise<void>}
   */
  #choose(key, value) {
    if (value === undefined) delete this.#choices[key];
    else this.#choices[key] = value;
    return this.#panels.refresh();
  }

  /**
   * @param {{bytes: number[], name: string} | undefined} layout
   * @returns {Promise<void>}
   */
  #useLayout(layout) {
    this.#layout = layout;
    this.#options.open = true;
    return this.#panels.refresh();
  }

  /**
   * @param {Panel} panel
   * @returns {Promise<void>}
   */
  async #take(panel) {
    const idle = panel.settings.find((field) => !field.applies && field.key in this.#choices);
    if (idle) {
      this.#tellDropped([idle.key]);
      return this.#choose(idle.key, undefined);
    }
    this.#panel = panel;
    this.#draw();
  }

  /** @returns {void} */
  #draw() {
    const { settings, fault, has_own_fleet: isOwn } = this.#panel;
    const what = isOwn ? "your own ships" : "the ships to be sunk";
    for (const field of settings) this.#controls.get(field.key)?.show(field);
    this.#aim.textContent = settings[0]?.remark ?? "";
    this.#chosenLayout.hidden = !this.#layout;
    this.#layoutName.textContent = `${this.#layout?.name} places ${what}.`;
    this.#layoutNote.textContent = `Or drop one here. It places ${what}.`;
    this.#example.textContent = this.#panel.example ?? this.#example.textContent;
    this.#faults.show(fault && new Refused(fault, 400), this.#layout?.name);
    linkRules(formOf(settings));
    this.#drawPeople();
  }

  /** @returns {void} */
  #drawPeople() {
    const opponent = this.#panel.has_opponent ? this.#opponent : undefined;
    this.#opponents.hidden = this.#second.hidden = !opponent;
    this.#start.hidden = opponent === "friend" && !HAS_SERVER;
    this.#needsServer.hidden = !this.#start.hidden;
    this.#levels.hidden = opponent !== "computer";
    this.#otherName.element.hidden = opponent !== "person";
    this.#start.textContent = opponent === "friend" ? "Start, and get a link" : "Start";
  }

  /** @returns {Promise<void>} */
  async #submit() {
    if (this.#start.ariaDisabled === "true") return;
    this.#start.ariaDisabled = "true";
    if (!(await this.#panels.catchUp())) return void (this.#start.ariaDisabled = null);
    const opponent = this.#opponent === "computer" ? this.#level : this.#opponent;
    const people = this.#panel.has_opponent && {
      opponent,
      player: this.#goesSecond.checked ? "second" : "first",
      other_name: opponent === "person" ? this.#otherName.input.value : undefined,
    };
    const name = this.#name.input.value;
    try {
      /** @type {{game: string, seat: string}} */
      const { game, seat: token } = await ask("games", {
        body: { ...this.#choices, ...people, name, layout: this.#layout?.bytes },
      });
      keepGame({ game, token });
      remember("name", name);
      remember("rules", this.#panel.settings[0]?.value ?? "");
      remember("other-name", this.#otherName.input.value);
      const options = Object.entries(this.#choices).filter(([key]) => !LASTING.includes(key));
      remember("options", String(new URLSearchParams(options)));
      remember("opponent", this.#opponent);
      remember("level", this.#level);
      location.hash = fragment({ game, token });
    } catch (trouble) {
      this.#faults.show(trouble, this.#layout?.name);
      this.#start.ariaDisabled = null;
    }
  }
}

/**
 * @param {AbortSignal} signal
 * @returns {Promise<HTMLElement>}
 */
export async function startScreen(signal) {
  /** @param {Record<string, string>} choices */
  const form = async (choices) => {
    const body = { ...choices, letters: letters() };
    return new StartForm(await ask("setup", { body, signal }), body).element;
  };
  const [setup, recent] = await Promise.all([
    form({ ...lastOptions(), rules: recall("rules") ?? "classic" }).catch(() =>
      form({ rules: "classic" }),
    ),
    recentGames(signal),
  ]);
  return h("div", { class: "start" }, hero(), recent, setup);
}
