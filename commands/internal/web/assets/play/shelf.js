// The list of games, and the way to a new one.

import { button, fill, h } from "../parts/dom.js";
import { drawProblem, showBeside } from "./attempt.js";
import { drawNewGame } from "./newgame.js";
import { openReceive } from "./post.js";

/** @import { Answer, Listed, Request, Shelf } from "../protocol.js" */

/**
 * @typedef {object} ListHost What the page around the list does for it.
 * @property {import("./link.js").Link} link
 * @property {import("./mail.js").Mailbox} mailbox
 * @property {(request: Request) => Promise<Answer>} visit Makes a call, and shows the game that it gives.
 * @property {import("./post.js").Receive} receive
 * @property {HTMLElement} headerSlot
 * @property {HTMLElement} shelfSlot
 */

export class GameList {
  #host;
  #games = h("div");
  /** The games that are listed, as text to compare with. */
  #listed = "";

  /**
   * @param {Shelf} shelf
   * @param {string[]} said
   * @param {ListHost} host
   */
  constructor({ games }, said, host) {
    const { link, mailbox, visit, receive, headerSlot, shelfSlot } = (this.#host = host);
    const begin = h("section", { class: "begin" }, h("h2", {}, "New game"));
    link.work(async () => {
      const { titles } = await link.ask({ call: "titles" });
      if (titles) begin.append(drawNewGame(titles, visit));
    });
    this.element = h("div", { class: "shelf" },
      h("header", { class: "top" }, h("img", { src: new URL("../icon.svg", import.meta.url).href, alt: "" }), h("h1", {}, "scrip"), headerSlot,
        mailbox.syncButton, button("Receive a turn", () => openReceive(receive), { id: "receive" })),
      h("main", {},
        h("section", { class: "games" }, said.length > 0 && h("p", { class: "said", role: "status" }, said.join(" ")), this.#games, mailbox.watchSwitch, shelfSlot),
        begin));
    this.#list(games);
  }

  /** Brings the list up to date, and leaves the form of a new game as it is. */
  async refresh() {
    const { shelf } = await this.#host.link.ask({ call: "games" });
    if (shelf) this.#list(shelf.games);
  }

  /** @param {Listed[]} games */
  #list(games) {
    if (this.#listed === JSON.stringify(games)) return;
    this.#listed = JSON.stringify(games);
    const focused = document.activeElement?.getAttribute("data-game");
    const buttons = games.map((listed) => this.#drawListed(listed));
    fill(this.#games, games.length > 0 && h("h2", {}, "Your games"), games.length > 0 && h("ul", {}, ...buttons.map((one) => h("li", {}, one))));
    buttons.find(({ dataset }) => dataset.game === focused)?.focus();
  }

  /** @param {Listed} listed */
  #drawListed({ game, title, players, standing, yourTurn, bad }) {
    return button([
      h("span", { class: "row" }, h("b", {}, title), h("code", {}, game), yourTurn && h("span", { class: "badge" }, "Your turn")),
      h("span", {}, players),
      h("span", { class: bad ? "bad" : "hint" }, standing),
    ], async (control) => {
      const { error } = await this.#host.visit({ call: "look", game });
      if (error) showBeside(control, drawProblem(error));
    }, { "data-game": game });
  }
}
