// The session's files in IndexedDB, which all tabs of the page share. Each write gives the
// storage a new revision, and is made only if the writer had seen the one before.

/** @typedef {[name: string, content: Uint8Array|null]} Change A file's new content, or null if it is gone. */

/** @type {Promise<IDBDatabase>|undefined} */
let connection;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.addEventListener("success", () => resolve(request.result));
    request.addEventListener("error", () => reject(request.error));
  });
}

async function connect() {
  const request = indexedDB.open("scrip", 1);
  request.addEventListener("upgradeneeded", () => ["files", "revision"].map((name) => request.result.createObjectStore(name)));
  const database = await resultOf(request);
  database.addEventListener("versionchange", () => database.close());
  return database;
}

/** @param {IDBTransactionMode} mode */
async function begin(mode) {
  /** @param {IDBDatabase} database */
  const transact = (database) => database.transaction(["files", "revision"], mode, { durability: "strict" });
  // A browser closes the connection when it clears the storage, and may while the page is asleep.
  const transaction = await (connection ??= connect()).then(transact).catch(() => (connection = connect()).then(transact));
  /** @type {string} */
  const revision = (await resultOf(transaction.objectStore("revision").get(0))) ?? "empty";
  return { transaction, revision, files: transaction.objectStore("files") };
}

/**
 * Reads all the files, unless the storage is still at a known revision.
 * @param {string|undefined} known
 * @returns {Promise<{revision: string, files?: {names: string[], contents: Uint8Array[]}}>}
 */
export async function readChanged(known) {
  const { revision, files } = await begin("readonly");
  if (revision === known) return { revision };
  const [names, contents] = await Promise.all([resultOf(files.getAllKeys()), resultOf(files.getAll())]);
  return { revision, files: { names: names.map(String), contents } };
}

/**
 * Saves all of some changes or none.
 * @param {string} seen The revision that they were made on.
 * @param {Change[]} changes
 * @returns {Promise<string|undefined>} The new revision, or nothing if another tab has saved since.
 */
export async function save(seen, changes) {
  const { transaction, revision, files } = await begin("readwrite");
  if (revision !== seen) return undefined;
  for (const [name, content] of changes) {
    if (content) files.put(content, name);
    else files.delete(name);
  }
  const next = crypto.getRandomValues(new Uint32Array(4)).join();
  transaction.objectStore("revision").put(next, 0);
  return new Promise((resolve, reject) => {
    transaction.addEventListener("complete", () => resolve(next));
    transaction.addEventListener("abort", () => reject(transaction.error ?? new DOMException("The write was stopped.", "AbortError")));
  });
}
