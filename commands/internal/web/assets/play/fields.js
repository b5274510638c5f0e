// Forms and their fields, made from data: notes, orders, table dice, joining and house rules.

import { h, select } from "../parts/dom.js";
import { commit } from "./attempt.js";

/** @import { Field, Form } from "../protocol.js" */
/** @import { Game } from "./game.js" */

/** A form on the table folds its fields away if it has more than these, and needs none. */
const mostOpenFields = 3;

/**
 * @param {string} label
 * @param {HTMLElement} control
 * @param {string} [about]
 */
export function labelled(label, control, about) {
  const check = control.matches("[type=checkbox]");
  return h("label", { class: check ? "field check" : "field" }, check && control, h("span", {}, label), !check && control, about && h("small", {}, about));
}

/**
 * @param {Field} field
 * @returns {{element: HTMLElement, words: () => string[], changed: () => boolean}}
 */
export function drawField({ kind, label, about, word, off, value = "", options = [], min, max, required }) {
  if (kind === "check") {
    const box = h("input", { type: "checkbox", checked: value === "true" });
    const words = () => [box.checked ? word.replace("{}", "true") : off].flatMap((said) => said || []);
    return { element: labelled(label, box, about), words, changed: () => box.checked !== box.defaultChecked };
  }
  const control = kind === "select" ? select(options, { required }) : h("input", { type: kind, name: word, min, max, required, inputmode: kind === "number" && "numeric", autocomplete: "off" });
  if (value) control.value = value;
  const first = control.value;
  const words = () => (control.value.trim() ? [word.replace("{}", () => control.value)] : []);
  return { element: labelled(label, control, about), words, changed: () => control.value !== first };
}

/**
 * @param {Game} game
 * @param {Form} form
 * @param {() => void} [onPlayed] It is given for a form in a dialog.
 */
export function drawForm(game, { id, call, title, about, move, fields, submit }, onPlayed) {
  const drawn = fields.map(drawField);
  const grid = h("div", { class: "fields" }, ...drawn.map(({ element }) => element));
  const folded = !onPlayed && fields.length > mostOpenFields && !fields.some(({ required }) => required);
  const control = h("button", { class: "primary" }, submit);
  const form = h("form", { class: "form", "aria-label": title, "data-form": id },
    about && h("p", { class: "hint" }, about),
    folded ? h("details", {}, h("summary", {}, title), grid) : fields.length > 0 && grid,
    control);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (await commit(game, { call, move, words: drawn.flatMap(({ words }) => words()) }, control)) onPlayed?.();
  });
  return form;
}
