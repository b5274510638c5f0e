// The controls that step through the lines of a game.

import { button, fill, h, select } from "./dom.js";

/** @import { Round } from "../protocol.js" */

export class Stepper {
  #line = 1;
  #last = 1;
  /** @type {Round[]} */
  #rounds = [];
  #go;
  #slider = h("input", { id: "slider", type: "range", min: 1, "aria-label": "Line", autocomplete: "off" });
  #number = h("input", { id: "line", type: "number", min: 1, "aria-label": "Go to line" });
  #round = select([], { id: "round", "aria-label": "Go to round" });
  #total = h("span");

  /** @param {(line: number) => unknown} go Shows the game at a line that it has. */
  constructor(go) {
    this.#go = (/** @type {number} */ wanted) => go(Math.min(Math.max(Math.trunc(wanted) || 1, 1), this.#last));
    this.element = h("div", { class: "stepper", role: "group", "aria-label": "Step through the game" },
      button("‹", () => this.#go(this.#line - 1), { id: "back", "aria-label": "Previous line" }),
      button("›", () => this.#go(this.#line + 1), { id: "forward", "aria-label": "Next line" }),
      this.#round, h("label", {}, this.#number, this.#total), this.#slider);
    this.#slider.addEventListener("input", () => this.#go(this.#slider.valueAsNumber));
    for (const control of [this.#number, this.#round]) control.addEventListener("change", () => this.#go(Number(control.value)));
  }

  /**
   * @param {number} line
   * @param {number} last
   * @param {Round[]} rounds
   */
  show(line, last, rounds) {
    if (JSON.stringify(rounds) !== JSON.stringify(this.#rounds)) fill(this.#round, ...rounds.map(({ name, seq }) => h("option", { value: seq }, name)));
    [this.#line, this.#last, this.#rounds] = [line, last, rounds];
    for (const input of [this.#slider, this.#number]) {
      input.max = String(last);
      input.value = String(line);
    }
    this.#round.value = String(rounds.findLast(({ seq }) => seq <= line)?.seq);
    this.#total.textContent = ` of ${last}`;
  }

  /**
   * Steps by the arrow keys, by rounds with Shift, and to the ends by Home and End.
   * @param {KeyboardEvent} event
   */
  press(event) {
    const typing = event.target instanceof Element && event.target.matches("input:not([type=range]), textarea");
    if (typing || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    const starts = this.#rounds.map(({ seq }) => seq);
    const wanted = {
      ArrowLeft: event.shiftKey ? (starts.findLast((seq) => seq < this.#line) ?? 1) : this.#line - 1,
      ArrowRight: event.shiftKey ? (starts.find((seq) => seq > this.#line) ?? this.#last) : this.#line + 1,
      Home: 1,
      End: this.#last,
    }[event.key];
    if (wanted === undefined) return;
    event.preventDefault();
    this.#go(wanted);
  }
}
