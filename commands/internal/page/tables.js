// The tables, with the cells marked that this line changed.

// cellsOf names each cell by its column and its row, since rows change places.
function cellsOf(root) {
  const cells = new Map();
  for (const table of all("table", root)) {
    const [headings, ...rows] = [...table.rows].map((row) => [...row.cells]);
    let owner;
    for (const row of rows) {
      owner = row[0].textContent || owner;
      const name = `${headings[0].textContent}\n${owner}\n${row[0].textContent || row[1]?.textContent}`;
      row.forEach((cell, i) => cells.set(`${name}\n${headings[i].textContent}\n${headings[i].textContent ? "" : Math.sign(i)}`, cell));
    }
  }
  return cells;
}

function showTables() {
  const scrolled = all("#tables .wide").map((box) => box.scrollLeft);
  const before = document.createElement("div");
  before.innerHTML = markup(scene("tables", line - 1));
  $("#tables").innerHTML = markup(scene("tables", line));
  const earlier = cellsOf(before);
  for (const [name, cell] of cellsOf($("#tables"))) {
    if (cell.textContent && cell.textContent !== earlier.get(name)?.textContent) cell.classList.add("changed");
  }
  all("#tables .wide").forEach((box, i) => scrolled[i] && box.scrollTo(scrolled[i], 0));
}

