// Runs the session, compiled to WebAssembly, over the browser's storage.
//
// An answer leaves the worker only when every signature that it rests on has been checked
// and all that the call wrote has been saved. If another tab has saved meanwhile, the call
// is made again on that tab's files, so two tabs cannot sign two moves in one place.

// oxlint-disable-next-line import/no-unassigned-import -- It is Go's own script, which .ci/page adds, and it defines the global Go.
import "./wasm_exec.js";
import { checkSignatures } from "./signatures.js";
import { readChanged, save } from "./storage.js";

/**
 * What the Go package "wasm" offers.
 * @typedef {object} Session
 * @property {(address: string, names: string[], contents: Uint8Array[]) => void} load
 * @property {(request: string) => {answer: Uint8Array, changed: import("./storage.js").Change[], assumed: Uint8Array<ArrayBuffer>[]}} answer
 * @property {(verdicts: boolean[]) => boolean} checked
 */

const fromGo = /** @type {{Go: new () => {importObject: WebAssembly.Imports, run: (instance: WebAssembly.Instance) => void}, scrip: Session}} */ (
  /** @type {unknown} */ (self));
const pageAddress = new URL("..", import.meta.url).href;

async function startSession() {
  const go = new fromGo.Go();
  // Not every static host knows the media type that instantiateStreaming insists on.
  const program = await (await fetch(new URL("../scrip.wasm", import.meta.url))).arrayBuffer();
  go.run((await WebAssembly.instantiate(program, go.importObject)).instance);
  return fromGo.scrip;
}

/**
 * The revision of the storage that the session's files are, or undefined if they are none.
 * @type {string|undefined}
 */
let loaded;

/**
 * @param {Session} session
 * @param {string} request
 * @returns {Promise<string>}
 */
async function answer(session, request) {
  const { revision, files } = await readChanged(loaded);
  if (files) session.load(pageAddress, files.names, files.contents);
  loaded = undefined;
  const made = session.answer(request);
  if (session.checked(await checkSignatures(made.assumed))) {
    loaded = made.changed.length === 0 ? revision : await save(revision, made.changed);
  }
  return loaded === undefined ? answer(session, request) : new TextDecoder().decode(made.answer);
}

/** @param {unknown} failure */
function storageProblem(failure) {
  if (!(failure instanceof DOMException)) throw failure;
  const message = `This browser's storage failed (${failure.name}), so nothing has changed. Make room on the device, or leave private browsing.`;
  return JSON.stringify({ error: { kind: "system", message } });
}

const started = startSession();
let queue = Promise.resolve();
self.addEventListener("message", ({ data: request }) => {
  queue = queue
    .then(async () => self.postMessage({ answer: await answer(await started, request).catch(storageProblem) }, {}))
    .catch((failure) => self.postMessage({ failure: String(failure) }, {}));
});
