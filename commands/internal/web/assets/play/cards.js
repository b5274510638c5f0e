// The players, companies, privates, trains and stocks, each with the offers that concern it.

import { groupBy, h, tint } from "../parts/dom.js";
import { drawOffers } from "./offers.js";

/** @import { Card, Offer } from "../protocol.js" */
/** @import { Game } from "./game.js" */

/**
 * @param {Offer} offer
 * @param {Card} card
 */
export function isOnCard({ on, aside }, { kind, id }) {
  return !aside && on?.kind === kind && on.id === id;
}

/**
 * @param {Game} game
 * @param {Card[]} earlier What differs from these is marked.
 */
export function drawCards(game, earlier) {
  const { cards, offers } = game.screen;
  return [...groupBy(cards, ({ group }) => group)].map(([group, members]) => h("section", { class: `group ${members[0].kind}`, "aria-label": group, "data-group": group },
    h("h2", {}, group),
    h("div", { class: "cards" }, ...members.map((card) => drawCard(game, card,
      offers.filter((offer) => isOnCard(offer, card)), earlier.find(({ kind, id }) => kind === card.kind && id === card.id))))));
}

/**
 * @param {Game} game
 * @param {Card} card
 * @param {Offer[]} offers
 * @param {Card} before
 */
function drawCard(game, card, offers, before = card) {
  const { name, about, figure, facts, active, idle, colour } = card;
  const classes = ["card", colour && "coloured", active && "active", idle && offers.length === 0 && "idle"];
  /** @type {(fact: import("../protocol.js").Fact) => boolean} */
  const changed = (fact) => !before.facts.some((old) => old.name === fact.name && old.value === fact.value);
  return tint(h("article", { class: classes.filter(Boolean).join(" "), "aria-label": name, "aria-current": active && "true" },
    h("header", {},
      h("h3", {}, h("bdi", {}, name)),
      game.screen.bots?.[name] && card.kind === "player" && h("span", { class: "tag" }, "bot"),
      game.screen.you === name && card.kind === "player" && h("span", { class: "tag" }, "you"),
      figure && h("b", { class: figure !== before.figure && "changed" }, figure)),
    about && h("p", { class: "about" }, about),
    facts.length > 0 && h("dl", {}, ...facts.map((fact) => h("div", {}, h("dt", {}, fact.name), h("dd", { class: changed(fact) && "changed" }, fact.value)))),
    drawOffers(game, offers)), colour);
}
