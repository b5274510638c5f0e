// Keeps the page's files for use without a network, and fetches newer ones when a log needs them.

/** @import { Problem } from "../protocol.js" */

const patienceMilliseconds = 30_000;

/** The browser has no service workers on a page that is served without HTTPS. */
const workers = /** @type {ServiceWorkerContainer|undefined} */ (navigator.serviceWorker);

/** Whether newer files have been stored than those that this tab runs. */
let outdated = false;
if (workers?.controller) workers.addEventListener("controllerchange", () => (outdated = true));

/** Registering also has the browser look for newer files, which the next visit then uses. */
export function keepOffline() {
  // Without it the page still works, but only with a network.
  return workers?.register("service-worker.js", { updateViaCache: "none" }).catch(() => undefined);
}

/** Fetches the host's files if they are newer, and reports whether any are. */
async function update() {
  const registration = await workers?.getRegistration();
  await registration?.update().catch(() => undefined);
  const coming = registration?.installing ?? registration?.waiting;
  if (!coming) return outdated;
  return new Promise((resolve) => {
    coming.addEventListener("statechange", () => ["activated", "redundant"].includes(coming.state) && resolve(coming.state === "activated"));
    setTimeout(resolve, patienceMilliseconds, false);
  });
}

/**
 * Reloads the page if a log is too new for it and the host has a newer page. Otherwise it adds to the problem why not.
 * @param {Problem} problem
 */
export async function updateFor(problem) {
  if (problem.kind !== "newer") return;
  if (await update()) {
    location.reload();
    await new Promise(() => {}); // Nothing more is shown by this copy of the page.
  }
  problem.message += " This copy of the page may be too old for that log, and no newer one could be fetched. Try again with a network, or ask whoever hosts the page to update it.";
}
