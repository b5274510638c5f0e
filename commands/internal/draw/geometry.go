package draw

import "math"

// point has x to the right and y down.
type point struct{ x, y float64 }

// degrees run clockwise from the east.
type degrees float64

func polar(radius float64, angle degrees) point {
	sin, cos := math.Sincos(float64(angle) * math.Pi / 180)
	return point{radius * cos, radius * sin}
}

func (p point) plus(q point) point              { return point{p.x + q.x, p.y + q.y} }
func (p point) minus(q point) point             { return point{p.x - q.x, p.y - q.y} }
func (p point) times(f float64) point           { return point{p.x * f, p.y * f} }
func (p point) length() float64                 { return math.Sqrt(p.x*p.x + p.y*p.y) }
func (p point) toward(q point, t float64) point { return p.plus(q.minus(p).times(t)) }

// turned is p after a quarter turn clockwise.
func (p point) turned() point { return point{-p.y, p.x} }

// unit is p at length 1, or the east if p has no direction.
func (p point) unit() point {
	if length := p.length(); length > 1e-6 {
		return p.times(1 / length)
	}
	return point{1, 0}
}

// box is an upright rectangle.
type box struct{ min, max point }

func boxAround(centre point, width, height float64) box {
	half := point{width / 2, height / 2}
	return box{centre.minus(half), centre.plus(half)}
}

func boxFrom(corner point, width, height float64) box {
	return box{corner, corner.plus(point{width, height})}
}

func (b box) centre() point { return b.min.toward(b.max, 0.5) }

func (b box) union(c box) box {
	return box{point{min(b.min.x, c.min.x), min(b.min.y, c.min.y)}, point{max(b.max.x, c.max.x), max(b.max.y, c.max.y)}}
}

func (b box) path() path {
	return polygon(b.min, point{b.max.x, b.min.y}, b.max, point{b.min.x, b.max.y})
}

// rounded is the box with its corners cut to a radius.
func (b box) rounded(radius float64) path {
	corners := [4]point{b.min, {b.max.x, b.min.y}, b.max, {b.min.x, b.max.y}}
	p := make(path, 0, 9)
	along := point{0, -radius}
	for _, corner := range corners {
		from, to := corner.minus(along), corner.plus(along.turned())
		p = append(p, step{op: lineTo, to: from}, step{curveTo, from.toward(corner, 0.55), to.toward(corner, 0.55), to})
		along = along.turned()
	}
	p[0].op = moveTo
	return append(p, step{op: closePath})
}

// curve is a cubic Bézier curve.
type curve [4]point

func straight(from, to point) curve {
	return curve{from, from.toward(to, 1.0/3), from.toward(to, 2.0/3), to}
}

// upTo is the curve from its start to t, which is 1 at its end.
func (c curve) upTo(t float64) curve {
	a, b, d := c[0].toward(c[1], t), c[1].toward(c[2], t), c[2].toward(c[3], t)
	e := a.toward(b, t)
	return curve{c[0], a, e, e.toward(b.toward(d, t), t)}
}

func (c curve) at(t float64) point { return c.upTo(t)[3] }
func (c curve) reversed() curve    { return curve{c[3], c[2], c[1], c[0]} }

func (c curve) moved(by point) curve {
	return curve{c[0].plus(by), c[1].plus(by), c[2].plus(by), c[3].plus(by)}
}

func (c curve) path() path {
	if c == straight(c[0], c[3]) {
		return line(c[0], c[3])
	}
	return path{{op: moveTo, to: c[0]}, {curveTo, c[1], c[2], c[3]}}
}

// path is lines and curves, as in SVG.
type path []step

type step struct {
	op operation
	// c1 and c2 steer a curve.
	c1, c2, to point
}

// operation is a step's letter in SVG.
type operation byte

const (
	moveTo    operation = 'M'
	lineTo    operation = 'L'
	curveTo   operation = 'C'
	closePath operation = 'Z'
)

func (p path) moved(by point) path {
	shifted := make(path, len(p))
	for i, s := range p {
		shifted[i] = step{s.op, s.c1.plus(by), s.c2.plus(by), s.to.plus(by)}
	}
	return shifted
}

func line(points ...point) path {
	p := make(path, len(points), len(points)+1)
	for i, to := range points {
		p[i] = step{op: lineTo, to: to}
	}
	p[0].op = moveTo
	return p
}

func polygon(points ...point) path { return append(line(points...), step{op: closePath}) }

// arrowhead is a triangle with its tip at a point, of the length and direction of along.
func arrowhead(tip, along point, width float64) path {
	base, side := tip.minus(along), along.unit().turned().times(width/2)
	return polygon(tip, base.plus(side), base.minus(side))
}

// hexagon has its first corner at an angle from its centre.
func hexagon(centre point, side float64, first degrees) path {
	var corners [6]point
	for i := range corners {
		corners[i] = centre.plus(polar(side, first+60*degrees(i)))
	}
	return polygon(corners[:]...)
}
