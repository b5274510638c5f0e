// The page on which games are played. It holds no rule: it shows what the session
// answers, and sends back the words of an offer.

import { button, fill, h } from "../parts/dom.js";
import { drawProblem, showBeside, wayOutEvent } from "./attempt.js";
import { closeDialogs, openDialog } from "./dialog.js";
import { Link } from "./link.js";
import { Mailbox } from "./mail.js";
import { acceptDrops, openLetter, requestToReceive } from "./post.js";
import { GameList } from "./shelf.js";
import { Table } from "./table.js";

/** @import { Answer, Letter, Request, Screen } from "../protocol.js" */

const pollMilliseconds = 500;
/** The list of games is dearer to make than one game's version. */
const listMilliseconds = 3000;
/** The address keeps the open game after this, so that a reload comes back to it. */
const gameAddress = "#game=";

/**
 * Builds the page in the document's body.
 * @param {object} host
 * @param {(request: Request) => Promise<Answer>} host.call It rejects only if the other side has gone.
 * @param {(visit: (request: Request) => Promise<Answer>) => Promise<void>} [host.arrive] It comes first, and may show a game, such as that of a link.
 * @param {(screen: Screen) => void} [host.onScreen] It is told of each screen that is shown.
 * @param {(letter: Letter) => void} [host.sendTurn] It takes the place of the dialog that sends a turn.
 * @param {string} [host.stopped] What to do when the other side has gone.
 */
export function start({ call, arrive, onScreen, sendTurn, stopped = "Every move that you saw is saved. Run scrip open again to play on." }) {
  const [root, headerSlot, shelfSlot] = [h("div", { class: "app" }), h("div", { class: "row slot" }), h("div")];
  const link = new Link(call, showStopped, (answer) => mailbox.hear(answer));
  // New lines are seen by polling, but a game that has been sent has the same lines as before.
  const mailbox = new Mailbox(link, () => (table ? table.game.screen.post?.unsent && table.game.refresh() : list?.refresh()));
  /** @type {Table|undefined} */
  let table;
  /** @type {GameList|undefined} */
  let list;

  function showStopped() {
    if (root.inert) return;
    closeDialogs();
    root.inert = true;
    document.body.append(h("div", { class: "stopped", role: "alert" }, h("p", {}, h("b", {}, "scrip has stopped. "), stopped), button("Reload", () => location.reload())));
  }

  /** @param {string} hash */
  function remember(hash) {
    const ours = location.hash === "" || location.hash.startsWith(gameAddress);
    if (ours && location.hash !== hash) history.replaceState(null, "", hash || location.pathname + location.search);
  }

  /** @param {Answer} answer */
  function show(answer) {
    const { screen, shelf, said = [] } = answer;
    if (screen && (screen.game !== table?.game.screen.game || screen.id !== table.game.screen.id)) {
      [table, list] = [new Table({ link, mailbox, show, leave: showShelf, send, receive, slot: headerSlot }, screen), undefined];
      fill(root, table.element);
      remember(gameAddress + encodeURIComponent(screen.game));
    }
    if (shelf && !screen) {
      [table, list] = [undefined, new GameList(shelf, said, { link, mailbox, visit, receive, headerSlot, shelfSlot })];
      document.title = "scrip";
      fill(root, list.element);
      remember("");
    }
    table?.show(answer);
    if (screen) onScreen?.(screen);
  }

  /**
   * Makes a call, and shows its answer unless that is a refusal.
   * @param {Request} request
   */
  function visit(request) {
    return link.work(async () => {
      const answer = await link.ask(request);
      if (!answer.error) show(answer);
      return answer;
    });
  }

  function showShelf() {
    return visit({ call: "games" });
  }

  /** @type {import("./post.js").Receive} */
  function receive(sent) {
    return link.work(async () => visit({ ...(await requestToReceive(sent)), game: table?.game.screen.game }));
  }

  /** @param {import("./game.js").Game} game */
  function send(game) {
    return game.consult({ call: "letter", at: undefined }, ({ letter, error }) => {
      if (!letter) show({ error });
      else if (sendTurn) sendTurn(letter);
      else openLetter(game, letter);
    });
  }

  async function begin() {
    await arrive?.(visit);
    if (root.childElementCount > 0) return;
    const named = location.hash.startsWith(gameAddress) && new URLSearchParams(location.hash.slice(1)).get("game");
    const answer = await link.ask({ call: "first", game: named || undefined });
    show(answer);
    if (answer.error && !link.stopped) openDialog("It cannot be opened", drawProblem(answer.error));
  }

  async function poll() {
    if (!link.stopped && !link.busy) await (table ? table.game.poll() : list?.refresh());
  }

  let polled = 0;
  async function keepPolling() {
    if (table || performance.now() - polled > listMilliseconds) {
      await poll();
      polled = performance.now();
    }
    setTimeout(keepPolling, pollMilliseconds);
  }

  document.body.append(root, mailbox.news);
  acceptDrops(receive);
  addEventListener(wayOutEvent, async (event) => {
    const { target } = event;
    if (!(event instanceof CustomEvent && target instanceof Element)) return;
    const { error } = await visit(event.detail);
    if (error) showBeside(target, drawProblem(error));
    else closeDialogs();
  });
  const ready = link.work(begin);
  ready.then(keepPolling);
  // A browser slows the timers of a tab that is not in front.
  addEventListener("focus", poll);
  return { show, visit, shelf: showShelf, ready, headerSlot, shelfSlot, dialog: openDialog };
}
