// The charts of worth and prices, each with a cursor and a legend.

import { button, find, h, setAttributes, svg } from "./dom.js";

/** @import { Plot } from "../protocol.js" */

export class Chart {
  #plot;
  #cursor = svg("line", { class: "cursor", y2: "100%" });
  #readings;

  /**
   * @param {Plot} plot
   * @param {(line: number) => unknown} go Shows the game at a line.
   */
  constructor(plot, go) {
    this.#plot = plot;
    this.#readings = plot.curves.map(() => h("b"));
    const holder = h("div");
    holder.innerHTML = plot.svg;
    const drawing = find(".plot", SVGElement, holder);
    const paths = drawing.querySelectorAll("path");
    drawing.append(this.#cursor);
    /** @param {MouseEvent} event */
    const seek = (event) => {
      const { left, width } = drawing.getBoundingClientRect();
      go(Math.min(Math.max(Math.ceil((plot.lines * (event.clientX - left)) / width), 1), plot.lines));
    };
    drawing.addEventListener("click", seek);
    drawing.addEventListener("pointermove", (event) => event.buttons === 1 && seek(event));
    const legend = plot.curves.map(({ name, colour, dashes }, i) => button(
      [svg("svg", {}, svg("line", { x2: "100%", y1: "50%", y2: "50%", stroke: colour, "stroke-dasharray": dashes })), h("bdi", {}, name), this.#readings[i]],
      (key) => key.setAttribute("aria-pressed", String(paths[i].classList.toggle("picked"))), { "aria-pressed": "false" }));
    this.element = h("figure", { class: "chart" }, h("h2", {}, plot.title), drawing, h("figcaption", {}, ...legend));
  }

  /** @param {number} line */
  show(line) {
    const across = `${(100 * (line - 0.5)) / this.#plot.lines}%`;
    setAttributes(this.#cursor, { x1: across, x2: across });
    this.#plot.curves.forEach(({ readings }, i) => {
      this.#readings[i].textContent = readings.findLast(({ from }) => from <= line)?.text ?? "";
    });
  }
}
