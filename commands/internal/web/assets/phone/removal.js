// Takes a game out of the browser's storage.

import { h, select } from "../parts/dom.js";
import { drawProblem, showBeside } from "../play/attempt.js";
import { openDialog } from "../play/dialog.js";
import { labelled } from "../play/fields.js";

/**
 * @param {import("./engine.js").Call} call
 * @param {(answer: import("../protocol.js").Answer) => void} show
 */
export async function openRemoval(call, show) {
  const games = (await call({ call: "games" })).shelf?.games ?? [];
  const list = select(games.map(({ game, players }) => ({ value: game, label: `${game}: ${players}` })));
  const form = h("form", { class: "form" },
    h("p", {}, "A game that is removed comes back only from a log or a link. To keep one, open it and save its log first."),
    labelled("Game", list), h("button", { class: "primary" }, "Remove it"));
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const answer = await call({ call: "remove", game: list.value });
    if (answer.error) return showBeside(form, drawProblem(answer.error));
    dialog.close();
    show(answer);
  });
  const dialog = openDialog("Remove a game", games.length > 0 ? form : h("p", {}, "This browser has no games."));
}
