package site

import (
	"fmt"
	"maps"
	"slices"

	"scrip/events"
	"scrip/projection/view"
)

// pieces18EU follows the pieces of 18EU that the common actions do not.
type pieces18EU struct {
	// lifted lists the copies of tiles that have come back from the map, the latest last.
	lifted []string
}

func actions18EU() ownActions {
	p := &pieces18EU{}
	return ownActions{
		readers: readers{
			{"bid", byPlayer}:        readMinorBid,
			{"buy_shares", byMinor}:  readMinorExchange,
			{"buy_train", byCompany}: readAnyDiscard,
			{"lay_tile", byCompany}:  p.readLay,
		},
		write:     p.write,
		automatic: followTrains18EU,
	}
}

func (p *pieces18EU) write(t *table, e events.Event) (*action, error) {
	switch e := e.(type) {
	case *events.Bid:
		return &action{Type: "bid", Minor: word(e.Private), Price: &e.Price}, nil
	case *events.Exchange:
		return t.writePurchase(e.For, e.From).by(e.Minor, ""), nil
	case *events.Lay:
		return action{Type: "lay_tile", Hex: e.Hex, Tile: p.nextCopy(t, e.Tile), Rotation: &e.Rotation}.by(e.Company, ""), nil
	case *events.Token:
		return action{Type: "place_token", City: t.cityID(e.Hex, e.City), Slot: new(0), Tokener: e.Company}.by(e.Company, ""), nil
	}
	return nil, nil
}

func readMinorBid(_ *table, a *action, _ entity) (events.Event, error) {
	price, err := need("price", a.Price)
	return &events.Bid{Private: events.Private(a.Minor.text), Price: price}, err
}

// readMinorExchange takes only the corporation and the place from the certificate that is
// named, since the site hands over the first one there.
func readMinorExchange(t *table, a *action, who entity) (events.Event, error) {
	numbers := maps.Clone(t.numbers)
	c, err := t.bought(a)
	if t.numbers = numbers; err != nil {
		return nil, err
	}
	for _, x := range slices.Clone(t.trains) {
		if x.owner == who.company && c.Place == events.Treasury {
			t.moveTrain(x, c.company)
		}
	}
	return &events.Exchange{Minor: who.company, For: c.company, From: c.Place}, nil
}

// readAnyDiscard lets a purchase name any discarded train. Several may be discarded
// at once in 18EU, and no action records their order.
func readAnyDiscard(t *table, a *action, who entity) (events.Event, error) {
	if i := slices.IndexFunc(t.trains, func(x train) bool { return x.id == a.Train && x.owner == "" }); i > 0 {
		t.trains = slices.Concat(t.trains[i:i+1], t.trains[:i], t.trains[i+1:])
	}
	return readBuyTrain(t, a, who)
}

// followTrains18EU numbers the minors' first trains, and follows those that a move has
// sent elsewhere. The site records no action for that.
func followTrains18EU(t *table, before view.Waiting) []action {
	switch {
	case before.Step == "auction" && t.rail.Waiting().Step != "auction":
		for i, minor := range t.log.Status().Companies {
			t.moveTrain(train{id: fmt.Sprintf("%s-%d", minor.Trains[0], i), face: minor.Trains[0]}, minor.ID)
		}
	case before.Step == "trains" || before.Operating == "":
		t.followTrains()
	}
	return nil
}

func (p *pieces18EU) readLay(t *table, a *action, who entity) (events.Event, error) {
	if lifted := t.tiles[a.Hex]; lifted != "" {
		p.lifted = append(slices.DeleteFunc(p.lifted, func(id string) bool { return id == lifted }), lifted)
	}
	return readLay(t, a, who)
}

// nextCopy is the one that the site's screens would take: an unused one, or else the one
// that came back first. It matters, because the site writes the cost of a mountain on the copy.
func (p *pieces18EU) nextCopy(t *table, name events.Tile) string {
	supply := t.supply(name)
	slices.SortStableFunc(supply, func(a, b string) int { return slices.Index(p.lifted, a) - slices.Index(p.lifted, b) })
	return append(supply, string(name))[0]
}
