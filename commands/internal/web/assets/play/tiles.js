// Shows the tiles in the box, and picks one for a hex. The tile lies on the map while it is turned.

import { drawParts, originOf } from "../parts/board.js";
import { button, fill, groupBy, h, setAttributes, svg } from "../parts/dom.js";
import { attempt } from "./attempt.js";

/** @import { BoxedTile, Picture, Placing, TileChoice } from "../protocol.js" */
/** @import { Game } from "./game.js" */

/**
 * The place in a list of the first item with the highest score.
 * @template T
 * @param {T[]} items
 * @param {(item: T) => number} score
 */
function bestOf(items, score) {
  const scores = items.map(score);
  return scores.indexOf(Math.max(...scores));
}

/** @param {Placing} placing */
const gainOf = ({ gain }) => gain ?? 0;

/** @param {Picture} picture */
function drawTile({ width, height, parts }) {
  return svg("svg", { viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true" }, drawParts(parts));
}

/**
 * Lays out all the tiles of a game, by colour.
 * @param {BoxedTile[]} tiles
 */
export function drawManifest(tiles) {
  return [...groupBy(tiles, ({ colour }) => colour)].map(([colour, alike]) => h("section", { class: "group" }, h("h2", {}, colour),
    h("ul", { class: "manifest" }, ...alike.map(({ label, left, gone, upgrades, picture }) =>
      h("li", { class: gone && "gone" }, drawTile(picture), h("b", {}, label), h("span", {}, left), upgrades && h("small", {}, upgrades))))));
}

export class TilePicker {
  #tiles;
  #chosen;
  /** For each tile, which of its placings is shown. */
  #turned;
  #centre;
  #buttons;
  #about = h("div", { class: "placing", "aria-live": "polite" });
  #turn = button("", () => this.turn(), { class: "turn" });
  #lay;
  /** The tile as it would lie, for the map's overlay. */
  ghost = svg("g", { class: "ghost", "aria-hidden": "true" });

  /**
   * It starts with the tile and the rotation that earn the most.
   * @param {Game} game
   * @param {TileChoice[]} tiles
   * @param {Element} hex The hex's target on the map.
   */
  constructor(game, tiles, hex) {
    this.#tiles = tiles;
    this.#turned = tiles.map(({ placings }) => bestOf(placings, gainOf));
    this.#chosen = bestOf(tiles, ({ placings }) => Math.max(...placings.map(gainOf)));
    this.#centre = originOf(hex.closest("g") ?? hex);
    this.#buttons = tiles.map(({ label, left }, i) => button("", () => this.#choose(i), { class: "tile", "aria-label": `${label}, ${left}` }));
    this.#lay = button("Lay tile", (control) => attempt(game, this.#placing.move, "Lay tile", control), { class: "primary lay" });
    this.element = h("div", {}, h("div", { class: "tiles", role: "group", "aria-label": "Tiles that fit" }, ...this.#buttons),
      this.#about, h("div", { class: "actions" }, this.#turn, this.#lay));
    this.#draw();
  }

  get #placing() {
    return this.#tiles[this.#chosen].placings[this.#turned[this.#chosen]];
  }

  focus() {
    this.#buttons[this.#chosen].focus();
  }

  /** Turns the tile to its next legal rotation. */
  turn() {
    this.#turned[this.#chosen] = (this.#turned[this.#chosen] + 1) % this.#tiles[this.#chosen].placings.length;
    this.#draw();
  }

  /** @param {number} tile */
  #choose(tile) {
    if (tile === this.#chosen) return this.turn();
    this.#chosen = tile;
    this.#draw();
  }

  #draw() {
    this.#tiles.forEach(({ label, left, placings }, i) => {
      setAttributes(this.#buttons[i], { "aria-pressed": String(i === this.#chosen) });
      fill(this.#buttons[i], drawTile(placings[this.#turned[i]].picture), h("b", {}, label), h("small", {}, left));
    });
    const { picture, label, cost, change, gain = 0, move } = this.#placing;
    const count = this.#tiles[this.#chosen].placings.length;
    setAttributes(this.ghost, { transform: `translate(${this.#centre.x - picture.width / 2} ${this.#centre.y - picture.height / 2})` });
    fill(this.ghost, drawParts(picture.parts));
    fill(this.#about, h("p", {}, h("b", {}, cost), " ", change && h("span", { class: ["loss", "", "gain"][Math.sign(gain) + 1] }, change)), h("p", { class: "hint" }, label));
    this.#turn.textContent = count > 1 ? `Turn (${this.#turned[this.#chosen] + 1} of ${count})` : "Fits one way";
    this.#turn.disabled = count === 1;
    this.#lay.dataset.move = move;
    this.element?.querySelector(".beside")?.remove();
  }
}
