// Paragraphs and tables, with the cells marked that a move changed.

import { h } from "./dom.js";

/** @import { Block, Cell } from "../protocol.js" */

/** Text shorter than this is kept on one line. */
const shortCell = 13;

/**
 * Names each cell by its section, row and column, and gives its text in a form that
 * does not depend on order. Rows, and the items of a list in a cell, are sorted afresh
 * as the game goes on, and that is no change.
 * @param {Block[]} blocks
 * @returns {Map<Cell, string>}
 */
function identifyCells(blocks) {
  const names = new Map();
  let section = "";
  blocks.forEach(({ text = "", heading, rows: [headings, ...rows] = [] }, index) => {
    // The first heading names the line, so it differs every time.
    if (heading && index > 0) section = text;
    let owner = "";
    for (const row of rows) {
      owner = row[0].text || owner;
      const rowName = [section, headings[0].text, owner, row[0].text || row[1]?.text];
      row.forEach((cell, i) => names.set(cell, [...rowName, headings[i].text, ...cell.text.split(/[,;]?\s+/).sort()].join("\n")));
    }
  });
  return names;
}

/**
 * @param {Block[]} blocks
 * @param {Block[]} [earlier] Cells that differ from these are marked.
 */
export function drawBlocks(blocks, earlier) {
  const names = identifyCells(earlier ? blocks : []);
  const known = new Set(identifyCells(earlier ?? []).values());
  /** @param {Cell} cell */
  const drawCell = (cell) => {
    const made = h("td", { class: cell.figure ? "figure" : cell.text.length < shortCell && "short" }, cell.text);
    if (earlier && cell.text && !known.has(names.get(cell) ?? "")) made.classList.add("changed");
    return made;
  };
  return blocks.map(({ text, heading, rows }) => {
    if (!rows) return h(heading ? "h2" : "p", {}, text);
    return h("div", { class: "wide" }, h("table", {},
      h("tr", {}, ...rows[0].map((cell) => h("th", { scope: "col", class: cell.figure && "figure" }, cell.text))),
      ...rows.slice(1).map((row) => h("tr", {}, ...row.map(drawCell)))));
  });
}

/**
 * Replaces the tables in a pane, and leaves each scrolled as far sideways as it was.
 * @param {Element} pane
 * @param {Element[]} tables
 */
export function replaceTables(pane, tables) {
  const scrolled = [...pane.querySelectorAll(".wide")].map((box) => box.scrollLeft);
  pane.replaceChildren(...tables);
  pane.querySelectorAll(".wide").forEach((box, i) => scrolled[i] && box.scrollTo(scrolled[i], 0));
}
