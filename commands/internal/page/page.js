// Steps through the game. Every word and figure comes from the film.

const $ = (selector) => document.querySelector(selector);
const all = (selector, root = document) => [...root.querySelectorAll(selector)];

function unpack(base64) {
  const bytes = Uint8Array.from(atob(base64), (c) => c.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

const film = await unpack($("#film").textContent);
const entries = all("#log li");
const rounds = all("#round option").map((option) => Number(option.value));
const sideBySide = matchMedia("(min-width: 62rem)");
let line = entries.length;
let playing, naming;

// scene lists the pieces that a region has at a line.
function scene(region, at) {
  const reel = film.regions[region];
  return reel.scenes[reel.at[Math.max(at, 1) - 1]];
}

const markup = (pieces) => pieces.map((piece) => film.pieces[piece]).join("");

// reveal scrolls a pane just enough to show an element, or centres one that is far off.
function reveal(element, pane) {
  const [inner, outer] = [element.getBoundingClientRect(), pane.getBoundingClientRect()];
  element.scrollIntoView({ block: inner.top > outer.bottom + 99 || inner.bottom < outer.top - 99 ? "center" : "nearest" });
}

function show(wanted) {
  entries[line - 1].removeAttribute("aria-current");
  line = Math.min(Math.max(Math.trunc(wanted) || 1, 1), entries.length);
  entries[line - 1].setAttribute("aria-current", "step");
  $("#slider").value = $("#line").value = line;
  $("#round").value = rounds.findLast((start) => start <= line);
  $("#told").replaceChildren(entries[line - 1].lastChild.cloneNode(true));
  $("#next").innerHTML = markup(scene("next", line));
  $("#told").scrollTop = 0;
  showPictures();
  showTables();
  showCharts();
  if (document.body.dataset.tab === "log") reveal(entries[line - 1], $("#log"));
  if (document.body.dataset.tab === "ledger") showLedger();
  document.body.dataset.line = line;
}

function step(wanted) {
  show(wanted);
  // Browsers limit how often an address may change.
  clearTimeout(naming);
  naming = setTimeout(() => history.replaceState(null, "", `#${line}`), 200);
}

// go is a step by the reader, which ends any playing.
function go(wanted) {
  play(false);
  step(wanted);
}

function play(on) {
  clearInterval(playing);
  $("#play").setAttribute("aria-pressed", on);
  $("#play").textContent = on ? "Pause" : "Play";
  if (!on) return;
  if (line === entries.length) step(1);
  playing = setInterval(() => (line < entries.length ? step(line + 1) : play(false)), 600);
}

function choose(tab) {
  document.body.dataset.tab = tab === "pictures" && sideBySide.matches ? "tables" : tab;
  for (const button of all("nav button")) button.setAttribute("aria-pressed", button.value === document.body.dataset.tab);
  show(line);
}

function followAddress() {
  clearTimeout(naming);
  play(false);
  show(/^#\d+$/.test(location.hash) ? Number(location.hash.slice(1)) : entries.length);
}

addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey || event.target.matches("#line, #words")) return;
  const wanted = {
    ArrowLeft: event.shiftKey ? (rounds.findLast((start) => start < line) ?? 1) : line - 1,
    ArrowRight: event.shiftKey ? (rounds.find((start) => start > line) ?? entries.length) : line + 1,
    Home: 1,
    End: entries.length,
  }[event.key];
  if (wanted === undefined) return;
  event.preventDefault();
  go(wanted);
});
addEventListener("hashchange", followAddress);
sideBySide.addEventListener("change", () => choose(document.body.dataset.tab));
for (const button of all("nav button")) button.onclick = () => choose(button.value);
$("#slider").oninput = $("#line").onchange = $("#round").onchange = (event) => go(Number(event.target.value));
$("#back").onclick = () => go(line - 1);
$("#forward").onclick = () => go(line + 1);
$("#play").onclick = () => play($("#play").getAttribute("aria-pressed") === "false");
$("#log").onclick = (event) => {
  const entry = event.target.closest("li");
  if (entry && !event.target.closest("a") && getSelection().isCollapsed) go(Number(entry.id));
};

document.body.classList.add("live");
followAddress();
choose("pictures");
setUpPictures();
setUpCharts();
setUpLedger();
