package site

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"scrip/events"
	"scrip/variants"
)

// train is a train card, with the face that it was bought as.
type train struct {
	id   string
	face events.Train
	// owner is empty for a discarded train.
	owner events.Company
}

// nextTrain is the id of the bank's next card with some face.
func (t *table) nextTrain(face events.Train) string {
	card, taken := t.rail.Card(face)
	for _, id := range t.lent {
		if strings.HasPrefix(id, string(card)+"-") {
			taken++
		}
	}
	return fmt.Sprintf("%s-%d", card, taken)
}

// dropGoneTrains forgets the trains that have rusted, or closed with their company.
func (t *table) dropGoneTrains() {
	t.trains = slices.DeleteFunc(t.trains, func(x train) bool { return x.owner != "" && !t.rail.Owns(x.owner, x.face) })
}

// ownTrain finds a train that a company has to own.
func (t *table) ownTrain(company events.Company, id string) (train, error) {
	i := slices.IndexFunc(t.trains, func(x train) bool { return x.id == id && x.owner == company })
	if i < 0 {
		return train{}, misfit("%s does not own train %.40q.", company, id)
	}
	return t.trains[i], nil
}

// trainID names the train that an owner has had longest, of some face and not yet used.
func (t *table) trainID(owner events.Company, face events.Train, used []string) string {
	for _, x := range t.trains {
		if x.owner == owner && x.face == face && !slices.Contains(used, x.id) {
			return x.id
		}
	}
	return ""
}

func (t *table) moveTrain(moved train, to events.Company) {
	moved.owner = to
	t.trains = append(slices.DeleteFunc(t.trains, func(x train) bool { return x.id == moved.id }), moved)
}

// noteFreeTrain finds a train that a company has got with a private. The site
// numbers it after the bank's own.
func (t *table) noteFreeTrain(company events.Company) {
	for _, c := range t.log.Status().Companies {
		var known []string
		for _, face := range c.Trains {
			id := t.trainID(c.ID, face, known)
			if i := slices.IndexFunc(t.parts.Trains, func(card variants.Train) bool { return card.ID == face }); c.ID == company && id == "" && i >= 0 {
				id = fmt.Sprintf("%s-%d", face, t.parts.Trains[i].Count)
				t.free = append(t.free, id)
				t.moveTrain(train{id: id, face: face}, company)
			}
			known = append(known, id)
		}
	}
}

// findTrain sets the train of a purchase, and where it comes from.
func (t *table) findTrain(a *action, buy *events.BuyTrain) error {
	card, _, _ := strings.Cut(a.Train, "-")
	if len(t.lent) > 0 && a.Train == t.lent[0] {
		buy.Train, t.lent = events.Train(card), t.lent[1:]
		return nil
	}
	if a.Train == t.nextTrain(events.Train(card)) {
		if buy.Train = cmp.Or(a.Variant, events.Train(card)); t.nextTrain(buy.Train) != a.Train {
			return misfit("Train %s has no face %.40q.", a.Train, a.Variant)
		}
		return nil
	}
	i := slices.IndexFunc(t.trains, func(x train) bool { return x.id == a.Train })
	if i < 0 {
		return misfit("Train %.40q is neither in play nor the bank's next of its kind.", a.Train)
	}
	found := t.trains[i]
	buy.Train, buy.Seller, buy.Discarded = found.face, found.owner, found.owner == ""
	switch first := t.trainID("", found.face, nil); {
	case slices.Contains(t.free, found.id):
		return misfit("Train %s came with a private, and cannot be sold.", found.id)
	case a.Variant != "" && a.Variant != found.face:
		return misfit("Train %s is a %s, not a %.40s.", found.id, found.face, a.Variant)
	case buy.Discarded && first != found.id:
		return misfit("Train %s was discarded before %s, and is sold first.", first, found.id)
	}
	return nil
}

func readBuyTrain(t *table, a *action, who entity) (_ events.Event, err error) {
	t.dropGoneTrains()
	buy := &events.BuyTrain{Company: cmp.Or(who.company, t.rail.Waiting().Operating), Private: who.private}
	if buy.Price, err = need("price", a.Price); err != nil {
		return nil, err
	}
	if err := t.findTrain(a, buy); err != nil {
		return nil, err
	}
	if a.Exchange != "" {
		old, err := t.ownTrain(buy.Company, a.Exchange)
		if err != nil {
			return nil, err
		}
		buy.TradeIn = old.face
		t.moveTrain(old, "")
	}
	t.moveTrain(train{id: a.Train, face: buy.Train}, buy.Company)
	return buy, nil
}

// undoFailedDeal gives a train back to its seller if the loans that the buyer
// needed for it have closed the buyer first.
func (t *table) undoFailedDeal(buy *events.BuyTrain) {
	if buy.Seller != "" && !t.rail.Owns(buy.Company, buy.Train) {
		t.trains[len(t.trains)-1].owner = buy.Seller
	}
}

func (t *table) writeBuyTrain(e *events.BuyTrain) *action {
	a := action{Type: "buy_train", Train: t.nextTrain(e.Train), Price: &e.Price}
	if e.Seller != "" || e.Discarded {
		a.Train = t.trainID(e.Seller, e.Train, t.free)
	}
	if e.Seller == "" {
		a.Variant = e.Train
	}
	if e.TradeIn != "" {
		a.Exchange = t.trainID(e.Company, e.TradeIn, nil)
	}
	return a.by(e.Company, e.Private)
}

func readDiscard(t *table, a *action, who entity) (events.Event, error) {
	old, err := t.ownTrain(who.company, a.Train)
	if err != nil {
		return nil, err
	}
	t.moveTrain(old, "")
	return &events.Discard{Company: who.company, Train: old.face}, nil
}
