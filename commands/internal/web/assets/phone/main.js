// Starts the page that needs no install. It is the page of "scrip open", with the session
// in a worker and the games in the browser's storage.

import { button, fill, find, h } from "../parts/dom.js";
import { start } from "../play/app.js";
import { engine } from "./engine.js";
import { Keyring } from "./key.js";
import { followLinks } from "./links.js";
import { openRemoval } from "./removal.js";
import { openSend } from "./send.js";
import { keepOffline, updateFor } from "./updates.js";

/** @import { Request } from "../protocol.js" */

function run() {
  const keyring = new Keyring(engine, () => app.shelf());

  /** @param {Request} request */
  async function call(request) {
    const answer = await engine(request);
    if (answer.error && request.call !== "poll") await updateFor(answer.error);
    if (answer.screen?.post && (request.call === "join" || request.call === "new")) setTimeout(() => keyring.askForBackup());
    return answer;
  }

  let game = "";
  const app = start({
    call,
    arrive: followLinks,
    onScreen: (screen) => (game = screen.game),
    sendTurn: (letter) => openSend(letter, () => app.visit({ call: "sent", game })),
    stopped: "Every move that you saw is saved. If this is your first visit, check your connection.",
  });
  fill(app.headerSlot, keyring.button);
  fill(app.shelfSlot, h("div", { class: "device" },
    h("p", { class: "hint" }, "Your games are kept in this browser alone, and a browser can lose them. If yours has, restore your key, and then receive any whole log."),
    h("div", { class: "actions" },
      button("Restore my key", () => keyring.openRestore(), { id: "restore-key" }),
      button("Remove a game", () => openRemoval(call, app.show), { id: "remove-game" }))));
  app.ready.then(() => find("#loading", HTMLElement).remove());
  app.ready.then(() => keyring.refresh()).then(keepOffline, () => {});
}

// A site that put the page in a frame could lead a player to tap what they cannot see.
// There the session is never called, and so reads and writes nothing.
if (window.top === window.self) run();
else fill(find("#loading", HTMLElement), "scrip does not run inside another page.");
