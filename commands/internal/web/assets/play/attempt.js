// Plays a move from a control. A warning or a refusal is shown right beside that control.

import { button, h } from "../parts/dom.js";
import { drawBlocks } from "../parts/tables.js";

/** @import { Preview, Problem, Request } from "../protocol.js" */
/** @import { Game } from "./game.js" */

/** The event by which a problem's button asks the page to send a Request. */
export const wayOutEvent = "way-out";

/** @param {Problem} problem */
export function drawProblem({ message, rule, blocks = [], ways }) {
  /** @param {{label: string, request: Request}} way */
  const drawWay = ({ label, request }) => button(label, (control) => control.dispatchEvent(new CustomEvent(wayOutEvent, { bubbles: true, detail: request })));
  return h("div", { class: "refusal", role: "alert" }, h("p", {}, message), rule && h("p", { class: "hint" }, rule),
    ...drawBlocks(blocks), ways && h("div", { class: "actions" }, ...ways.map(drawWay)));
}

/**
 * Puts a remark under a control's group, in the place of any earlier remark.
 * @param {Element} control
 * @param {HTMLElement} remark
 */
export function showBeside(control, remark) {
  const earlier = document.querySelectorAll(".beside");
  remark.classList.add("beside");
  // A control in an earlier remark goes away with it.
  (control.closest(".beside") ?? control.closest(".actions, form") ?? control).after(remark);
  for (const old of earlier) old.remove();
  remark.scrollIntoView({ block: "nearest" });
}

/**
 * Makes a call that changes the game.
 * @param {Game} game
 * @param {Request} request
 * @param {Element} control
 * @returns {Promise<boolean>} Whether it was not refused.
 */
export function commit(game, request, control) {
  return game.link.work(async () => {
    const problem = await game.change(request);
    if (problem) showBeside(control, drawProblem(problem));
    return !problem;
  });
}

/**
 * Plays a move, but asks first if there is something to be seen before it is made.
 * @param {Game} game
 * @param {string} move
 * @param {string} label
 * @param {HTMLElement} control
 * @param {string} [about] If it is given, it always asks, and says this of a move that would change nothing yet.
 */
export function attempt(game, move, label, control, about) {
  const play = () => commit(game, { call: "play", move }, control);
  const { last: after, version } = game.screen;
  return game.consult({ call: "preview", move, after, version }, ({ preview }) => {
    if (!preview || !(about || preview.warnings || preview.tables)) return play();
    return askFirst(control, { ...preview, happens: preview.happens.length > 0 ? preview.happens : [about ?? ""] }, label, play);
  });
}

/**
 * @param {HTMLElement} control
 * @param {Preview} preview
 * @param {string} label The text of the button that goes ahead.
 * @param {() => unknown} proceed
 */
export function askFirst(control, { warnings = [], tables, happens }, label, proceed) {
  const cancel = () => {
    question.remove();
    control.focus();
  };
  const yes = button(label, proceed, { class: "primary confirm" });
  const question = h("div", { class: "question", role: "alertdialog", "aria-label": `${label}? ${warnings.join(" ")}` },
    ...warnings.map((warning) => h("p", { class: "warning" }, warning)),
    ...(tables ? drawBlocks(tables) : [h("p", {}, happens.filter((sentence) => !warnings.includes(sentence)).join(" "))]),
    h("div", { class: "row" }, yes, button("Cancel", cancel)));
  question.addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    event.stopPropagation();
    cancel();
  });
  showBeside(control, question);
  yes.focus();
}
