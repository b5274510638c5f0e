// Steps through a game. Every word and figure comes from the film.

import { Board } from "../assets/parts/board.js";
import { Chart } from "../assets/parts/charts.js";
import { button, fill, find, h, wideScreen } from "../assets/parts/dom.js";
import { Stepper } from "../assets/parts/stepper.js";
import { Story, describeLine } from "../assets/parts/story.js";
import { drawBlocks, replaceTables } from "../assets/parts/tables.js";
import { blocksAt, pictureAt, unpack } from "./film.js";
import { Ledger } from "./ledger.js";

const film = await unpack(find("#film", HTMLElement).textContent ?? "");
const lastLine = film.story.length;
const hasChart = film.chart.parts.length > 0;
const [board, stockChart] = [new Board("The board"), new Board("The stock chart")];
const [story, stepper, ledger] = [new Story(go), new Stepper(go), new Ledger(film.ledger)];
const charts = film.plots.map((plot) => new Chart(plot, go));
const [told, next] = [h("div", { id: "told" }), h("p", { id: "next" })];
const playButton = button("Play", () => play(!playing), { id: "play", "aria-pressed": "false" });
/** The parts that the tabs choose among. A wide screen shows one picture and one of the others. */
const sections = {
  board: board.element,
  chart: stockChart.element,
  tables: h("section", { class: "pane", tabindex: 0, "aria-label": "Tables" }),
  charts: h("section", { class: "pane", "aria-label": "Charts" }, ...charts.map(({ element }) => element),
    h("p", { class: "hint" }, "Press a chart to go to that line, or a name to pick out its curve.")),
  story: story.element,
  ledger: ledger.element,
};
let present = lastLine;
let [playing, naming] = [0, 0];

/** @param {number} line */
function show(line) {
  present = Math.min(Math.max(line, 1), lastLine);
  stepper.show(present, lastLine, film.rounds);
  fill(told, describeLine(film.story[present - 1], go));
  next.textContent = film.next[present - 1];
  board.show(pictureAt(film.board, present), pictureAt(film.board, present - 1));
  if (hasChart) stockChart.show(pictureAt(film.chart, present), pictureAt(film.chart, present - 1));
  replaceTables(sections.tables, drawBlocks(blocksAt(film.tables, present), blocksAt(film.tables, present - 1)));
  for (const chart of charts) chart.show(present);
  story.point(present);
  if (!ledger.element.hidden) ledger.show(present);
  document.body.dataset.line = String(present);
}

/** @param {number} line */
function step(line) {
  show(line);
  // Browsers limit how often an address may change.
  clearTimeout(naming);
  naming = setTimeout(() => history.replaceState(null, "", `#${present}`), 200);
}

/**
 * A step by the reader ends any playing.
 * @param {number} line
 */
function go(line) {
  play(false);
  step(line);
}

/** @param {boolean} on */
function play(on) {
  clearInterval(playing);
  playButton.setAttribute("aria-pressed", String(on));
  playButton.textContent = on ? "Pause" : "Play";
  if (on && present === lastLine) step(1);
  playing = on ? setInterval(() => (present < lastLine ? step(present + 1) : play(false)), 600) : 0;
}

/** @param {string[]} names The sections to show, each in the place of those that share its room. */
function choose(...names) {
  for (const name of names) {
    for (const [id, section] of Object.entries(sections)) {
      if (!wideScreen.matches || isPicture(id) === isPicture(name)) section.hidden = id !== name;
      document.querySelector(`nav [value=${id}]`)?.setAttribute("aria-pressed", String(!section.hidden));
    }
  }
  show(present);
}

/** @param {string} section */
function isPicture(section) {
  return section === "board" || section === "chart";
}

/** @param {string[]} labels */
function drawTabs(labels) {
  return labels.map((label) => {
    const value = label.toLowerCase().replace("stock ", "");
    return (value !== "chart" || hasChart) && button(label, () => choose(value), { value });
  });
}

function followAddress() {
  clearTimeout(naming);
  play(false);
  show(/^#\d+$/.test(location.hash) ? Number(location.hash.slice(1)) : lastLine);
}

for (const [id, section] of Object.entries(sections)) section.id = id;
find("#forward", HTMLElement, stepper.element).after(playButton);
find("#plain", HTMLElement).replaceWith(
  h("nav", { "aria-label": "Views" },
    h("div", { class: "tabs" }, ...drawTabs(["Board", "Stock chart"])),
    h("div", { class: "tabs" }, ...drawTabs(["Tables", "Charts", "Story", "Ledger"]))),
  ...Object.values(sections),
  h("footer", {}, h("div", { id: "now", "aria-live": "polite" }, told, next), stepper.element));
document.body.classList.add("live");
story.show(film.story);
addEventListener("keydown", (event) => stepper.press(event));
addEventListener("hashchange", followAddress);
wideScreen.addEventListener("change", () => choose("tables", "board"));
followAddress();
choose("tables", "board");
