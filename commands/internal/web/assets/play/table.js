// The screen of one game. It lays out the parts, and redraws them with each answer.

import { Board } from "../parts/board.js";
import { button, fill, h, wideScreen } from "../parts/dom.js";
import { drawProblem } from "./attempt.js";
import { Game } from "./game.js";
import { History } from "./history.js";
import { drawMenu } from "./menu.js";
import { Stage } from "./stage.js";
import { drawMoves, drawPast, drawStanding, drawTrial, placeOffers } from "./turn.js";
import { Views } from "./views.js";

/** @import { Answer, Problem, Screen } from "../protocol.js" */

/**
 * @typedef {object} Host What the page around a game does for it.
 * @property {import("./link.js").Link} link
 * @property {import("./mail.js").Mailbox} mailbox
 * @property {(answer: Answer) => void} show
 * @property {() => void} leave Goes to the list of games.
 * @property {(game: Game) => void} send
 * @property {import("./post.js").Receive} receive
 * @property {HTMLElement} slot
 *
 * @typedef {"board"|"chart"|"cards"|"story"} Tab What a narrow screen shows, and what a wide one gives most room.
 */

export class Table {
  #host;
  #stage;
  #views;
  #history;
  #chart = new Board("The stock chart", { leastScale: 0.56 });
  /** @type {import("../protocol.js").Picture|undefined} */
  #earlierChart;
  /** Who could do what on the screen before. The view moves only when this changes. */
  #step = "";
  #title = h("h1");
  #buttons = h("div", { class: "row" });
  #trial = h("div", { class: "trial" });
  #turn = h("section", { class: "turn-panel", "aria-label": "Whose turn it is" });
  #complaint = h("div");
  #announcer = h("p", { class: "unseen", role: "status" });
  #tabs = h("nav", { class: "tabs bottom", "aria-label": "Parts of the screen" });

