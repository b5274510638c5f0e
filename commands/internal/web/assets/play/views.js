// The side of the screen: the cards, or one of the tables and charts that the session offers.

import { Chart } from "../parts/charts.js";
import { Drawn, arrange, button, fill, h, reveal, select } from "../parts/dom.js";
import { drawBlocks, replaceTables } from "../parts/tables.js";
import { drawProblem } from "./attempt.js";
import { drawCards } from "./cards.js";
import { drawField } from "./fields.js";
import { drawManifest } from "./tiles.js";

/** @import { Answer, Card } from "../protocol.js" */
/** @import { Game } from "./game.js" */

/** Views past these are in a list. */
const mostTabs = innerWidth >= 1360 ? 4 : 2;
const headingHeight = 28;

export class Views {
  #game;
  /** The id of the view that is shown. The cards have none. */
  #view = "";
  /** @type {Card[]} */
  #earlier = [];
  #drawn = new Drawn();
  /** @type {{version: string, charts: Chart[]}|undefined} The charts that are shown, which serve every line of a log. */
  #charted;
  /** @type {ReturnType<typeof drawField>[]} The fields that narrow the view. */
  #filters = [];
  #filterBar = h("div", { class: "fields narrowing", role: "search" });
  tabs = h("nav", { class: "tabs", "aria-label": "Tables" });
  #pane = h("div", { class: "pane", tabindex: 0, role: "group", "aria-label": "The chosen table" });
  element = h("section", { class: "views", "aria-label": "Players, companies and tables" }, this.tabs, this.#filterBar, this.#pane);

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
    this.#filterBar.addEventListener("change", () => this.show());
  }

  show() {
    const { views, cards, seq, version, trial } = this.#game.screen;
    this.#drawTabs([{ value: "", label: "Table" }, ...views]);
    this.#pane.classList.toggle("with-cards", !this.#view);
    if (!this.#view) arrange(this.#pane, drawCards(this.#game, this.#earlier, this.#drawn));
    else if (!trial && this.#charted?.version === version) for (const chart of this.#charted.charts) chart.show(seq);
    else this.#fetch(this.#view);
    this.#earlier = cards;
  }

  /**
   * Shows the cards, from the first of a group that has an offer.
   * @param {string} group
   */
  showGroup(group) {
    if (this.#view) this.choose("");
    const section = this.#pane.querySelector(`[data-group="${CSS.escape(group)}"]`);
    const cards = [...(section?.querySelectorAll(".card:has(.actions)") ?? [])];
    const { top, bottom } = this.#pane.getBoundingClientRect();
    const inView = cards.find((card) => card.getBoundingClientRect().top >= top && card.getBoundingClientRect().bottom <= bottom);
    // It goes to the top, under its heading if it is in the first row, so that those after it are seen too.
    if (cards[0] && !inView) this.#pane.scrollTop += cards[0].getBoundingClientRect().top - top - headingHeight;
    return inView ?? cards.at(0);
  }

  showActiveCompany() {
    const card = this.#pane.querySelector(".company .active");
    if (card) reveal(card, this.#pane);
  }

  get showsCards() {
    return !this.#view;
  }

  /** @param {import("../protocol.js").Option[]} views */
  #drawTabs(views) {
    if (!this.tabs.querySelector("[value]")) {
      const list = select([{ value: "more", label: "More" }, ...views.slice(1 + mostTabs)], { "aria-label": "More tables" });
      list.options[0].disabled = true;
      list.addEventListener("change", () => this.choose(list.value));
      this.tabs.prepend(...views.slice(0, 1 + mostTabs).map(({ value, label }) => button(label, () => this.choose(value), { value })), list);
    }
    for (const tab of this.tabs.querySelectorAll("button[value]")) tab.setAttribute("aria-pressed", String(tab.getAttribute("value") === this.#view));
    const list = this.tabs.querySelector("select");
    if (list) list.value = [...list.options].some(({ value }) => value === this.#view) ? this.#view : "more";
    list?.classList.toggle("chosen", list.value !== "more");
  }

  /** @param {string} view */
  choose(view) {
    [this.#view, this.#charted, this.#filters] = [view, undefined, []];
    fill(this.#filterBar);
    this.#pane.scrollTop = 0;
    this.show();
  }

  /** @param {string} view */
  #fetch(view) {
    this.#game.consult({ call: "view", view, words: this.#filters.flatMap(({ words }) => words()) }, (answer) => view === this.#view && this.#draw(answer));
  }

  /** @param {Answer} answer */
  #draw({ blocks = [], filters, plots, tiles = [], error }) {
    // Fields that the reader is at are left as they are.
    if (filters && !this.#filterBar.contains(document.activeElement)) {
      this.#filters = filters.map(drawField);
      fill(this.#filterBar, ...this.#filters.map(({ element }) => element));
    }
    const { seq, version, trial } = this.#game.screen;
    const charts = (plots ?? []).map((plot) => new Chart(plot, (line) => this.#game.look(line)));
    for (const chart of charts) chart.show(seq);
    this.#charted = plots && !trial ? { version, charts } : undefined;
    replaceTables(this.#pane, error ? [drawProblem(error)] : [...drawBlocks(blocks), ...drawManifest(tiles), ...charts.map(({ element }) => element)]);
  }
}
