// The cursor and the legends of the charts.

function showCharts() {
  all("#charts figure").forEach((figure, i) => {
    for (const end of ["x1", "x2"]) figure.querySelector(".cursor").setAttribute(end, `${(100 * (line - 0.5)) / entries.length}%`);
    all("figcaption b", figure).forEach((label, c) => {
      label.textContent = film.charts[i].curves[c].readings.findLast((reading) => reading.from <= line)?.text ?? "";
    });
  });
}

function setUpCharts() {
  for (const figure of all("#charts figure")) {
    const [plot, curves, names] = [figure.querySelector(".plot"), all("path", figure), all("button", figure)];
    const seek = (event) => {
      const box = plot.getBoundingClientRect();
      go(Math.ceil((entries.length * (event.clientX - box.left)) / box.width));
    };
    plot.onclick = seek;
    plot.onpointermove = (event) => event.buttons === 1 && seek(event);
    names.forEach((name, c) => {
      name.onclick = () => name.setAttribute("aria-pressed", curves[c].classList.toggle("picked"));
    });
  }
}

