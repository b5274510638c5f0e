// The page's way to the session, which runs in a worker so that a long search freezes nothing.

/** @import { Answer, Request } from "../protocol.js" */

/** @typedef {(request: Request) => Promise<Answer>} Call It rejects only if the worker has failed. */

/** @returns {Call} */
function startEngine() {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  /**
   * The worker answers in the order in which it is asked.
   * @type {{resolve: (answer: Answer) => void, reject: (failure: Error) => void}[]}
   */
  const waiting = [];
  /** @type {Error|undefined} */
  let failure;
  /** @param {string} why */
  const fail = (why) => {
    failure = new Error(why);
    for (const { reject } of waiting.splice(0)) reject(failure);
  };
  worker.addEventListener("error", () => fail("The worker did not start."));
  worker.addEventListener("message", ({ data }) => (data.failure ? fail(data.failure) : waiting.shift()?.resolve(JSON.parse(data.answer))));
  return (request) => new Promise((resolve, reject) => {
    if (failure) return reject(failure);
    waiting.push({ resolve, reject });
    worker.postMessage(JSON.stringify(request), []);
  });
}

// index.html runs this module before the others have loaded, so that the session starts meanwhile.
export const engine = startEngine();
