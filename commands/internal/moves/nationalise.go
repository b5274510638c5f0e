package moves

import (
	"cmp"
	"strings"

	"scrip/commands/internal/words"
	"scrip/events"
	"scrip/projection/view"
)

var nationalise = declareRail(words.Usage{
	Name: "nationalise", Syntax: "COMPANY [N%] [from PLAYER]",
	Summary:  "take another player's certificate of a company that you control",
	About:    "N% is the size of the certificate. It and PLAYER may be left out where only one would do. \"buy BY from Bob\" does the same.",
	Examples: []string{"nationalise BY 10% from Bob", "nationalise OL"},
}, parseNationalise)

func parseNationalise(t *railInput) (events.Event, error) {
	from, err := PlayerNamed(t.game, t.clause("from"))
	if err := cmp.Or(err, t.Counted(t.args, 1, 2)); err != nil {
		return nil, err
	}
	id, err := CompanyNamed(t.game, t.args[0])
	if err != nil {
		return nil, err
	}
	share := t.company(id).Share
	size, err := t.part(t.args[1:], share, share)
	if err != nil {
		return nil, err
	}
	found := legal(t, func(e *events.Nationalise) bool {
		return e.Company == id && (from == "" || e.From == from) && (len(t.args) == 1 || e.Percent == size)
	})
	switch {
	case len(found) == 1:
		return found[0], nil
	case len(found) > 1:
		return nil, words.Errorf("Several certificates of %s would do: name the size and the player.", id).Try(found[0].Words())
	}
	// No such move is legal. Any other holder will do, for the rules to say why.
	for _, p := range t.status.Players {
		if from == "" && p.Name != t.mover() && p.Shares[string(id)] > 0 {
			from = p.Name
		}
	}
	return &events.Nationalise{Company: id, Percent: size, From: cmp.Or(from, t.mover())}, nil
}

// takesFromPlayer reports whether a purchase ends with "from PLAYER", in a title where that nationalises.
func (t *railInput) takesFromPlayer() bool {
	last := len(t.args) - 1
	if last < 2 || !strings.EqualFold(t.args[last-1], "from") || t.status.Round != view.StockRound || nationalise.SpecialIn()[t.status.Title] == "" {
		return false
	}
	_, notPlace := words.Exact("place", t.args[last], UnsoldPlaces)
	_, notPlayer := PlayerNamed(t.game, t.args[last])
	return notPlace != nil && notPlayer == nil
}
