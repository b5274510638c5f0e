// The board and the stock chart.

const pictured = {};

function showPictures() {
  for (const region of ["board", "chart"]) {
    const [figure, pieces] = [document.getElementById(region), scene(region, line)];
    if (pictured[region] !== pieces) figure.innerHTML = markup(pieces);
    pictured[region] = pieces;
    if (pieces.length === 0) continue;
    const [svg, earlier] = [figure.firstChild, new Set(scene(region, line - 1))];
    for (const ring of all(".ring", svg)) ring.remove();
    // After the opening tag, each piece is a group of the picture.
    const changed = [...svg.children].filter((_, i) => !earlier.has(pieces[i + 1]));
    (region === "chart" ? ringCells : ringParts)(svg, changed);
  }
}

// ringCells traces the cells whose markers changed, and so keeps clear of every price.
function ringCells(svg, changed) {
  for (const group of line > 1 ? changed : []) {
    const ring = svg.appendChild(group.firstChild.cloneNode());
    ring.setAttribute("class", "ring");
    ring.setAttribute("transform", group.getAttribute("transform"));
  }
}

// ringParts points out the tile, token or piece that this line moved.
function ringParts(svg, changed) {
  const [largest, most, gap] = [150, 4, 7];
  const rings = [];
  for (const group of changed) {
    const { x, y, width, height } = group.getBBox();
    const transform = group.getAttribute("transform"); // A run has none, and needs no ring.
    const around = (r) => r.transform === transform && r.x < x + width && x < r.x + r.width && r.y + gap < y + height && y + gap < r.y + r.height;
    if (!transform || width === 0 || Math.max(width, height) > largest || rings.some(around)) continue;
    rings.push({ class: "ring", transform, x: x - gap, y: y - gap, width: width + 2 * gap, height: height + 2 * gap, rx: Math.min(width, height) / 2 + gap });
  }
  for (const ring of rings.length <= most ? rings : []) {
    const rect = svg.appendChild(document.createElementNS(svg.namespaceURI, "rect"));
    for (const [name, value] of Object.entries(ring)) rect.setAttribute(name, value);
  }
}

function setUpPictures() {
  const sizes = [1, 1.42, 2.25, 3.5];
  const pane = $("#pictures");
  // A run adds to the key of a map, so the shape is taken once, or the map would jump.
  for (const svg of all("#pictures svg")) svg.parentNode.style.setProperty("--shape", svg.viewBox.baseVal.width / svg.viewBox.baseVal.height);
  let level = 0;
  const zoom = (by) => {
    const [across, down] = [pane.clientWidth / 2, Math.min(pane.clientHeight, $("#board").clientHeight) / 2];
    const [x, y] = [(pane.scrollLeft + across) / pane.scrollWidth, (pane.scrollTop + down) / sizes[level]];
    level += by;
    pane.style.setProperty("--zoom", sizes[level]);
    pane.scrollTo(x * pane.scrollWidth - across, y * sizes[level] - Math.min(pane.clientHeight, $("#board").clientHeight) / 2);
    $("#zoom-out").disabled = level === 0;
    $("#zoom-in").disabled = level === sizes.length - 1;
  };
  $("#zoom-in").onclick = () => zoom(1);
  $("#zoom-out").onclick = () => zoom(-1);
  // On a phone, a board without a chart under it has room to start larger.
  if (!$("#chart svg") && innerHeight > 1.3 * innerWidth) {
    zoom(1);
    pane.scrollTo(0, 0);
  }
  for (const button of all("#tools [value]")) button.onclick = () => document.getElementById(button.value).scrollIntoView();
  pane.onpointermove = (event) => {
    if (event.pointerType === "mouse" && event.buttons === 1 && event.target.closest("figure")) pane.scrollBy(-event.movementX, -event.movementY);
  };
}

