// A picture in a pane that can be zoomed and panned by mouse, touch or keys.

import { button, h, setAttributes, svg, wideScreen } from "./dom.js";

/** @typedef {{left: number, top: number, right: number, bottom: number}} Area A rectangle in the picture's own units. */

/** At this many pixels to a unit, the smallest names on a board can be read. */
const legible = 0.8;
const largestScale = 2.5;
const scrollbar = 12;
const zoomStep = 1.4;
/** A picture is shown whole if that leaves it at least this part as large. */
const nearlyWhole = 0.82;

export class Pane {
  #width = 1;
  #height = 1;
  #scale = 1;
  /** @type {number|undefined} The scale that the reader has chosen. */
  #chosen;
  /** @type {Area|undefined} What is kept in view when the pane changes size. */
  #followed;

  #leastScale;
  #room = 0;

  /**
   * @param {string} label
   * @param {number} leastScale On a wide screen the picture fills the pane's width, but starts no smaller than this.
   */
  constructor(label, leastScale) {
    this.#leastScale = leastScale;
    this.svg = svg("svg");
    this.scroller = h("div", { class: "scroller", tabindex: 0, role: "group", "aria-label": `${label}. Arrow keys pan, and plus and minus zoom.` }, this.svg);
    this.tools = h("div", { class: "tools" },
      button("−", () => this.#zoomTo(this.#scale / zoomStep), { class: "zoom-out", "aria-label": `Zoom out of ${label.toLowerCase()}` }),
      button("+", () => this.#zoomTo(this.#scale * zoomStep), { class: "zoom-in", "aria-label": `Zoom in on ${label.toLowerCase()}` }),
      button("Fit", () => this.#zoomTo(0), { class: "fit", "aria-label": `Fit ${label.toLowerCase()}` }));
    this.element = h("section", { class: "viewer", "aria-label": label }, this.scroller, this.tools);
    new ResizeObserver(() => {
      this.#layOut();
      this.#bringIntoView();
    }).observe(this.element);
    this.#listenToKeys();
    this.#listenToMouse();
    this.#listenToPinches();
  }

  /**
   * A run adds to the key under a map, so a change of height alone keeps the scale.
   * @param {number} width
   * @param {number} height
   */
  resize(width, height) {
    const [wider, higher] = [width !== this.#width, height !== this.#height];
    [this.#width, this.#height] = [width, height];
    if (wider) this.#layOut();
    else if (higher) this.#applyScale();
  }

  /**
   * Keeps an area in view until the reader pans away or another is followed.
   * @param {Area} area
   */
  follow(area) {
    this.#followed = area;
    this.#bringIntoView();
  }

  #bringIntoView() {
    const { scroller } = this;
    if (!this.#followed || scroller.clientWidth === 0) return;
    const [picture, view] = [this.svg.getBoundingClientRect(), scroller.getBoundingClientRect()];
    /** @type {(from: number, to: number, offset: number, room: number) => number} */
    const shift = (from, to, offset, room) => {
      const [start, end] = [offset + from * this.#scale, offset + to * this.#scale];
      return start >= 0 && end <= room ? 0 : (start + end - room) / 2;
    };
    const { left, top, right, bottom } = this.#followed;
    scroller.scrollBy(shift(left, right, picture.left - view.left, scroller.clientWidth), shift(top, bottom, picture.top - view.top, scroller.clientHeight));
  }

  #wholeScale() {
    return Math.min(this.scroller.offsetWidth / this.#width, this.scroller.offsetHeight / this.#height);
  }

  #layOut() {
    const [room, whole] = [this.element.clientWidth, this.#wholeScale()];
    if (room === 0) return this.#applyScale();
    // A zoom that was chosen for one size of pane does not suit another.
    if (room !== this.#room) [this.#room, this.#chosen] = [room, undefined];
    const usual = wideScreen.matches ? Math.max(this.#leastScale, Math.min(legible, (room - scrollbar) / this.#width)) : legible;
    this.#scale = this.#chosen ?? (whole >= nearlyWhole * usual ? whole : usual);
    this.#applyScale();
  }

  #applyScale() {
    setAttributes(this.svg, { viewBox: `0 0 ${this.#width} ${this.#height}`, width: Math.floor(this.#width * this.#scale), height: Math.floor(this.#height * this.#scale) });
  }

  /**
   * @param {number} scale
   * @param {{x: number, y: number}} [anchor] The point of the screen that stays put. Without it, what is followed stays in view.
   */
  #zoomTo(scale, anchor) {
    const [before, view] = [this.svg.getBoundingClientRect(), this.scroller.getBoundingClientRect()];
    const { x, y } = anchor ?? { x: view.left + view.width / 2, y: view.top + view.height / 2 };
    this.#scale = this.#chosen = Math.max(this.#wholeScale(), Math.min(scale, largestScale));
    this.#applyScale();
    const after = this.svg.getBoundingClientRect();
    const growth = after.width / before.width;
    this.scroller.scrollBy(after.left + (x - before.left) * growth - x, after.top + (y - before.top) * growth - y);
    if (!anchor) this.#bringIntoView();
  }

  /**
   * @param {number} across
   * @param {number} down
   */
  #pan(across, down) {
    this.#followed = undefined;
    this.scroller.scrollBy(across, down);
  }

  #listenToKeys() {
    const { scroller } = this;
    const stride = 80;
    scroller.addEventListener("keydown", (event) => {
      if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey && event.key.startsWith("Arrow")) return;
      const zoom = { "+": zoomStep, "=": zoomStep, "-": 1 / zoomStep }[event.key];
      // Where there is nothing to pan, the page may have another use for the key.
      const across = scroller.scrollWidth > scroller.clientWidth ? { ArrowLeft: -stride, ArrowRight: stride }[event.key] : undefined;
      const down = { ArrowUp: -stride, ArrowDown: stride }[event.key];
      if (zoom) this.#zoomTo(this.#scale * zoom);
      else if (across || down) this.#pan(across ?? 0, down ?? 0);
      else return;
      event.preventDefault();
    });
  }

  #listenToMouse() {
    const { scroller } = this;
    const wobble = 6;
    let dragged = 0;
    scroller.addEventListener("pointerdown", () => (dragged = 0));
    scroller.addEventListener("pointermove", (event) => {
      if (event.pointerType !== "mouse" || event.buttons !== 1) return;
      dragged += Math.abs(event.movementX) + Math.abs(event.movementY);
      if (dragged > wobble) this.#pan(-event.movementX, -event.movementY);
    });
    // The end of a drag is no click.
    scroller.addEventListener("click", (event) => dragged > wobble && event.stopPropagation(), { capture: true });
    scroller.addEventListener("wheel", (event) => {
      this.#followed = undefined;
      if (!event.ctrlKey) return;
      event.preventDefault();
      this.#zoomTo(this.#scale * Math.exp(-Math.max(-30, Math.min(event.deltaY, 30)) / 100), event);
    }, { passive: false });
  }

  #listenToPinches() {
    let spread = 0;
    /** @param {TouchEvent} event */
    const pinch = (event) => {
      const [first, second] = event.touches;
      const before = spread;
      if (event.type === "touchmove") this.#followed = undefined;
      spread = second ? Math.hypot(first.clientX - second.clientX, first.clientY - second.clientY) : 0;
      if (event.type !== "touchmove" || !before || !spread) return;
      if (event.cancelable) event.preventDefault();
      this.#zoomTo((this.#scale * spread) / before, { x: (first.clientX + second.clientX) / 2, y: (first.clientY + second.clientY) / 2 });
    };
    this.scroller.addEventListener("touchstart", pinch, { passive: true });
    this.scroller.addEventListener("touchmove", pinch, { passive: false });
  }
}
