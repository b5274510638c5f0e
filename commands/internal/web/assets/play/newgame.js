// The form that begins a game.

import { button, fill, h, select } from "../parts/dom.js";
import { drawProblem, showBeside } from "./attempt.js";
import { drawField, labelled } from "./fields.js";
import { drawSeatKinds } from "./menu.js";

/** @import { Answer, Request, Title } from "../protocol.js" */

const sampleNames = ["Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"];

/** The rows of the players. */
class Seats {
  /** @type {{name: HTMLInputElement, kind: HTMLSelectElement}[]} */
  rows = [];
  #title;
  element = h("fieldset", { class: "seats" });

  /** @param {Title} title */
  constructor(title) {
    this.#title = title;
  }

  /** @param {Title} title */
  fit(title) {
    this.#title = title;
    this.rows = this.rows.slice(0, title.maxPlayers).map(({ name, kind }) => ({ name, kind: drawSeatKinds(title.bots, kind.value && title.bots[0].value) }));
    while (this.rows.length < title.minPlayers) this.#add();
    this.#draw();
  }

  #add() {
    const taken = new Set(this.rows.map(({ name }) => name.value));
    const name = h("input", { required: true, autocomplete: "off", value: sampleNames.find((sample) => !taken.has(sample)) });
    this.rows.push({ name, kind: drawSeatKinds(this.#title.bots, this.rows.length > 0 ? this.#title.bots[0].value : "") });
    return name;
  }

  #draw() {
    const { minPlayers, maxPlayers } = this.#title;
    /** @param {number} seat */
    const remove = (seat) => {
      this.rows.splice(seat, 1);
      this.#draw();
      this.rows.at(-1)?.name.focus();
    };
    const add = () => {
      const name = this.#add();
      this.#draw();
      name.select();
    };
    fill(this.element, h("legend", {}, "Players"),
      ...this.rows.map(({ name, kind }, seat) => {
        name.setAttribute("aria-label", `Name of player ${seat + 1}`);
        kind.setAttribute("aria-label", `Who plays seat ${seat + 1}`);
        return h("div", { class: "row" }, name, kind, button("×", () => remove(seat), { disabled: this.rows.length <= minPlayers, "aria-label": `Remove player ${seat + 1}` }));
      }),
      button("Add a player", add, { id: "add-player", disabled: this.rows.length >= maxPlayers }));
  }
}

/** The named variants and the house rules of a title. */
class Rules {
  variant = select([]);
  /** @type {ReturnType<typeof drawField>[]} */
  fields = [];
  element = h("details", { class: "house-rules" });

  /** @param {Title} title */
  fit({ variants, rules }) {
    this.variant = select([{ value: "", label: "The standard game" }, ...variants]);
    this.fields = rules.map(drawField);
    fill(this.element, h("summary", {}, "House rules"),
      variants.length > 0 && labelled("Variant", this.variant), h("div", { class: "fields" }, ...this.fields.map(({ element }) => element)));
  }
}

/**
 * @param {Title[]} titles
 * @param {(request: Request) => Promise<Answer>} begin
 */
export function drawNewGame(titles, begin) {
  let title = titles[0];
  const [seats, rules] = [new Seats(title), new Rules()];
  const [postal, tableDice] = [h("input", { type: "checkbox", id: "postal" }), h("input", { type: "checkbox", id: "table-dice" })];
  const [email, name] = [h("input", { type: "email", autocomplete: "email" }), h("input", { autocomplete: "off" })];
  const submit = h("button", { class: "primary", id: "begin" }, "Begin");
  /** @param {Title} chosen */
  const choose = (chosen) => {
    title = chosen;
    seats.fit(title);
    rules.fit(title);
  };
  const choices = titles.map((one, i) => {
    const radio = h("input", { type: "radio", name: "title", value: one.id, checked: i === 0 });
    radio.addEventListener("change", () => choose(one));
    return h("label", {}, radio, h("b", {}, one.name), h("small", {}, `${one.minPlayers} to ${one.maxPlayers} players`));
  });
  const form = h("form", { class: "form new-game", "aria-label": "New game" },
    h("fieldset", {}, h("legend", {}, "Title"), h("div", { class: "titles" }, ...choices)),
    seats.element,
    labelled("Play by post", postal, "You are the first player. The others join from the mail that you send them."),
    h("div", { class: "by-post" }, labelled("Your mail address", email)),
    h("div", { class: "not-by-post" }, labelled("Throw real dice", tableDice, "You type in what came up at the table.")),
    rules.element,
    labelled("A name for the game (optional)", name),
    h("div", { class: "actions" }, submit));
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (submit.disabled) return;
    const players = seats.rows.map((row) => row.name.value.trim());
    const bots = Object.fromEntries(seats.rows.map(({ kind }, seat) => [players[seat], kind.value]).filter(([, bot]) => bot && !postal.checked));
    const set = rules.fields.filter(({ changed }) => changed()).flatMap(({ words }) => words());
    const how = postal.checked ? { postal: true, as: players[0], email: email.value } : { tableDice: tableDice.checked };
    submit.disabled = true;
    const { error } = await begin({ call: "new", bots, new: { title: title.id, players, variant: rules.variant.value, set, name: name.value.trim(), ...how } });
    submit.disabled = false;
    if (error) showBeside(submit, drawProblem(error));
  });
  choose(title);
  return form;
}
