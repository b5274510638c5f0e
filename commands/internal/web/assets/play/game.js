// One open game: the screen that is shown, and the calls that lead to the next.

/** @import { Answer, Problem, Request, Screen } from "../protocol.js" */
/** @import { Link } from "./link.js" */

export class Game {
  #onAnswer;
  /** Counts the screens shown, so that an answer which has been overtaken can be dropped. */
  #shown = 0;
  #changing = false;
  #looking = false;
  /** @type {Partial<Request>|undefined} The look that is waiting for another to end. */
  #wanted;

  /**
   * @param {Link} link
   * @param {Screen} screen
   * @param {(answer: Answer) => void} onAnswer Shows an answer, which may have a new screen.
   */
  constructor(link, screen, onAnswer) {
    this.link = link;
    this.screen = screen;
    this.#onAnswer = onAnswer;
  }

  /** It holds while an earlier line is shown. */
  get inThePast() {
    return this.screen.seq < this.screen.last;
  }

  /** @param {Screen} screen */
  adopt(screen) {
    this.screen = screen;
    this.#shown++;
  }

  /**
   * Makes a call about the position that is shown.
   * @param {Request} request
   */
  ask(request) {
    const { game, seq, trial } = this.screen;
    return this.link.ask({ game, trial, at: this.inThePast ? seq : undefined, ...request });
  }

  /**
   * Makes a call, and uses its answer unless another screen has been shown meanwhile.
   * @param {Request} request
   * @param {(answer: Answer) => unknown} use
   */
  consult(request, use) {
    const shown = this.#shown;
    return this.link.work(async () => {
      const answer = await this.ask(request);
      if (shown === this.#shown) await use(answer);
    });
  }

  /**
   * Makes a call that changes the game, and shows what comes of it. A second press
   * while the first is under way does nothing.
   * @param {Request} request
   * @returns {Promise<Problem|undefined>} A refusal, which the caller shows beside its control.
   */
  async change(request) {
    if (this.#changing) return undefined;
    this.#changing = true;
    const { last, version } = this.screen;
    return this.link.work(async () => {
      const answer = await this.ask({ at: undefined, after: last, version, ...request });
      this.#changing = false;
      if (answer.error && !answer.screen) return answer.error;
      this.#onAnswer(answer);
      return undefined;
    });
  }

  /**
   * Shows the position after a line, or the present one. Of many quick looks, only the latest is made.
   * @param {number} [line]
   * @param {Partial<Request>} more
   */
  async look(line, more = {}) {
    this.#wanted = { at: line && line < this.screen.last ? line : undefined, ...more };
    if (this.#looking) return;
    this.#looking = true;
    await this.link.work(async () => {
      for (let wanted; (wanted = this.#wanted); ) {
        this.#wanted = undefined;
        // oxlint-disable-next-line no-await-in-loop -- Each look waits for the one before it.
        await this.consult({ call: "look", ...wanted }, this.#onAnswer);
      }
    });
    this.#looking = false;
  }

  /** Shows any moves that were made elsewhere. A trial plays on in its own copy. */
  async poll() {
    const before = this.screen;
    const { version, error } = await this.link.ask({ call: "poll", game: before.game });
    if (this.link.busy || before !== this.screen || before.trial || version === before.version) return;
    if (error) this.#onAnswer({ error });
    else await this.refresh();
  }

  /** Looks at the same place again, and tells of the lines that have come since. */
  refresh() {
    const { last, trial } = this.screen;
    return trial || this.consult({ call: "look" }, (answer) => {
      const fresh = answer.screen?.story.map(({ seq }) => seq).filter((seq) => seq > last);
      this.#onAnswer({ ...answer, fresh });
    });
  }
}
