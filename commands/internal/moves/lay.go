package moves

import (
	"cmp"
	"slices"
	"strings"

	"scrip/commands/internal/words"
	"scrip/events"
	"scrip/events/prose"
	"scrip/projection/view"
)

var _ = declareRail(words.Usage{
	Name: "lay", Syntax: "HEX TILE [ROTATION] [with PRIVATE]",
	Summary: "lay or upgrade a tile",
	About: `ROTATION is 0 to 5, clockwise, and may be left out if only one is legal.
"hex H10" lists the tiles and rotations for a hex, and where their exits lead.`,
	Examples: []string{"lay H14 9 1", "lay B20 58 2 with CS"},
}, parseLay)

var _ = declareRail(words.Usage{
	Name: "token", Syntax: "HEX [CITY]",
	Summary:  "place a token, or choose a home",
	About:    "CITY numbers the stops of a hex from 0, and is needed only where there is a choice.",
	Examples: []string{"token H10", "token E11 1"},
}, parseToken)

var _ = declareRail(words.Usage{
	Name: "buy-token", Syntax: "HEX PRICE [from COMPANY]",
	Summary:  "buy another company's station (1849 option)",
	Examples: []string{"buy-token H8 50 from SFA"},
}, parseBuyToken)

var _ = declareRail(words.Usage{
	Name: "marker", Syntax: "[HEX]",
	Summary:  "place a private's bonus marker (1849, 1854)",
	Examples: []string{"marker L14"},
}, parseMarker)

var _ = declareRail(words.Usage{
	Name: "use", Syntax: "PRIVATE",
	Summary:  "close SMS, to build on the coast (1849)",
	Examples: []string{"use SMS"},
}, func(t *railInput) (events.Event, error) {
	if err := t.Counted(t.args, 1, 1); err != nil {
		return nil, err
	}
	id, err := t.private(t.args[0])
	return &events.Use{Company: t.status.Operating, Private: id}, err
})

func parseLay(t *railInput) (events.Event, error) {
	power, err := t.power()
	if err != nil {
		return nil, err
	}
	// A private that the game waits for is used by whoever is next, who need not own it.
	awaited := t.rail.Waiting().Private
	lay := &events.Lay{Private: cmp.Or(power, awaited)}
	if lay.Private == "" {
		lay.Company = t.status.Operating
	} else if lay.Private != awaited {
		t.madeBy(t.rail.UserOf(lay.Private))
	}
	lay.Hex, lay.Tile, lay.Rotation, err = t.piece()
	return lay, err
}

// piece reads HEX TILE [ROTATION], which may also be typed HEX TILE/ROTATION.
func (t *railInput) piece() (hex events.Hex, tile events.Tile, rotation events.Rotation, err error) {
	args := strings.Fields(strings.ReplaceAll(strings.Join(t.args, " "), "/", " "))
	if err = t.Counted(args, 1, 3); err != nil {
		return hex, tile, rotation, err
	}
	if hex, err = HexNamed(t.rail, args[0]); err != nil {
		return hex, tile, rotation, err
	}
	look := "hex " + string(hex)
	if len(args) == 1 {
		return hex, tile, rotation, words.Errorf("Name the tile, and its rotation.").Try(look)
	}
	if tile, err = words.Exact("tile", strings.TrimPrefix(args[1], "#"), t.rail.Names().Tiles); err != nil {
		return hex, tile, rotation, words.WithHint(err, look)
	}
	if len(args) == 3 {
		rotation, err = words.Number[events.Rotation]("a rotation", args[2])
		return hex, tile, rotation, err
	}
	shown, err := t.rail.Hex(hex)
	var fits []string
	for _, lay := range shown.Lays {
		if lay.Tile == tile && !slices.Contains(fits, prose.Grouped(lay.Rotation)) {
			rotation, fits = lay.Rotation, append(fits, prose.Grouped(lay.Rotation))
		}
	}
	if len(fits) > 1 {
		err = words.Errorf("Tile %s can lie on %s in rotation %s: say which.", tile, hex, prose.List(fits, "or")).Try(look)
	}
	return hex, tile, rotation, err
}

func parseToken(t *railInput) (events.Event, error) {
	if err := t.Counted(t.args, 1, 2); err != nil {
		return nil, err
	}
	hex, err := HexNamed(t.rail, t.args[0])
	if err != nil {
		return nil, err
	}
	waiting := t.rail.Waiting()
	token := &events.Token{Private: waiting.Private, Hex: hex}
	if token.Private == "" {
		token.Company = cmp.Or(waiting.Company, t.status.Operating)
	}
	if len(t.args) == 2 {
		token.City, err = words.Number[int]("a city's number", t.args[1])
		return token, err
	}
	token.City = max(0, slices.IndexFunc(t.rail.OnHex(hex).Stops, func(s view.Stop) bool { return s.Kind == "city" }))
	switch found := legal(t, func(e *events.Token) bool { return e.Hex == hex }); len(found) {
	case 0:
		return token, nil
	case 1:
		return found[0], nil
	}
	return nil, words.Errorf("%s has several cities that would do: add the number of one.", hex).Try("hex " + string(hex))
}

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

func parseMarker(t *railInput) (events.Event, error) {
	if err := t.Counted(t.args, 0, 1); err != nil {
		return nil, err
	}
	marker := &events.Marker{Company: t.status.Operating, Private: t.rail.Names().Marker}
	if len(t.args) == 1 {
		var err error
		marker.Hex, err = HexNamed(t.rail, t.args[0])
		return marker, err
	}
	switch found := legal(t, func(*events.Marker) bool { return true }); len(found) {
	case 0:
		return marker, nil
	case 1:
		return found[0], nil
	}
	return nil, words.Errorf("Name the hex for the marker.").Try("moves marker")
}
