// The panel that says who must do what, with the moves that belong to no card and no place on the board.

import { button, groupBy, h, svg, tint } from "../parts/dom.js";
import { askFirst, commit } from "./attempt.js";
import { isOnCard } from "./cards.js";
import { drawForm } from "./fields.js";
import { drawOffers, drawSideOffers } from "./offers.js";
import { RunEditor } from "./run.js";

/** @import { Dice, Offer, Screen } from "../protocol.js" */
/** @import { Game } from "./game.js" */
/** @import { Stage } from "./stage.js" */

/**
 * @typedef {object} Guide Leads the player to the offers that are elsewhere.
 * @property {() => void} toBoard
 * @property {(group: string) => void} toCards
 */

const mostRepeated = 3;

/** The pips of each face, on a grid of three by three that is numbered in reading order. */
const pips = [[], [4], [0, 8], [0, 4, 8], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {Dice} dice */
function drawDice({ by, faces }) {
  const dice = faces.map((face) => svg("svg", { viewBox: "0 0 40 40" },
    svg("rect", { x: 1, y: 1, width: 38, height: 38, rx: 8 }),
    ...(pips[face]?.map((pip) => svg("circle", { cx: 11 + 9 * (pip % 3), cy: 11 + 9 * Math.floor(pip / 3), r: 3.4 })) ?? [svg("text", { x: 20, y: 27 }, String(face))])));
  return h("div", { class: "dice", role: "img", "aria-label": `${by} threw ${faces.join(" and ")}` }, ...dice, h("small", {}, h("bdi", {}, by)));
}

/**
 * The round, who is to act, and what they must do.
 * @param {Screen} screen
 */
export function drawStanding({ round, next, cards, dice, yourTurn }) {
  const actors = cards.filter(({ active }) => active).map(({ name, colour, means }) =>
    h("span", { class: "actor" }, tint(h("span", { class: "badge" }, h("bdi", {}, name)), colour), means));
  return h("div", { class: yourTurn ? "standing yours" : "standing" },
    h("div", {}, h("p", { class: "actors" }, h("span", { class: "round" }, round), ...actors), h("h2", { id: "next", tabindex: -1 }, next)),
    dice && drawDice(dice));
}

/**
 * Sorts a screen's offers by where their controls go.
 * @param {Screen} screen
 * @param {Stage} stage
 */
export function placeOffers({ offers, cards, forms, run, trading }, stage) {
  const turnForms = forms.filter(({ group }) => group === "turn");
  /** @param {Offer} offer */
  const hasOwnControl = (offer) => offer.verb === run?.move.split(" ")[0] || turnForms.some(({ move }) => move === offer.move);
  const elsewhere = offers.filter((offer) => !stage.targetOf(offer) && !hasOwnControl(offer));
  const onCards = elsewhere.flatMap((offer) => cards.filter((card) => isOnCard(offer, card)).map((card) => ({ offer, card })));
  const loose = elsewhere.filter((offer) => !onCards.some((placed) => placed.offer === offer));
  const onBoard = offers.some((offer) => !offer.aside && !offer.side && stage.targetOf(offer));
  const meanwhile = loose.filter(({ aside, side, range }) => !aside && side && !range);
  const inPanel = loose.filter((offer) => !offer.aside && !meanwhile.includes(offer));
  const plain = onCards.map(({ offer }) => offer).filter(({ range, side }) => !range && !side);
  const browsing = trading && inPanel.some(({ declines }) => declines) && offers.some(({ verb }) => ["buy", "sell", "par"].includes(verb));
  return {
    turnForms, onCards, onBoard, inPanel, meanwhile,
    sideOnBoard: offers.some((offer) => !offer.aside && offer.side && stage.targetOf(offer)),
    /** The panel repeats a few offers from the cards, such as the bank's next train, to spare the search for them. */
    repeated: onBoard || run || browsing || plain.length > mostRepeated ? [] : plain,
    asides: loose.filter(({ aside }) => aside),
    /** They concern only the stock that a piece has landed on, so the panel repeats them beside the dice. */
    onActiveCard: onCards.length > 0 && onCards.every(({ card }) => card.active && card.kind === "stock"),
  };
}

/**
 * @param {Game} game
 * @param {Stage} stage
 * @param {Guide} guide
 */
export function drawMoves(game, stage, guide) {
  const { run, notices, yourTurn } = game.screen;
  const { turnForms, onCards, onBoard, inPanel, asides, onActiveCard, repeated, meanwhile, sideOnBoard } = placeOffers(game.screen, stage);
  const pointers = [
    ...(onBoard || sideOnBoard ? [button("the board", guide.toBoard, { class: "to-board" })] : []),
    ...[...new Set(onCards.map(({ card }) => card.group))].map((group) => button(`the ${group.toLowerCase()}`, () => guide.toCards(group), { class: "to-cards" })),
  ];
  return [
    run && new RunEditor(game, stage, run).element,
    ...turnForms.map((form) => drawForm(game, form)),
    h("div", { class: "moves" },
      drawOffers(game, onActiveCard ? [...onCards.map(({ offer }) => offer), ...inPanel] : inPanel),
      !onActiveCard && drawOffers(game, repeated),
      drawSideOffers(game, meanwhile),
      pointers.length > 0 && !onActiveCard && (onBoard || sideOnBoard || repeated.length < onCards.length) && h("p", { class: "pointers" }, inPanel.length + repeated.length > 0 || run || turnForms.length > 0 ? "Or choose on" : "Choose on", ...pointers)),
    asides.length > 0 && h("details", { class: "asides", open: !!notices && !yourTurn }, h("summary", {}, "Other moves"),
      ...[...groupBy(asides, ({ by }) => by)].flatMap(([by, theirs]) => [h("h3", {}, h("bdi", {}, by)), drawOffers(game, theirs)])),
  ];
}

/**
 * What can be done while an earlier line is shown.
 * @param {Game} game
 * @param {() => void} explain
 */
export function drawPast(game, explain) {
  const { seq, last, trial } = game.screen;
  const label = "Undo back to here";
  /** @param {HTMLElement} control */
  const undo = (control) => askFirst(control, { warnings: [`This takes back every move after line ${seq}.`], happens: ["The log keeps them, struck out."] },
    label, () => commit(game, { call: "play", move: `undo ${seq + 1}` }, control));
  return h("div", { class: "past" },
    h("p", {}, `This is the position after line ${seq} of ${last}.`),
    h("div", { class: "actions" },
      button("Back to now", () => game.look(), { class: "primary", id: "now" }),
      button("Explain this line", explain, { id: "explain" }),
      !trial && button("Try it from here", (control) => commit(game, { call: "try", at: seq }, control), { id: "try-here" }),
      button(label, undo, { id: "undo-here" })));
}

/**
 * The banner of a trial.
 * @param {Game} game
 */
export function drawTrial(game) {
  const { trial } = game.screen;
  return trial && [
    h("p", {}, h("span", { class: "badge" }, "Trial"), " ", trial.about),
    h("div", { class: "actions" },
      button("Throw away", () => game.look(undefined, { trial: undefined }), { id: "discard" }),
      button("Play for real", (control) => commit(game, { call: "keep", after: undefined, version: undefined }, control), { id: "keep", class: "primary", disabled: !trial.keepable })),
  ];
}
