// The page's one way to the session. It knows when calls are under way, and when the other side has gone.

/** @import { Answer, Request } from "../protocol.js" */

export class Link {
  #call;
  #onStop;
  #onAnswer;
  #working = 0;
  stopped = false;

  /**
   * @param {(request: Request) => Promise<Answer>} call It rejects only if the other side has gone.
   * @param {() => void} onStop
   * @param {(answer: Answer) => void} onAnswer It overhears every answer.
   */
  constructor(call, onStop, onAnswer) {
    this.#call = call;
    this.#onStop = onStop;
    this.#onAnswer = onAnswer;
  }

  /**
   * @param {Request} request
   * @returns {Promise<Answer>}
   */
  async ask(request) {
    const answer = await this.#call(request).catch(() => undefined);
    if (answer) {
      this.#onAnswer(answer);
      return answer;
    }
    this.stopped = true;
    this.#onStop();
    return { error: { kind: "system", message: "scrip has stopped." } };
  }

  get busy() {
    return this.#working > 0;
  }

  /**
   * Marks the page as busy until some calls have been answered and shown.
   * @template T
   * @param {() => Promise<T>} task
   */
  async work(task) {
    this.#working++;
    document.body.setAttribute("aria-busy", "true");
    try {
      return await task();
    } finally {
      if (--this.#working === 0) document.body.removeAttribute("aria-busy");
    }
  }
}
