// A board, a map or a stock chart. It redraws only the parts that differ, and points out what a move changed.

import { fill, setAttributes, svg } from "./dom.js";
import { Pane } from "./pane.js";

/** @import { Picture } from "../protocol.js" */

/** More changes than this are a new phase or a jump in time, and no single move. */
const mostRings = 4;
const calm = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * Makes the elements of a picture's parts. Their text was escaped when they were drawn.
 * @param {string[]} parts
 */
export function drawParts(parts) {
  const group = svg("g");
  group.innerHTML = parts.map((part) => part || "<g></g>").join("");
  return group;
}

/**
 * The point at which a part of a picture is placed.
 * @param {Element} part
 */
export function originOf(part) {
  const [x = 0, y = 0] = part.getAttribute("transform")?.match(/-?[\d.]+/g)?.map(Number) ?? [];
  return { x, y };
}

/**
 * Joins the outlines of some targets into the figures of one path.
 * @param {Element[]} targets
 */
export function outlinesOf(targets) {
  return targets.map((target) => {
    const { x, y } = originOf(target.closest("g") ?? target);
    return target.getAttribute("d")?.replace(/(-?[\d.]+) (-?[\d.]+)/g, (_, across, down) => `${x + Number(across)} ${y + Number(down)}`);
  }).join("");
}

export class Board {
  /** @type {string[]} */
  #shown = [];
  #parts = svg("g", { class: "parts", "aria-hidden": "true" });
  #rings = svg("g", { "aria-hidden": "true" });
  /** What a page lays over the picture. */
  overlay = svg("g");

  /**
   * @param {string} label
   * @param {{leastScale?: number}} options
   */
  constructor(label, { leastScale = 0 } = {}) {
    this.pane = new Pane(label, leastScale);
    this.element = this.pane.element;
    this.pane.svg.append(this.#parts, this.#rings, this.overlay);
  }

  /**
   * @param {Picture} picture
   * @param {Picture} [earlier] What differs from this one is ringed and brought into view.
   */
  show(picture, earlier) {
    const first = this.#shown.length === 0;
    this.pane.resize(picture.width, picture.height);
    this.#patch(picture.parts);
    const known = new Set(earlier?.parts ?? picture.parts);
    const changed = [...this.#parts.children].filter((_, i) => picture.parts[i] && !known.has(picture.parts[i]));
    const rings = [...new Set(changed.map((part) => this.#subjectOf(part)))].flatMap((subject) => subject ?? []);
    fill(this.#rings, ...(rings.length <= mostRings ? rings : []).map((subject) => setAttributes(this.trace(subject), { class: "ring" })));
    const routes = changed.flatMap((part) => Array.from(part.querySelectorAll('[data-route]:not([d=""])')));
    const moved = rings.filter((subject) => !subject.matches("[data-piece=indicator]"));
    const closed = changed.flatMap((part) => part.querySelector("[data-closed]") ?? []);
    if (routes.length > 0) this.follow(routes);
    else if (moved.length > 0 && rings.length <= mostRings) this.follow(moved);
    else if (closed.length > 0) this.follow(closed);
    else if (first) this.#followThePlay(picture);
  }

  /** @param {Picture} picture */
  #followThePlay({ width, height }) {
    const pieces = this.all("[data-cell], [data-piece]:not([data-piece=indicator])");
    if (pieces.length > 0) this.follow(pieces);
    else this.pane.follow({ left: width / 2, right: width / 2, top: height / 3, bottom: height / 3 });
  }

  /** @param {string[]} parts */
  #patch(parts) {
    const old = [...this.#parts.children];
    const stale = [...parts.keys()].filter((i) => parts[i] !== this.#shown[i]);
    const fresh = [...drawParts(stale.map((i) => parts[i])).children];
    stale.forEach((i, n) => {
      if (old[i]) old[i].replaceWith(fresh[n]);
      else this.#parts.append(fresh[n]);
      if (old[i]?.matches("[data-piece]") && !calm.matches) glide(fresh[n], originOf(old[i]));
    });
    for (const extra of old.slice(parts.length)) extra.remove();
    this.#shown = parts;
  }

  /**
   * The piece, the cell of a chart or the hex that a part shows.
   * @param {Element} part
   */
  #subjectOf(part) {
    if (part.matches("[data-piece]")) return part;
    return part.querySelector("[data-cell]") ?? this.#parts.querySelector(`[transform="${part.getAttribute("transform")}"] > [data-hex]`);
  }

  /** @param {string} selector */
  all(selector) {
    return [...this.#parts.querySelectorAll(selector)];
  }

  /**
   * @param {string} kind Such as "hex" or "stop".
   * @param {string} id
   */
  target(kind, id) {
    return this.#parts.querySelector(`[data-${kind}="${CSS.escape(id)}"]`);
  }

  /**
   * Makes an unpainted copy of the outline of a target or a piece, for the overlay.
   * @param {Element} subject
   * @returns {SVGGeometryElement}
   */
  trace(subject) {
    const [shape, transform] = [outlineOf(subject), subject.closest("g")?.getAttribute("transform") ?? undefined];
    const d = shape.getAttribute("d");
    return d ? svg("path", { d, transform }) : svg("circle", { r: Number(shape.getAttribute("r")) + 8, transform });
  }

  /**
   * Keeps some targets or pieces in view.
   * @param {Element[]} subjects
   */
  follow(subjects) {
    // The figures of the outlines are read, since a hidden element cannot be measured.
    const points = subjects.flatMap((subject) => {
      const { x, y } = originOf(subject.closest("g") ?? subject);
      const pairs = outlineOf(subject).getAttribute("d")?.match(/-?[\d.]+ -?[\d.]+/g) ?? ["-60 -60", "60 60"];
      return pairs.map((pair) => pair.split(" ").map(Number)).map(([across, down]) => ({ x: x + across, y: y + down }));
    });
    if (points.length === 0) return;
    const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
    this.pane.follow({ left: Math.min(...xs), right: Math.max(...xs), top: Math.min(...ys), bottom: Math.max(...ys) });
  }
}

/** @param {Element} subject */
function outlineOf(subject) {
  return subject.firstElementChild ?? subject;
}

/**
 * Slides a piece from where it stood.
 * @param {Element} piece
 * @param {{x: number, y: number}} from
 */
function glide(piece, from) {
  const frames = [from, originOf(piece)].map(({ x, y }) => ({ transform: `translate(${x}px, ${y}px)` }));
  piece.animate(frames, { duration: 450, easing: "ease-in-out" });
}
