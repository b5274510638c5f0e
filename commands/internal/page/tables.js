// The tables, with the cells marked that this line changed.

// cellsOf names each cell by its table, row, column and text, since places shift.
function cellsOf(root) {
  const cells = [];
  let section;
  for (const element of all("h2:not(:first-child), table", root)) {
    if (!element.rows) section = element.textContent;
    const [headings, ...rows] = [...(element.rows ?? [])].map((row) => [...row.cells]);
    let owner;
    for (const row of rows) {
      const [first, second] = row.map((cell) => cell.textContent);
      owner = first || owner;
      const name = [section, headings[0].textContent, owner, first || second];
      row.forEach((cell, i) => cells.push([[...name, headings[i].textContent, cell.textContent].join("\n"), cell]));
    }
  }
  return cells;
}

function showTables() {
  const scrolled = all("#tables .wide").map((box) => box.scrollLeft);
  const before = document.createElement("div");
  before.innerHTML = markup(scene("tables", line - 1));
  $("#tables").innerHTML = markup(scene("tables", line));
  const earlier = new Map(cellsOf(before));
  for (const [name, cell] of cellsOf($("#tables"))) {
    if (cell.textContent && !earlier.has(name)) cell.classList.add("changed");
  }
  all("#tables .wide").forEach((box, i) => scrolled[i] && box.scrollTo(scrolled[i], 0));
}

