// The run that the game waits for. It starts as the best one, and a route is changed by picking its stops.

import { button, fill, h, tint } from "../parts/dom.js";
import { attempt, drawProblem } from "./attempt.js";

/** @import { Problem, Run } from "../protocol.js" */
/** @import { Game } from "./game.js" */
/** @import { Stage } from "./stage.js" */

export class RunEditor {
  #game;
  #stage;
  #best;
  /** The latest run that was legal. */
  #run;
  /** @type {string[][]} The stops that are picked for each train. */
  #stops = [];
  /** @type {number|undefined} The route that is being changed. */
  #editing;
  /** @type {Problem|undefined} Why the picked stops make no run. */
  #problem;
  element = h("div", { class: "run" });

  /**
   * @param {Game} game
   * @param {Stage} stage
   * @param {Run} best
   */
  constructor(game, stage, best) {
    this.#game = game;
    this.#stage = stage;
    this.#best = this.#run = best;
    this.#stops = best.routes.map(({ stops }) => stops ?? []);
    this.#draw();
  }

  /** @param {number|undefined} route */
  #edit(route) {
    this.#editing = route;
    this.#draw();
    if (route === undefined) this.#stage.markOffers();
    this.element.querySelectorAll("button")[route ?? 0].focus();
  }

  #restore() {
    [this.#run, this.#problem] = [this.#best, undefined];
    this.#stops = this.#best.routes.map(({ stops }) => stops ?? []);
    this.#stage.board.show(this.#best.board);
    this.#edit(undefined);
  }

  /**
   * A picked stop is dropped. A new one is tried at the end of the route, and then at each place before.
   * @param {number} route
   * @param {string} hex
   */
  #toggle(route, hex) {
    const stops = this.#stops[route];
    const places = [stops.length, ...stops.keys()];
    this.#propose(route, stops.includes(hex) ? [stops.filter((stop) => stop !== hex)] : places.map((at) => stops.toSpliced(at, 0, hex)));
  }

  /**
   * Takes the first of some ways for a route that the session accepts, or else shows why the first is refused.
   * @param {number} route
   * @param {string[][]} ways
   */
  #propose(route, ways) {
    return this.#game.link.work(async () => {
      const answers = await Promise.all(ways.map((way) => this.#game.ask({
        call: "routes", routes: this.#best.routes.map(({ train }, i) => ({ train, stops: i === route ? way : this.#stops[i] })),
      })));
      if (!this.element.isConnected) return;
      const taken = Math.max(answers.findIndex(({ run }) => run), 0);
      this.#stops[route] = ways[taken];
      this.#problem = answers[taken].error;
      this.#run = answers[taken].run ?? this.#run;
      this.#stage.board.show(this.#run.board);
      this.#draw();
    });
  }

  #draw() {
    const { routes, revenue, about, move } = this.#run;
    const editing = this.#editing;
    const label = `Run for ${revenue}`;
    fill(this.element,
      h("ul", {}, ...routes.map((route, i) => {
        const unfinished = i === editing && (this.#problem || this.#stops[i].length < 2);
        return tint(h("li", {},
          h("span", { class: "badge" }, route.train),
          h("span", { class: "stops", title: route.label }, unfinished ? this.#stops[i].join(" ") : route.label),
          h("b", {}, !unfinished && route.revenue),
          button(i === editing ? "Done" : "Change", () => this.#edit(i === editing ? undefined : i),
            { class: "change", "aria-label": `Change the route of train ${route.train}`, "aria-pressed": String(i === editing) })), route.colour);
      })),
      editing !== undefined && h("p", { class: "hint" }, "Press a stop on the map to add it or to drop it."),
      this.#problem && drawProblem(this.#problem),
      h("div", { class: "actions" },
        button(label, (control) => attempt(this.#game, move, label, control), { class: "primary", disabled: !!this.#problem, "data-verb": "run", "data-move": move }),
        editing !== undefined && button("Clear", () => this.#propose(editing, [[]]), { class: "clear" }),
        (this.#run !== this.#best || this.#problem) && button("Best run", () => this.#restore(), { class: "best" }),
        !this.#problem && about && h("p", { class: "hint", role: "status" }, about)));
    if (editing !== undefined) this.#stage.markStops(this.#stops[editing], routes[editing].colour, (hex) => this.#toggle(editing, hex));
  }
}
