package t1854

import (
	"scrip/events"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/parts"
	"scrip/projection/refusal"
	"scrip/variants"
)

const (
	forcedMergers = "forced"
	plusStack     = "plus"
)

var badMerger = refusal.NewRule("bad-merger", "In a merger window each local may ask each other once. If both owners agree, the two become a local public that is still free.")

// window is the state of a merger window.
type window struct {
	open bool
	// asked is, by local, the others that it has been paired with in this window.
	asked [variants.MaxCompanies]rail.CompanySet
	// finished is the locals that will ask nobody else.
	finished rail.CompanySet
	// from has proposed to to, who has yet to answer or has agreed.
	from, to       rail.CompanyIndex
	asking, agreed bool
}

func openWindow(g *rail.Game) {
	if g.Phase().Mergers != "" && len(parts.Minors(g)) > 1 {
		stateOf(g).window = window{open: true}
		g.Narrate("The locals may merge.")
	}
}

// proposer is the first local that still has another to ask, or nil.
func proposer(g *rail.Game) *rail.Company {
	w, open := &stateOf(g).window, parts.Minors(g)
	for _, c := range open {
		for _, other := range open {
			if other != c && !w.finished.Has(c) && !w.asked[c.Index].Has(other) {
				return c
			}
		}
	}
	return nil
}

// advanceWindow moves a window to its next decision: the last letter is no choice, and
// once all proposals are made, compulsory mergers pair the locals in order.
func advanceWindow(g *rail.Game) {
	for w := &stateOf(g).window; w.open; {
		switch left, letters := parts.Minors(g), freeLetters(g); {
		case w.agreed && len(letters) == 1:
			merge(g, letters[0])
		case w.agreed || w.asking || proposer(g) != nil:
			return
		case len(left) > 1 && g.Phase().Mergers == forcedMergers:
			g.Narrate("Locals %v and %v have to merge.", left[0], left[1])
			w.from, w.to, w.agreed = left[0].Index, left[1].Index, true
		default:
			w.open = false
		}
	}
}

func freeLetters(g *rail.Game) (free []*rail.Company) {
	for i := range g.Companies {
		if c := &g.Companies[i]; isPublic(c) && !c.Started {
			free = append(free, c)
		}
	}
	return free
}

// inWindow is an effect after which the window goes on.
func inWindow(g *rail.Game, change func(w *window)) (rail.Effect, rail.Refusal) {
	return func() {
		change(&stateOf(g).window)
		advanceWindow(g)
	}, nil
}

var proposeStep = &rail.Step{
	Name:      "merger",
	Task:      "propose a merger or pass",
	Exclusive: true,
	Waits:     func(g *rail.Game) bool { return stateOf(g).window.open },
	Actor:     func(g *rail.Game) rail.Actor { return proposer(g).Actor() },
	Handlers: []rail.Handler{rail.On(func(g *rail.Game, _ events.Seat, e *events.Merge) (rail.Effect, rail.Refusal) {
		c, other := proposer(g), g.Company(e.With)
		if e.Company != c.ID || other == nil || other == c || !isLocal(other) || !other.Floated || stateOf(g).window.asked[c.Index].Has(other) {
			return nil, g.Refuse(badMerger, "It is the turn of local %v, and %q is not a local that it may still ask.", c, e.With)
		}
		return inWindow(g, func(w *window) {
			g.Narrate("Local %v proposes to merge with %v.", c, other)
			w.asked[c.Index].Add(other)
			w.asked[other.Index].Add(c)
			w.from, w.to = c.Index, other.Index
			w.agreed = c.President == other.President
			w.asking = !w.agreed
		})
	})},
	Pass: func(g *rail.Game) (rail.Effect, rail.Refusal) {
		return inWindow(g, func(w *window) { w.finished.Add(proposer(g)) })
	},
	Offer: func(g *rail.Game, o *rail.Offers) {
		for _, other := range parts.Minors(g) {
			o.Add(&events.Merge{Company: proposer(g).ID, With: other.ID}, "ask %v's local %v", g.Player(other.President), other)
		}
	},
}

