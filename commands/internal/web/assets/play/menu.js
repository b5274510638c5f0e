// The buttons in the bar at the top, and the menu of all that is not a turn.

import { button, h, select } from "../parts/dom.js";
import { commit, drawProblem } from "./attempt.js";
import { openDialog } from "./dialog.js";
import { drawForm, labelled } from "./fields.js";
import { openReceive, saveFile } from "./post.js";

/** @import { Problem, Request } from "../protocol.js" */
/** @import { Game } from "./game.js" */
/** @import { Host } from "./table.js" */

/**
 * @param {Game} game
 * @param {Host} host
 * @param {(problem: Problem) => void} complain Shows a refusal of a control that has no room beside it.
 */
export function drawMenu(game, host, complain) {
  const { undo, trial, forms, post } = game.screen;
  /** @param {Request} request */
  const change = (request) => game.link.work(() => game.change(request).then((problem) => problem && complain(problem)));
  const saveLog = () => game.consult({ call: "log", at: undefined }, ({ file, error }) => (file ? saveFile(file) : error && complain(error)));
  /** @param {string} wanted */
  const openers = (wanted) => forms.filter(({ group }) => group === wanted).map((form) => button(form.title, () => {
    const dialog = openDialog(form.title, drawForm(game, form, () => dialog.close()));
  }, { "data-opens": form.id }));
  const items = h("div", { class: "items" },
    h("div", {}, ...openers("orders")),
    h("div", {}, ...openers("note"), ...openers("more"), !post && !trial && button("Bots", () => openBots(game), { id: "bots" })),
    h("div", {},
      post && !trial && button("Send your turn", () => host.send(game)),
      button("Receive a turn", () => openReceive(host.receive), { id: "receive" }),
      post && button("Players and their keys", () => openSeats(game)),
      !trial && button("Save the log", saveLog),
      post && host.mailbox.watchSwitch));
  const summary = h("summary", { class: "button" }, "Menu");
  const menu = h("details", { class: "menu" }, summary, items);
  const close = () => {
    menu.open = false;
    summary.focus();
  };
  // This runs before an item's dialog opens, so that the focus comes back to the menu.
  items.addEventListener("click", close, { capture: true });
  menu.addEventListener("keydown", ({ key }) => key === "Escape" && close());
  menu.addEventListener("focusout", ({ relatedTarget }) => relatedTarget instanceof Node && !menu.contains(relatedTarget) && (menu.open = false));
  return [
    post && host.mailbox.syncButton,
    button("Undo", () => change({ call: "play", move: undo }), { id: "undo", disabled: !undo || game.inThePast }),
    button("Try it", () => change({ call: "try", at: game.inThePast ? game.screen.seq : undefined }), { id: "try", disabled: !!trial, title: "Play on in a copy" }),
    menu,
  ];
}

/** @param {Game} game */
function openSeats(game) {
  const seats = game.screen.post?.seats ?? [];
  openDialog("Players and their keys", h("p", { class: "hint" }, "Compare these fingerprints once with the others, outside the game."),
    ...seats.map(({ name, email, fingerprint }) => h("p", {}, h("b", {}, h("bdi", {}, name)), " ", email, h("br"), h("code", {}, fingerprint ?? "has not joined"))));
}

/** @param {Game} game */
function openBots(game) {
  return game.consult({ call: "titles" }, ({ titles, error }) => {
    const { cards, bots = {}, title } = game.screen;
    const kinds = titles?.find(({ id, name }) => id === title || name === title)?.bots ?? [];
    const seats = cards.filter(({ kind }) => kind === "player").map(({ name }) => ({ name, list: drawSeatKinds(kinds, bots[name]) }));
    const form = h("form", { class: "form" }, h("div", { class: "fields" }, ...seats.map(({ name, list }) => labelled(name, list))), h("button", { class: "primary" }, "Play on"));
    form.addEventListener("submit", async (event) => {
      event.preventDefault();
      const chosen = Object.fromEntries(seats.filter(({ list }) => list.value).map(({ name, list }) => [name, list.value]));
      if (await commit(game, { call: "bots", bots: chosen }, form)) dialog.close();
    });
    const dialog = openDialog("Bots", error ? drawProblem(error) : form);
  });
}

/**
 * A list that says whether a person or a bot has a seat.
 * @param {import("../protocol.js").Option[]} bots
 * @param {string} chosen
 */
export function drawSeatKinds(bots, chosen = "") {
  const list = select([{ value: "", label: "Person" }, ...bots.map(({ value, label }) => ({ value, label: `Bot: ${label}` }))]);
  list.value = chosen;
  return list;
}
