package moves

import (
	"cmp"

	"scrip/commands/internal/words"
	"scrip/events"
)

var _ = declareRail(words.Usage{
	Name: "buy-token", Syntax: "HEX PRICE [from COMPANY]",
	Summary:  "buy another company's station",
	Examples: []string{"buy-token H8 50 from SFA"},
}, parseBuyToken)

func parseBuyToken(t *railInput) (events.Event, error) {
	seller := t.clause("from")
	if err := t.Counted(t.args, 2, 2); err != nil {
		return nil, err
	}
	hex, err := HexNamed(t.rail, t.args[0])
	price, _, notPrice := t.price(1)
	if err := cmp.Or(err, notPrice); err != nil {
		return nil, err
	}
	e := &events.BuyToken{Company: t.status.Operating, Hex: hex, Price: price}
	if seller != "" {
		e.Seller, err = CompanyNamed(t.game, seller)
		return e, err
	}
	found := legal(t, func(e *events.BuyToken) bool { return e.Hex == hex })
	if len(found) != 1 {
		return nil, words.Errorf("Say whose station it is, with from COMPANY.").Try("moves buy-token")
	}
	e.Seller = found[0].Seller
	return e, nil
}
