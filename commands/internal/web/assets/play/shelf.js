// The list of games, and the way to a new one.

import { button, h } from "../parts/dom.js";
import { drawProblem, showBeside } from "./attempt.js";
import { labelled } from "./fields.js";
import { drawNewGame } from "./newgame.js";
import { openReceive } from "./post.js";

/** @import { Answer, Listed, Request, Shelf } from "../protocol.js" */

/**
 * @param {Shelf} shelf
 * @param {string[]} said
 * @param {object} host
 * @param {(request: Request) => Promise<Answer>} host.visit Makes a call, and shows the game or the shelf that it gives.
 * @param {import("./post.js").Receive} host.receive
 * @param {HTMLElement} host.headerSlot
 * @param {HTMLElement} host.shelfSlot
 */
export function drawShelf({ games, titles, canSync, watching }, said, { visit, receive, headerSlot, shelfSlot }) {
  /** @type {(request: Request, control: Element) => Promise<void>} */
  const go = async (request, control) => {
    const { error } = await visit(request);
    if (error) showBeside(control, drawProblem(error));
  };
  /** @param {Listed} listed */
  const drawListed = ({ game, title, players, standing, yourTurn, bad }) => h("li", {}, button([
    h("span", { class: "row" }, h("b", {}, title), h("code", {}, game), yourTurn && h("span", { class: "badge" }, "Your turn")),
    h("span", {}, players),
    h("span", { class: bad ? "bad" : "hint" }, standing),
  ], (control) => go({ call: "look", game }, control), { "data-game": game }));
  const watch = h("input", { type: "checkbox", checked: watching });
  watch.addEventListener("change", () => go({ call: "watch", on: watch.checked }, watch));
  return h("div", { class: "shelf" },
    h("header", { class: "top" }, h("img", { src: new URL("../icon.svg", import.meta.url).href, alt: "" }), h("h1", {}, "scrip"), headerSlot,
      button("Receive a turn", () => openReceive(receive), { id: "receive" })),
    h("main", {},
      h("section", { class: "games" },
        games.length > 0 && h("h2", {}, "Your games"),
        said.length > 0 && h("p", { class: "said", role: "status" }, said.join(" ")),
        games.length > 0 && h("ul", {}, ...games.map(drawListed)),
        canSync && h("div", { class: "actions" }, button("Check the mail", (control) => go({ call: "sync" }, control)), labelled("Keep checking", watch)),
        shelfSlot),
      h("section", { class: "begin" }, h("h2", {}, "New game"), drawNewGame(titles, visit))));
}
