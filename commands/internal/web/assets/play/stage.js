// The board as something to point at: it marks the places that have offers, and opens a sheet beside the one that is picked.

import { Board, outlinesOf } from "../parts/board.js";
import { button, fill, groupBy, h, select, setAttributes, svg } from "../parts/dom.js";
import { drawProblem } from "./attempt.js";
import { drawOffers } from "./offers.js";
import { TilePicker } from "./tiles.js";

/** @import { Offer, Picture } from "../protocol.js" */
/** @import { Game } from "./game.js" */

/** The board's name for each kind of choice that it shows. */
const targetKinds = new Map([["hex", "hex"], ["city", "stop"], ["square", "square"], ["job", "job"]]);

/** @param {Offer} offer */
const laysTile = ({ on, choices }) => on?.kind === "hex" && choices.some(({ kind }) => kind === "tile");

export class Stage {
  #game;
  board = new Board("The board");
  #sheet = h("div", { class: "sheet", role: "dialog", hidden: true });
  #marks = svg("g");
  /** It pales the hexes on which nothing can be done, while there are others. */
  #veil = svg("path", { class: "veil" });
  #selection = svg("g", { "aria-hidden": "true" });
  #hexList = select([], { "aria-label": "Look at a hex" });
  /** @type {{target: Element, picker?: TilePicker}|undefined} */
  #picked;
  /** @type {Picture|undefined} The board of the screen before. */
  #earlier;
  /** While the stops of a route are being picked, a press on the map does nothing else. */
  #pickingStops = false;

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
    const { element, pane, overlay } = this.board;
    element.classList.add("board");
    element.append(this.#sheet);
    overlay.append(this.#veil, this.#marks, this.#selection);
    pane.tools.prepend(this.#hexList);
    this.#hexList.addEventListener("change", () => this.#pick(this.board.target("hex", this.#hexList.value)));
    pane.svg.addEventListener("click", ({ target }) => {
      if (target instanceof Element && !target.closest(".mark") && !this.#pickingStops) this.#pick(target.closest("[data-hex]"));
    });
    element.addEventListener("keydown", (event) => {
      if (event.key === "Escape") this.#close();
      if (event.key === "r" && event.target !== this.#hexList) this.#picked?.picker?.turn();
    });
  }

  /**
   * The element of the board that an offer is on, if any. Only a tile is laid there out of turn.
   * @param {Offer} offer
   */
  targetOf(offer) {
    const kind = targetKinds.get(offer.on?.kind ?? "");
    return kind && offer.on && (!offer.aside || laysTile(offer)) ? this.board.target(kind, offer.on.id) : null;
  }

  show() {
    const { board, run, cards, dice, mover, yourTurn } = this.#game.screen;
    this.#close();
    this.board.show(run?.board ?? board, run ? board : this.#earlier);
    this.#earlier = board;
    if (this.#hexList.length === 0) {
      const hexes = this.board.all("[data-hex]").map((hex) => hex.getAttribute("data-hex") ?? "").sort(new Intl.Collator("en", { numeric: true }).compare);
      fill(this.#hexList, h("option", { value: "" }, "Hex"), ...hexes.map((id) => h("option", {}, id)));
      this.#hexList.hidden = hexes.length === 0;
    }
    this.markOffers();
    const seat = cards.filter(({ kind }) => kind === "player").findIndex(({ name }) => name === (yourTurn ? mover : (dice?.by ?? mover)));
    const piece = this.board.target("piece", String(seat));
    if (piece && !this.#marks.hasChildNodes()) this.board.follow([piece]);
  }

  markOffers() {
    this.#pickingStops = false;
    const places = groupBy(this.#game.screen.offers, ({ on }) => `${on?.kind} ${on?.id}`);
    const marked = [...places.values()].flatMap((all) => {
      const offers = all.filter((offer) => this.targetOf(offer));
      const target = offers.length > 0 && this.targetOf(offers[0]);
      return target ? [{ target, offers, aside: offers.every(({ aside }) => aside) }] : [];
    });
    // A city's mark lies on top of its hex's.
    marked.sort((a, b) => Number(a.target.matches("[data-stop]")) - Number(b.target.matches("[data-stop]")));
    fill(this.#marks, ...marked.map(({ target, offers, aside }) => {
      const label = laysTile(offers[0]) ? `Lay a tile on ${offers[0].on?.label}` : offers[0].label;
      const mark = this.#mark(target, label, () => this.#pick(target));
      mark.classList.add(aside ? "aside" : "wanted", target.matches("[data-stop]") ? "small" : "large");
      return setAttributes(mark, { "data-verb": [...new Set(offers.map(({ verb }) => verb))].join(" "), "data-place": offers[0].on?.id });
    }));
    const open = new Set(marked.map(({ target }) => target));
    const building = !this.#game.screen.run && marked.some(({ offers }) => offers.some((offer) => !offer.aside && !offer.side && laysTile(offer)));
    this.#veil.setAttribute("d", building ? outlinesOf(this.board.all("[data-hex]").filter((hex) => !open.has(hex))) : "");
    if (!this.#game.screen.run) this.board.follow(marked.filter(({ aside }) => !aside).map(({ target }) => target));
  }

  /**
   * Marks every hex that has a stop, for a route to be picked.
   * @param {string[]} picked
   * @param {string} colour
   * @param {(hex: string) => unknown} toggle
   */
  markStops(picked, colour, toggle) {
    this.#close();
    this.#pickingStops = true;
    const focused = document.activeElement?.getAttribute("data-place");
    const hexes = new Set(this.board.all("[data-stop]").map((stop) => stop.getAttribute("data-stop")?.split("/")[0] ?? ""));
    fill(this.#marks, ...[...hexes].map((hex) => {
      const target = this.board.target("hex", hex);
      const mark = target && this.#mark(target, `Stop at ${hex}`, () => toggle(hex));
      mark?.classList.add("stop");
      mark?.style.setProperty("--colour", colour);
      return mark && setAttributes(mark, { "aria-pressed": String(picked.includes(hex)), "data-place": hex });
    }));
    if (focused) this.focusMark(`[data-place="${CSS.escape(focused)}"]`);
  }

  /** @param {string} selector */
  focusMark(selector) {
    const mark = this.#marks.querySelector(selector);
    if (mark instanceof SVGElement) mark.focus();
  }

  /**
   * @param {Element} target
   * @param {string} label
   * @param {() => unknown} press
   */
  #mark(target, label, press) {
    const mark = setAttributes(this.board.trace(target), { class: "mark", tabindex: 0, role: "button", "aria-label": label });
    // Marks keep inside their hexes, so that a hex between marked ones does not seem marked too.
    if (target.matches("[data-hex]")) mark.setAttribute("transform", `${mark.getAttribute("transform") ?? ""} scale(.94)`);
    mark.addEventListener("click", press);
    mark.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      press();
    });
    return mark;
  }

  /**
   * A second press on a hex turns its tile.
   * @param {Element|null} target
   */
  #pick(target) {
    if (target && target === this.#picked?.target && this.#picked.picker) return this.#picked.picker.turn();
    if (!target || target === this.#picked?.target) return this.#close();
    const hex = target.getAttribute("data-hex");
    const offers = this.#game.screen.offers.filter((offer) => !laysTile(offer) &&
      (this.targetOf(offer) === target || (hex && this.targetOf(offer)?.getAttribute("data-stop")?.startsWith(`${hex}/`))));
    const actions = drawOffers(this.#game, offers);
    if (!hex) return this.#open({ target }, offers[0].on?.label ?? "", actions);
    this.#game.consult({ call: "hex", hex }, ({ hex: choices, error }) => {
      if (!choices) return this.#open({ target }, hex, error && drawProblem(error));
      const picker = choices.tiles.length > 0 ? new TilePicker(this.#game, choices.tiles, target) : undefined;
      const why = (actions ? [] : (choices.why ?? [])).map((reason) => h("p", { class: "why" }, reason));
      this.#open({ target, picker }, choices.name.includes(hex) ? choices.name : `${hex} ${choices.name}`, picker?.element, actions, ...why);
    });
  }

  /**
   * @param {{target: Element, picker?: TilePicker}} picked
   * @param {string} title
   * @param {import("../parts/dom.js").Child[]} content
   */
  #open(picked, title, ...content) {
    const { target, picker } = (this.#picked = picked);
    fill(this.#selection, picker?.ghost, setAttributes(this.board.trace(target), { class: "selected" }));
    fill(setAttributes(this.#sheet, { hidden: false, "aria-label": title }), h("h2", {}, title), ...content,
      button("×", () => this.#close(), { class: "close", "aria-label": "Close" }));
    this.board.element.classList.add("picking");
    this.board.follow([target]);
    this.#placeSheet(target);
    if (picker) picker.focus();
    else if (document.activeElement !== this.#hexList) this.#sheet.querySelector("button")?.focus();
  }

  /**
   * Sets the sheet beside a target, clear of its neighbours. On a phone the style sheet puts it under the board.
   * @param {Element} target
   */
  #placeSheet(target) {
    const gap = 12;
    const [stage, sheet, place] = [this.board.element, this.#sheet, target].map((element) => element.getBoundingClientRect());
    const clearance = Math.max(place.width, 40);
    const right = place.right - stage.left + clearance;
    const left = right + sheet.width + gap <= stage.width ? right : place.left - stage.left - clearance - sheet.width;
    const top = Math.min(place.top - stage.top + (place.height - sheet.height) / 2, stage.height - sheet.height - gap);
    this.#sheet.style.setProperty("--left", `${Math.max(gap, left)}px`);
    this.#sheet.style.setProperty("--top", `${Math.max(gap, top)}px`);
  }

  #close() {
    const place = this.#picked?.target.getAttribute("data-hex") ?? this.#picked?.target.getAttribute("data-stop");
    if (place && this.#sheet.contains(document.activeElement)) {
      this.board.pane.scroller.focus();
      this.focusMark(`[data-place="${CSS.escape(place)}"]`);
    }
    this.#picked = undefined;
    this.#hexList.value = "";
    this.#sheet.hidden = true;
    this.board.element.classList.remove("picking");
    fill(this.#sheet);
    fill(this.#selection);
  }
}
