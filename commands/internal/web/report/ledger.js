// The ledger. Only the rows near the present line are laid out, so a long game stays quick.

import { fill, find, h, reveal } from "../assets/parts/dom.js";

/** @import { Transfer } from "./film.js" */

const batch = 150;

/** @param {Transfer} transfer */
function drawTransfer({ line, from, fromHas, to, toHas, amount, purpose }) {
  return h("tr", {},
    h("td", { class: "figure" }, h("a", { href: `#${line}`, tabindex: -1 }, String(line))),
    h("td", {}, from, h("small", {}, fromHas)),
    h("td", {}, to, h("small", {}, toHas)),
    h("td", { class: "figure" }, amount),
    h("td", {}, purpose));
}

export class Ledger {
  #all;
  /** @type {Transfer[]} The transfers that pass the filters. Those from #first up to #end are laid out. */
  #rows = [];
  #first = 0;
  #end = 0;
  #line = 1;
  element = find("#ledger", HTMLElement);
  #body = find("tbody", HTMLTableSectionElement, this.element);
  #earlier = find("#earlier", HTMLElement);
  #later = find("#later", HTMLElement);

  /** @param {Transfer[]} transfers */
  constructor(transfers) {
    this.#all = transfers;
    this.#filter();
    this.element.hidden = false;
    this.element.addEventListener("input", () => {
      this.#filter();
      this.show(this.#line);
    });
    this.#later.addEventListener("click", () => this.#layOut(this.#first, this.#end + batch));
    this.#earlier.addEventListener("click", () => {
      const top = this.#first;
      this.#layOut(top - batch, this.#end);
      this.#body.rows[top - this.#first].scrollIntoView({ block: "center" });
    });
  }

  /** @param {number} line */
  show(line) {
    this.#line = line;
    const latest = Math.max(this.#rows.findLastIndex((transfer) => transfer.line <= line), 0);
    if (latest >= this.#first && latest < this.#end) this.#mark();
    else this.#layOut(latest - batch, latest + batch);
    if (this.#rows.length > 0) reveal(this.#body.rows[latest - this.#first], find("#transfers", HTMLElement));
  }

  /**
   * @param {number} first
   * @param {number} end
   */
  #layOut(first, end) {
    [this.#first, this.#end] = [Math.max(first, 0), Math.min(end, this.#rows.length)];
    fill(this.#body, ...this.#rows.slice(this.#first, this.#end).map(drawTransfer));
    this.#earlier.hidden = this.#first === 0;
    this.#later.hidden = this.#end === this.#rows.length;
    this.#mark();
  }

  #mark() {
    [...this.#body.rows].forEach((row, i) => {
      row.className = ["", "present", "future"][1 + Math.sign(this.#rows[this.#first + i].line - this.#line)];
    });
  }

  #filter() {
    const [account, stock, kind] = ["#account", "#stock", "#kind"].map((id) => find(id, HTMLSelectElement).value);
    const words = find("#words", HTMLInputElement).value.toLowerCase().split(/\s+/);
    this.#rows = this.#all.filter((t) => {
      const text = `${t.from} ${t.to} ${t.amount} ${t.amount.replaceAll(",", "")} ${t.purpose}`.toLowerCase();
      return (!account || t.from === account || t.to === account) && (!stock || t.stock === stock) &&
        (!kind || kind === (t.shares ? "shares" : "money")) && words.every((word) => text.includes(word));
    });
    this.#end = 0;
    find("#matches", HTMLElement).textContent = `${this.#rows.length.toLocaleString("en")} of ${this.#all.length.toLocaleString("en")} transfers.`;
  }
}
