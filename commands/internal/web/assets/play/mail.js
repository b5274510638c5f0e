// The player's own mail account: the button that syncs, the switch that keeps watch, and the news of both.

import { button, fill, h, setAttributes } from "../parts/dom.js";
import { drawProblem } from "./attempt.js";
import { labelled } from "./fields.js";

/** @import { Answer, Request } from "../protocol.js" */

export class Mailbox {
  #link;
  #onNews;
  /** @type {number|undefined} The edition of the news that was seen last. */
  #edition;
  #watch = h("input", { type: "checkbox", id: "watch" });
  /** These two stay hidden on a device that has no mail client. */
  syncButton = button("Sync", () => this.#ask({ call: "sync" }), { id: "sync", hidden: true, title: "Take in the mail of your games, and send your moves" });
  watchSwitch = setAttributes(labelled("Keep watch on the mail", this.#watch, "It syncs whenever a mail comes or you move."), { hidden: true });
  news = h("aside", { class: "mail-news", role: "status" });

  /**
   * @param {import("./link.js").Link} link
   * @param {() => unknown} onNews It is told when games may have been received or sent.
   */
  constructor(link, onNews) {
    this.#link = link;
    this.#onNews = onNews;
    this.#watch.addEventListener("change", () => this.#ask({ call: "watch", on: this.#watch.checked }));
  }

  /**
   * Every answer says how the mailbox stands.
   * @param {Answer} answer
   */
  hear({ mail }) {
    if (!mail || mail.edition < (this.#edition ?? 0)) return;
    this.syncButton.hidden = this.watchSwitch.hidden = false;
    this.syncButton.classList.toggle("watching", !!mail.watching);
    if (!this.syncButton.disabled) this.#watch.checked = !!mail.watching;
    const unseen = mail.edition - (this.#edition ?? mail.edition);
    this.#edition = mail.edition;
    if (unseen === 0) return;
    this.#tell(...(mail.news ?? []).slice(-unseen).flat().map((sentence) => h("p", {}, sentence)));
    this.#onNews();
  }

  /** @param {HTMLElement[]} content */
  #tell(...content) {
    fill(this.news, ...content, button("×", () => fill(this.news), { class: "close", "aria-label": "Close the news of the mail" }));
  }

  /**
   * A mail server may be slow, so play goes on meanwhile.
   * @param {Request} request
   */
  async #ask(request) {
    this.syncButton.disabled = true;
    const answer = await this.#link.ask(request);
    this.syncButton.disabled = false;
    this.hear(answer);
    if (answer.error) this.#tell(drawProblem(answer.error));
  }
}