// pair is the local that has proposed, and the one that it has asked.
func pair(g *rail.Game) (from, to *rail.Company) {
	return &g.Companies[stateOf(g).window.from], &g.Companies[stateOf(g).window.to]
}

var answerStep = &rail.Step{
	Name:      "merger answer",
	Task:      "agree to the merger, or pass to decline",
	Exclusive: true,
	Waits:     func(g *rail.Game) bool { return stateOf(g).window.asking },
	Actor:     func(g *rail.Game) rail.Actor { return g.Companies[stateOf(g).window.to].Actor() },
	Handlers: []rail.Handler{rail.On(func(g *rail.Game, _ events.Seat, e *events.Merge) (rail.Effect, rail.Refusal) {
		from, to := pair(g)
		if e.Company != to.ID || e.With != from.ID {
			return nil, g.Refuse(badMerger, "Local %v has to answer the proposal of %v first.", to, from)
		}
		return inWindow(g, func(w *window) {
			g.Narrate("Local %v agrees.", to)
			w.asking, w.agreed = false, true
		})
	})},
	Pass: func(g *rail.Game) (rail.Effect, rail.Refusal) {
		return inWindow(g, func(w *window) { w.asking = false })
	},
	Offer: func(g *rail.Game, o *rail.Offers) {
		from, to := pair(g)
		o.Add(&events.Merge{Company: to.ID, With: from.ID}, "agree to merge with %v's local %v", g.Player(from.President), from)
	},
}

// merging is the two locals that have agreed, the lower number first.
func merging(g *rail.Game) (senior, junior *rail.Company) {
	w := &stateOf(g).window
	return &g.Companies[min(w.from, w.to)], &g.Companies[max(w.from, w.to)]
}

var formStep = &rail.Step{
	Name:      "form",
	Task:      "choose the letter of the new company",
	Exclusive: true,
	Waits:     func(g *rail.Game) bool { return stateOf(g).window.agreed },
	Actor: func(g *rail.Game) rail.Actor {
		senior, _ := merging(g)
		return rail.Actor{Seat: senior.President}
	},
	Handlers: []rail.Handler{rail.On(func(g *rail.Game, _ events.Seat, e *events.Form) (rail.Effect, rail.Refusal) {
		c := g.Company(e.Company)
		if c == nil || !isPublic(c) || c.Started {
			return nil, g.Refuse(badMerger, "%q is not a local public that is still free.", e.Company)
		}
		return inWindow(g, func(*window) { merge(g, c) })
	})},
	Offer: func(g *rail.Game, o *rail.Offers) {
		for _, c := range freeLetters(g) {
			o.Add(&events.Form{Company: c.ID}, "%s", c.Spec.Name)
		}
	},
}

// merge makes a local public of the two locals that have agreed.
func merge(g *rail.Game, c *rail.Company) {
	senior, junior := merging(g)
	stateOf(g).window.agreed = false
	cell := g.Chart.At(c.Spec.StartCell)
	g.Narrate("Locals %v and %v merge into %v, at %v, with %v. %v is president.",
		senior, junior, c, cell.Price, g.Treasury(senior)+g.Treasury(junior), g.Player(senior.President))
	c.Floated = true
	g.Start(c, cell)
	for i, local := range []*rail.Company{senior, junior} {
		g.Deliver(local.President, c, &c.Certs[i], "merger")
		trains := local.Trains
		local.Trains = nil // A local public cannot own them.
		parts.Absorb(g, c, local)
		for _, t := range trains {
			if t.Spec.Stack == plusStack {
				g.Narrate("The %v train of local %v leaves the game.", t, local)
				continue
			}
			g.Narrate("The %v train of local %v goes to the pool.", t, local)
			g.Depot.Discards = append(g.Depot.Discards, t)
		}
		g.ClearTokens(local)
		g.Close(local)
	}
	if len(parts.Minors(g)) > 0 {
		return
	}
	g.Narrate("The last locals have merged, so the tiles and tunnels of their map return to the supply.")
	for h := range g.Map.Hexes() {
		if g.Map.Hex(h).Map != "" {
			g.Board.Reset(h, true)
		}
	}
}
