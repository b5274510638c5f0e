package site

import (
	"fmt"

	"scrip/events"
)

// reader turns an action into its event. It notes where the pieces that the
// action names will be, taking it that the rules will allow the move.
type reader func(*table, *action, entity) (events.Event, error)

// form is a type of action as one kind of entity makes it.
type form struct {
	action string
	by     entityType
}

type readers map[form]reader

func (t *table) reader(a *action) (reader, error) {
	f := form{a.Type, a.EntityType}
	if f.by == byMinor && t.readers[f] == nil {
		f.by = byCompany
	}
	if read := t.readers[f]; read != nil {
		return read, nil
	}
	switch f {
	case form{"pass", byPlayer}, form{"pass", byCompany}, form{"pass", byPrivate}:
		return readPass, nil
	case form{"bid", byPlayer}:
		return readBid, nil
	case form{"par", byPlayer}:
		return readPar, nil
	case form{"buy_shares", byPlayer}, form{"buy_shares", byPrivate}:
		return readPurchase, nil
	case form{"sell_shares", byPlayer}:
		return readSale, nil
	case form{"sell_shares", byCompany}:
		return readIssue, nil
	case form{"buy_shares", byCompany}:
		return readRedeem, nil
	case form{"assign", byPrivate}:
		return readMarker, nil
	case form{"buy_company", byPlayer}, form{"buy_company", byCompany}:
		return readBuyPrivate, nil
	case form{"lay_tile", byCompany}, form{"lay_tile", byPrivate}:
		return readLay, nil
	case form{"place_token", byCompany}, form{"place_token", byPrivate}:
		return readToken, nil
	case form{"run_routes", byCompany}:
		return readRun, nil
	case form{"dividend", byCompany}:
		return readDividend, nil
	case form{"buy_train", byCompany}, form{"buy_train", byPrivate}:
		return readBuyTrain, nil
	case form{"discard_train", byCompany}:
		return readDiscard, nil
	case form{"bankrupt", byCompany}:
		return readBankrupt, nil
	case form{"end_game", byPlayer}, form{"end_game", byCompany}, form{"end_game", byPrivate}:
		return readEndGame, nil
	}
	return nil, misfit("%s has no action %.40q by an entity of type %.40q.", t.log.Header().Title, a.Type, a.EntityType)
}

// action is the reverse of a reader: what the site would record for a move now.
func (t *table) action(by events.Seat, e events.Event) (a *action, err error) {
	if t.write != nil {
		a, err = t.write(t, e)
	}
	if a == nil && err == nil {
		a, err = t.commonAction(by, e)
	}
	if err == nil && a.EntityType == "" {
		a.Entity, a.EntityType = t.players[by], byPlayer
	}
	if err == nil && a.EntityType == byCompany {
		a.EntityType = t.typeOf(events.Company(a.Entity.text))
	}
	return a, err
}

func (t *table) commonAction(by events.Seat, e events.Event) (*action, error) {
	switch e := e.(type) {
	case *events.Pass:
		return action{Type: "pass"}.by(e.Company, e.Private), nil
	case *events.Bid:
		return &action{Type: "bid", Company: e.Private, Price: &e.Price}, nil
	case *events.Par:
		return &action{Type: "par", Corporation: e.Company, SharePrice: t.parCell(e.Price)}, nil
	case *events.BuyShare:
		return t.writePurchase(e.Company, e.From), nil
	case *events.Exchange:
		return t.writePurchase(t.exchangedFor(e.Private), e.From).by("", e.Private), nil
	case *events.SellShares:
		return t.writeSale(e.Company, holder{seat: by}, e.Percent, e.Double), nil
	case *events.Issue:
		return t.writeSale(e.Company, holder{place: events.Treasury}, e.Percent, false).by(e.Company, ""), nil
	case *events.Redeem:
		return t.writeRedeem(e), nil
	case *events.Marker:
		return action{Type: "assign", Target: string(e.Hex), TargetType: "hex"}.by("", e.Private), nil
	case *events.BuyPrivate:
		return action{Type: "buy_company", Company: e.Private, Price: &e.Price}.by(e.Company, ""), nil
	case *events.Lay:
		return action{Type: "lay_tile", Hex: e.Hex, Tile: t.freeTile(e.Tile), Rotation: &e.Rotation}.by(e.Company, e.Private), nil
	case *events.Token:
		return action{Type: "place_token", City: t.cityID(e.Hex, e.City), Slot: new(0)}.by(e.Company, e.Private), nil
	case *events.Run:
		return t.writeRun(e)
	case *events.Payout:
		return action{Type: "dividend", Kind: "payout"}.by(e.Company, ""), nil
	case *events.PayHalf:
		return action{Type: "dividend", Kind: "half"}.by(e.Company, ""), nil
	case *events.Withhold:
		return action{Type: "dividend", Kind: "withhold"}.by(e.Company, ""), nil
	case *events.BuyTrain:
		return t.writeBuyTrain(e), nil
	case *events.Discard:
		return action{Type: "discard_train", Train: t.trainID(e.Company, e.Train, nil)}.by(e.Company, ""), nil
	case *events.Bankrupt:
		return action{Type: "bankrupt"}.by(e.Company, ""), nil
	case *events.EndGame:
		return &action{Type: "end_game"}, nil
	case *events.Note:
		return &action{Type: "message", Message: e.Text}, nil
	}
	return nil, misfit("The site has no action for it.")
}

// need reads a field that an action cannot do without.
func need[T any](name string, field *T) (value T, err error) {
	if field == nil {
		return value, misfit("It has no %q.", name)
	}
	return *field, nil
}

func readPass(_ *table, _ *action, who entity) (events.Event, error) {
	return &events.Pass{Company: who.company, Private: who.private}, nil
}

func readBid(_ *table, a *action, _ entity) (events.Event, error) {
	price, err := need("price", a.Price)
	return &events.Bid{Private: a.Company, Price: price}, err
}

func readPar(t *table, a *action, _ entity) (events.Event, error) {
	var price events.Money
	if _, err := fmt.Sscanf(a.SharePrice.text, "%d,", &price); err != nil || t.parCell(price) != a.SharePrice {
		return nil, misfit("%.40q is not a par cell.", a.SharePrice.text)
	}
	return &events.Par{Company: a.Corporation, Price: price}, nil
}

// parCell is the site's name for the par cell of a price.
func (t *table) parCell(price events.Money) scalar {
	// The components were validated, so their chart can be read.
	grid, _ := t.parts.Chart.Grid()
	for _, par := range t.parts.Chart.Par {
		if row, column := par.Cell[0], par.Cell[1]; grid[row][column].Price == price {
			return word(fmt.Sprintf("%d,%d,%d", price, row, column))
		}
	}
	return number(price)
}

func readBuyPrivate(_ *table, a *action, who entity) (events.Event, error) {
	price, err := need("price", a.Price)
	return &events.BuyPrivate{Company: who.company, Private: a.Company, Price: price}, err
}

func readDividend(_ *table, a *action, who entity) (events.Event, error) {
	switch a.Kind {
	case "payout":
		return &events.Payout{Company: who.company}, nil
	case "half":
		return &events.PayHalf{Company: who.company}, nil
	case "withhold":
		return &events.Withhold{Company: who.company}, nil
	}
	return nil, misfit("A dividend is a payout, a half or a withhold, not %.40q.", a.Kind)
}

func readBankrupt(_ *table, _ *action, who entity) (events.Event, error) {
	return &events.Bankrupt{Company: who.company}, nil
}

func readEndGame(*table, *action, entity) (events.Event, error) { return &events.EndGame{}, nil }
