package draw

// handle tells a page what an element shows. It becomes an attribute such as
// data-hex="E11", which a picture that is saved as a file does not have.
type handle struct{ kind, id string }

// The kinds of handle. Pieces and the indicator have one so that a page can move them smoothly.
const (
	hexKind    = "hex"
	stopKind   = "stop"
	squareKind = "square"
	jobKind    = "job"
	pieceKind  = "piece"
	cellKind   = "cell"
	routeKind  = "route"
	closedKind = "closed"
)

// target is an unpainted outline that a page can find by its handle and point at.
type target struct {
	handle handle
	path   path
}

func (t target) moved(by point) mark { return target{t.handle, t.path.moved(by)} }
func (target) paint(Painter, point)  {}

func (t target) svg(w *svgWriter) {
	if w.forPage {
		w.WriteString("<path")
		w.handle(t.handle)
		w.path(t.path)
		w.pen(pen{})
	}
}

// stopTarget is a ring around a stop and all its slots.
func stopTarget(hex string, number int, at stopLayout) target {
	radius := max(at.radius, townRadius) + 4
	for _, slot := range at.slots {
		radius = max(radius, slot.minus(at.centre).length()+at.radius+4)
	}
	return target{handle{stopKind, hex + "/" + figure(number)}, boxAround(at.centre, 2*radius, 2*radius).rounded(radius)}
}
