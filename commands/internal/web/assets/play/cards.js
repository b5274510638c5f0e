// The players, companies, privates, trains and stocks, each with the offers that concern it.

import { arrange, groupBy, h, tint } from "../parts/dom.js";
import { drawOffers } from "./offers.js";

/** @import { Card, Fact, Offer } from "../protocol.js" */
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
 * @param {import("../parts/dom.js").Drawn} drawn
 */
export function drawCards(game, earlier, drawn) {
  const { cards, offers, facts } = game.screen;
  /** @param {Card} card */
  const place = (card) => {
    const [own, before] = [offers.filter((offer) => isOnCard(offer, card)), earlier.find(({ kind, id }) => kind === card.kind && id === card.id) ?? card];
    const element = drawn.of([card, own, before], () => drawCard(game, card, own, before));
    element.querySelector(".beside")?.remove();
    return element;
  };
  drawn.begin();
  const groups = [...groupBy(cards, ({ group }) => group)].map(([group, members]) => {
    const section = drawn.of(group, () => h("section", { class: `group ${members[0].kind}`, "aria-label": group, "data-group": group }, h("h2", {}, group), h("div", { class: "cards" })));
    arrange(section.children[1], members.map(place));
    return section;
  });
  return facts ? [drawFacts(facts, facts), ...groups] : groups;
}

/**
 * @param {Fact[]} facts
 * @param {Fact[]} earlier
 */
function drawFacts(facts, earlier) {
  return h("dl", { class: "facts" }, ...facts.map(({ name, value }) => h("div", {},
    h("dt", {}, name), h("dd", { class: !earlier.some((old) => old.name === name && old.value === value) && "changed" }, value))));
}

/** @param {NonNullable<Card["stakes"]>} stakes */
function drawStakes(stakes) {
  return h("ul", { class: "stakes" }, ...stakes.map(({ name, size, colour, president }) => tint(h("li", {},
    h("bdi", {}, name), size && h("b", {}, size, president && h("span", { role: "img", "aria-label": ", president", title: "President" }, "★"))), colour)));
}

/**
 * @param {Game} game
 * @param {Card} card
 * @param {Offer[]} offers
 * @param {Card} before
 */
function drawCard(game, card, offers, before) {
  const { name, about, figure, facts, stakes, tags = [], active, idle, colour } = card;
  const classes = ["card", colour && "coloured", active && "active", idle && offers.length === 0 && "idle"];
  const [banner, remark] = card.kind === "company" ? [about, undefined] : [undefined, about];
  return tint(h("article", { class: classes.filter(Boolean).join(" "), "aria-label": name, "aria-current": active && "true" },
    h("header", {},
      h("h3", {}, h("bdi", {}, name)),
      banner && h("small", { title: banner }, banner),
      ...tags.map((tag) => h("span", { class: "tag" }, tag)),
      figure && h("b", { class: figure !== before.figure && "changed" }, figure)),
    remark && h("p", { class: "about" }, remark),
    facts.length > 0 && drawFacts(facts, before.facts),
    stakes && drawStakes(stakes),
    drawOffers(game, offers, true)), colour);
}
