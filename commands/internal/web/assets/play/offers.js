// Turns offers into controls, from their data alone: a button, a row of choices, a list or a number field.

import { button, fill, groupBy, h, select } from "../parts/dom.js";
import { attempt } from "./attempt.js";

/** @import { Offer, Range } from "../protocol.js" */
/** @import { Game } from "./game.js" */

/** More offers of one verb than these become a row of choices, and then a list. */
const [mostButtons, mostChips] = [2, 10];
/** Off the cards there is room for this many buttons that each say what they do. */
const mostExplained = 8;
const longestChip = 28;

/** @typedef {Offer & {short: string}} Labelled An offer, with the text that its control shows. */

/**
 * @param {Game} game
 * @param {Offer[]} offers
 * @param {boolean} onCard On a card, the controls leave out the card's own name.
 */
export function drawOffers(game, offers, onCard = false) {
  /** @param {Offer} offer */
  const withShortLabel = (offer) => ({ ...offer, short: onCard ? withoutSubject(offer) : offer.label });
  const ordered = offers.map(withShortLabel).toSorted((a, b) => Number(!!a.declines) - Number(!!b.declines));
  const groups = groupBy(ordered, ({ verb, by, range }) => `${verb} ${!!range} ${by}`);
  return offers.length > 0 && h("div", { class: "actions" }, ...[...groups.values()].flatMap((group) => drawGroup(game, group, onCard)));
}

/**
 * An offer's label without the name of its card, unless a word such as "from" leads to that.
 * @param {Offer} offer
 */
function withoutSubject({ label, on }) {
  const name = ` ${on?.label} `;
  const before = `${label} `.split(name)[0];
  return / (from|for|with)$/.test(before) ? label : `${label} `.replace(name, " ").trim();
}

/**
 * Small buttons for what may be done meanwhile. Each says what it would do before it is played.
 * @param {Game} game
 * @param {Offer[]} offers
 */
export function drawSideOffers(game, offers) {
  return offers.length > 0 && h("div", { class: "actions meanwhile" }, ...offers.map(({ label, move, verb, about }) =>
    button(label, (control) => attempt(game, move, label, control, about ?? label), { title: about, "data-verb": verb, "data-move": move })));
}

/**
 * @param {Game} game
 * @param {Labelled[]} offers They have one verb.
 * @param {boolean} onCard
 * @returns {HTMLElement[]}
 */
function drawGroup(game, offers, onCard) {
  if (offers[0].range) return [drawPicker(game, offers)];
  const brief = offers.every(({ about }) => about && about.length < longestChip / 2);
  const roomFor = onCard ? mostButtons : mostExplained;
  if (offers.length <= (brief ? 1 : roomFor)) return offers.map((offer) => drawButton(game, offer, [offer.short, offer.about && h("small", {}, offer.about)]));
  const { shared, rests } = splitLabels(offers);
  if (offers.length > mostChips || new Set(rests).size < offers.length || rests.some((rest) => rest.length > longestChip)) return [drawPicker(game, offers)];
  return [h("div", { class: "chips", role: "group", "aria-label": shared }, h("span", {}, shared),
    ...offers.map((offer, i) => drawButton(game, offer, [rests[i], brief && h("small", {}, offer.about)])))];
}

/**
 * Parts the words that begin every label from those that tell the offers apart.
 * @param {Labelled[]} offers
 */
function splitLabels(offers) {
  const labels = offers.map(({ short }) => short.split(" "));
  const length = labels[0].findIndex((word, i) => labels.some((other) => other[i] !== word || i === other.length - 1));
  return { shared: labels[0].slice(0, length).join(" "), rests: labels.map((words) => words.slice(length).join(" ")) };
}

/**
 * @param {Game} game
 * @param {Offer} offer
 * @param {import("../parts/dom.js").Child[]} label
 */
function drawButton(game, offer, label) {
  return button(label, (control) => attempt(game, offer.move, offer.label, control), {
    class: offer.declines || offer.aside ? "offer" : "offer inviting",
    title: offer.about,
    "aria-label": [offer.label, offer.about].filter(Boolean).join(": "),
    "data-verb": offer.verb,
    "data-move": offer.move,
  });
}

/**
 * A form for one of some offers, with a field for its number if it has a range.
 * @param {Game} game
 * @param {Labelled[]} offers
 */
function drawPicker(game, offers) {
  const list = select(offers.map(({ short, about, range, move }) => ({ value: move, label: short, about: range ? undefined : about })), { "aria-label": "Which" });
  const [details, submit] = [h("div", { class: "row" }), h("button", { class: "offer inviting", "data-verb": offers[0].verb })];
  // The session checks the number, so that a wrong one is refused with its rule.
  const form = h("form", { class: "picker", novalidate: true }, offers.length > 1 && list, details);
  let words = () => "";
  const choose = () => {
    const offer = offers[list.selectedIndex];
    const amount = offer.range && drawAmount(offer.range, offer.label);
    words = () => (amount ? amount.words() : offer.move);
    submit.textContent = offers.length > 1 ? offer.label.split(" ")[0] : offer.short;
    submit.setAttribute("aria-label", offer.label);
    submit.dataset.move = offer.move;
    submit.title = offer.about ?? "";
    const hint = offer.range && h("small", { class: "hint" }, offer.range.label);
    fill(details, amount?.element, submit, hint);
    // What a number of shares comes to is not plain from the number.
    if (hint && offer.choices.some(({ kind }) => kind === "shares")) {
      for (const type of ["input", "click", "focusin"]) amount?.element.addEventListener(type, () => foretell(game, words, hint));
    }
  };
  list.addEventListener("change", choose);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    attempt(game, words(), offers[list.selectedIndex].label, submit);
  });
  choose();
  return form;
}

/**
 * Says what a move would do, or why it cannot be made, unless its words change meanwhile.
 * @param {Game} game
 * @param {() => string} words
 * @param {HTMLElement} hint
 */
function foretell(game, words, hint) {
  const move = words();
  game.consult({ call: "preview", move }, ({ preview, error }) => {
    if (move === words()) hint.textContent = preview?.happens[0] ?? error?.message ?? "";
  });
}

/**
 * @param {Range} range
 * @param {string} purpose
 */
function drawAmount({ label, min, max, step, value, move }, purpose) {
  const input = h("input", { type: "number", inputmode: "numeric", min, max, step, value, "aria-label": `${purpose}. ${label}` });
  const element = h("span", { class: "amount" },
    button("−", () => input.stepDown(), { tabindex: -1, "aria-label": "Less" }), input,
    button("+", () => input.stepUp(), { tabindex: -1, "aria-label": "More" }));
  return { element, words: () => move.replace("{}", input.value || "0") };
}