  /**
   * @param {Host} host
   * @param {Screen} screen
   */
  constructor(host, screen) {
    this.#host = host;
    const game = (this.game = new Game(host.link, screen, host.show));
    this.#stage = new Stage(game);
    this.#views = new Views(game);
    this.#history = new History(game);
    this.#chart.element.classList.add("stock-chart");
    /** @type {[Tab, string][]} */
    const tabs = [["board", "Board"], ["chart", "Stock chart"], ["cards", "Table"], ["story", "Story"]];
    fill(this.#tabs, ...tabs.map(([tab, label]) => (tab !== "chart" || screen.chart) && button(label, () => this.#choose(tab), { value: tab })));
    if (screen.chart) {
      this.#chart.pane.tools.append(button("Enlarge", () => this.#choose("chart"), { class: "enlarge", "aria-label": "Enlarge the stock chart" }));
      this.#stage.board.pane.tools.append(button("Enlarge", () => this.#choose("board"), { class: "enlarge", "aria-label": "Enlarge the board" }));
    }
    if (screen.chart) this.#views.tabs.append(button("Enlarge", () => this.#choose("cards"), { class: "enlarge", "aria-label": "Enlarge the tables" }));
    this.element = h("div", { class: screen.chart ? "table" : "table chartless" },
      h("header", { class: "top" }, button("‹", host.leave, { id: "games", "aria-label": "All games", title: "All games" }), this.#title, host.slot, this.#buttons),
      this.#trial,
      h("main", {}, h("div", { class: "side" }, this.#turn, this.#views.element), this.#stage.board.element, screen.chart && this.#chart.element, this.#history.element),
      this.#tabs, this.#announcer);
    this.element.addEventListener("pointerdown", ({ target }) => {
      if (target instanceof Element && !target.closest(".menu")) this.#buttons.querySelector("details")?.removeAttribute("open");
    });
    this.#choose("board");
  }

  /** @param {Answer} answer */
  show({ screen, error, said = [], fresh = [] }) {
    if (!screen) return error && this.#complain(error);
    const focused = this.element.contains(document.activeElement) ? document.activeElement : null;
    this.game.adopt(screen);
    document.title = `${screen.yourTurn && screen.post ? "Your turn · " : ""}${screen.title} · ${screen.game}`;
    fill(this.#title, screen.title, h("small", {}, screen.game));
    fill(this.#buttons, ...drawMenu(this.game, this.#host, (problem) => this.#complain(problem)));
    fill(this.#trial, ...(drawTrial(this.game) ?? []));
    this.element.classList.toggle("trying", !!screen.trial);
    this.#stage.show();
    if (screen.chart) this.#chart.show(screen.chart, this.#earlierChart);
    this.#earlierChart = screen.chart;
    this.#views.show();
    const lines = screen.story.filter(({ seq }) => fresh.includes(seq));
    const news = lines.flatMap(({ by, move, note, happened }) => happened ?? `${by}: ${note ?? move}`);
    /** @param {string} sentence */
    const inTheStory = (sentence) => news.includes(sentence) || lines.some(({ move, note = move }) => note && sentence.endsWith(note));
    this.#drawTurn(fresh.length > lines.length ? [] : said.filter((sentence) => !inTheStory(sentence)), news);
    fill(this.#complaint, error && drawProblem(error));
    this.#history.show(fresh);
    this.#lead();
    if (focused && document.activeElement === document.body) this.#refocus(focused);
    this.#announcer.textContent = [...news, screen.next].join(" ");
    Object.assign(document.body.dataset, { line: screen.seq, version: screen.version });
  }

  /** @param {Problem} problem */
  #complain(problem) {
    if (!this.#complaint.textContent?.startsWith(problem.message)) fill(this.#complaint, drawProblem(problem));
  }

  /**
   * @param {string[]} said What the call did, apart from the lines that it added.
   * @param {string[]} news What happened in those lines.
   */
  #drawTurn(said, news) {
    const { game } = this;
    const { notices = [], post, trial } = game.screen;
    const guide = {
      toBoard: () => {
        this.#choose("board");
        this.#stage.focusMark(".wanted");
      },
      toCards: (/** @type {string} */ group) => this.#showCards(group)?.querySelector("button")?.focus(),
    };
    const latest = h("div", { class: "news" }, h("p", {}, news.join(" ")));
    fill(this.#turn,
      news.length > 0 && latest,
      drawStanding(game.screen), this.#complaint,
      said.length > 0 && h("p", { class: "said" }, said.join(" ")),
      ...notices.map((notice) => h("p", { class: "notice" }, notice)),
      ...(game.inThePast ? [drawPast(game, () => this.#explain())] : drawMoves(game, this.#stage, guide)),
      post?.unsent && !trial && h("div", { class: "unsent" }, h("p", {}, "The others need your copy."),
        button("Send your turn", () => this.#host.send(game), { id: "send", class: !game.screen.yourTurn && "primary" })));
  }

  /** Brings the offers into view when a new kind of choice has come up. */
  #lead() {
    const { offers, run, mover, trading } = this.game.screen;
    const step = JSON.stringify([mover, trading, ...new Set(offers.filter(({ aside }) => !aside).map(({ verb }) => verb))]);
    if (step === this.#step || this.game.inThePast) return;
    this.#step = step;
    const { turnForms, onCards, onBoard, inPanel, onActiveCard } = placeOffers(this.game.screen, this.#stage);
    const playedInPanel = onActiveCard || turnForms.length > 0 || inPanel.some(({ declines }) => !declines);
    const awaited = onCards.find(({ offer }) => !offer.side);
    const toCards = awaited && !run && !onBoard && (trading || !playedInPanel);
    if (wideScreen.matches) this.#choose(trading && !onBoard ? "cards" : "board");
    else this.#choose(toCards || (trading && !onBoard) ? "cards" : "board");
    if (toCards && this.#views.showsCards) this.#views.showGroup(awaited.card.group);
    else this.#views.showActiveCompany();
  }

  #explain() {
    if (!wideScreen.matches) this.#choose("cards");
    this.#views.choose("explain");
  }

  /** @param {string} group */
  #showCards(group) {
    if (!wideScreen.matches) this.#choose("cards");
    return this.#views.showGroup(group);
  }

  /**
   * Gives the focus to the same control if it is there again, and otherwise to the top of the turn.
   * @param {Element} lost
   */
  #refocus(lost) {
    const move = lost.getAttribute("data-move");
    const same = (move && this.element.querySelector(`[data-move="${CSS.escape(move)}"]`)) || (lost.id && document.getElementById(lost.id));
    const next = same && !same.matches(":disabled") ? same : document.getElementById("next");
    if (next instanceof HTMLElement) next.focus({ preventScroll: true });
  }

  /** @param {Tab} tab */
  #choose(tab) {
    this.element.dataset.tab = tab;
    for (const other of this.#tabs.querySelectorAll("button")) other.setAttribute("aria-pressed", String(other.value === tab));
  }
}
