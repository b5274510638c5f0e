// The story of a game, line by line, with a search and a filter. The list is one stop for the Tab key.

import { Drawn, arrange, button, fill, h, reveal, select } from "./dom.js";

/** @import { Line } from "../protocol.js" */

/**
 * Says what one line is and what came of it.
 * @param {Line} line
 * @param {(seq: number) => unknown} go Shows the game at a line.
 */
export function describeLine({ by, move, note, happened, fate, undoneBy }, go) {
  const text = happened?.join(" ") ?? "";
  // Most lines begin with their player's name, which is then not said twice.
  const rest = by && text.startsWith(`${by} `) ? text.slice(by.length) : `${by && text && ":"} ${text}`;
  return h("div", { class: text ? "told" : "told bare" },
    h("p", {}, by && h("bdi", {}, by), rest), " ", move && h("code", { title: move }, move), " ",
    undoneBy ? button(fate, () => go(undoneBy), { class: "fate", tabindex: -1 }) : fate && h("span", { class: "fate" }, fate),
    note && h("blockquote", { dir: "auto" }, note));
}

export class Story {
  /** @type {Line[]} */
  #lines = [];
  /** @type {Map<number, HTMLElement>} The entries that pass the filter. */
  #entries = new Map();
  #present = 0;
  #go;
  #list = h("ol");
  #drawn = new Drawn();
  #count = h("p", { class: "hint", role: "status" });
  #words = h("input", { type: "search", placeholder: "Search", "aria-label": "Search the story" });
  #author = select([], { "aria-label": "Whose lines to show" });
  /** A place above the first line. */
  lead = h("div", { class: "lead" });
  #pane = h("div", { class: "lines", tabindex: 0, role: "group", "aria-label": "Lines. The up and down arrows step through them." }, this.lead, this.#list);

  /**
   * @param {(seq: number) => unknown} go Shows the game at a line.
   * @param {() => unknown} [onSearch] Is told when the reader changes the filter.
   */
  constructor(go, onSearch) {
    this.#go = go;
    const search = h("div", { class: "filters", role: "search" }, this.#words, this.#author);
    this.element = h("section", { class: "story", "aria-label": "Story" }, search, this.#count, this.#pane);
    search.addEventListener("input", () => {
      this.#layOut();
      this.point(this.#present);
      onSearch?.();
    });
    this.#list.addEventListener("click", ({ target }) => {
      const entry = target instanceof Element && !target.closest("button") && target.closest("[data-seq]");
      if (entry && getSelection()?.isCollapsed) go(Number(entry.getAttribute("data-seq")));
    });
    this.#pane.addEventListener("keydown", (event) => {
      const seqs = [...this.#entries.keys()];
      const wanted = { ArrowUp: seqs.findLast((seq) => seq < this.#present), ArrowDown: seqs.find((seq) => seq > this.#present) }[event.key];
      if (!wanted) return;
      event.preventDefault();
      go(wanted);
    });
    new ResizeObserver(() => this.point(this.#present)).observe(this.#pane);
  }

  get filtered() {
    return this.#words.value.trim() !== "" || this.#author.value !== "";
  }

  /**
   * @param {Line[]} lines
   * @param {number[]} fresh The lines that have just been added.
   */
  show(lines, fresh = []) {
    this.#lines = lines;
    const authors = [...new Set(lines.map(({ by }) => by))].filter(Boolean).sort();
    const options = [["", "All lines"], ...authors.map((name) => [`by ${name}`, name]), ["notes", "Notes"], ["fates", "Undos and votes"]];
    const chosen = this.#author.value;
    fill(this.#author, ...options.map(([value, label]) => h("option", { value, selected: value === chosen }, label)));
    this.#layOut();
    for (const [seq, entry] of this.#entries) entry.classList.toggle("fresh", fresh.includes(seq));
  }

  /**
   * Marks the line that the game is shown at, and scrolls to it.
   * @param {number} seq
   */
  point(seq) {
    this.#entries.get(this.#present)?.removeAttribute("aria-current");
    this.#present = seq;
    const entry = this.#entries.get(seq);
    entry?.setAttribute("aria-current", "step");
    if (entry) reveal(entry, this.#pane);
  }

  /** @param {Line} line */
  #passes(line) {
    const text = [line.round, line.by, line.move, line.note, line.fate, ...(line.happened ?? [])].join(" ").toLowerCase();
    const kinds = ["", `by ${line.by}`, line.note && "notes", (line.fate || line.struck) && "fates"];
    return kinds.includes(this.#author.value) && this.#words.value.toLowerCase().split(/\s+/).every((word) => text.includes(word));
  }

  #layOut() {
    const shown = this.filtered ? this.#lines.filter((line) => this.#passes(line)) : this.#lines;
    this.#entries.get(this.#present)?.removeAttribute("aria-current");
    this.#entries.clear();
    this.#drawn.begin();
    arrange(this.#list, shown.flatMap((line, i) => {
      const entry = this.#drawn.of(line, () => h("li", { "data-seq": line.seq, class: line.struck && "struck" },
        h("span", { class: "seq", title: line.when }, String(line.seq)), describeLine(line, this.#go)));
      this.#entries.set(line.seq, entry);
      return line.round && line.round !== shown[i - 1]?.round ? [h("li", { class: "round" }, line.round), entry] : [entry];
    }));
    this.#count.textContent = this.filtered ? `${shown.length} of ${this.#lines.length} lines match.` : "";
  }
}
