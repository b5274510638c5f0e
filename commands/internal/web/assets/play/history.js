// The story so far, and the controls that step back through it.

import { button, fill, h } from "../parts/dom.js";
import { Stepper } from "../parts/stepper.js";
import { Story } from "../parts/story.js";

/** @import { Game } from "./game.js" */

export class History {
  #game;
  #story;
  #stepper;
  /** The log of which every line is listed, if there is one. A screen brings only the latest lines. */
  #whole = "";

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
    this.#story = new Story((line) => game.look(line), () => this.#listAll());
    this.#stepper = new Stepper((line) => game.look(line));
    this.element = this.#story.element;
    this.element.prepend(h("div", { class: "steps" }, this.#stepper.element));
    this.element.addEventListener("keydown", (event) => this.#stepper.press(event));
  }

  get #log() {
    const { version, trial } = this.#game.screen;
    return JSON.stringify([version, trial?.from, trial?.moves]);
  }

  /** @param {number[]} [fresh] */
  show(fresh) {
    const { seq, last, rounds, story } = this.#game.screen;
    this.#stepper.show(seq, last, rounds);
    if (this.#whole !== this.#log) {
      this.#whole = "";
      this.#story.show(story, fresh);
      fill(this.#story.lead, story[0]?.seq > 1 && button("Show earlier lines", () => this.#listAll()));
      if (this.#game.inThePast || this.#story.filtered) this.#listAll();
    }
    this.#story.point(seq);
  }

  #listAll() {
    const log = this.#log;
    if (this.#whole === log) return;
    this.#whole = log;
    this.#game.link.work(async () => {
      const { story } = await this.#game.ask({ call: "story", at: undefined });
      if (!story || this.#whole !== log) return;
      this.#story.show(story);
      fill(this.#story.lead);
      this.#story.point(this.#game.screen.seq);
    });
  }
}
