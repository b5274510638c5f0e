// The board and the stock chart.

const pictured = {};

function showPictures() {
  for (const region of ["board", "chart"]) {
    const pieces = scene(region, line);
    if (pictured[region] !== pieces) document.getElementById(region).innerHTML = markup(pieces);
    pictured[region] = pieces;
  }
}

function setUpZoom() {
  const sizes = [1, 1.5, 2.25, 3.5];
  const pane = $("#pictures");
  let level = 0;
  const zoom = (by) => {
    const growth = sizes[level + by] / sizes[level];
    const [x, y] = [pane.scrollLeft + pane.clientWidth / 2, pane.scrollTop + Math.min(pane.clientHeight, $("#board").clientHeight) / 2];
    level += by;
    pane.style.setProperty("--zoom", sizes[level]);
    pane.scrollTo(x * growth - pane.clientWidth / 2, y * growth - Math.min(pane.clientHeight, $("#board").clientHeight) / 2);
    $("#zoom-out").disabled = level === 0;
    $("#zoom-in").disabled = level === sizes.length - 1;
  };
  $("#zoom-in").onclick = () => zoom(1);
  $("#zoom-out").onclick = () => zoom(-1);
  pane.onpointermove = (event) => {
    if (event.pointerType === "mouse" && event.buttons === 1 && event.target.closest("figure")) pane.scrollBy(-event.movementX, -event.movementY);
  };
}

