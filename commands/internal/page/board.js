// The board and the stock chart.

const pictured = {};

function showPictures() {
  for (const region of ["board", "chart"]) {
    const [figure, pieces] = [document.getElementById(region), scene(region, line)];
    if (pictured[region] !== pieces) figure.innerHTML = markup(pieces);
    pictured[region] = pieces;
    if (pieces.length > 0) ringChanges(figure.firstChild, pieces.slice(1, -1), new Set(scene(region, line - 1)));
  }
}

// ringChanges points out the tile, token or piece that this line moved. There is
// a group in the picture for each of its parts.
function ringChanges(svg, parts, earlier) {
  const [largest, most, gap] = [150, 4, 5];
  for (const ring of all(".ring", svg)) ring.remove();
  const rings = [];
  const changed = [...svg.children].filter((_, i) => !earlier.has(parts[i]));
  for (const group of changed) {
    const { x, y, width, height } = group.getBBox();
    const place = group.getAttribute("transform") ?? "";
    const twice = (ring) => ring.getAttribute("transform") === place && ring.width.baseVal.value > largest / 2;
    if (width === 0 || Math.max(width, height) > largest || rings.some(twice)) continue;
    const ring = document.createElementNS(svg.namespaceURI, "rect");
    const shape = { class: "ring", transform: place, x: x - gap, y: y - gap, width: width + 2 * gap, height: height + 2 * gap, rx: Math.min(width, height) / 2 + gap };
    for (const [name, value] of Object.entries(shape)) ring.setAttribute(name, value);
    rings.push(ring);
  }
  if (rings.length <= most) svg.append(...rings);
}

function setUpPictures() {
  const sizes = [1, 1.5, 2.25, 3.5];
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
  for (const button of all("#tools [value]")) button.onclick = () => document.getElementById(button.value).scrollIntoView();
  pane.onpointermove = (event) => {
    if (event.pointerType === "mouse" && event.buttons === 1 && event.target.closest("figure")) pane.scrollBy(-event.movementX, -event.movementY);
  };
}

