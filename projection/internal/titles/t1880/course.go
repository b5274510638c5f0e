package t1880

import (
	"cmp"
	"slices"

	"scrip/events/prose"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/parts"
	"scrip/projection/view"
	"scrip/variants"
)

// longestWait is the most operating rounds between two stock rounds. While a company
// holds the train marker no game comes near it, and without it one might never end.
const longestWait = 20

func addCourse(r *rail.Rules) {
	r.NextRound, r.Precedence = nextRound, precedence
	r.On.RoundOpened.Add(func(g *rail.Game) {
		if g.Round == view.OperatingRound {
			stateOf(g).Interrupted, g.Op.Of = false, 0
		}
	})
	r.On.OrderFixed.Add(parts.PlaceHomes)
	r.On.Resumed.Add(resume, parts.PlaceHomes)
	r.On.TurnOpened.Add(func(g *rail.Game, _ *rail.Company) {
		s := stateOf(g)
		s.BoughtNew, s.DeclinedPermit = false, false
	})
	r.On.TurnEnded.Add(countDown)
}

func nextRound(g *rail.Game) {
	switch {
	case g.Round == view.AuctionRound:
		g.Begin(rail.StockRound)
	case g.Round == view.StockRound:
		g.OpenSet(0)
	case g.Op.Number < longestWait:
		g.Begin(rail.OperatingRound)
	case !g.EndIfDue():
		g.Number++
		g.Begin(rail.StockRound)
	}
}

// precedence puts the investors first, and then the companies by par price and slot.
func precedence(g *rail.Game, a, b *rail.Company) int {
	if a.IsMinor() != b.IsMinor() {
		return cmp.Compare(len(a.Certs), len(b.Certs))
	}
	if a.Par != b.Par {
		return cmp.Compare(b.Par, a.Par)
	}
	return cmp.Or(cmp.Compare(charterOf(g, a).Slot, charterOf(g, b).Slot), cmp.Compare(a.Index, b.Index))
}

// resume counts the rest of an interrupted round as the first after the stock round,
// and gives a turn to each new company whose slot has yet to come.
func resume(g *rail.Game) {
	g.Op.Number = 1
	g.Narrate("The operating round goes on, as round %d.1, with %v.", g.Number, g.Operating())
	toCome := func(c *rail.Company) bool { return precedence(g, c, g.Operating()) > 0 }
	if was := g.Op.Queue; g.Past(trainsName) {
		// By a flaw of 18xx.games the turn is over, and the next had already been settled.
		toCome = func(c *rail.Company) bool { return len(was) > 0 && precedence(g, c, &g.Companies[was[0]]) >= 0 }
	}
	var queue []rail.CompanyIndex
	for _, c := range started(g) {
		if c.Floated && toCome(c) {
			queue = append(queue, c.Index)
		}
	}
	g.Op.Queue = queue
}

const trainsName rail.StepName = "trains"

// markerHolder is the company that holds the train marker, or nil.
func markerHolder(g *rail.Game) *rail.Company {
	if i := slices.IndexFunc(g.Companies, func(c rail.Company) bool { return stateOf(g).Marker.Has(&c) }); i >= 0 {
		return &g.Companies[i]
	}
	return nil
}

func giveMarker(g *rail.Game, c *rail.Company) {
	s := stateOf(g)
	s.Marker = 0
	s.Marker.Add(c)
}

// takeMarker follows a company's purchase of a new train.
func takeMarker(g *rail.Game, c *rail.Company) {
	s := stateOf(g)
	if s.BoughtNew = true; s.TurnsLeft == 0 && !s.Marker.Has(c) {
		g.Narrate("%v takes the train marker.", c)
		giveMarker(g, c)
	}
}

func lastTrain(g *rail.Game) *rail.Train { return g.Train(tablesOf(g).course.LastTrain) }

// unsold is the type of train that leaves the game if the operating company closes its trains step now, or nil.
func unsold(g *rail.Game) *rail.Train {
	if s := stateOf(g); !s.Marker.Has(g.Operating()) || s.BoughtNew || s.Interrupted {
		return nil
	}
	t := nextTrain(g)
	if t == nil || g.Depot.Left[t.Card] == variants.Unlimited || t.Card > lastTrain(g).Card && g.Depot.Left[t.Card] < t.Spec.Count {
		return nil
	}
	return t
}

// removeUnsold removes a type of train that nobody has bought for a whole round, and reports whether it did.
func removeUnsold(g *rail.Game) bool {
	t := unsold(g)
	if t == nil {
		return false
	}
	g.Narrate("No new train has been bought since %v took the train marker, so the bank's %v trains leave the game.", g.Operating(), t)
	for left := &g.Depot.Left[t.Card]; *left > 1 || *left == 1 && len(giftTakers(g)) == 0; {
		g.TakeCard(t.Card)
	}
	g.Op.Turn.EndsDone = true
	afterDeparture(g, t)
	return true
}

// afterDeparture follows new trains that have left the bank in any way. The last of a type brings a stock round.
func afterDeparture(g *rail.Game, t *rail.Train) {
	forfeitGift(g, t)
	if g.Depot.Left[t.Card] != 0 || t.Card > lastTrain(g).Card {
		return
	}
	g.Narrate("The bank has no more %v trains.", t)
	if g.EndIfDue() {
		return
	}
	s := stateOf(g)
	if t.Card == lastTrain(g).Card {
		giveMarker(g, g.Operating())
		s.TurnsLeft = tablesOf(g).course.FinalTurns + 1
		g.Narrate("The game will end when %v has had %s after this one.", g.Operating(), prose.Count(s.TurnsLeft-1, "more turn"))
	}
	s.Interrupted = true
	g.Number++
	g.InterruptNext(rail.StockRound)
}

func countDown(g *rail.Game, c *rail.Company) {
	if s := stateOf(g); s.TurnsLeft > 0 && s.Marker.Has(c) {
		if s.TurnsLeft--; s.TurnsLeft == 0 {
			g.EndNow("the holder of the train marker had its last turn")
		}
	}
}
