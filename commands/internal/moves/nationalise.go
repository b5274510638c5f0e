package moves

import (
	"cmp"

	"scrip/commands/internal/words"
	"scrip/events"
)

var _ = declareRail(words.Usage{
	Name: "nationalise", Syntax: "COMPANY [N%] [from PLAYER]",
	Summary:  "take another player's certificate of a company that you control",
	About:    "N% is the size of the certificate. It and PLAYER may be left out where only one would do.",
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
